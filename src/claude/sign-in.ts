import { badInput, InputError, messageOf } from '../input/faults.js'
import { secretsIn } from '../input/secrets.js'
import type { Settings } from '../settings/schema.js'
import { ANTHROPIC_API, type Connection, type Credentials } from './connection.js'
import type { CloudOptions } from './providers/cloud.js'
import { firstOf, urlIn, type Variables } from './providers/variables.js'
import { proxiedFetch, proxyFor } from './proxy.js'

const CLOUDS = {
  bedrock: () => import('./providers/bedrock.js'),
  vertex: () => import('./providers/vertex.js'),
  foundry: () => import('./providers/foundry.js'),
}

export function anthropicKeys(variables: Variables): string[] {
  return ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'].flatMap((name) => firstOf(variables, name) ?? [])
}

/** A gateway's credentials in ANTHROPIC_CUSTOM_HEADERS. Other values, such as a team's name, may be ordinary words. */
function headerSecrets({ ANTHROPIC_CUSTOM_HEADERS: headers = '' }: Variables): string[] {
  return [...headers.matchAll(/^([^:\n]+):(.*)/gm)].flatMap(([, name = '', value = '']) =>
    secretsIn(name.trim(), value),
  )
}

/** The key, or else the token. The SDK sends either as a bearer token. */
export function credentialsIn(variables: Variables): Credentials | undefined {
  const [apiKey] = anthropicKeys(variables)
  return apiKey ? { apiKey } : undefined
}

/** Signs in to the provider. `forAnthropic` gives the Anthropic API's credentials, and a cloud never asks for them. */
export async function signIn(
  { provider, baseUrl, workspaceId }: Settings,
  variables: Variables,
  secrets: Set<string>,
  forAnthropic: (workspaceId: string | undefined) => Credentials,
): Promise<Connection> {
  for (const secret of headerSecrets(variables)) secrets.add(secret)
  const endpoint = baseUrl ?? (provider === 'anthropic' ? urlIn(variables, 'ANTHROPIC_BASE_URL') : undefined)
  // A malformed proxy is bad input now, and not a failed call later.
  proxyFor(endpoint ?? ANTHROPIC_API, variables)
  const shared = { baseUrl: endpoint, secrets, fetch: proxiedFetch(variables) }
  if (provider !== 'anthropic')
    return { ...shared, credentials: await signInToCloud(provider, { ...shared, variables }) }
  const workspace = workspaceId ?? firstOf(variables, 'ANTHROPIC_WORKSPACE_ID')
  return { ...shared, workspaceId: workspace, credentials: forAnthropic(workspace) }
}

async function signInToCloud(provider: keyof typeof CLOUDS, options: CloudOptions): Promise<Credentials> {
  // Each of Anthropic's clients sends these headers.
  if (options.variables.ANTHROPIC_CUSTOM_HEADERS?.includes('sk-ant-'))
    throw badInput(
      `ANTHROPIC_CUSTOM_HEADERS holds an Anthropic key, which would go to ${provider}. Remove it.`,
    )
  const module = await CLOUDS[provider]()
  try {
    return { cloud: await module.signIn(options) }
  } catch (error) {
    if (error instanceof InputError) throw error
    return { missing: `Could not sign in to ${provider}. ${messageOf(error)}` }
  }
}
