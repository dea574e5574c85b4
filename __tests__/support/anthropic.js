// A stand-in for the Messages API, its batches and its token exchange. Every reply is scripted.
import { setTimeout as sleep } from 'node:timers/promises'
import { promptCache } from './anthropic-cache.js'
import { textOf } from './anthropic-content.js'
import { apiError, validate } from './anthropic-rules.js'
import { Refusal, route, startServer } from './server.js'

export const API_KEY = 'sk-ant-test-0123456789abcdef'
export const ACCESS_TOKEN = 'sk-ant-oat-0123456789abcdef'

export const VALID = {
  python: 'def add(a, b):\n    return a + b',
  json: '{"a": 1}',
  regex: '^\\d+$',
  sql: 'SELECT 1',
}

function allSections({ messages: [{ content }] }) {
  const text = typeof content === 'string' ? content : content.map((block) => block.text ?? '').join('\n')
  return [...text.matchAll(/^<([a-z\d-]+)-([0-9a-f]{16})>\n(.*?)\n<\/\1-\2>$/gms)].map(
    ([, name, , inside]) => [name, inside],
  )
}

/** The tagged sections of a message to the judge or to the author of cases. */
export function sectionsOf(request) {
  return Object.fromEntries(allSections(request))
}

/** The criteria that the checklist judge is asked about, in order. */
export function criteriaOf(request) {
  const lists = allSections(request).filter(([name]) => name === 'criteria')
  return lists.flatMap(([, list]) =>
    list
      .split(/^\d+\. /m)
      .slice(1)
      .map((criterion) => criterion.trim()),
  )
}

/** `verdicts` is a list, or a function of each criterion. Without it all are met, unless the score is 5 or less. */
function checklistOf({ verdicts, evidence, ...judgement }, request) {
  const verdictOn = verdicts ?? (() => (judgement.score > 5 ? 'met' : 'not-met'))
  const list = Array.isArray(verdictOn) ? verdictOn : criteriaOf(request).map(verdictOn)
  const isNumbered = 'number' in request.output_config.format.schema.properties.criteria.items.properties
  const criteria = list.map((verdict, index) => ({
    ...(isNumbered && { number: index + 1 }),
    evidence: evidence ?? `Seen to be ${verdict}.`,
    verdict,
  }))
  return { criteria, unsure: false, doubts_reference: false, ...judgement }
}

export function roleOf(request) {
  const properties = request.output_config?.format?.schema.properties ?? {}
  if (properties.justification) return 'judge'
  if (properties.done) return 'user'
  if (properties.edits) return 'proposer'
  if (properties.scenarios) return 'planner'
  return properties.criteria ? 'writer' : 'model'
}

export async function startAnthropic(script = {}) {
  const api = {
    /** Each of these gives text, `{ text, stop_reason, calls: [{ name, input }] }`, or for the judge a score or a judgement. */
    model: (prompt) => VALID[/python|json|regex|sql/.exec(prompt)?.[0]] ?? 'An answer.',
    judge: () => 9,
    /** May throw `apiError(...)`, or give 'drop', before a request is served. */
    intercept: async () => undefined,
    /** May give 'expired' or 'errored' for an item of a batch. */
    batchFault: () => undefined,
    isBatchDone: () => true,
    /** May give 'drop', to lose the answer to a batch that was made. */
    afterBatch: () => undefined,
    latency: 0,
    /** The prompt cache's clock. */
    now: () => Date.now(),
    ...script,
    /** Every request to /v1/messages, and those that were served and so billed, batches included. */
    received: [],
    served: [],
    /** The usage of each request that was served, with its model. */
    billed: [],
    batches: new Map(),
    mostInFlight: 0,
    servedTo: (role) => api.served.filter((request) => roleOf(request) === role),
  }
  let inFlight = 0
  const assertions = new Set()

  const useCache = promptCache(() => api.now())

  /** A batch is not sure to read what it writes, so here it never does. */
  function messageFor(request, { usage } = useCache(request)) {
    api.served.push(request)
    const role = roleOf(request)
    let reply =
      role === 'model'
        ? api.model(textOf(request.messages.at(-1).content), request)
        : api[role](sectionsOf(request), request)
    if (typeof reply === 'number') reply = { score: reply }
    if (reply.verdicts) reply = { score: 9, ...reply }
    if (reply.score !== undefined && request.output_config?.format?.schema.properties.criteria)
      reply = checklistOf(reply, request)
    if (reply.score !== undefined)
      reply = { strengths: ['Clear.'], weaknesses: [], justification: `Worth ${reply.score}.`, ...reply }
    if (typeof reply === 'string') reply = { text: reply }
    const { calls = [], text = reply.calls ? '' : JSON.stringify(reply) } = reply
    const stopReason = reply.stop_reason ?? (calls.length > 0 ? 'tool_use' : 'end_turn')
    usage.output_tokens = Math.min(Math.ceil(text.length / 4) + 50, request.max_tokens)
    api.billed.push({ model: request.model, ...usage })
    return {
      id: `msg_${api.served.length}`,
      type: 'message',
      role: 'assistant',
      model: request.model,
      content: [
        { type: 'thinking', thinking: '', signature: 'x' },
        ...(text ? [{ type: 'text', text }] : []),
        ...calls.map((call, index) => ({
          type: 'tool_use',
          id: `toolu_${api.served.length}_${index}`,
          input: {},
          ...call,
        })),
      ],
      stop_reason: stopReason,
      usage,
    }
  }

  async function createMessage({ json, headers }) {
    const request = json()
    api.mostInFlight = Math.max(api.mostInFlight, ++inFlight)
    try {
      if ((await api.intercept(request, headers)) === 'drop') return 'drop'
      validate(request)
      const cached = useCache(request)
      const message = messageFor(request, cached)
      if (api.latency) await sleep(api.latency)
      cached.begin()
      return request.stream
        ? { body: eventsOf(message), headers: { 'content-type': 'text/event-stream' } }
        : { body: message }
    } finally {
      inFlight--
    }
  }

  function createBatch({ json }) {
    const { requests } = json()
    const ids = new Set(requests.map(({ custom_id: id }) => id))
    if (
      ids.size !== requests.length ||
      ids.size > 100_000 ||
      [...ids].some((id) => !/^[\w-]{1,64}$/.test(id))
    ) {
      throw apiError(
        400,
        'requests: each custom_id must be valid and unique, and there may be at most 100000',
      )
    }
    const results = requests.map(({ custom_id: id, params }) => ({
      custom_id: id,
      result: resultFor(params),
    }))
    const batch = {
      id: `msgbatch_${api.batches.size + 1}`,
      role: roleOf(requests[0].params),
      created: new Date().toISOString(),
      results: results.toReversed(),
    }
    api.batches.set(batch.id, batch)
    return api.afterBatch() ?? { body: describeBatch(batch, false) }
  }

  function resultFor(request) {
    try {
      const fault = api.batchFault(request)
      if (fault === 'errored') throw apiError(500)
      if (fault) return { type: fault }
      validate(request)
      return { type: 'succeeded', message: messageFor(request) }
    } catch (error) {
      return { type: 'errored', error: error.reply.body }
    }
  }

  function describeBatch({ id, created, results }, isDone) {
    const counts = {
      processing: isDone ? 0 : results.length,
      succeeded: 0,
      errored: 0,
      canceled: 0,
      expired: 0,
    }
    if (isDone) for (const { result } of results) counts[result.type]++
    const resultsUrl = isDone ? `${server.origin}/v1/messages/batches/${id}/results` : null
    return {
      id,
      type: 'message_batch',
      created_at: created,
      processing_status: isDone ? 'ended' : 'in_progress',
      request_counts: counts,
      results_url: resultsUrl,
    }
  }

  function batchWith(id) {
    if (!api.batches.has(id)) throw apiError(404, 'Batch not found')
    return api.batches.get(id)
  }

  function exchangeToken({ assertion, federation_rule_id: rule }) {
    if (rule !== 'fdrl_test' || assertions.has(assertion)) throw new Refusal(401, { error: 'invalid_grant' })
    assertions.add(assertion)
    return { body: { access_token: ACCESS_TOKEN, token_type: 'Bearer', expires_in: 600 } }
  }

  const routes = {
    'POST /v1/messages': createMessage,
    'POST /v1/messages/count_tokens': ({ bytes }) => ({
      body: { input_tokens: Math.ceil(bytes.length / 4) },
    }),
    'POST /v1/messages/batches': createBatch,
    'GET /v1/messages/batches': () => ({
      body: {
        data: [...api.batches.values()].toReversed().map((batch) => describeBatch(batch, false)),
        has_more: false,
      },
    }),
    'GET /v1/messages/batches/(\\w+)': (_, id) => ({
      body: describeBatch(batchWith(id), api.isBatchDone(batchWith(id))),
    }),
    'GET /v1/messages/batches/(\\w+)/results': (_, id) => ({
      body: batchWith(id)
        .results.map((line) => `${JSON.stringify(line)}\n`)
        .join(''),
    }),
    'GET /v1/models': async () => (await api.intercept({})) ?? { body: { data: [], has_more: false } },
  }

  const server = await startServer((request) => {
    if (request.url.pathname === '/v1/oauth/token') return exchangeToken(request.json())
    if (request.url.pathname === '/v1/messages') api.received.push(request.bytes.length)
    if (![API_KEY, ACCESS_TOKEN].includes(request.headers.authorization?.replace('Bearer ', '')))
      throw apiError(401, 'invalid API key')
    if (request.bytes.length > (request.url.pathname.endsWith('/batches') ? 256e6 : 32e6))
      throw apiError(413, 'Request exceeds the maximum allowed number of bytes.')
    return route(routes, request, apiError(404, 'Not found'))
  })
  return Object.assign(api, server)
}

export function eventsOf({ content, stop_reason: stopReason, usage, ...message }) {
  const text = content.find((block) => block.type === 'text')?.text ?? ''
  const calls = content.filter((block) => block.type === 'tool_use')
  return [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null, usage } },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
    { type: 'content_block_stop', index: 0 },
    ...calls.flatMap(({ input, ...call }, index) => [
      { type: 'content_block_start', index: index + 1, content_block: { ...call, input: {} } },
      {
        type: 'content_block_delta',
        index: index + 1,
        delta: { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      },
      { type: 'content_block_stop', index: index + 1 },
    ]),
    { type: 'message_delta', delta: { stop_reason: stopReason }, usage },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('')
}
