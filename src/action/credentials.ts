import * as core from '@actions/core'
import type { Credentials } from '../claude/connection.js'
import { withDeadline } from '../input/deadline.js'
import { RunError } from '../input/run-error.js'
import { badInput, messageOf, type InputError } from '../input/faults.js'
import type { Settings } from '../settings/schema.js'
import type { Job } from './job.js'
import { secrets } from './log.js'

const AUDIENCE = 'https://api.anthropic.com'
const TOKEN_LIMIT_MS = 60_000

/** The key input, else keyless sign-in where an OIDC token can be had, else the environment's key. */
export function findCredentials(settings: Settings): Credentials | undefined {
  const { anthropicApiKey, federationRuleId, organizationId, serviceAccountId, workspaceId } = settings
  if (anthropicApiKey) return { apiKey: anthropicApiKey }
  if (Boolean(federationRuleId) !== Boolean(organizationId)) {
    throw badInput('keyless sign-in needs both federation-rule-id and organization-id. Set the other one.')
  }
  if (federationRuleId && organizationId && process.env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    return {
      federation: { federationRuleId, organizationId, serviceAccountId, workspaceId, identityTokenProvider },
    }
  }
  const apiKey = process.env.ANTHROPIC_API_KEY?.trim()
  return apiKey ? { apiKey } : undefined
}

async function identityTokenProvider(): Promise<string> {
  const token = await withDeadline({ limitMs: TOKEN_LIMIT_MS }, () => core.getIDToken(AUDIENCE)).catch(
    (error: unknown) => {
      throw new RunError(
        'fatal',
        `GitHub gave no OIDC token (${messageOf(error)}). Check that the job has "id-token: write".`,
      )
    },
  )
  secrets.add(token)
  return token
}

export const NO_SECRETS = 'GitHub gives no secrets to a pull request from a fork or from Dependabot.'

export function missingKey({ federationRuleId }: Settings, { getsNoSecrets }: Job): InputError {
  if (getsNoSecrets) {
    return badInput(
      `There is no API key: ${NO_SECRETS} Push the change to a branch of this repository, add the key as a Dependabot secret, or set "on-missing-key: skip".`,
    )
  }
  return badInput(
    federationRuleId
      ? 'Keyless sign-in needs an OIDC token. Give the job the permission "id-token: write".'
      : 'There is no API key. Add ANTHROPIC_API_KEY to the secrets of the repository, and pass it as anthropic-api-key.',
  )
}
