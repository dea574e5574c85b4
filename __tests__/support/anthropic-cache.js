// The API's prompt cache: what a request reads and writes, and when an entry can be read.
import { hash } from 'node:crypto'
import { blocksOf } from './anthropic-content.js'
import { inputTokens } from './anthropic-media.js'

// The 5.6 models are taken to have the minimum of the 5.5 ones, which is 512.
const MIN_TOKENS = {
  'claude-haiku-4-5': 4096,
  'claude-opus-4-6': 4096,
  'claude-sonnet-4-6': 1024,
  'claude-sonnet-5': 1024,
  'private-model': 1024,
}
const MINUTES = { '5m': 5, '1h': 60 }
const LOOKBACK_BLOCKS = 20

function prefixesOf({ model, tools = [], system, messages, ...request }) {
  const parts = [
    ...tools.map((block) => ['tools', block]),
    ...blocksOf(system).map((block) => ['system', block]),
    ...messages.flatMap(({ role, content }) =>
      blocksOf(content).map((block) => [[role, request.tool_choice], block]),
    ),
  ]
  let key = JSON.stringify([model, request.output_config])
  // The API turns an output schema into a system prompt, which is why a new schema misses the cache.
  let tokens = Math.floor(JSON.stringify(request.output_config?.format?.schema ?? '').length / 4)
  return parts.map(([place, { cache_control: own, ...block }], index) => {
    key = hash('sha256', JSON.stringify([key, place, block]))
    tokens += block.type === 'text' ? Math.floor(block.text.length / 4) : tokensOfOther(block)
    const mark = own ?? (index === parts.length - 1 ? request.cache_control : undefined)
    return { key, tokens, ttl: mark && (mark.ttl ?? '5m') }
  })
}

function tokensOfOther(block) {
  const sizeOf = (content) => inputTokens({ messages: [{ content }] })
  return sizeOf([block]) - sizeOf([]) - 1
}

/** `now` gives the time in milliseconds. */
export function promptCache(now) {
  const entries = new Map()
  const keep = (key, ttl) => entries.set(key, { ttl, until: now() + MINUTES[ttl] * 60_000 })

  /** Gives a request's input usage. What it writes can be read only after `begin`, as its response begins. */
  return function serve(request) {
    const total = inputTokens(request)
    if (!JSON.stringify(request).includes('"cache_control"'))
      return { usage: { input_tokens: total }, begin() {} }

    const prefixes = prefixesOf(request).filter(({ tokens }) => tokens >= (MIN_TOKENS[request.model] ?? 512))
    const hit = prefixes.findLast(
      ({ key }, index) =>
        entries.get(key)?.until > now() &&
        prefixes.slice(index, index + LOOKBACK_BLOCKS).some(({ ttl }) => ttl),
    )
    if (hit) keep(hit.key, entries.get(hit.key).ttl)
    const read = hit?.tokens ?? 0
    const writes = prefixes.filter(({ ttl, tokens }) => ttl && tokens > read)
    const written = (writes.at(-1)?.tokens ?? read) - read
    const forAnHour = (writes.findLast(({ ttl }) => ttl === '1h')?.tokens ?? read) - read
    return {
      usage: {
        input_tokens: total - read - written,
        cache_read_input_tokens: read,
        cache_creation_input_tokens: written,
        cache_creation: {
          ephemeral_5m_input_tokens: written - forAnHour,
          ephemeral_1h_input_tokens: forAnHour,
        },
      },
      begin: () => writes.forEach(({ key, ttl }) => keep(key, ttl)),
    }
  }
}
