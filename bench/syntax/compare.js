// Agreement of the built parsers with outside references. With --verbose, it lists each disagreement.
// Other arguments name the formats to measure.
import { Language, Parser } from 'web-tree-sitter'
import { startWorld } from '../../__tests__/support/world.js'
import { printTable } from '../figures.js'
import { corpusFor } from './corpus.js'
import { compilesAsRegExp, REFERENCES } from './references.js'

const TEXTS_PER_FORMAT = 500

await Parser.init()
const treeSitter = new Parser().setLanguage(
  await Language.load('dist/vendor/tree-sitter/tree-sitter-python.wasm'),
)

/** What a simpler checker would have used. */
const SHORTCUTS = {
  python: ['tree-sitter alone', (text) => !treeSitter.parse(text).rootNode.hasError],
  regex: ['`RegExp`', compilesAsRegExp],
}

async function dualgradeAccepts(format, texts) {
  const world = await startWorld({ 'texts.json': texts.map((text, id) => ({ id, format, text })) })
  const { stdout } = await world.startCli([
    'check',
    'texts.json',
    '--output-field',
    'text',
    '--no-only-code',
    '--json',
  ])
  await world.close()
  return JSON.parse(stdout).map(({ syntax_score: score }) => score === 10)
}

function errorRates(verdicts, truth) {
  return [false, true].map((isValid) => {
    const group = verdicts.filter((_, index) => truth[index] === isValid)
    return `${group.filter((verdict) => verdict !== isValid).length} of ${group.length}`
  })
}

const wanted = process.argv.slice(2).filter((argument) => argument !== '--verbose')
const rows = []
for (const [format, { name, version, accepts }] of Object.entries(REFERENCES)) {
  if (wanted.length > 0 && !wanted.includes(format)) continue
  if (!version) {
    rows.push([format, `${name}: not found`, '', '', ''])
    continue
  }
  const texts = corpusFor(format, TEXTS_PER_FORMAT)
  const [truth, verdicts] = [accepts(texts), await dualgradeAccepts(format, texts)]
  rows.push([format, `${name} ${version}`, 'Dualgrade', ...errorRates(verdicts, truth)])
  const [shortcut, shortcutAccepts] = SHORTCUTS[format] ?? []
  if (shortcut) rows.push([format, '', shortcut, ...errorRates(texts.map(shortcutAccepts), truth)])
  for (const [index, text] of process.argv.includes('--verbose') ? texts.entries() : []) {
    if (verdicts[index] !== truth[index])
      console.error(`${format}: wrongly ${truth[index] ? 'rejected' : 'accepted'} ${JSON.stringify(text)}`)
  }
}
printTable(['Format', 'Reference', 'Checker', 'Broken text accepted', 'Valid text rejected'], rows)
