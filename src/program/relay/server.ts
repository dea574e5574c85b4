import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import * as z from 'zod/mini'
import { Rejection, type ApiMessage, type ProgramRequest } from '../../claude/relay.js'
import type { Request } from '../../claude/request.js'
import { messageOf } from '../../input/faults.js'
import { RunError } from '../../input/run-error.js'
import { oneLine } from '../../input/words.js'
import { eventStreamOf } from './events.js'

/** Answers the requests of one sample. `isGone` aborts when the client stops waiting. */
export interface Handler {
  createMessage(request: ProgramRequest, isGone: AbortSignal): Promise<ApiMessage>
  countTokens(request: ProgramRequest): Promise<unknown>
  /** Told of a request that the relay itself did not accept. A call with an unknown key is told to every handler. */
  onRefusal?(error: RunError): void
}

export interface Relay {
  url: string
  /** Gives the token that leads to this handler until it is revoked. So does a shared key, from one address. */
  admit(handler: Handler, shared?: { key: string; address: string }): string
  revoke(token: string): void
  close(): void
}

// The API's own limit.
const MAX_REQUEST_BYTES = 32 * 1024 * 1024
const UNAUTHORIZED = 401
// Clients that ignore x-should-retry still do not retry this status.
const FAILED_DEPENDENCY = 424
// Vercel's client leaves /v1 to the base URL.
const ROUTE = /^(?:\/v1)?\/messages(\/count_tokens)?\/?$/

const countBody = z.looseObject({ model: z.string(), messages: z.array(z.looseObject({})) })
const messageBody = z.extend(countBody, { max_tokens: z.number().check(z.gte(0)) })

/** A request that the relay itself does not accept. */
class RefusedRequest extends Error {
  constructor(
    readonly status: number,
    readonly type: string,
    reason: string,
  ) {
    super(`Dualgrade's relay refused a request: ${reason}`)
  }
}

/** A server on loopback that speaks the Messages API to one program. */
export async function startRelay(warn: (message: string) => void): Promise<Relay> {
  const handlers = new Map<string, Handler>()
  const revoked = new Set<string>()
  const warned = new Set<string>()
  // Any running sample may have sent an unknown key, and may hide the error behind a fallback answer.
  const sendersOf = (
    request: http.IncomingMessage,
    { status }: RefusedRequest,
  ): Iterable<Handler | undefined> =>
    status === UNAUTHORIZED && !keysOf(request).some((key) => revoked.has(key))
      ? new Set(handlers.values())
      : [handlerFor(request, handlers)]
  // With no idle limit, a connection cannot be closed just as a client reuses it.
  const server = http.createServer({ keepAliveTimeout: 0 }, (request, response) => {
    serve(request, response, handlers).catch((error: unknown) => {
      if (error instanceof RefusedRequest) {
        if (!warned.has(error.message)) warn(error.message)
        for (const sender of sendersOf(request, error))
          sender?.onRefusal?.(new RunError('rejected', error.message))
      }
      warned.add(messageOf(error))
      sendError(response, error)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    admit(handler, shared) {
      const token = `sk-ant-dualgrade-${randomBytes(24).toString('hex')}`
      handlers.set(token, handler)
      if (shared) {
        handlers.set(`${shared.key} from ${shared.address}`, handler)
        revoked.delete(shared.key)
      }
      return token
    },
    revoke(token) {
      const ended = handlers.get(token)
      for (const [key, handler] of handlers) if (handler === ended && handlers.delete(key)) revoked.add(key)
    },
    close: () => server.close().closeAllConnections(),
  }
}

async function serve(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  handlers: Map<string, Handler>,
): Promise<void> {
  const gone = new AbortController()
  response.on('close', () => response.writableEnded || gone.abort())
  const handler = handlerFor(request, handlers)
  // Clients such as Claude Code check the connection first. That is no call, and no fault.
  if (request.method === 'HEAD' || (!handler && request.method !== 'POST'))
    return void response.writeHead(404).end()
  const isCount = routeOf(request) === 'count'
  if (!handler) {
    const reason =
      'it lacks the ANTHROPIC_API_KEY that the program was given. Read the key from there, and do not let a .env file override it. In a function, read it when it is called.'
    throw new RefusedRequest(UNAUTHORIZED, 'authentication_error', reason)
  }
  const { stream, ...body } = await readBody(request, isCount ? countBody : messageBody)
  const headers = Object.fromEntries(
    Object.entries(request.headers).filter(([name]) => /^anthropic-(beta|version)$/.test(name)),
  )
  const sent = { body: body as unknown as Request, headers }
  if (isCount) return sendJson(response, 200, await handler.countTokens(sent))
  const message = await handler.createMessage(sent, gone.signal)
  if (stream !== true) return sendJson(response, 200, message)
  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' }).end(eventStreamOf(message))
}

function keysOf({ headers, socket }: http.IncomingMessage): string[] {
  const tokens = [headers['x-api-key'], headers.authorization?.replace(/^Bearer /i, '')].map(String)
  return tokens.flatMap((token) => [token, `${token} from ${socket.remoteAddress}`])
}

function handlerFor(request: http.IncomingMessage, handlers: Map<string, Handler>): Handler | undefined {
  return keysOf(request)
    .map((key) => handlers.get(key))
    .find(Boolean)
}

function routeOf({ method, url = '' }: http.IncomingMessage): 'message' | 'count' {
  const [path = ''] = url.split('?')
  const match = method === 'POST' && ROUTE.exec(path)
  if (match) return match[1] ? 'count' : 'message'
  const reason = `${method} ${oneLine(path, 100)}. It serves only POST /v1/messages and /v1/messages/count_tokens.`
  throw new RefusedRequest(404, 'not_found_error', reason)
}

async function readBody(
  request: http.IncomingMessage,
  schema: z.ZodMiniType,
): Promise<Record<string, unknown>> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((size += chunk.length) <= MAX_REQUEST_BYTES) chunks.push(chunk)
  if (size > MAX_REQUEST_BYTES) throw new RefusedRequest(413, 'request_too_large', 'it is over 32 MB.')
  try {
    const body = JSON.parse(Buffer.concat(chunks).toString()) as Record<string, unknown>
    schema.parse(body)
    return body
  } catch {
    throw new RefusedRequest(
      400,
      'invalid_request_error',
      'it must be JSON with model, max_tokens and messages.',
    )
  }
}

function sendError(response: http.ServerResponse, error: unknown): void {
  // The relay has already retried whatever was worth it.
  response.setHeader('x-should-retry', 'false')
  if (error instanceof Rejection && error.body) return sendJson(response, error.status, error.body)
  const { status, type } =
    error instanceof RefusedRequest
      ? error
      : { status: error instanceof RunError ? FAILED_DEPENDENCY : 500, type: 'api_error' }
  sendJson(response, status, { type: 'error', error: { type, message: messageOf(error) } })
}

function sendJson(response: http.ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}
