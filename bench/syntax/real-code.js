// How often the only-code rules reject real code. The arguments are folders to search; --verbose lists each rejection.
import { readFileSync, statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { globSync } from 'tinyglobby'
import { startWorld } from '../../__tests__/support/world.js'
import { printTable, seededRandom } from '../figures.js'
import { SOURCES } from './snippets.js'

const MAX_FILE_BYTES = 30_000
const MAX_FILES = { python: 2000, javascript: 5000, yaml: 500, bash: 200 }
const MAX_TEXTS_PER_ROW = 1000

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' }, seed: { type: 'string', default: '2026' } },
})
if (folders.length === 0) throw new Error('Name the folders to search, such as node_modules.')
const random = seededRandom(Number(values.seed))

function sample(items, size) {
  const drawn = [...new Set(items)].map((item) => [random(), item]).toSorted(([a], [b]) => a - b)
  return drawn.slice(0, size).map(([, item]) => item)
}

function readFiles(glob, size) {
  const paths = folders.flatMap((cwd) =>
    globSync(glob, { cwd, absolute: true, dot: true, followSymbolicLinks: false }).toSorted(),
  )
  const small = sample(paths, size * 3).filter((file) => statSync(file).size < MAX_FILE_BYTES)
  return [...new Set(small.map((file) => readFileSync(file, 'utf8')))].slice(0, size)
}

async function problemsOf(cases, ...flags) {
  if (cases.length === 0) return []
  const world = await startWorld({ 'texts.json': cases.map((fields, id) => ({ id, ...fields })) })
  const { stdout } = await world.startCli([
    'check',
    'texts.json',
    '--output-field',
    'text',
    '--json',
    ...flags,
  ])
  await world.close()
  return JSON.parse(stdout).map(({ problem }) => problem)
}

/** A text counts if the bare parser accepts it, and it is more than comments. */
async function measure(label, fields, texts) {
  const cases = sample(texts, MAX_TEXTS_PER_ROW).map((text) => ({ ...fields, text }))
  const problems = await problemsOf(cases)
  const failed = cases.flatMap((one, index) => (problems[index] ? [[one, problems[index]]] : []))
  const bare = await problemsOf(
    failed.map(([one]) => one),
    '--no-only-code',
  )
  const rejected = failed.filter(([{ text }], index) => !bare[index] && hasCode(fields.format, text))
  for (const [{ text }, { message }] of values.verbose ? rejected : [])
    console.error(`${label}: ${JSON.stringify(text.slice(0, 100))}: ${message.split('. Tell')[0]}`)
  const total = cases.length - failed.length + rejected.length
  return [label, total, rejected.length, `${((100 * rejected.length) / (total || 1)).toFixed(2)}%`]
}

function hasCode(format, text) {
  return (SOURCES[format] ? text.replace(SOURCES[format].comments, '') : text).trim() !== ''
}

const rows = []
for (const [format, { glob, split }] of Object.entries(SOURCES)) {
  const files = readFiles(glob, MAX_FILES[format])
  const { snippets, patterns } = await split(files)
  rows.push(await measure(`${format}, whole files`, { format }, files))
  rows.push(await measure(`${format}, snippets`, { format }, snippets))
  if (patterns)
    rows.push(await measure(`regex, from ${format}`, { format: 'regex', dialect: format }, patterns))
}
printTable(['Real code', 'Texts', 'Rejected', 'Rate'], rows)
