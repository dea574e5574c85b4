import { getOctokit } from '@actions/github'
import { DeadlineError, sleep, withDeadline } from '../input/deadline.js'
import { messageOf } from '../input/faults.js'
import { duration } from '../input/words.js'
import { githubFetch } from './github-fetch.js'
import type { Job } from './job.js'
import { log } from './log.js'

export type Octokit = ReturnType<typeof getOctokit>

export interface GitHub {
  repo: Job['repo']
  /**
   * Does a whole piece of work, and starts it again after a rate limit or a server fault. Repeating its reads
   * too keeps a write whose answer was lost from being made twice.
   */
  call<T>(permission: string, work: (octokit: Octokit) => Promise<T>): Promise<T>
}

interface HttpFailure {
  status?: number
  response?: { headers: Record<string, string | undefined> }
}

// Enough to outlast a secondary rate limit of a minute, without holding a finished run for long.
const MAX_ATTEMPTS = 5
const MAX_WAIT_MS = 120_000
const LONG_WAIT_MS = 10_000
// Octokit sets no deadline, and GitHub itself ends a request after ten seconds.
const REQUEST_LIMIT_MS = 30_000
// After this many timeouts in a row, each piece of work gets one short attempt until GitHub answers again.
const MAX_TIMEOUTS = 2
const SHORT_LIMIT_MS = 10_000
// Enough to say on the pull request that the run was cancelled. The runner kills the step after ten seconds.
const CANCEL_GRACE_MS = 1500

export function connectToGitHub(token: string, { repo, apiUrl }: Job, interruption: AbortSignal): GitHub {
  const octokit = token ? getOctokit(token, { baseUrl: apiUrl, request: { fetch: githubFetch } }) : undefined
  let timeouts = 0
  octokit?.hook.wrap('request', async (request, options) => {
    if (timeouts > 0) interruption.throwIfAborted()
    const limitMs = timeouts < MAX_TIMEOUTS ? REQUEST_LIMIT_MS : SHORT_LIMIT_MS
    const deadline = { limitMs, cancel: interruption, graceMs: CANCEL_GRACE_MS }
    let hasAnswered = true
    try {
      return await withDeadline(deadline, async (signal) => {
        signal.addEventListener('abort', () => (hasAnswered = false))
        options.request = { ...options.request, signal }
        return request(options)
      })
    } finally {
      timeouts = hasAnswered ? 0 : timeouts + 1
    }
  })
  return {
    repo,
    async call(permission, work) {
      if (!octokit) throw new Error('github-token is empty.')
      let waited = 0
      for (let attempt = 1; ; attempt++) {
        try {
          return await work(octokit)
        } catch (error) {
          const wait = waitAfter(error, attempt)
          if (wait === undefined) throw withRemedy(error, permission)
          waited += wait
          if (
            attempt === MAX_ATTEMPTS ||
            waited > MAX_WAIT_MS ||
            timeouts >= MAX_TIMEOUTS ||
            interruption.aborted
          )
            throw error
          if (wait >= LONG_WAIT_MS || timeouts > 0)
            log(`A request to GitHub failed (${messageOf(error)}). Trying again in ${duration(wait)}.`)
          await sleep(wait, interruption)
        }
      }
    },
  }
}

/** The raw media type is the only one that gives the content of a file over 1 MB. */
export async function readContent(
  octokit: Octokit,
  repo: Job['repo'],
  ref: string,
  path: string,
): Promise<Uint8Array> {
  const { data } = await octokit.rest.repos.getContent({
    ...repo,
    path,
    ref,
    mediaType: { format: 'raw' },
    request: { parseSuccessResponseBody: false },
  })
  return data as unknown as Uint8Array
}

export function statusOf(error: unknown): number | undefined {
  return (error as HttpFailure).status
}

/** Undefined when trying again would not help. A 403 is a rate limit or a missing permission. */
function waitAfter(error: unknown, attempt: number): number | undefined {
  if (error instanceof DeadlineError) return 1000
  const { status = 0, response } = error as HttpFailure
  const headers = response?.headers ?? {}
  const isRefusal = status === 403 || status === 429
  if (!isRefusal && status < 500) return undefined
  if (Number(headers['retry-after']) >= 0) return Number(headers['retry-after']) * 1000
  if (!isRefusal) return 250 * 2 ** attempt
  if (headers['x-ratelimit-remaining'] === '0') {
    return Math.max(Number(headers['x-ratelimit-reset'] ?? 0) * 1000 - Date.now(), 1000)
  }
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined
}

function withRemedy(error: unknown, permission: string): unknown {
  if (![401, 403, 404].includes(statusOf(error) ?? 0)) return error
  const said = messageOf(error).replace(/ - https:\S+$/, '')
  // GitHub also answers 404 for what a token may not see.
  return new Error(
    `GitHub refused (${said}). Check the access of github-token. The job needs the permission "${permission}".`,
  )
}
