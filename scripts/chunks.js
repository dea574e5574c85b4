// Bundles lib/ and the packages that it imports into dist/. Most of a short run goes to loading this code.
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { build } from 'rolldown'

/** The files that Node starts, and the function of src/entries.ts that each calls. */
const ENTRIES = { 'index.js': 'action', 'cli.js': 'cli', 'worker.js': 'worker', 'storage.js': 'storage' }

/**
 * Most runs need none of these packages: the Actions clients import the first three for a proxy or a zip.
 * Each gets a file of its own, which is loaded when one of its exports is first read.
 */
const LAZY = [
  'undici',
  'archiver',
  'unzip-stream',
  'diff',
  'image-meta',
  'papaparse',
  'picomatch',
  'tinyglobby',
]

const lazyPackages = {
  name: 'lazy-packages',
  resolveId: {
    filter: { id: new RegExp(`^(${LAZY.join('|')})$`) },
    handler: (name) => `\0lazy:${name}`,
  },
  load: {
    filter: { id: /lazy:/ },
    async handler(id) {
      const name = id.split(':')[1]
      const { default: common, ...named } = await import(name)
      const keys = Object.keys({ ...common, ...named }).filter((key) => /^\w+$/.test(key))
      const getters = keys.map((key) => `get ${key}() { return require('./${name}.bundle.js').${key} }`)
      return `module.exports = { ${getters.join(', ')} }`
    },
  },
}

/** A run that is answered from the cache needs only the first of these chunks. The second loads on first use. */
const SDK_CHUNKS = [
  { name: 'anthropic-helpers', test: /@anthropic-ai.sdk.(core.error|lib.transform-json-schema)\.mjs$/ },
  { name: 'anthropic-sdk', test: /@anthropic-ai.sdk\b/ },
]

/** Makes one chunk load another only when it first reads an export of it. */
const lazyChunk = (name, isLazyIn = () => true) => ({
  name: `lazy-${name}`,
  renderChunk: (code, chunk) =>
    isLazyIn(chunk.name)
      ? code.replace(
          `= require("./${name}.bundle.js");`,
          `= new Proxy({}, { get: (_, name) => require("./${name}.bundle.js")[name] });`,
        )
      : code,
})

// The artifact client has Octokit for downloads, which we never make.
const LAZY_CHUNKS = [lazyChunk('anthropic-sdk'), lazyChunk('github', (chunk) => chunk === 'artifact-client')]

/** The cache client pins this SDK, and the artifact client accepts that version too. One copy serves both. */
const oneAzureSdk = {
  name: 'one-azure-sdk',
  resolveId: {
    filter: { id: /^@azure\/storage-blob$/ },
    handler(name) {
      return this.resolve(name, path.resolve('node_modules/@actions/cache/lib/cache.js'))
    },
  },
}

/** Gives the path of every module that went into the chunks. */
async function bundle(input, plugins = []) {
  const { output } = await build({
    input,
    plugins,
    platform: 'node',
    external: /^\.\/[\w-]+\.bundle\.js$/,
    makeAbsoluteExternalsRelative: false,
    // Some packages have an ES build, which bundles better, that only "module" names.
    resolve: { mainFields: ['module', 'main'] },
    // src/grade/syntax/formats/sql.ts sets this for libpg-query.
    transform: { define: { __dirname: 'globalThis.__dirname' } },
    checks: { ineffectiveDynamicImport: false },
    output: {
      dir: 'dist',
      // An ES module that imports node:http or node:fs makes Node load all that they would load on demand.
      format: 'cjs',
      strict: true,
      codeSplitting: { groups: SDK_CHUNKS },
      // One other character would double the size of a whole file in memory.
      charset: 'ascii',
      entryFileNames: ({ name }) => (name === 'entries' ? 'bundle.js' : '[name].bundle.js'),
      chunkFileNames: '[name].bundle.js',
      // The SDKs hold 2 MB of doc comments.
      comments: { legal: true, annotation: false, jsdoc: false },
    },
  })
  return output.flatMap((chunk) => chunk.moduleIds)
}

/** Writes all of dist/ that is our own code or bundled with it, and gives the licence notices of the packages in it. */
export async function writeChunks() {
  const modules = await bundle('lib/entries.js', [lazyPackages, ...LAZY_CHUNKS, oneAzureSdk])
  for (const name of LAZY) modules.push(...(await bundle({ [name]: name })))

  for (const [file, entry] of Object.entries(ENTRIES)) {
    const shebang = entry === 'cli' ? '#!/usr/bin/env node\n' : ''
    writeFileSync(`dist/${file}`, `${shebang}require('./bundle.js').${entry}()\n`)
  }
  chmodSync('dist/cli.js', 0o755)
  cpSync('lib/program/function/driver.mjs', 'dist/drivers/driver.mjs')
  cpSync('src/program/function/driver.py', 'dist/drivers/driver.py')
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n')
  writeFileSync('dist/vendor/package.json', '{ "type": "module" }\n')
  return packageNotices(modules)
}

function packageNotices(modules) {
  const folders = modules.flatMap(
    (file) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0] ?? [],
  )
  return [...new Set([...new Set(folders)].map(noticeOf))].toSorted().join('\n\n\n')
}

function noticeOf(folder) {
  const read = (name) => readFileSync(path.join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim()
  const { name, license } = JSON.parse(read('package.json'))
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
  return [name, license, ...files.toSorted().map(read)].filter(Boolean).join('\n')
}
