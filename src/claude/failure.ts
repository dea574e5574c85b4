import { APIConnectionError, APIError } from '@anthropic-ai/sdk'
import { WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { oneLine } from '../input/words.js'
import type { Call } from './request.js'

export interface Failure {
  /** `busy` and `transient` are worth another attempt. `fatal` would fail every call. */
  kind: 'fatal' | 'unknown-model' | 'rejected' | 'busy' | 'transient'
  message: string
  retryAfterMs?: number
}

const OUT_OF_MONEY =
  /spend_limit_reached|organization_on_hold|reached your specified|credit balance is too low/

export function classify(error: unknown): Failure {
  if (error instanceof WorkloadIdentityError) {
    const status = error.statusCode
    const isPassing =
      status === null ? error.message.startsWith('Failed to reach') : status === 429 || status >= 500
    const remedy = 'Check the federation inputs, and that the rule matches this repository and event.'
    return {
      kind: isPassing ? 'transient' : 'fatal',
      message: `Keyless sign-in failed: ${error.message} ${remedy}`,
    }
  }
  if (!(error instanceof APIError) || error.status === undefined) {
    return {
      kind: 'transient',
      message: `No usable answer from the API: ${oneLine(messageOf(rootCause(error)), 300)}`,
    }
  }
  const failure = classifyStatus(Number(error.status), error.apiMessage ?? error.message, error.errorCode)
  const headers = error.headers as Headers | undefined
  return { ...failure, retryAfterMs: retryAfter(headers) }
}

export function classifyStatus(status: number, apiMessage: string, errorCode: string | null = null): Failure {
  const said = `(${status}: ${oneLine(apiMessage, 300)})`
  const fatal = (cause: string, remedy: string): Failure => ({
    kind: 'fatal',
    message: `${cause} ${said}. ${remedy}`,
  })
  if (status === 402 || OUT_OF_MONEY.test(`${errorCode} ${apiMessage}`)) {
    return fatal(
      'The account has reached a spend limit or has no credit',
      'Raise the limit or add credit in the Claude Console.',
    )
  }
  if (status === 401)
    return fatal('The API key was rejected', 'Check anthropic-api-key or ANTHROPIC_API_KEY.')
  if (status === 403)
    return fatal('The API key lacks permission', 'Check its workspace and the model in the Claude Console.')
  if (status === 404) {
    const failure = fatal('The API does not know the model', 'Check model, judge-model and base-url.')
    // A wrong base-url gives a 404 too, which does not name a model.
    return /model/i.test(apiMessage) ? { ...failure, kind: 'unknown-model' } : failure
  }
  if (status === 429 || status === 529)
    return { kind: 'busy', message: `The API is rate-limited or overloaded ${said}` }
  if (status >= 500 || status === 408 || status === 409)
    return { kind: 'transient', message: `The API failed ${said}` }
  return { kind: 'rejected', message: `The API rejected the request ${said}.` }
}

/** The error that a failure gives its call, when another attempt would not help. */
export function finalError({ kind, message }: Failure): RunError | undefined {
  return kind === 'busy' || kind === 'transient' ? undefined : new RunError(kind, message)
}

export function stopsRun({ kind }: RunError, { mayLackModel }: Pick<Call, 'mayLackModel'>): boolean {
  return kind === 'fatal' || (kind === 'unknown-model' && !mayLackModel)
}

/** Whether the request's prompt cache marks could be the cause. A cloud may forbid caching with a 403. */
export function mayRejectMarks(error: unknown): boolean {
  return error instanceof APIError && (error.status === 403 || classify(error).kind === 'rejected')
}

/** Whether the request may have been served, and billed, although its reply never came. */
export function mayHaveBeenBilled(error: unknown): boolean {
  if (error instanceof WorkloadIdentityError || (error instanceof APIError && error.status !== undefined))
    return false
  const { code } = rootCause(error) as { code?: string }
  return !(
    error instanceof APIConnectionError && ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'].includes(code ?? '')
  )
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
