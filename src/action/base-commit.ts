import type { BaseCommit, Invocation } from '../candidate/base-commit.js'
import { BaseCopyError } from '../program/copy/error.js'
import { baseFiles, type Origin } from '../host/base-files.js'
import { hasCommit, LINK, localRenames, type Commit, type TreeEntry } from '../host/git.js'
import { messageOf } from '../input/faults.js'
import type { Config, Layer } from '../settings/config.js'
import type { Settings } from '../settings/schema.js'
import { baseInvocation, removedSteps, type Workflows } from './base-step.js'
import { checkoutRoot, hasLocalChanges, readCheckout } from './checkout.js'
import { readContent, type GitHub, type Octokit } from './github.js'
import type { Job, PullRequest } from './job.js'

/**
 * The commit to compare with, which `choose` picks given the base of the pull request or merge group.
 * When that base is chosen and cannot be found, every method of the result throws the reason.
 */
export async function findBase(
  github: GitHub,
  job: Job,
  { settings, given }: Config,
  choose: (baseOfEvent: string | undefined) => string | undefined,
): Promise<BaseCommit | undefined> {
  const { pullRequest, baseCommit } = job
  const ref = choose(baseCommit)
  if (ref === undefined) return undefined
  if (!pullRequest || given.base !== undefined) return baseFromGitHub(github, ref, job, settings)
  try {
    const base = await baseOfCheckout(github, job, pullRequest, settings)
    return baseFromGitHub(github, base, job, settings, pullRequest)
  } catch (error) {
    const fail = (): Promise<never> => Promise.reject(error)
    return baseFiles(ref, {
      commit: { list: fail, read: fail },
      folder: job.workspace,
      findRoot: () => job.workspace,
      renames: fail,
      findOrigin: fail,
      invocation: fail,
    })
  }
}

/** The checkout without the pull request's changes. The event's own field can be older or newer than that. */
async function baseOfCheckout(
  github: GitHub,
  job: Job,
  { head, baseBranch }: PullRequest,
  settings: Settings,
): Promise<string> {
  const { commit, parents: localParents } = readCheckout(job, settings)
  if (commit === job.commit && job.event === 'pull_request_target') {
    if (hasLocalChanges(job, settings)) return commit
    throw new Error(
      'under pull_request_target the checkout is the default branch, and holds nothing of this pull request. Use the pull_request event.',
    )
  }
  if (commit !== head) {
    const parents = localParents.length === 2 ? localParents : await parentsOf(github, commit)
    const isMerge = parents.length === 2 && (commit === job.commit || parents.some((id) => id === head))
    const mergedInto = parents.find((id) => id !== head)
    if (isMerge && mergedInto) return mergedInto
  }
  return (await compare(github, baseBranch, commit)).merge_base_commit.sha
}

async function parentsOf(github: GitHub, commit: string): Promise<string[]> {
  const { data } = await github.call('contents: read', (octokit) =>
    octokit.rest.git.getCommit({ ...github.repo, commit_sha: commit }),
  )
  return data.parents.map(({ sha }) => sha)
}

type Comparison = Awaited<ReturnType<Octokit['rest']['repos']['compareCommitsWithBasehead']>>['data']

async function compare(github: GitHub, base: string, head: string): Promise<Comparison> {
  // The page size limits the commits. The files all come with the first page.
  const options = { ...github.repo, basehead: `${base}...${head}`, per_page: 1 }
  const { data } = await github.call('contents: read', (octokit) =>
    octokit.rest.repos.compareCommitsWithBasehead(options),
  )
  return data
}

/** A commit's files, through the API, because a checkout is shallow. Give `pull` if it is that pull request's base. */
export function baseFromGitHub(
  github: GitHub,
  ref: string,
  job: Job,
  settings: Settings,
  pull?: PullRequest,
): BaseCommit {
  const commit = remoteCommit(github, ref)

  async function invocation(given: Layer): Promise<Invocation> {
    const { step } = job
    // pull_request_target runs the default branch's workflow, so the pull request's version never ran.
    if (!step || job.event === 'pull_request_target') return { kind: 'no-step' }
    // The workflow is that of GitHub's merge commit, whatever was checked out.
    const [workflowRef = ref] = pull && step.commit !== pull.head ? await parentsOf(github, step.commit) : []
    const history = {
      head: workflowsOf(remoteCommit(github, step.commit)),
      base: workflowsOf(workflowRef === ref ? commit : remoteCommit(github, workflowRef)),
      renames: () => remoteRenames(github, workflowRef, step.commit, pull),
    }
    const own = await baseInvocation(history, step, given, job.workspace)
    if (own.kind !== 'step') return own
    return { ...own, removedSteps: () => removedSteps(history, step, given, job.workspace) }
  }

  return baseFiles(ref, {
    commit,
    folder: job.workspace,
    findRoot: (entries) => checkoutRoot(job, settings, entries),
    renames: async (root) =>
      isCommitId(ref) && hasCommit(root, ref)
        ? localRenames(root, ref)
        : remoteRenames(github, ref, readCheckout(job, settings).commit, pull),
    findOrigin: () => originOf(github, ref, settings),
    invocation,
  })
}

function isCommitId(ref: string): boolean {
  return /^[0-9a-f]{40,}$/.test(ref)
}

function workflowsOf(commit: Commit): Workflows {
  const entries = async (): Promise<TreeEntry[]> =>
    (await commit.list()).filter(({ path }) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path))
  const texts = new Map<string, Promise<string | undefined>>()
  async function download(file: string): Promise<string | undefined> {
    const entry = (await entries()).find(({ path }) => path === file)
    return entry && new TextDecoder().decode(await commit.read(entry))
  }
  return {
    list: async () => (await entries()).map(({ path }) => path),
    read(file) {
      const text = texts.get(file) ?? download(file)
      texts.set(file, text)
      return text
    },
  }
}

// GitHub cuts its lists of changed files at these lengths, and does not say so.
const MAX_COMPARED_FILES = 300
const MAX_PULL_REQUEST_FILES = 3000

async function remoteRenames(
  github: GitHub,
  base: string,
  head: string,
  pull: PullRequest | undefined,
): Promise<Map<string, string>> {
  let { files = [] } = await compare(github, base, head)
  let limit = MAX_COMPARED_FILES
  if (files.length >= limit && pull) {
    const options = { ...github.repo, pull_number: pull.number, per_page: 100 }
    files = await github.call('pull-requests: read', (octokit) =>
      octokit.paginate(octokit.rest.pulls.listFiles, options),
    )
    limit = MAX_PULL_REQUEST_FILES
  }
  if (files.length >= limit) {
    throw new Error(
      `GitHub lists only ${limit} changed files, so it cannot say which were renamed. Set "fetch-depth: 0" on actions/checkout.`,
    )
  }
  return new Map(
    files.flatMap(({ status, filename, previous_filename: earlier }) =>
      status === 'renamed' && earlier ? [[filename, earlier]] : [],
    ),
  )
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
  return {
    commit: isCommitId(ref) ? ref : (await get((octokit) => octokit.rest.repos.getCommit(options))).sha,
    fetchToken: githubToken,
    async downloadArchive(commit) {
      const archive = await get((octokit) =>
        octokit.rest.repos.downloadTarballArchive({ ...options, ref: commit }),
      )
      return new Uint8Array(archive as ArrayBuffer)
    },
  }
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

  let listed: Promise<TreeEntry[]> | undefined
  return {
    list: () => (listed ??= list(ref)),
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
