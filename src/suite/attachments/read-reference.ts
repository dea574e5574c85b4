import { hash } from 'node:crypto'
import { badInput, type Place } from '../../input/faults.js'
import { resolveFrom, type Files } from '../../input/files.js'
import { identify, mediaTypeOf, type CaseFile } from './identify.js'
import type { Reference } from './references.js'

/** `place` is where the reference is written. Its path is relative to that file. */
export async function readReference(files: Files, reference: Reference, place: Place): Promise<CaseFile> {
  if (reference.kind === 'data') return readBase64(reference.base64)
  const path = resolveFrom(place.file, reference.path)
  const bytes = await files.read(path)
  if (bytes) return identify(bytes, path, rereader(files, path))
  throw badInput(`there is no file ${path}. Check the path, which is relative to ${place.file}.`)
}

// A closure in `readReference` could keep its bytes alive.
const rereader = (files: Files, path: string) => () => files.read(path)

export async function readBase64(base64: string): Promise<CaseFile> {
  const read = async (): Promise<Buffer> => Buffer.from(base64, 'base64')
  const bytes = await read()
  if (mediaTypeOf(bytes)) return identify(bytes, `data:${hash('sha256', bytes).slice(0, 8)}`, read)
  throw badInput('this type of data: URL is not supported. It must hold a JPEG, PNG, GIF, WebP or PDF.')
}
