import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../input/faults.js'
import { readContent, statusOf, type GitHub, type Octokit } from './github.js'

/** Reads a text file of the branch. One that is not there is empty. */
export type ReadFile = (path: string) => Promise<string>

export interface Branch {
  read: ReadFile
  /** Commits the files that `change` gives, by path. It is asked again whenever another job got there first. */
  commit(message: string, change: (read: ReadFile) => Promise<Record<string, string>>): Promise<void>
}

const MAX_COMMIT_ATTEMPTS = 30

/** A branch that is written through the API. It starts as an orphan, and only ever moves forward. */
export function openBranch(github: GitHub, name: string): Branch {
  const { repo } = github
  const ref = `heads/${name}`

  const headOf = (octokit: Octokit): Promise<string | undefined> =>
    octokit.rest.git.getRef({ ...repo, ref }).then(({ data }) => data.object.sha, ifNotFound)

  const readerAt =
    (octokit: Octokit, head: string | undefined): ReadFile =>
    async (path) =>
      head ? new TextDecoder().decode(await readContent(octokit, repo, head, path).catch(ifNotFound)) : ''

  async function commitOnce(
    octokit: Octokit,
    ...[message, change]: Parameters<Branch['commit']>
  ): Promise<void> {
    const { git } = octokit.rest
    const head = await headOf(octokit)
    const files = await change(readerAt(octokit, head))
    const tree = await git.createTree({
      ...repo,
      base_tree: head && (await git.getCommit({ ...repo, commit_sha: head })).data.tree.sha,
      tree: Object.entries(files).map(([path, content]) => ({ path, content, mode: '100644', type: 'blob' })),
    })
    const { sha } = (
      await git.createCommit({ ...repo, message, tree: tree.data.sha, parents: head ? [head] : [] })
    ).data
    if (head) await git.updateRef({ ...repo, ref, sha, force: false })
    else await git.createRef({ ...repo, ref: `refs/${ref}`, sha })
  }

  return {
    read: (path) =>
      github.call('contents: read', async (octokit) => readerAt(octokit, await headOf(octokit))(path)),
    async commit(message, change) {
      for (let attempt = 1; ; attempt++) {
        try {
          return await github.call('contents: write', (octokit) => commitOnce(octokit, message, change))
        } catch (error) {
          if (!isLostRace(error) || attempt === MAX_COMMIT_ATTEMPTS) throw error
          await sleep(Math.random() * 250 * Math.min(attempt, 8))
        }
      }
    },
  }
}

function isLostRace(error: unknown): boolean {
  return [409, 422].includes(statusOf(error) ?? 0) && !/protected|rule|valid ref/i.test(messageOf(error))
}

function ifNotFound(error: unknown): undefined {
  // A commit that is not there must not pass for an empty history.
  if (statusOf(error) !== 404 || /no commit found/i.test(messageOf(error))) throw error
  return undefined
}
