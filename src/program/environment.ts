import { MIN_SECRET_LENGTH } from '../input/secrets.js'

export type Environment = Record<string, string | undefined>

const WITHHELD = [
  /^(INPUT|ACTIONS)_/,
  // The files are how a step changes the job's later steps.
  /^GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$/,
  // A client would prefer these to the relay and its token.
  /^ANTHROPIC_(API_KEY|AUTH_TOKEN|BASE_URL|API_URL|CUSTOM_HEADERS|PROFILE|IDENTITY_TOKEN|FEDERATION_)/,
  /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY)$/,
]

const LOOPBACK = ['127.0.0.1', 'localhost']

/** What a command inherits: none of our credentials, under whatever name. */
export function commandEnvironment(inherited: Environment, credentials: Set<string>): Environment {
  const holdsCredential = (value: string): boolean =>
    [...credentials].some((own) => (own.length < MIN_SECRET_LENGTH ? value === own : value.includes(own)))
  const kept = Object.entries(withoutWithheld(inherited)).filter(([, value = '']) => !holdsCredential(value))
  return {
    // Otherwise a set of strings has another order in each process, and so does a request that lists one.
    PYTHONHASHSEED: '0',
    ...Object.fromEntries(kept),
    NO_PROXY: withLoopback(inherited.NO_PROXY ?? inherited.no_proxy),
    no_proxy: withLoopback(inherited.no_proxy ?? inherited.NO_PROXY),
    PYTHONIOENCODING: 'utf-8',
  }
}

export function withoutWithheld(environment: Environment): Environment {
  return Object.fromEntries(
    Object.entries(environment).filter(([name]) => !WITHHELD.some((pattern) => pattern.test(name))),
  )
}

/** Many clients read `*` as "all hosts" only when it stands alone. */
function withLoopback(hosts = ''): string {
  return hosts.trim() === '*' ? '*' : [hosts, ...LOOPBACK].filter(Boolean).join(',')
}
