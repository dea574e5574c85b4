import { isUtf8 } from 'node:buffer'
import { hash } from 'node:crypto'
import { imageMeta } from 'image-meta'
import { Attachment, type FileFacts } from '../../input/attachment.js'
import { badInput, type Place } from '../../input/faults.js'
import { decodeText, resolveFrom, type Files } from '../../input/files.js'

interface TextFile {
  facts: FileFacts
  text: string
}

/** What a variable's `file://` or `data:` value holds. */
export type CaseFile = TextFile | Attachment

const SIGNATURES: [mediaType: string, start: RegExp][] = [
  ['image/png', /^\x89PNG/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['application/pdf', /^(\xef\xbb\xbf)?\s*%PDF-\d/],
]

// The API's limit is 10 MB in base64.
const MAX_IMAGE_BYTES = 7_500_000
const MAX_IMAGE_SIDE = 8000

export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 32))
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0]
}

export function mediaTypeOfBase64(base64: string): string | undefined {
  return mediaTypeOf(Buffer.from(base64.slice(0, 64), 'base64'))
}

export type Reference = { kind: 'file' | 'absolute'; path: string } | { kind: 'data'; base64: string }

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

/** Tells a file's type by its bytes, and refuses what the API would. `read` gives the same bytes again. */
async function identify(
  bytes: Uint8Array,
  name: string,
  read: () => Promise<Uint8Array | undefined>,
): Promise<CaseFile> {
  const mediaType = mediaTypeOf(bytes)
  if (!mediaType) return textFile(bytes, name)
  const facts = { name, media_type: mediaType, bytes: bytes.length, sha256: hash('sha256', bytes) }
  return new Attachment(
    mediaType === 'application/pdf'
      ? { kind: 'pdf', ...facts, pages: await countPages(bytes, name) }
      : { kind: 'image', ...facts, ...measureImage(bytes, name) },
    read,
  )
}

function textFile(bytes: Uint8Array, name: string): TextFile {
  if (!isUtf8(bytes) || bytes.includes(0)) {
    const message = 'this type of file is not supported. Save it as UTF-8 text, JPEG, PNG, GIF, WebP or PDF.'
    throw badInput(message, { file: name })
  }
  const text = decodeText(bytes, name)
  // Of the text, so that a checkout with other line ends has the same fingerprint.
  const sha256 = hash('sha256', text)
  return { text, facts: { kind: 'text', name, media_type: 'text/plain', bytes: bytes.length, sha256 } }
}

function measureImage(bytes: Uint8Array, file: string): { width: number; height: number } {
  if (bytes.length > MAX_IMAGE_BYTES)
    throw badInput("the image is over the API's limit of 7.5 MB (10 MB in base64). Scale it down.", { file })
  const { width, height } = sizeOfImage(bytes)
  if (!width || !height)
    throw badInput('the image is damaged: its size cannot be read. Save it again.', { file })
  if (Math.max(width, height) <= MAX_IMAGE_SIDE) return { width, height }
  throw badInput(
    `the image is ${width} × ${height} pixels, and the API's limit is ${MAX_IMAGE_SIDE} a side. Scale it down.`,
    { file },
  )
}

/** Empty for a damaged image. */
function sizeOfImage(bytes: Uint8Array): Pick<FileFacts, 'width' | 'height'> {
  try {
    return imageMeta(bytes)
  } catch {
    return {}
  }
}

async function countPages(bytes: Uint8Array, file: string): Promise<number> {
  const { PDFDocument } = await import('@cantoo/pdf-lib')
  const options = { ignoreEncryption: true, updateMetadata: false }
  const pages = await PDFDocument.load(bytes, options)
    .then((pdf) => (pdf.isEncrypted ? 'encrypted' : pdf.getPageCount()))
    .catch(() => 0)
  if (pages === 'encrypted')
    throw badInput('the PDF is encrypted, which the API refuses. Save it without a password.', { file })
  if (pages === 0) throw badInput('the PDF is damaged: no page can be read. Save it again.', { file })
  return pages
}
