import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import type { BaseCommit } from '../candidate/base-config.js'
import { BaseCopyError } from '../program/copy/error.js'
import { baseFiles, type Origin } from '../host/base-files.js'
import { LINK, type Commit, type TreeEntry } from '../host/git.js'
import { messageOf } from '../input/faults.js'
import { isInside } from '../input/files.js'
import { datasetPaths } from '../settings/config.js'
import type { Settings } from '../settings/schema.js'
import { readContent, type GitHub, type Octokit } from './github.js'
import type { Job } from './job.js'

/** A pull request is checked out merged into its base as it is now, which the event's own field can lag behind. */
export async function baseOfEvent(
  github: GitHub,
  { event, commit, baseCommit }: Job,
): Promise<string | undefined> {
  if (event !== 'pull_request') return baseCommit
  const merge = await github
    .call('contents: read', (octokit) => octokit.rest.git.getCommit({ ...github.repo, commit_sha: commit }))
    .catch(() => undefined)
  return merge?.data.parents.length === 2 ? merge.data.parents[0]?.sha : baseCommit
}

/** A commit's files, through the API, because a checkout is shallow. */
export function baseFromGitHub(
  github: GitHub,
  ref: string,
  { workspace }: Job,
  settings: Settings,
): BaseCommit {
  const suiteFile = [settings.config, settings.prompt, ...datasetPaths(settings)]
    .flatMap((file) => (file ? [path.resolve(workspace, file)] : []))
    .find((file) => isInside(workspace, file))
  const findRoot = (entries: TreeEntry[]): string =>
    suiteFile ? checkoutRoot(workspace, suiteFile, entries) : workspace
  return baseFiles(ref, remoteCommit(github, ref), workspace, findRoot, () => originOf(github, ref, settings))
}

async function originOf(github: GitHub, ref: string, { githubToken }: Settings): Promise<Origin> {
  const get = <T>(work: (octokit: Octokit) => Promise<{ data: T }>): Promise<T> =>
    github.call('contents: read', work).then(
      ({ data }) => data,
      (error: unknown) => {
        throw new BaseCopyError(`GitHub did not give ${ref} (${messageOf(error)})`, 'Run it again')
      },
    )
  const options = { ...github.repo, ref }
  const isId = /^[0-9a-f]{40,}$/.test(ref)
  return {
    commit: isId ? ref : (await get((octokit) => octokit.rest.repos.getCommit(options))).sha,
    fetchToken: githubToken,
    async downloadArchive(commit) {
      const archive = await get((octokit) =>
        octokit.rest.repos.downloadTarballArchive({ ...options, ref: commit }),
      )
      return new Uint8Array(archive as ArrayBuffer)
    },
  }
}

const MAX_FILES_PROBED = 200

/** actions/checkout can put the repository in any folder of the workspace, and leaves no .git when git is missing. */
function checkoutRoot(workspace: string, suiteFile: string, entries: TreeEntry[]): string {
  const steps = path.relative(workspace, suiteFile).split(path.sep)
  const folders = steps.map((_, depth) => path.join(workspace, ...steps.slice(0, depth)))
  const isRepository = (folder: string): boolean =>
    statSync(path.join(folder, '.git'), { throwIfNoEntry: false })?.isDirectory() ?? false
  const filesFound = (folder: string): number =>
    entries.slice(0, MAX_FILES_PROBED).filter((entry) => existsSync(path.join(folder, entry.path))).length
  return (
    folders.findLast(isRepository) ??
    folders.toSorted((a, b) => filesFound(b) - filesFound(a))[0] ??
    workspace
  )
}

function remoteCommit(github: GitHub, ref: string): Commit {
  const get = <T>(work: (octokit: Octokit) => Promise<T>): Promise<T> => github.call('contents: read', work)

  /** GitHub cuts a listing at 100,000 entries. Such a tree is listed a folder at a time. */
  async function list(tree: string, prefix = ''): Promise<TreeEntry[]> {
    const options = { ...github.repo, tree_sha: tree }
    const whole = await get((octokit) => octokit.rest.git.getTree({ ...options, recursive: 'true' }))
    const isCut = whole.data.truncated
    const { data } = isCut ? await get((octokit) => octokit.rest.git.getTree(options)) : whole
    if (data.truncated) throw new Error(`the folder /${prefix} has too many files to list.`)
    const entries: TreeEntry[][] = []
    for (const { type, path: name, mode, sha } of data.tree) {
      if (type !== 'tree') entries.push([{ path: prefix + name, mode, id: sha }])
      else if (isCut) entries.push(await list(sha, `${prefix}${name}/`))
    }
    return entries.flat()
  }

  return {
    list: () => list(ref),
    async read({ path: name, mode, id }) {
      // The contents API answers for a link with its target's content.
      if (mode === LINK) {
        const { data } = await get((octokit) => octokit.rest.git.getBlob({ ...github.repo, file_sha: id }))
        return Buffer.from(data.content, 'base64')
      }
      return get((octokit) => readContent(octokit, github.repo, ref, name))
    },
  }
}
