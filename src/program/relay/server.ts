import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import * as z from 'zod/mini'
import { Rejection, type ApiMessage, type ProgramRequest } from '../../claude/relay.js'
import type { Request } from '../../claude/request.js'
import { messageOf } from '../../input/faults.js'
import { RunError } from '../../input/run-error.js'
import { jsonOrUndefined } from '../../input/values.js'
import { oneLine } from '../../input/words.js'
import { eventStreamOf } from './events.js'

/** Answers the requests of one sample. `isGone` aborts when the client stops waiting. */
export interface Handler {
  createMessage(request: ProgramRequest, isGone: AbortSignal): Promise<ApiMessage>
  countTokens(request: ProgramRequest): Promise<unknown>
  /** Told of a request that the relay itself did not accept. A call with an unknown key is told to every handler. */
  onRefusal?(error: RunError): void
}

/** A key that several samples share, and the address that one of them connects from. */
export interface Sender {
  key: string
  address: string
}

// The API's own limit.
const MAX_REQUEST_BYTES = 32 * 1024 * 1024
// Clients that ignore x-should-retry still do not retry this status.
const FAILED_DEPENDENCY = 424
// Vercel's client leaves /v1 to the base URL.
const ROUTE = /^(?:\/v1)?\/messages(\/count_tokens)?\/?$/

const countBody = z.looseObject({ model: z.string(), messages: z.array(z.looseObject({})) })
const messageBody = z.extend(countBody, { max_tokens: z.number().check(z.gte(0)) })

const WRONG_KEY =
  'it lacks the ANTHROPIC_API_KEY that the program was given. Read the key from there, and do not let a .env file override it. In a function, read it when it is called.'

/** A server on loopback that speaks the Messages API to one program. */
export class Relay {
  url = ''
  private readonly handlers = new Map<string, Handler>()
  private readonly revoked = new Set<string>()
  private readonly warned = new Set<string>()
  // With no idle limit, a connection cannot be closed just as a client reuses it.
  private readonly server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    this.serve(request, response).catch((error: unknown) => {
      if (error instanceof Rejection && error.body) return sendJson(response, error.status, error.body)
      sendError(response, error instanceof RunError ? FAILED_DEPENDENCY : 500, 'api_error', messageOf(error))
    })
  })

  constructor(private readonly warn: (message: string) => void) {}

  async listen(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`
    return this
  }

  /** Gives the token that leads to this handler until it is revoked. So does the key of `sender`, from its address. */
  admit(handler: Handler, sender?: Sender): string {
    const token = `sk-ant-dualgrade-${randomBytes(24).toString('hex')}`
    this.handlers.set(token, handler)
    if (sender) {
      this.handlers.set(`${sender.key} from ${sender.address}`, handler)
      this.revoked.delete(sender.key)
    }
    return token
  }

  revoke(token: string): void {
    const ended = this.handlers.get(token)
    for (const [key, handler] of this.handlers)
      if (handler === ended && this.handlers.delete(key)) this.revoked.add(key)
  }

  close(): void {
    this.server.close().closeAllConnections()
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers, socket } = request
    const gone = new AbortController()
    response.on('close', () => response.writableEnded || gone.abort())
    const tokens = [headers['x-api-key'], headers.authorization?.replace(/^Bearer /i, '')].map(String)
    const keys = tokens.flatMap((token) => [token, `${token} from ${socket.remoteAddress}`])
    const handler = keys.map((key) => this.handlers.get(key)).find(Boolean)
    const refuse = (status: number, type: string, reason: string, senders = [handler]): void => {
      const message = `Dualgrade's relay refused a request: ${reason}`
      if (!this.warned.has(message)) this.warn(message)
      this.warned.add(message)
      for (const sender of new Set(senders)) sender?.onRefusal?.(new RunError('rejected', message))
      sendError(response, status, type, message)
    }

    // Clients such as Claude Code check the connection first. That is no call, and no fault.
    if (method === 'HEAD' || (!handler && method !== 'POST')) return void response.writeHead(404).end()
    const [path = ''] = url.split('?')
    const [route, isCount] = ROUTE.exec(path) ?? []
    if (method !== 'POST' || !route) {
      const reason = `${method} ${oneLine(path, 100)}. It serves only POST /v1/messages and /v1/messages/count_tokens.`
      return refuse(404, 'not_found_error', reason)
    }
    if (!handler) {
      // Any running sample may have sent an unknown key, and may hide the error behind a fallback answer.
      const isLate = keys.some((key) => this.revoked.has(key))
      return refuse(401, 'authentication_error', WRONG_KEY, isLate ? [] : [...this.handlers.values()])
    }
    const text = await readBody(request)
    if (text === undefined) return refuse(413, 'request_too_large', 'it is over 32 MB.')
    const parsed = jsonOrUndefined(text)
    if (!(isCount ? countBody : messageBody).safeParse(parsed).success)
      return refuse(400, 'invalid_request_error', 'it must be JSON with model, max_tokens and messages.')

    const { stream, ...body } = parsed as Record<string, unknown>
    const passedOn = Object.entries(headers).filter(([name]) => /^anthropic-(beta|version)$/.test(name))
    const sent = { body: body as unknown as Request, headers: Object.fromEntries(passedOn) }
    if (isCount) return sendJson(response, 200, await handler.countTokens(sent))
    const message = await handler.createMessage(sent, gone.signal)
    if (stream !== true) return sendJson(response, 200, message)
    response
      .writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' })
      .end(eventStreamOf(message))
  }
}

/** Undefined if it is too large. */
async function readBody(request: AsyncIterable<Buffer>): Promise<string | undefined> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request) if ((size += chunk.length) <= MAX_REQUEST_BYTES) chunks.push(chunk)
  return size > MAX_REQUEST_BYTES ? undefined : Buffer.concat(chunks).toString()
}

function sendError(response: ServerResponse, status: number, type: string, message: string): void {
  sendJson(response, status, { type: 'error', error: { type, message } })
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  // The relay has already retried whatever was worth it.
  if (status !== 200) response.setHeader('x-should-retry', 'false')
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}
