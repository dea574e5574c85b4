import { badInput, type Place } from '../input/faults.js'
import { asPlain, asText, isBlank, type Fields, type Value } from '../input/values.js'
import { quote } from '../input/words.js'

/** A content block, in the API's own shape. */
export interface Block {
  type: string
  [key: string]: unknown
}

/** Is told of a part of a request that is not sent. */
export type Remark = (text: string) => void

const SENT_AS_WRITTEN =
  /^(image|document|search_result|container_upload|(redacted_)?thinking|(\w+_)?tool_(use|result))$/
const DATA_URL = /^data:([\w/+.-]+);base64,(.*)$/s

/** The content of a message, in Anthropic's or OpenAI's shape. */
export function readBlocks(content: Value | undefined, place: Place, remark: Remark): Block[] {
  if (Array.isArray(content)) return content.map((part) => readBlock(part, place, remark))
  if (content === undefined || content instanceof Map) throw notText(place)
  return [{ type: 'text', text: asText(content) }]
}

function notText(place: Place): Error {
  return badInput(
    'the content of a message must be text, or a list of content blocks. Quote text that starts with "{", and write a placeholder as "{{question}}", with no dump or tojson.',
    place,
  )
}

function readBlock(part: Value, place: Place, remark: Remark): Block {
  if (!(part instanceof Map) || part.get('text') instanceof Map) throw notText(place)
  const type = asText(part.get('type'))
  const mark = cacheControlOf(part)
  if (part.has('text')) {
    remarkOnOthers(part, ['type', 'text', 'cache_control'], 'a text block', remark)
    return { type: 'text', text: asText(part.get('text')), ...mark }
  }
  if (SENT_AS_WRITTEN.test(type)) return plainFields(part) as Block
  const image = part.get('image_url')
  if (image !== undefined) {
    if (image instanceof Map) remarkOnOthers(image, ['url'], 'an image', remark)
    return {
      type: 'image',
      source: sourceOfUrl(asText(image instanceof Map ? image.get('url') : image)),
      ...mark,
    }
  }
  const file = part.get('file')
  const data = asText((file instanceof Map ? file : part).get('file_data'))
  if (data) return { type: 'document', source: sourceOfUrl(data), ...mark }
  throw badInput(`a content block of type ${quote(type)} cannot be sent to Claude. Remove it.`, place)
}

/** The API's `source` for a URL, which may be a `data:` URL. */
export function sourceOfUrl(url: string): Record<string, unknown> {
  const [, mediaType, data] = DATA_URL.exec(url) ?? []
  return data ? { type: 'base64', media_type: mediaType, data } : { type: 'url', url }
}

export function cacheControlOf(fields: Fields): { cache_control?: unknown } {
  const mark = fields.get('cache_control')
  return isBlank(mark) ? {} : { cache_control: asPlain(mark) }
}

/** Without the nulls that an SDK writes for what is unset. */
export function plainFields(fields: Fields): Record<string, unknown> {
  return asPlain(new Map([...fields].filter(([, value]) => value !== null))) as Record<string, unknown>
}

export function remarkOnOthers(fields: Fields, sent: string[], holder: string, remark: Remark): void {
  for (const [key, value] of fields) {
    if (!sent.includes(key) && !isBlank(value) && !(Array.isArray(value) && value.length === 0))
      remark(`${key} of ${holder} is not sent.`)
  }
}

export function isPlainText(blocks: Block[]): boolean {
  return blocks.every(({ type, cache_control: mark }) => type === 'text' && !mark)
}

/**
 * Content as the judge and the reports show it. It may be anything, as a command's request is not checked.
 * `detailOf` says more of a block that is not text, a call or a result.
 */
export function textOfBlocks(content: unknown, detailOf?: (block: Block) => string): string {
  if (typeof content === 'string') return content
  return (Array.isArray(content) ? (content as unknown[]) : [])
    .filter((block): block is Block => typeof (block as Block | null | undefined)?.type === 'string')
    .filter(({ type }) => !type.endsWith('thinking'))
    .map((block) => textOfBlock(block, detailOf))
    .join('\n')
}

function textOfBlock(block: Block, detailOf?: (block: Block) => string): string {
  const { type, text, name, input, content, is_error: isError, source } = block
  if (typeof text === 'string') return text
  if (type === 'tool_use') return describeCall({ name: String(name), input })
  const { type: sourceType, data } = (source ?? {}) as Record<string, unknown>
  const inner = sourceType === 'text' ? data : content
  const shown = detailOf && type !== 'tool_result' ? detailOf(block) : textOfBlocks(inner, detailOf)
  return `[${type.replaceAll('_', ' ')}${isError ? ', an error' : ''}] ${shown}`.trimEnd()
}

export function describeCall({ name, input }: { name: string; input: unknown }): string {
  return `[tool call] ${name}(${JSON.stringify(input)})`
}
