import type Anthropic from '@anthropic-ai/sdk'
import { BetaMessageStream } from '@anthropic-ai/sdk/lib/BetaMessageStream'
import { withDeadline } from '../input/deadline.js'
import { MalformedReply } from './failure.js'
import type { Request } from './request.js'

// Above this a reply can outlast the five minutes that Node waits for one, so it is streamed.
const MAX_TOKENS_UNSTREAMED = 10_000
export const REPLY_LIMIT_MS = 300_000
// The SDK's own allowance for a slow generation: an hour for 128,000 tokens.
const MS_PER_TOKEN = 3_600_000 / 128_000

export type SendMessage = (
  request: Request,
  cancel: AbortSignal,
  headers?: Record<string, string>,
) => Promise<Anthropic.Message>

/** One attempt at a Messages call: a whole message within the deadline, or an error. */
export function messageSender(client: () => Anthropic, warn: (message: string) => void): SendMessage {
  const said = new Set<string>()
  const warnOnce = (message: string): void => {
    if (!said.has(message)) warn(message)
    said.add(message)
  }
  return async (request, cancel, headers) => {
    if (request.max_tokens <= MAX_TOKENS_UNSTREAMED) {
      const message = await withDeadline({ limitMs: REPLY_LIMIT_MS, cancel }, (signal) =>
        redirectWarnings(warnOnce, () => client().messages.create(request, { headers, signal })),
      )
      return asMessage(message)
    }
    // Pings do not extend it. Nor is silence a fault: a stream sends only pings while the model thinks.
    const limitMs = Math.max(2 * REPLY_LIMIT_MS, request.max_tokens * MS_PER_TOKEN)
    return withDeadline({ limitMs, cancel }, async (signal) => {
      const { data: events, response } = await redirectWarnings(warnOnce, () =>
        client().messages.create({ ...request, stream: true }, { headers, signal }),
      ).withResponse()
      if (/html|json/.test(response.headers.get('content-type') ?? ''))
        throw new MalformedReply(await response.text())
      // The beta reader knows every kind of block. `parsed_output` is the SDK's own addition.
      const reader = BetaMessageStream.fromReadableStream(events.toReadableStream())
      const { parsed_output: _parsed, ...message } = await reader.finalMessage()
      return asMessage(message as Anthropic.Message)
    })
  }
}

/** The SDK passes on whatever came with a 200, such as the sign-in page of a proxy. */
function asMessage(message: Anthropic.Message): Anthropic.Message {
  const { content, usage } = (message as Partial<Anthropic.Message> | undefined) ?? {}
  if (Array.isArray(content) && Number.isFinite(usage?.input_tokens) && Number.isFinite(usage?.output_tokens))
    return message
  throw new MalformedReply(message)
}

/** As each call to a deprecated model starts, the SDK warns on the console, whatever its log level. */
function redirectWarnings<T>(warn: (message: string) => void, start: () => T): T {
  const { console } = globalThis
  const original = console.warn
  console.warn = (message: string) => warn(message.replaceAll('\n', '. '))
  try {
    return start()
  } finally {
    console.warn = original
  }
}
