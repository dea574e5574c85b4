import type { Anthropic, ClientOptions } from '@anthropic-ai/sdk'
import { withDeadline } from '../../input/deadline.js'
import { messageOf } from '../../input/faults.js'
import type { Variables } from './variables.js'

export interface CloudOptions {
  variables: Variables
  baseUrl: string | undefined
  secrets: Set<string>
  fetch: typeof fetch
}

export type SharedOptions = Pick<
  ClientOptions,
  'maxRetries' | 'timeout' | 'logLevel' | 'fetch' | 'middleware'
>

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
  /** Of the Anthropic client's resources, it has only `messages`, without batches. */
  createClient(options: SharedOptions): Pick<Anthropic, 'get'>
}

export interface Login<T> {
  readonly current: T
  /** Signs in again, once for all the calls that were refused with the same credentials. */
  renew(refused: T): Promise<void>
}

export const SIGN_IN_TIMEOUT_MS = 30_000

export async function logIn<T>(signIn: () => Promise<T>): Promise<Login<T>> {
  const inTime = (): Promise<T> => withDeadline({ limitMs: SIGN_IN_TIMEOUT_MS }, signIn)
  let renewal: Promise<void> | undefined
  const login = {
    current: (await inTime()) as T,
    async renew(refused: T): Promise<void> {
      if (refused !== login.current) return
      renewal ??= inTime().then((renewed) => {
        login.current = renewed
        renewal = undefined
      })
      await renewal
    },
  }
  return login
}

/** Adds the remedy to a vendor's error. */
export function explain(remedy: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`${remedy} (${messageOf(error).trim().replace(/\s+/g, ' ')})`)
  }
}
