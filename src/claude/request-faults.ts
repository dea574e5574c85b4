import { count, oneLine } from '../input/words.js'
import { joinTurns, ofType, partsOf, type Block, type Turn } from '../suite/transcript.js'
import { MAX_CACHE_MARKS } from './marks.js'
import type { Request } from './request.js'
import type { Settings } from '../settings/schema.js'
import { attachedBytes, attachedFiles } from './attachments.js'

/** Why the API would refuse a request's blocks, so that a run can stop before its first call. */
export function requestFault(request: Request): string | undefined {
  const isPlain = request.messages.every(({ content }) => typeof content === 'string')
  if (isPlain && !request.tools && !Array.isArray(request.system)) return undefined
  const turns = joinTurns(request.messages.map(({ role, content }) => ({ role, parts: partsOf(content) })))
  const system = Array.isArray(request.system) ? request.system : []
  const blocks = turns.flatMap((turn) => turn.parts)
  const parts: object[] = [request, ...(request.tools ?? []), ...system, ...blocks]
  const marks = parts.filter((part) => 'cache_control' in part && part.cache_control).length
  if (marks > MAX_CACHE_MARKS)
    return `this request has ${marks} cache_control marks, and the API allows ${MAX_CACHE_MARKS}. Remove some.`
  if (system.some(({ type }) => type !== 'text'))
    return 'a system prompt can hold only text. Move the other blocks to a user message.'
  return (
    urlFault(blocks) ??
    callFault(blocks) ??
    turns.map((turn, index) => pairingFault(turns[index - 1], turn)).find(Boolean)
  )
}

function urlFault(blocks: Block[]): string | undefined {
  const url = blocks
    .map(({ source }) => (source as { url?: unknown } | undefined)?.url)
    .find((value): value is string => typeof value === 'string' && !/^\s*https?:\/\//i.test(value))
  if (url === undefined) return undefined
  return `the URL of an image or document is "${oneLine(url, 60)}", which the API cannot fetch. For a file beside the dataset, write file://name.png in the case. Otherwise give an https: or base64 data: URL.`
}

function callFault(blocks: Block[]): string | undefined {
  const ids = new Set<unknown>()
  for (const { id, name, input } of ofType(blocks, 'tool_use')) {
    if (typeof id !== 'string' || !/^[\w-]+$/.test(id) || !name)
      return 'an earlier tool call needs a name, and an id of letters, digits, "_" and "-".'
    if (typeof input !== 'object' || !input || Array.isArray(input))
      return `the input of the earlier tool call "${id}" must be a JSON object.`
    if (ids.has(id)) return `two earlier tool calls have the id "${id}". Change one, and its result.`
    ids.add(id)
  }
  return undefined
}

function pairingFault(before: Turn | undefined, { parts: blocks }: Turn): string | undefined {
  const calls = ofType(before?.parts ?? [], 'tool_use').map(({ id }) => id)
  const leading = blocks.slice(0, calls.length).map(({ tool_use_id: id }) => id)
  const unanswered = calls.find((id) => !leading.includes(id))
  if (unanswered)
    return `the tool call "${unanswered}" has no result. Put a tool_result with its id at the start of the next message.`
  const stray = blocks.slice(calls.length).find(({ type }) => type === 'tool_result')
  return (
    stray &&
    `the tool result "${String(stray.tool_use_id)}" answers no call in the message before it. Add the call, or remove the result.`
  )
}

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
