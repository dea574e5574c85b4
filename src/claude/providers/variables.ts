import { badInput } from '../../input/faults.js'
import { url } from '../../settings/kinds.js'
import type { Settings } from '../../settings/schema.js'

export type Variables = Record<string, string | undefined>

/** The first of these variables that is set. A workflow passes a missing secret as an empty one. */
export function firstOf(variables: Variables, ...names: string[]): string | undefined {
  return names.map((name) => variables[name]?.trim()).find(Boolean)
}

/** Holds a variable to the rules of `base-url`. The message leaves out the value, which may hold a password. */
export function urlIn(variables: Variables, name: string): string | undefined {
  const value = firstOf(variables, name)
  if (value !== undefined && !url.read(value)) throw badInput(`${name} must be ${url.expects}.`)
  return value
}

/** A region or resource, which becomes part of a host name. */
export function labelIn(variables: Variables, names: string[], example: string): string {
  const value = firstOf(variables, ...names)
  if (value && /^[a-z\d-]+$/i.test(value)) return value
  throw new Error(`Set ${names[0]} to a name such as ${example}.`)
}

const CREDENTIALS: Record<Settings['provider'], RegExp | undefined> = {
  anthropic: undefined,
  bedrock:
    /^AWS_(ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|BEARER_TOKEN_BEDROCK|PROFILE|ROLE_ARN|WEB_IDENTITY_TOKEN_FILE|SHARED_CREDENTIALS_FILE|CONTAINER_.*)$/,
  vertex: /^(GOOGLE_APPLICATION_CREDENTIALS|GOOGLE_GHA_CREDS_PATH|CLOUDSDK_AUTH_.*)$/,
  foundry: /^(ANTHROPIC_FOUNDRY_(API_KEY|AUTH_TOKEN)|AZURE_(CONFIG_DIR|CLIENT_SECRET|FEDERATED_TOKEN_FILE))$/,
}

/** Leaves out the variables that hold this provider's credentials, or say where they are. */
export function withoutCloudCredentials(variables: Variables, provider: Settings['provider']): Variables {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => !CREDENTIALS[provider]?.test(name)))
}
