import type Anthropic from '@anthropic-ai/sdk'
import { Attachment, type FileFacts } from '../input/attachment.js'
import { count } from '../input/words.js'
import type { Settings } from '../settings/schema.js'
import { writtenSource } from '../suite/attachments/blocks.js'
import { readBase64 } from '../suite/attachments/read.js'

type Request = Anthropic.MessageCreateParamsNonStreaming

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

const PIXELS_A_TOKEN_SIDE = 28
// A larger image is scaled down to this.
const MAX_IMAGE_TOKENS = 4784
// A page is sent as its text, 1,500 to 3,000 tokens, and as an image.
const PAGE_TOKENS = { likely: 2250 + 1568, most: 3000 + MAX_IMAGE_TOKENS }

function attachmentOf(block: Anthropic.ContentBlockParam): Attachment | undefined {
  const { data } = (block as { source?: { data?: unknown } } | null)?.source ?? {}
  return data instanceof Attachment ? data : undefined
}

function filesOf({ messages }: Request): FileFacts[] {
  return messages.flatMap(({ content }) =>
    Array.isArray(content) ? content.flatMap((block) => attachmentOf(block)?.facts ?? []) : [],
  )
}

/** The request as it is sent. Call it just before sending, and let go of the result. */
export async function withBase64<R extends Request>(request: R): Promise<R> {
  if (filesOf(request).length === 0) return request
  return mapSources(request, async (block) => (await attachmentOf(block)?.read())?.toString('base64'))
}

/** For estimates: the request with an attachment in place of the base64 that a program or a prompt put in it. */
export function withMeasuredFiles(request: Request): Promise<Request> {
  return mapSources(request, async (block) => {
    const base64 = writtenSource(block)
    // What cannot be read here is left to the API, and counts by its bytes.
    return base64 && readBase64(base64).catch(() => undefined)
  })
}

/** Replaces the data of each block for which `dataOf` gives any. */
async function mapSources<R extends Request>(
  request: R,
  dataOf: (block: Anthropic.ContentBlockParam) => Promise<unknown>,
): Promise<R> {
  const change = async (block: Anthropic.ContentBlockParam): Promise<unknown> => {
    const data = await dataOf(block)
    return data ? { ...block, source: { ...(block as Anthropic.ImageBlockParam).source, data } } : block
  }
  const messages = request.messages.map(async ({ role, content }) => ({
    role,
    content: Array.isArray(content) ? await Promise.all(content.map(change)) : content,
  }))
  return { ...request, messages: await Promise.all(messages) }
}

/** What `withBase64` adds to the size of a request. */
export function attachedBytes(request: Request): number {
  return filesOf(request).reduce((total, { bytes }) => total + Math.ceil(bytes / 3) * 4, 0)
}

/** The tokens of a request's images and PDFs, which go by pixels and pages. */
export function attachedTokens(request: Request, bound: keyof typeof PAGE_TOKENS): number {
  const side = (pixels = 0): number => Math.ceil(pixels / PIXELS_A_TOKEN_SIDE)
  const tokensOf = ({ pages, width, height }: FileFacts): number =>
    pages ? pages * PAGE_TOKENS[bound] : Math.min(side(width) * side(height), MAX_IMAGE_TOKENS)
  return filesOf(request).reduce((total, file) => total + tokensOf(file), 0)
}

/** Why the API would refuse a request for its size or its files, as the end of a sentence. */
export function exceededLimit(
  request: Request,
  provider: Settings['provider'] = 'anthropic',
): string | undefined {
  const { name, requestMb, imageMb } = SIZE_LIMITS[provider]
  const bytes = Buffer.byteLength(JSON.stringify(request)) + attachedBytes(request)
  if (bytes > requestMb * 1e6)
    return `would be ${(bytes / 1e6).toFixed(1)} MB, and ${name}'s limit is ${requestMb} MB. Use smaller or fewer files.`

  const files = filesOf(request)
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
