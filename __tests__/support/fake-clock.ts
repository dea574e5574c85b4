// The real SDK on a fake clock. `fetch` is replaced, since a socket would not wait for that clock.
import { onTestFinished, vi } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { Claude } from '../../src/claude/claude.js'
import { buildRequest } from '../../src/claude/request.js'
import { apiError } from './anthropic-rules.js'
import { API_KEY } from './anthropic.js'

export const after = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000))
export const never = () => new Promise(() => {})

export function useFakeClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] })
  onTestFinished(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
    vi.restoreAllMocks()
  })
}

/** Moves the clock until the promise settles, and gives its value or error and the seconds that it took. */
export async function timed(promise) {
  const start = Date.now()
  const state: { outcome?: object } = {}
  const settle = (outcome) => (state.outcome = { ...outcome, seconds: (Date.now() - start) / 1000 })
  promise.then(
    (value) => settle({ value }),
    (error) => settle({ error }),
  )
  while (!state.outcome) {
    if (Date.now() - start > 7_200_000) throw new Error('It is still running after two hours.')
    await vi.advanceTimersByTimeAsync(1000)
  }
  return state.outcome as { value?: any; error?: any; seconds: number }
}

export const message = (fields = {}) => ({
  type: 'message',
  role: 'assistant',
  content: [{ type: 'text', text: 'Hi' }],
  stop_reason: 'end_turn',
  usage: { input_tokens: 10, output_tokens: 1 },
  ...fields,
})

export const ok = (fields = {}) => Response.json(message(fields))

export function failure(status, text?, headers?) {
  return Response.json(apiError(status, text).reply.body, { status, headers })
}

/** A stream of events. `start` gets a function that sends one, and the stream's controller. */
export function eventStream(start) {
  const body = new ReadableStream({
    start(stream) {
      const send = (event) =>
        stream.enqueue(Buffer.from(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`))
      void start(send, stream)
    },
  })
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
}

/** `answer` gets `{ text, attempt, path }` for each request, and `probe` answers the check for a hang. */
export function fakeClaude(
  answer,
  { probe = async () => Response.json({ data: [] }), batchStateFile = '', ...settings } = {},
) {
  useFakeClock()
  const [sent, logged, warned]: string[][] = [[], [], []]
  vi.stubGlobal('fetch', async (url, { body }) => {
    const path = new URL(url).pathname
    if (path === '/v1/models') return probe()
    const text = body && JSON.parse(body).messages?.[0].content
    sent.push(text)
    return answer({ text, path, attempt: sent.filter((other) => other === text).length })
  })
  const connection = {
    credentials: { apiKey: API_KEY },
    baseUrl: 'http://127.0.0.1:1',
    secrets: new Set([API_KEY]),
  }
  const claude = new Claude({
    connection,
    settings: { concurrency: 16, maxErrors: 0, repeats: 1, batchTimeout: 300, ...settings },
    cache: NO_CACHE,
    batchStateFile,
    log: (line) => logged.push(line),
    warn: (line) => warned.push(line),
  })
  const ask = (text, { model = 'claude-haiku-5-5', maxTokens = 100, ...question } = {}) =>
    claude.ask({
      role: 'model',
      request: buildRequest([{ role: 'user', content: String(text) }], { model, maxTokens }),
      repeat: 0,
      read: (value) => ({ value }),
      ...question,
    })
  /** Asks "0", "1" and so on, and gives the errors and the seconds that all took. */
  async function askMany(size, options = {}) {
    const { value, seconds } = await timed(
      Promise.allSettled(Array.from({ length: size }, (_, index) => ask(index, options))),
    )
    return { errors: value.flatMap(({ reason }) => reason ?? []), seconds }
  }
  return { claude, connection, ask, askMany, sent, logged, warned }
}
