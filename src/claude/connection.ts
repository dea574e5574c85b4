import Anthropic from '@anthropic-ai/sdk'
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation'

export interface Federation {
  federationRuleId: string
  organizationId: string
  serviceAccountId: string | undefined
  workspaceId: string | undefined
  /** Must give a new token each time: one can be exchanged only once. */
  identityTokenProvider: () => Promise<string>
}

export type Credentials = { apiKey: string } | { federation: Federation }

export interface Connection {
  credentials: Credentials
  baseUrl: string | undefined
  /** Keys and tokens to keep out of everything that is stored or shown. Sign-in adds to it. */
  secrets: Set<string>
}

export function endpointOf({ baseUrl = 'https://api.anthropic.com' }: Connection): string {
  return baseUrl.replace(/\/+$/, '')
}

export function createClient(connection: Connection): Anthropic {
  const { credentials, secrets } = connection
  const baseURL = endpointOf(connection)
  // Retries are ours, since they have to slow all requests together. Debug logging would print model text.
  const options = { baseURL, maxRetries: 0, timeout: 600_000, logLevel: 'off' } as const
  if ('apiKey' in credentials) return new Anthropic({ ...options, apiKey: credentials.apiKey })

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
