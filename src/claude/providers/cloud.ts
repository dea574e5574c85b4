import type { Anthropic, ClientOptions } from '@anthropic-ai/sdk'
import type { Middleware } from '@anthropic-ai/sdk/core/middleware'
import * as z from 'zod/mini'
import { withDeadline } from '../../input/deadline.js'
import { messageOf } from '../../input/faults.js'
import { RunError } from '../../input/run-error.js'
import { redact } from '../../input/secrets.js'
import { jsonOrUndefined } from '../../input/values.js'
import { oneLine } from '../../input/words.js'
import type { Variables } from './variables.js'

export interface CloudOptions {
  variables: Variables
  baseUrl: string | undefined
  secrets: Set<string>
  fetch: typeof fetch
}

/** A cloud that has been signed in to. */
export interface Cloud {
  name: string
  /** Tells providers, regions and gateways apart in cache keys. */
  endpoint: string
  /** Whether every model costs more here than its list price. */
  isRegional?: boolean
  login: Login<unknown>
  /** What to check when a call is refused for its credentials. */
  accessRemedy: string
  /** For a client that sets its token once, before a refused call is sent again. */
  bearerToken?: (() => string) | undefined
  modelId(model: string): string
  /** The API version to send for a model's id, where the cloud does not take all of Anthropic's. */
  apiVersion?(version: string, modelId: string): string
  /** Of the Anthropic client's resources, it has only `messages`, without batches. */
  createClient(
    options: Pick<ClientOptions, 'maxRetries' | 'timeout' | 'logLevel' | 'fetch' | 'middleware'>,
  ): Pick<Anthropic, 'get'>
}

/** Bedrock and Vertex AI each have a name of their own for this version of the API. */
export const VERSION_2023 = '2023-06-01'

export const SIGN_IN_TIMEOUT_MS = 30_000

/** A cloud's credentials, and the way to get new ones. */
class Login<T> {
  private renewal: Promise<void> | undefined

  constructor(
    public current: T,
    private readonly signIn: () => Promise<T>,
  ) {}

  /** Signs in again, once for all the calls that were refused with the same credentials. */
  async renew(refused: T): Promise<void> {
    if (refused !== this.current) return
    this.renewal ??= this.signIn().then((renewed) => {
      this.current = renewed
      this.renewal = undefined
    })
    await this.renewal
  }
}

export async function logIn<T>(remedy: string, signIn: () => Promise<T>): Promise<Login<T>> {
  const inTime = (): Promise<T> => withDeadline({ limitMs: SIGN_IN_TIMEOUT_MS }, signIn)
  const first = await inTime().catch((error: unknown) => {
    throw new Error(`${remedy} (${messageOf(error).trim().replace(/\s+/g, ' ')})`)
  })
  return new Login(first, inTime)
}

// Bedrock answers 400 to a model that it does not serve.
const UNKNOWN_MODEL = /model identifier is invalid|on-demand throughput isn.t supported|end of its life/i

/** Makes a cloud take the Anthropic API's model ids and versions and give its errors, and renews credentials that it refuses. */
export function cloudMiddleware(cloud: Cloud, secrets: Set<string>): Middleware {
  // A web page with a 403 is a firewall's, and says nothing of the credentials.
  const isRefused = ({ status, headers }: Response): boolean =>
    status === 401 || (status === 403 && !headers.get('content-type')?.includes('html'))
  async function refuse(response: Response, renewal = ''): Promise<never> {
    const { status } = response
    const said = oneLine(redact(`${messageIn(await response.text())}${renewal}`, secrets), 600)
    const message = `${cloud.name} refused the credentials (${status}: ${said}). ${cloud.accessRemedy}`
    throw new RunError(status === 403 ? 'forbidden' : 'fatal', message)
  }

  return async (request, next) => {
    if (typeof request.body !== 'string') return next(request)
    const body = JSON.parse(request.body) as { model: string }
    const model = cloud.modelId(body.model)
    const send = (): Promise<Response> => {
      const headers = new Headers(request.headers)
      const version = headers.get('anthropic-version')
      if (version && cloud.apiVersion) headers.set('anthropic-version', cloud.apiVersion(version, model))
      if (cloud.bearerToken) headers.set('authorization', `Bearer ${cloud.bearerToken()}`)
      return next({ ...request, headers, body: JSON.stringify({ ...body, model }) })
    }
    const used = cloud.login.current
    let response = await send()
    if (isRefused(response)) {
      await cloud.login
        .renew(used)
        .catch((error: unknown) => refuse(response, ` Signing in again failed: ${messageOf(error)}`))
      await response.body?.cancel()
      response = await send()
    }
    if (isRefused(response)) return refuse(response)
    return response.ok ? response : asAnthropicError(response, `${cloud.name}, model ${model}`)
  }
}

const described = z.object({ message: z.string() })
const anthropicError = z.object({ type: z.literal('error'), error: described })
const cloudError = z.union([described, z.object({ Message: z.string() }), z.object({ error: described })])

async function asAnthropicError(response: Response, where: string): Promise<Response> {
  const text = await response.text()
  const said = messageIn(text)
  const status = response.status === 400 && UNKNOWN_MODEL.test(said) ? 404 : response.status
  const headers = new Headers(response.headers)
  for (const name of ['content-length', 'content-encoding']) headers.delete(name)
  if (status !== 404 && anthropicError.safeParse(jsonOrUndefined(text)).success)
    return new Response(text, { status, headers })
  const type = status === 404 ? 'not_found_error' : status === 400 ? 'invalid_request_error' : 'api_error'
  const message = status === 404 ? `${where}: ${said}` : said
  return new Response(JSON.stringify({ type: 'error', error: { type, message } }), { status, headers })
}

/** Vertex AI puts the error of a streamed call in a list. */
function messageIn(text: string): string {
  const body = cloudError.safeParse([jsonOrUndefined(text)].flat()[0]).data
  if (!body) return text
  return 'error' in body ? body.error.message : 'Message' in body ? body.Message : body.message
}
