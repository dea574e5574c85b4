// Builds dist/ (tsc, then ncc, then the files that cannot be bundled) and the other generated files.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import ncc from '@vercel/ncc'
import { globSync } from 'tinyglobby'
import { withApacheTermsOnce, withoutDocComments } from './trim.js'
import { copyVendored, vendorNotices } from './vendor.js'

const read = (file) => readFileSync(file, 'utf8')

function write(name, content) {
  mkdirSync(path.dirname(path.join('dist', name)), { recursive: true })
  writeFileSync(path.join('dist', name), content)
}

/** Changes whenever a syntax verdict could: with the grading code or with any dependency. */
function parsersVersion() {
  const sources = [
    ...globSync(['src/grade/syntax/**', 'src/engines/**', 'src/suite/checks.ts']).toSorted(),
    'package-lock.json',
  ]
  return sources
    .reduce((hash, file) => hash.update(read(file)), createHash('sha256'))
    .digest('hex')
    .slice(0, 16)
}

for (const folder of ['lib', 'dist']) rmSync(folder, { recursive: true, force: true })
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' })

await import('./generate.js')

const options = {
  filename: 'bundle.js',
  cache: false,
  quiet: true,
  license: 'licenses.txt',
  target: 'es2022',
}
const { code, assets } = await ncc(path.resolve('lib/entries.js'), options)
write('bundle.js', code)
for (const [name, { source }] of Object.entries(assets))
  write(name, name.endsWith('.bundle.js') ? withoutDocComments(source.toString()) : source)

for (const [file, entry] of Object.entries({
  'index.js': 'action',
  'cli.js': 'cli',
  'worker.js': 'worker',
  'storage.js': 'storage',
})) {
  const shebang = entry === 'cli' ? '#!/usr/bin/env node\n' : ''
  write(file, `${shebang}import { ${entry} } from './bundle.js'\n\nawait ${entry}()\n`)
}
chmodSync('dist/cli.js', 0o755)

await copyVendored(write)
write('licenses.txt', withApacheTermsOnce(`${vendorNotices()}\n\n${read('dist/licenses.txt')}`))
const { version } = JSON.parse(read('package.json'))
write('manifest.json', `${JSON.stringify({ version, parsers: parsersVersion() }, null, 2)}\n`)
