import Anthropic from '@anthropic-ai/sdk'
import type { Middleware } from '@anthropic-ai/sdk/core/middleware'
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation'
import { RunError } from '../input/run-error.js'
import { cloudMiddleware, type Cloud } from './providers/cloud.js'

export const ANTHROPIC_API = 'https://api.anthropic.com'

export interface Federation {
  federationRuleId: string
  organizationId: string
  serviceAccountId: string | undefined
  workspaceId: string | undefined
  /** Must give a new token each time: one can be exchanged only once. */
  identityTokenProvider: () => Promise<string>
}

export type Credentials =
  | { apiKey: string }
  | { federation: Federation }
  | { cloud: Cloud }
  /** Why there are none, and the remedy. A run that makes no call can do without. */
  | { missing: string }

export interface Connection {
  credentials: Credentials
  baseUrl: string | undefined
  workspaceId?: string | undefined
  fetch?: typeof fetch
  /** Keys and tokens to keep out of everything that is stored or shown. Sign-in adds to it. */
  secrets: Set<string>
}

export function cloudOf({ credentials }: Connection): Cloud | undefined {
  return 'cloud' in credentials ? credentials.cloud : undefined
}

/** Where calls go, as cache keys have it. */
export function endpointOf(connection: Connection): string {
  return (cloudOf(connection)?.endpoint ?? connection.baseUrl ?? ANTHROPIC_API).replace(/\/+$/, '')
}

export function createClient(connection: Connection): Anthropic {
  const { credentials, secrets, workspaceId, fetch = globalThis.fetch } = connection
  // Retries are ours, since they have to slow all requests together. Debug logging would print model text.
  const shared = { maxRetries: 0, timeout: 600_000, logLevel: 'off', fetch } as const
  if ('cloud' in credentials) {
    const { cloud } = credentials
    return cloud.createClient({ ...shared, middleware: [cloudMiddleware(cloud, secrets)] }) as Anthropic
  }
  if ('missing' in credentials) {
    const refuse = (): Promise<never> => Promise.reject(new RunError('fatal', credentials.missing))
    return new Anthropic({ ...shared, apiKey: 'none', middleware: [refuse] })
  }

  const baseURL = endpointOf(connection)
  const options = { ...shared, baseURL, middleware: [batchResultsFrom(baseURL)] }
  if ('apiKey' in credentials) {
    const defaultHeaders = workspaceId ? { 'anthropic-workspace-id': workspaceId } : {}
    return new Anthropic({ ...options, apiKey: credentials.apiKey, defaultHeaders })
  }
  const exchange = oidcFederationProvider({ ...credentials.federation, baseURL, fetch })
  return new Anthropic({
    ...options,
    async credentials(...parameters) {
      const access = await exchange(...parameters)
      secrets.add(access.token)
      return access
    },
  })
}

/** The SDK follows a batch's `results_url`, which would take a gateway's key past the gateway. */
function batchResultsFrom(baseURL: string): Middleware {
  return (request, next) => {
    if (request.url.startsWith(`${new URL(baseURL).href.replace(/\/$/, '')}/`)) return next(request)
    const [route] = /\/v1\/messages\/batches\/[^/]+\/results$/.exec(new URL(request.url).pathname) ?? []
    if (route) return next({ ...request, url: baseURL + route })
    throw new RunError(
      'fatal',
      `A batch's results are at ${new URL(request.url).origin}, outside base-url. The key is not sent there. Run without batch.`,
    )
  }
}
