import * as core from '@actions/core'
import type { Connection, Credentials } from '../claude/connection.js'
import { credentialsIn, signIn } from '../claude/sign-in.js'
import { withDeadline } from '../input/deadline.js'
import { RunError } from '../input/run-error.js'
import { badInput, messageOf } from '../input/faults.js'
import { makesCalls, type Plan } from '../run/plan.js'
import type { Settings } from '../settings/schema.js'
import type { Job } from './job.js'
import { keepSecret, secrets } from './log.js'

const AUDIENCE = 'https://api.anthropic.com'
// The toolkit takes no deadline, and retries a request for an OIDC token for far longer.
const TOKEN_LIMIT_MS = 60_000

export const NO_SECRETS = 'GitHub gives no secrets to a pull request from a fork or from Dependabot.'

/** Undefined when the job gets no secrets, and `on-missing-key` says to skip it. */
export async function connect(settings: Settings, plans: Plan[], job: Job): Promise<Connection | undefined> {
  const known = new Set(secrets)
  const connection = await signIn(settings, process.env, secrets, (id) => findCredentials(settings, id))
  for (const secret of secrets) if (!known.has(secret)) keepSecret(secret)

  const { credentials } = connection
  if (!('missing' in credentials) || !plans.some(makesCalls)) return connection
  if (!job.getsNoSecrets) throw badInput(credentials.missing)
  if (settings.onMissingKey === 'skip') return undefined
  const cause = settings.provider === 'anthropic' ? 'There is no API key:' : credentials.missing
  throw badInput(
    `${cause} ${NO_SECRETS} Push the change to a branch of this repository, add the key as a Dependabot secret, or set "on-missing-key: skip".`,
  )
}

/** The key input, else keyless sign-in where an OIDC token can be had, else the environment's key. */
function findCredentials(settings: Settings, workspaceId: string | undefined): Credentials {
  const { anthropicApiKey, federationRuleId, organizationId, serviceAccountId } = settings
  if (anthropicApiKey) return { apiKey: anthropicApiKey }
  if (Boolean(federationRuleId) !== Boolean(organizationId))
    throw badInput('keyless sign-in needs both federation-rule-id and organization-id. Set the other one.')
  const account = { serviceAccountId, workspaceId, identityTokenProvider }
  if (federationRuleId && organizationId && process.env.ACTIONS_ID_TOKEN_REQUEST_URL)
    return { federation: { federationRuleId, organizationId, ...account } }
  const missing = federationRuleId
    ? 'Keyless sign-in needs an OIDC token. Give the job the permission "id-token: write".'
    : 'There is no API key. Add ANTHROPIC_API_KEY to the secrets of the repository, and pass it as anthropic-api-key.'
  return credentialsIn(process.env) ?? { missing }
}

export async function identityTokenProvider(): Promise<string> {
  try {
    const token = await withDeadline({ limitMs: TOKEN_LIMIT_MS }, () => core.getIDToken(AUDIENCE))
    secrets.add(token)
    return token
  } catch (error) {
    const remedy = 'Check that the job has "id-token: write".'
    throw new RunError('fatal', `GitHub gave no OIDC token (${messageOf(error)}). ${remedy}`)
  }
}
