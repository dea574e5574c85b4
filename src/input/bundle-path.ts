import path from 'node:path'
import { fileURLToPath } from 'node:url'

/** A file that ships in dist/. The bundle's chunks all lie directly in that folder. */
export function bundlePath(...segments: string[]): string {
  return path.join(path.dirname(fileURLToPath(import.meta.url)), ...segments)
}
