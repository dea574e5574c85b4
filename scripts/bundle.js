// Builds dist/ (tsc, the files that cannot be bundled, and then rolldown) and the other generated files.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { writeChunks } from './chunks.js'
import { copyVendored, vendorNotices } from './vendor.js'

const read = (file) => readFileSync(file, 'utf8')

function write(name, content) {
  mkdirSync(path.dirname(path.join('dist', name)), { recursive: true })
  writeFileSync(path.join('dist', name), content)
}

/** Changes whenever a syntax verdict could: with the grading code or with any dependency. */
function parsersVersion() {
  const sources = [...globSync('src/{grade/syntax,engines,suite,input}/**').toSorted(), 'package-lock.json']
  return sources
    .reduce((hash, file) => hash.update(read(file)), createHash('sha256'))
    .digest('hex')
    .slice(0, 16)
}

/** Dozens of packages carry the Apache licence. Its terms are kept once, and every copyright line stays. */
function withApacheTermsOnce(licences) {
  const seen = new Set()
  const terms =
    /TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION\s.{8000,11000}?END OF TERMS AND CONDITIONS/gs
  return licences.replace(terms, (text) => {
    const words = text.replace(/\s+/g, ' ')
    if (seen.has(words)) return 'The terms and conditions of the Apache License 2.0 are given in full above.'
    seen.add(words)
    return text
  })
}

for (const folder of ['lib', 'dist']) rmSync(folder, { recursive: true, force: true })
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' })

await import('./generate.js')

await copyVendored(write)
const notices = await writeChunks()
write('licenses.txt', withApacheTermsOnce(`${vendorNotices()}\n\n${notices}\n`))
const { version } = JSON.parse(read('package.json'))
write('manifest.json', `${JSON.stringify({ version, parsers: parsersVersion() }, null, 2)}\n`)
