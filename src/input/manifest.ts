import { readFileSync } from 'node:fs'
import { bundlePath } from './bundle-path.js'

export interface Manifest {
  version: string
  /** Changes whenever a syntax verdict could, so that cached verdicts never outlive their parser. */
  parsers: string
}

export function readManifest(): Manifest {
  return JSON.parse(readFileSync(bundlePath('manifest.json'), 'utf8')) as Manifest
}
