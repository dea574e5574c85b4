import { setTimeout as sleep } from 'node:timers/promises'
import { getOctokit } from '@actions/github'
import { messageOf } from '../input/faults.js'
import type { Job } from './job.js'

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

const MAX_ATTEMPTS = 5
const MAX_WAIT_MS = 90_000
const REQUEST_LIMIT_MS = 30_000

export function connectToGitHub(token: string, { repo }: Job, interruption: AbortSignal): GitHub {
  const octokit = token ? getOctokit(token) : undefined
  octokit?.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_LIMIT_MS) }
  })
  return {
    repo,
    async call(permission, work) {
      if (!octokit) throw new Error('github-token is empty.')
      for (let attempt = 1; ; attempt++) {
        try {
          return await work(octokit)
        } catch (error) {
          const wait = waitAfter(error, attempt)
          if (wait === undefined) throw withRemedy(error, permission)
          if (attempt === MAX_ATTEMPTS || wait > MAX_WAIT_MS || interruption.aborted) throw error
          await sleep(wait, undefined, { signal: interruption }).catch(() => {})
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
  return new Uint8Array(await new Response(data as unknown as ReadableStream).arrayBuffer())
}

export function statusOf(error: unknown): number | undefined {
  return (error as HttpFailure).status
}

/** Undefined when trying again would not help. A 403 is a rate limit or a missing permission. */
function waitAfter(error: unknown, attempt: number): number | undefined {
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
    `GitHub refused (${said}). Check the access of github-token: the job needs the permission "${permission}".`,
  )
}
