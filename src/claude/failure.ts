import { AnthropicError, APIConnectionError, APIError } from '@anthropic-ai/sdk'
import { WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types'
import { DeadlineError } from '../input/deadline.js'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { redact } from '../input/secrets.js'
import { oneLine } from '../input/words.js'
import type { Call } from './request.js'

export interface Retryable {
  kind: 'busy' | 'transient' | 'timeout' | 'malformed'
  message: string
  retryAfterMs?: number
}

/** What a failed attempt means. It is a RunError when another attempt would not help. */
export type Failure = RunError | Retryable

const OUT_OF_MONEY =
  /spend_limit_reached|organization_on_hold|reached your specified|credit balance is too low/

// A gateway such as LiteLLM says this with a 400, which would pass for a fault of the request.
const OVER_BUDGET = /budget has been exceeded|budget_exceeded|(exceeded|crossed) ?budget\b/i

// The SDK puts the status before a body that is not JSON.
const WEB_PAGE = /^(\d{3} )?\s*<(html|!doctype)/i

const CERTIFICATE = /^(UNABLE_TO_(VERIFY|GET)_|ERR_TLS_CERT_|CERT_)|SELF_SIGNED_CERT/

// undici gives the proxy's status only in its message.
const PROXY_REFUSAL = /^Proxy response \((40[37])\)/

// An error inside a stream or a batch has a type, and no HTTP status.
const STATUS_OF_TYPE: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
  rate_limit_error: 429,
  overloaded_error: 529,
  // Bedrock's names.
  validationException: 400,
  throttlingException: 429,
}

export function statusOf({ status, type }: { status?: unknown; type?: string | null }): number {
  return Number(status ?? STATUS_OF_TYPE[type ?? ''] ?? 500)
}

/** A 200 whose body is not what the API sends. */
export class MalformedReply extends Error {
  constructor(body: unknown) {
    super(typeof body === 'string' ? body : JSON.stringify(body))
  }
}

/** Secrets are redacted before a message is shortened, since half of a key would no longer match. */
export function classifyError(error: unknown, secrets: Iterable<string> = []): Failure {
  if (error instanceof RunError) return error
  if (error instanceof WorkloadIdentityError) {
    const status = error.statusCode
    const isPassing =
      status === null ? error.message.startsWith('Failed to reach') : status === 429 || status >= 500
    const message = `Keyless sign-in failed: ${redact(error.message, secrets)} Check the federation inputs, and that the rule matches this repository and event.`
    return isPassing ? { kind: 'transient', message } : fatal(message)
  }
  if (!(error instanceof APIError) || (error.status === undefined && !error.type))
    return classifyUnanswered(error, oneLine(redact(messageOf(rootCause(error)), secrets), 300))
  const said = redact(error.apiMessage ?? error.message, secrets)
  // A firewall may object to one case's text. Its page has a new id each time, which would hide equal rejections.
  if (error.status === 403 && (!error.type || WEB_PAGE.test(said)))
    return new RunError(
      'rejected',
      `A gateway or firewall refused the request (${WEB_PAGE.test(said) ? '403' : oneLine(said, 300)}). Check its access and content rules.`,
    )
  return classifyStatus(
    statusOf(error),
    said,
    error.errorCode,
    retryAfter(error.headers as Headers | undefined),
  )
}

function classifyUnanswered(error: unknown, said: string): Failure {
  const code = codeOf(error)
  if (error instanceof DeadlineError) return { kind: 'timeout', message: `The API gave ${said}` }
  // A SyntaxError is the SDK's, for a body that claims to be JSON.
  if (error instanceof MalformedReply || error instanceof SyntaxError)
    return {
      kind: 'malformed',
      message: `The reply does not have the fields that the API sends (${said || 'it is empty'})`,
    }
  if (CERTIFICATE.test(code))
    return fatal(
      `The API's certificate is not trusted (${said}). If a proxy or gateway has its own certificate authority, set NODE_EXTRA_CA_CERTS to that authority's PEM file.`,
    )
  const [, proxyStatus] = PROXY_REFUSAL.exec(said) ?? []
  if (proxyStatus)
    return fatal(
      `The proxy refused the connection (${proxyStatus}). Check the user name and password in HTTPS_PROXY, and that the proxy allows this host. To reach the host directly, add it to NO_PROXY.`,
    )
  // The SDK does not wrap the error of a connection that drops during a download.
  if (error instanceof AnthropicError || /^(UND_ERR_|ECONN|EPIPE|ETIMEDOUT)/.test(code))
    return { kind: 'transient', message: `No usable answer from the API: ${said}` }
  return fatal(`Dualgrade failed during a call: ${said}. Please report this.`)
}

export function classifyStatus(
  status: number,
  text: string,
  code?: string | null,
  retryAfterMs?: number,
): Failure {
  const said = `(${status}: ${oneLine(text, 300)})`
  if (status === 402 || OUT_OF_MONEY.test(`${code} ${text}`))
    return fatal(
      `The account has reached a spend limit or has no credit ${said}. Raise the limit or add credit in the Claude Console.`,
    )
  if (OVER_BUDGET.test(`${code} ${text}`))
    return fatal(`The gateway's budget is used up ${said}. Raise it, or run again when it is reset.`)
  if (status === 401)
    return fatal(`The API key was rejected ${said}. Check anthropic-api-key or ANTHROPIC_API_KEY.`)
  if (status === 403)
    return new RunError(
      'forbidden',
      `The API key lacks permission ${said}. Check its workspace and the model in the Claude Console.`,
    )
  // A wrong base-url gives a 404 too, which does not name a model.
  if (status === 404 && /model/i.test(text))
    return new RunError(
      'unknown-model',
      `The API does not know the model ${said}. Check model, judge-model and base-url.`,
    )
  if (status === 404)
    return fatal(
      `The API has nothing at this address ${said}. Check base-url: /v1/messages is added to it, and a gateway may not support batch.`,
    )
  if (status === 429 || status === 529)
    return { kind: 'busy', message: `The API is rate-limited or overloaded ${said}`, retryAfterMs }
  // A gateway's error page says nothing about the request, unless that is too large.
  if (status >= 500 || status === 408 || status === 409 || (status !== 413 && WEB_PAGE.test(text)))
    return { kind: 'transient', message: `The API failed ${said}`, retryAfterMs }
  return new RunError('rejected', `The API rejected the request ${said}.`)
}

function fatal(message: string): RunError {
  return new RunError('fatal', message)
}

/** Whether every other call would fail too. A rejection may be about one request alone. */
export function stopsRun({ kind }: RunError, { mayLackModel }: Pick<Call, 'mayLackModel'>): boolean {
  return kind === 'unknown-model' || kind === 'forbidden' ? !mayLackModel : kind !== 'rejected'
}

/** Whether the request may have been served, and billed, although its reply never came. */
export function mayHaveBeenBilled(error: unknown): boolean {
  if (error instanceof RunError || error instanceof WorkloadIdentityError) return false
  if (error instanceof APIConnectionError)
    return !['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'].includes(codeOf(error))
  return !(error instanceof APIError && error.status !== undefined)
}

function codeOf(error: unknown): string {
  return String((rootCause(error) as { code?: string } | undefined)?.code)
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error
}

function retryAfter(headers: Headers | undefined): number | undefined {
  const [milliseconds, seconds] = [headers?.get('retry-after-ms'), headers?.get('retry-after')]
  if (milliseconds && Number(milliseconds) >= 0) return Number(milliseconds)
  if (!seconds) return undefined
  const wait = Number.isNaN(Number(seconds)) ? Date.parse(seconds) - Date.now() : Number(seconds) * 1000
  return wait >= 0 ? wait : undefined
}
