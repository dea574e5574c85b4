import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import type { StepEdits } from '../candidate/base-commit.js'
import { git, type Commit } from '../host/git.js'
import { isInside } from '../input/files.js'
import { datasetPaths, type Layer } from '../settings/config.js'
import type { Job } from './job.js'

/** A commit, and then those of its parents that git knows. A shallow clone has none. */
type Checkout = [commit: string, ...parents: string[]]

const MAX_FILES_PROBED = 200
const MAX_LOCAL_COMMITS = 100
// An install often rewrites these, and both sides get the same installed packages.
const LOCK_FILE = /(\.lockb?|-lock\.(json|yaml)|npm-shrinkwrap\.json|go\.sum)$/

/** The workspace, and the folders in it that lead to the suite. actions/checkout can put the repository in any. */
function foldersOfSuite({ workspace }: Job, settings: Layer): string[] {
  const suiteFile = [settings.config, settings.prompt, ...datasetPaths(settings)]
    .flatMap((file) => (file ? [path.resolve(workspace, file)] : []))
    .find((file) => isInside(workspace, file))
  const steps = suiteFile ? path.relative(workspace, suiteFile).split(path.sep) : ['']
  return steps.map((_, depth) => path.join(workspace, ...steps.slice(0, depth)))
}

/** actions/checkout leaves no .git when git is missing. The root is then the folder with most of the head's files. */
export async function checkoutRoot(job: Job, settings: Layer, head: Commit): Promise<string> {
  const folders = foldersOfSuite(job, settings)
  const repository = folders.findLast(isRepository)
  if (repository !== undefined || folders.length === 1) return repository ?? job.workspace
  const entries = (await head.list()).slice(0, MAX_FILES_PROBED)
  const filesFound = (folder: string): number =>
    entries.filter((entry) => existsSync(path.join(folder, entry.path))).length
  return folders.toSorted((a, b) => filesFound(b) - filesFound(a))[0] ?? job.workspace
}

function isRepository(folder: string): boolean {
  return existsSync(path.join(folder, '.git')) && statSync(path.join(folder, '.git')).isDirectory()
}

/** What git prints in the checkout. In a container job another user owns it, which git would refuse. */
function gitBytes(job: Job, settings: Layer, parameters: string[]): Buffer | undefined {
  const root = foldersOfSuite(job, settings).findLast(isRepository)
  return root === undefined ? undefined : git(root, ['-c', `safe.directory=${root}`, ...parameters])
}

function gitInCheckout(job: Job, settings: Layer, ...parameters: string[]): string | undefined {
  return gitBytes(job, settings, parameters)?.toString().trimEnd()
}

/** The commit that was checked out, under any that earlier steps added. Without git, it is the event's. */
export function readCheckout(job: Job, settings: Layer): Checkout {
  const options = ['--first-parent', '--parents', `--max-count=${MAX_LOCAL_COMMITS}`]
  const listing = gitInCheckout(job, settings, 'rev-list', ...options, 'HEAD', '--') ?? job.commit
  const commits = listing.split('\n').map((line) => line.split(' ') as Checkout)
  const head = job.pullRequest?.head ?? ''
  const isKnown = ([commit, ...parents]: Checkout): boolean =>
    commit === job.commit || commit === head || (parents.length === 2 && parents.includes(head))
  return commits.find(isKnown) ?? commits[0] ?? [job.commit]
}

export function hasLocalChanges(job: Job, settings: Layer): boolean {
  return Boolean(gitInCheckout(job, settings, 'status', '--porcelain'))
}

export function isCommitted(job: Job, settings: Layer, name: string): boolean {
  return gitInCheckout(job, settings, 'cat-file', '-e', `HEAD:${name}`) !== undefined
}

/** Only when the pull request is checked out. If the base is, the edits may be the pull request itself. */
export function readStepEdits(job: Job, settings: Layer): StepEdits | undefined {
  if (job.baseCommit === undefined) return undefined
  const options = ['--name-only', '--no-renames', '--diff-filter=a', '--ignore-submodules', '-z']
  const listing = gitInCheckout(job, settings, '-c', 'core.fileMode=false', 'diff', ...options, 'HEAD', '--')
  const files = listing?.split('\0').filter((name) => name && !LOCK_FILE.test(name)) ?? []
  if (files.length === 0) return undefined
  const [known, ...parents] = readCheckout(job, settings)
  const ofChange = [job.pullRequest?.head, job.event !== 'pull_request_target' && job.commit]
  const commit = gitInCheckout(job, settings, 'rev-parse', 'HEAD')
  if (!commit || ![known, ...parents].some((id) => ofChange.includes(id))) return undefined
  return {
    commit,
    files,
    readCommitted: (name) => gitBytes(job, settings, ['cat-file', '--filters', `${commit}:${name}`]),
  }
}

/** The commit to name to a user. GitHub's merge commit is shown nowhere, so the pull request's head stands for it. */
export function gradedCommit(job: Job, settings: Layer): string {
  const [commit] = readCheckout(job, settings)
  const isMergeCommit = commit === job.commit && job.event !== 'pull_request_target'
  return isMergeCommit && job.pullRequest ? job.pullRequest.head : commit
}
