// The WebAssembly parsers are copied into dist/, because bundling corrupts them.
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { loadPyodide } from 'pyodide'

/** For each folder of dist/, the files of node_modules/ that go into it. */
const COPIES = {
  'vendor/pyodide': [
    'pyodide/pyodide.mjs',
    'pyodide/pyodide.asm.mjs',
    'pyodide/pyodide.asm.wasm',
    'pyodide/pyodide-lock.json',
  ],
  'vendor/tree-sitter': [
    'web-tree-sitter/web-tree-sitter.js',
    'web-tree-sitter/web-tree-sitter.wasm',
    'tree-sitter-python/tree-sitter-python.wasm',
    'tree-sitter-python/queries/highlights.scm',
  ],
  'vendor/sh-syntax': ['sh-syntax/main.wasm'],
  'vendor/sh-syntax/lib': ['index', 'processor', 'shim', 'types'].map((name) => `sh-syntax/lib/${name}.js`),
  'vendor/sh-syntax/vendors': ['sh-syntax/vendors/wasm_exec.cjs'],
  'vendor/sqlparser': [
    '@guanmingchiu/sqlparser-ts/wasm/sqlparser_rs_wasm.js',
    '@guanmingchiu/sqlparser-ts/wasm/sqlparser_rs_wasm_bg.wasm',
  ],
  'vendor/libpg-query': ['libpg-query/wasm/libpg-query.wasm'],
  'vendor/sqlite': ['@sqlite.org/sqlite-wasm/dist/node.mjs', '@sqlite.org/sqlite-wasm/dist/sqlite3.wasm'],
}

// Compiling the standard library at every start takes two seconds. Fixed dates and hashes keep the zip reproducible.
const PRECOMPILE = `
import importlib.util, marshal, zipfile

with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/compiled.zip", "w") as compiled:
    for name in sorted(source.namelist()):
        content = source.read(name)
        if name.endswith(".py"):
            unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(content)
            code = compile(content, name, "exec", dont_inherit=True)
            name, content = name + "c", importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)
        compiled.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
`

function precompiledLibrary(pyodide) {
  pyodide.FS.writeFile('/source.zip', readFileSync('node_modules/pyodide/python_stdlib.zip'))
  pyodide.runPython(PRECOMPILE)
  return pyodide.FS.readFile('/compiled.zip')
}

/** These copies are stored with gzip, under their own names. sqlparser shrinks from 3.8 MB to 1.1 MB. */
const COMPRESSED = new Set(['sqlparser_rs_wasm_bg.wasm'])

// Node's zlib gives different bytes in different versions, and Pyodide's does not.
function gzip(pyodide, content) {
  pyodide.FS.writeFile('/plain', content)
  return pyodide.runPython('import gzip; gzip.compress(open("/plain", "rb").read(), 9, mtime=0)').toJs()
}

export async function copyVendored(write) {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } })
  for (const [folder, files] of Object.entries(COPIES)) {
    for (const file of files) {
      const [name, content] = [path.basename(file), readFileSync(`node_modules/${file}`)]
      write(path.join(folder, name), COMPRESSED.has(name) ? gzip(pyodide, content) : content)
    }
  }
  write('vendor/pyodide/python_stdlib.zip', precompiledLibrary(pyodide))
}

/** The licences of the copies, and of what is compiled into them. */
export function vendorNotices() {
  const section = (title, file) => `${'='.repeat(80)}\n${title}\n\n${readFileSync(file, 'utf8').trim()}`
  const texts = readdirSync('scripts/notices').filter((name) => name !== 'README.txt')
  return [
    readFileSync('scripts/notices/README.txt', 'utf8').trim(),
    ...['web-tree-sitter', 'tree-sitter-python', 'sh-syntax'].map((name) =>
      section(name, `node_modules/${name}/LICENSE`),
    ),
    ...texts.toSorted().map((name) => section(path.parse(name).name, `scripts/notices/${name}`)),
    `${'='.repeat(80)}\nBundled JavaScript packages`,
  ].join('\n\n')
}
