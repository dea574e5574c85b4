import type * as Pyodide from 'pyodide'
import { bundlePath } from '../input/bundle-path.js'
import { importVendored } from '../input/vendored.js'
import { LimitError, once } from './loading.js'

const PRELUDE = `
import json, warnings
warnings.simplefilter("ignore")

def error(message, line=None, column=None):
    place = {"line": line, "column": max(column or 1, 1)} if line else {}
    return {"error": {"message": message, **place}}

def call(name, arguments):
    try:
        return json.dumps({"result": globals()[name](*json.loads(arguments))})
    except (RecursionError, MemoryError) as exhausted:
        return json.dumps({"exhausted": type(exhausted).__name__})
`

const cpython = once(async () => {
  const { loadPyodide } = await importVendored<typeof Pyodide>('pyodide/pyodide.mjs')
  return loadPyodide({ indexURL: bundlePath('vendor/pyodide/'), jsglobals: {}, stdout() {}, stderr() {} })
})

interface PythonModule {
  load(): Promise<unknown>
  /** Calls one of the module's functions. Texts go in as data, and never into Python source. */
  call<T>(name: string, ...parameters: unknown[]): Promise<T>
}

/** Python functions of our own, run by CPython in WebAssembly. Their imports happen while loading. */
export function pythonModule(source: string): PythonModule {
  const load = once(async (): Promise<(name: string, json: string) => string> => {
    const pyodide = await cpython()
    return pyodide.runPython(`${PRELUDE}\n${source}\ncall`, { globals: pyodide.toPy({}) })
  })
  async function call<T>(name: string, ...parameters: unknown[]): Promise<T> {
    const json = (await load())(name, JSON.stringify(parameters))
    const { result, exhausted } = JSON.parse(json) as { result: T; exhausted?: string }
    if (exhausted) throw new LimitError(exhausted)
    return result
  }
  return { load, call }
}
