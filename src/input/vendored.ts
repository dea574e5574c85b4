import { pathToFileURL } from 'node:url'
import { bundlePath } from './bundle-path.js'

/** Imports a package that is copied into dist/vendor, because bundling would break its WebAssembly. */
export function importVendored<T>(file: string): Promise<T> {
  return import(pathToFileURL(bundlePath('vendor', file)).href) as Promise<T>
}
