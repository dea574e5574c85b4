import { count } from '../input/words.js'
import type { Settings } from '../settings/schema.js'
import { attachedBytes, attachedFiles } from './attachments.js'
import type { Request } from './request.js'

// Images are measured in base64.
const SIZE_LIMITS: Record<Settings['provider'], { name: string; requestMb: number; imageMb: number }> = {
  anthropic: { name: 'the API', requestMb: 32, imageMb: 10 },
  bedrock: { name: 'Bedrock', requestMb: 20, imageMb: 5 },
  vertex: { name: 'Vertex AI', requestMb: 30, imageMb: 5 },
  foundry: { name: 'Foundry', requestMb: 32, imageMb: 10 },
}
const MANY_IMAGES = { over: 20, maxSide: 2000 }
const MAX_PAGES = 600
const SHORT_CONTEXT = { models: /claude-(haiku|sonnet|opus)-4-5/, maxPages: 100 }

/** Why the API would refuse a request for its size or its files, as the end of a sentence. */
export function exceededLimit(
  request: Request,
  provider: Settings['provider'] = 'anthropic',
): string | undefined {
  const { name, requestMb, imageMb } = SIZE_LIMITS[provider]
  const files = attachedFiles(request)
  const remedy = files.length > 0 ? 'Use smaller or fewer files.' : 'Shorten its text.'
  const bytes = Buffer.byteLength(JSON.stringify(request)) + attachedBytes(request)
  if (bytes > requestMb * 1e6)
    return `would be ${(bytes / 1e6).toFixed(1)} MB, and ${name}'s limit is ${requestMb} MB. ${remedy}`

  const pages = files.reduce((total, file) => total + (file.pages ?? 1), 0)
  const maxPages = SHORT_CONTEXT.models.test(request.model) ? SHORT_CONTEXT.maxPages : MAX_PAGES
  if (pages > maxPages)
    return `would hold ${pages} images or PDF pages, and the limit for ${request.model} is ${maxPages}. Split the case.`

  const images = files.filter(({ kind }) => kind === 'image')
  const heavy = images.find((image) => image.bytes > imageMb * 0.75e6)
  if (heavy)
    return `would hold an image over ${name}'s limit of ${imageMb * 0.75} MB (${imageMb} MB in base64). Scale ${heavy.name} down.`
  const large = images.find(({ width = 0, height = 0 }) => Math.max(width, height) > MANY_IMAGES.maxSide)
  return large && images.length > MANY_IMAGES.over
    ? `would hold ${count(images.length, 'image')}. With more than ${MANY_IMAGES.over}, the API's limit is ${MANY_IMAGES.maxSide} pixels a side. Scale ${large.name} down.`
    : undefined
}
