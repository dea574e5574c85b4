import picomatch from 'picomatch'
import { messageOf } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { statusOf, type GitHub, type Octokit } from './github.js'
import type { Job } from './job.js'

/** A pull request is checked out merged into its base as it is now, which the event's own field can lag behind. */
export async function baseOf(
  github: GitHub,
  { event, commit, baseCommit }: Job,
): Promise<string | undefined> {
  if (event !== 'pull_request') return baseCommit
  const merge = await github
    .call('contents: read', (octokit) => octokit.rest.git.getCommit({ ...github.repo, commit_sha: commit }))
    .catch(() => undefined)
  return merge?.data.parents.length === 2 ? merge.data.parents[0]?.sha : baseCommit
}

/** The files of a commit, through the API, because a checkout is shallow. */
export function filesAtCommit(github: GitHub, ref: string): Files {
  const contents = new Map<string, Promise<Uint8Array | undefined>>()
  return {
    async read(file) {
      if (file.startsWith('../') || file.startsWith('/') || /[*?]/.test(file)) return undefined
      const bytes =
        contents.get(file) ??
        github.call('contents: read', (octokit) => readAtCommit(octokit, github.repo, ref, file))
      contents.set(file, bytes)
      return bytes
    },
    async match(pattern) {
      if (!picomatch.scan(pattern).isGlob) return []
      const { data } = await github.call('contents: read', (octokit) =>
        octokit.rest.git.getTree({ ...github.repo, tree_sha: ref, recursive: 'true' }),
      )
      if (data.truncated) throw new Error('the repository has too many files to list.')
      const isMatch = picomatch(pattern)
      return data.tree
        .flatMap(({ type, path }) => (type === 'blob' && isMatch(path) ? [path] : []))
        .toSorted()
    },
  }
}

/** The raw media type is the only one that gives the content of a file over 1 MB. */
export async function readAtCommit(
  octokit: Octokit,
  repo: Job['repo'],
  ref: string,
  path: string,
): Promise<Uint8Array | undefined> {
  try {
    const { data } = await octokit.rest.repos.getContent({
      ...repo,
      path,
      ref,
      mediaType: { format: 'raw' },
      request: { parseSuccessResponseBody: false },
    })
    return new Uint8Array(await new Response(data as unknown as ReadableStream).arrayBuffer())
  } catch (error) {
    if (statusOf(error) !== 404) throw error
    // A commit that is not there must not pass for a prompt that is new.
    if (/no commit found/i.test(messageOf(error)))
      throw new Error(`GitHub has no commit ${ref}.`, { cause: error })
    return undefined
  }
}
