// What the Messages API refuses in images and PDFs, and what it charges for them.
import { inflateSync } from 'node:zlib'
import { imageMeta } from 'image-meta'

const STARTS = {
  'image/png': '\x89PNG',
  'image/jpeg': '\xff\xd8\xff',
  'image/gif': 'GIF8',
  'image/webp': 'RIFF',
  'application/pdf': '%PDF-',
}

function sourcesOf({ messages }) {
  const inside = (content) =>
    Array.isArray(content) ? content.flatMap((block) => [block, ...inside(block.content)]) : []
  return messages
    .flatMap(({ content }) => inside(content))
    .flatMap(({ source }) => (source?.type === 'base64' ? [source] : []))
}

function pagesOf(text) {
  const packed = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)].map(([, stream]) =>
    inflateSync(Buffer.from(stream, 'latin1')).toString('latin1'),
  )
  return [text, ...packed].join().match(/\/Type\s*\/Page\b/g)?.length ?? 0
}

function inspect({ media_type: type, data }) {
  const bytes = typeof data === 'string' ? Buffer.from(data, 'base64') : undefined
  if (bytes?.toString('base64') !== data) return { fault: 'source.data: invalid base64 data' }
  if (!bytes.toString('latin1', 0, 8).startsWith(STARTS[type]))
    return { fault: `source.data: the data does not match the media type ${type}` }
  try {
    if (type !== 'application/pdf')
      return data.length > 10_000_000 ? { fault: 'image exceeds 10 MB maximum' } : imageMeta(bytes)
    const text = bytes.toString('latin1')
    if (text.includes('/Encrypt')) return { fault: 'The PDF specified is password protected.' }
    const pages = pagesOf(text)
    return pages > 0 ? { pages } : { fault: 'The PDF specified was not valid.' }
  } catch {
    return { fault: 'Could not process the file' }
  }
}

export function mediaFault(request) {
  const files = sourcesOf(request).map(inspect)
  const maxSide = files.filter(({ width }) => width).length > 20 ? 2000 : 8000
  const maxPages = request.model === 'claude-haiku-4-5' ? 100 : 600
  if (files.some(({ width, height }) => width > maxSide || height > maxSide))
    return `At least one of the image dimensions exceeds the max allowed size: ${maxSide} pixels`
  if (files.reduce((total, { pages = 1 }) => total + pages, 0) > maxPages)
    return `A maximum of ${maxPages} images or PDF pages may be provided.`
  return files.find(({ fault }) => fault)?.fault
}

/** Text by its length, and files by their pixels and pages. */
export function inputTokens(request) {
  const sources = sourcesOf(request)
  const text = JSON.stringify(
    request,
    sources.length > 0 ? (_, value) => (sources.includes(value) ? '' : value) : undefined,
  )
  return sources
    .map(inspect)
    .map(({ pages, width, height }) =>
      pages ? pages * 3000 : Math.min(Math.ceil(width / 28) * Math.ceil(height / 28), 4784),
    )
    .reduce((total, tokens) => total + tokens, Math.ceil(text.length / 4))
}
