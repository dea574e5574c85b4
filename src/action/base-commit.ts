import type { BaseCommit, Invocation } from '../candidate/base-commit.js'
import { BaseCopyError } from '../program/copy/error.js'
import { baseFiles, type Origin } from '../host/base-files.js'
import { hasCommit, LINK, localRenames, type Commit, type TreeEntry } from '../host/git.js'
import { messageOf } from '../input/faults.js'
import type { Config, Layer } from '../settings/config.js'
import type { Settings } from '../settings/schema.js'
import { baseInvocation } from './base-step.js'
import { checkoutRoot, hasLocalChanges, isCommitted, readCheckout, readStepEdits } from './checkout.js'
import { readContent, type GitHub, type Octokit } from './github.js'
import type { Job, PullRequest } from './job.js'
import { Workflows } from './workflow.js'

type Rest = Octokit['rest']
type Comparison = Awaited<ReturnType<Rest['repos']['compareCommitsWithBasehead']>>['data']

// GitHub cuts its lists of changed files at these lengths, and does not say so.
const MAX_COMPARED_FILES = 300
const MAX_PULL_REQUEST_FILES = 3000

/**
 * The commit `ref`, or in place of a pull request's base the one that the checkout was made from.
 * When that cannot be found, every method of the result throws the reason.
 */
export async function findBase(github: GitHub, job: Job, config: Config, ref: string): Promise<BaseCommit> {
  const pull = config.given.base === undefined ? job.pullRequest : undefined
  const repository = new Repository(github, job, config.settings, pull)
  try {
    return repository.baseAt(pull ? await repository.baseOfCheckout(pull) : ref)
  } catch (error) {
    const fail = (): Promise<never> => Promise.reject(error)
    const unread = {
      commit: { list: fail, read: fail },
      renames: fail,
      isGenerated: fail,
      findOrigin: fail,
      invocation: fail,
    }
    return baseFiles(ref, { ...unread, folder: job.workspace, findRoot: () => job.workspace })
  }
}

const isCommitId = (ref: string): boolean => /^[0-9a-f]{40,}$/.test(ref)

/** Reads commits through the API, because a checkout is shallow. `pull` is the pull request whose base is wanted. */
class Repository {
  private readonly listings = new Map<string, Promise<TreeEntry[]>>()

  constructor(
    private readonly github: GitHub,
    private readonly job: Job,
    private readonly settings: Settings,
    private readonly pull: PullRequest | undefined,
  ) {}

  /** The checkout without the pull request's changes. The event's own field can be older or newer than that. */
  async baseOfCheckout({ head, baseBranch }: PullRequest): Promise<string> {
    const { job, settings } = this
    const [commit, ...localParents] = readCheckout(job, settings)
    if (commit === job.commit && job.event === 'pull_request_target') {
      if (hasLocalChanges(job, settings)) return commit
      throw new Error(
        'under pull_request_target the checkout is the default branch, and holds nothing of this pull request. Use the pull_request event.',
      )
    }
    if (commit !== head) {
      const parents = localParents.length === 2 ? localParents : await this.parentsOf(commit)
      const isMerge = parents.length === 2 && (commit === job.commit || parents.includes(head))
      const mergedInto = parents.find((id) => id !== head)
      if (isMerge && mergedInto) return mergedInto
    }
    return (await this.compare(baseBranch, commit)).merge_base_commit.sha
  }

  baseAt(ref: string): BaseCommit {
    const { job, settings } = this
    const [commit, ofEvent] = [this.commit(ref), this.commit(job.commit)]
    const head =
      job.event === 'pull_request_target' && job.pullRequest ? this.commit(job.pullRequest.head) : ofEvent
    return baseFiles(ref, {
      commit,
      folder: job.workspace,
      findRoot: () => checkoutRoot(job, settings, ofEvent),
      // A link or a submodule stands for all that is under it.
      isGenerated: async (name) =>
        !(await head.list()).some(({ path }) => `${name}/`.startsWith(`${path}/`)) &&
        !isCommitted(job, settings, name),
      renames: async (root) =>
        isCommitId(ref) && hasCommit(root, ref)
          ? localRenames(root, ref)
          : this.renames(ref, readCheckout(job, settings)[0]),
      stepEdits: () => readStepEdits(job, settings),
      findOrigin: () => this.originOf(ref),
      invocation: (given) => this.invocation(ref, given),
    })
  }

  private async invocation(ref: string, given: Layer): Promise<Invocation> {
    const { job, pull } = this
    const { step, workspace } = job
    // pull_request_target runs the default branch's workflow, so the pull request's version never ran.
    if (!step.file || job.event === 'pull_request_target') return { kind: 'no-step' }
    // The workflow is that of GitHub's merge commit, whatever was checked out.
    const [earlier = ref] = pull && step.commit !== pull.head ? await this.parentsOf(step.commit) : []
    const head = new Workflows(this.commit(step.commit), workspace)
    const base = new Workflows(this.commit(earlier), workspace)
    return baseInvocation({ head, base, renames: () => this.renames(earlier, step.commit) }, job, given)
  }

  private get<T>(ask: (rest: Rest, repo: Job['repo']) => Promise<{ data: T }>): Promise<T> {
    return this.github.call('contents: read', async ({ rest }) => (await ask(rest, this.github.repo)).data)
  }

  private async parentsOf(id: string): Promise<string[]> {
    const { parents } = await this.get(({ git }, repo) => git.getCommit({ ...repo, commit_sha: id }))
    return parents.map(({ sha }) => sha)
  }

  private compare(base: string, head: string): Promise<Comparison> {
    // The page size limits the commits. The files all come with the first page.
    const options = { basehead: `${base}...${head}`, per_page: 1 }
    return this.get(({ repos }, repo) => repos.compareCommitsWithBasehead({ ...repo, ...options }))
  }

  private async renames(base: string, head: string): Promise<Map<string, string>> {
    const { github, pull } = this
    let { files = [] } = await this.compare(base, head)
    if (files.length >= MAX_COMPARED_FILES && pull) {
      const options = { ...github.repo, pull_number: pull.number, per_page: 100 }
      files = await github.call('pull-requests: read', (octokit) =>
        octokit.paginate(octokit.rest.pulls.listFiles, options),
      )
    }
    const limit = pull ? MAX_PULL_REQUEST_FILES : MAX_COMPARED_FILES
    if (files.length >= limit)
      throw new Error(
        `GitHub lists only ${limit} changed files, so it cannot say which were renamed. Set "fetch-depth: 0" on actions/checkout.`,
      )
    const renamed = files.filter(({ status }) => status === 'renamed')
    return new Map(renamed.map((file) => [file.filename, file.previous_filename ?? file.filename]))
  }

  private async originOf(ref: string): Promise<Origin> {
    const fail = (error: unknown): never => {
      throw new BaseCopyError(`GitHub did not give ${ref} (${messageOf(error)})`, 'Run it again')
    }
    const { sha } = isCommitId(ref)
      ? { sha: ref }
      : await this.get(({ repos }, repo) => repos.getCommit({ ...repo, ref })).catch(fail)
    const downloadArchive = (): Promise<Uint8Array> =>
      this.get(({ repos }, repo) => repos.downloadTarballArchive({ ...repo, ref: sha }))
        .then((archive) => new Uint8Array(archive as ArrayBuffer))
        .catch(fail)
    return { commit: sha, fetchToken: this.settings.githubToken, downloadArchive }
  }

  private commit(ref: string): Commit {
    const { github, listings } = this
    return {
      list: () => {
        const listed = listings.get(ref) ?? this.list(ref)
        listings.set(ref, listed)
        return listed
      },
      read: async ({ path, mode, id }) => {
        if (mode !== LINK)
          return github.call('contents: read', (octokit) => readContent(octokit, github.repo, ref, path))
        // The contents API answers for a link with its target's content.
        const { content } = await this.get(({ git }, repo) => git.getBlob({ ...repo, file_sha: id }))
        return Buffer.from(content, 'base64')
      },
    }
  }

  /** GitHub cuts a listing at 100,000 entries. Such a tree is listed a folder at a time. */
  private async list(id: string, prefix = ''): Promise<TreeEntry[]> {
    const options = { ...this.github.repo, tree_sha: id }
    const whole = await this.get(({ git }) => git.getTree({ ...options, recursive: 'true' }))
    const { tree, truncated } = whole.truncated ? await this.get(({ git }) => git.getTree(options)) : whole
    if (truncated) throw new Error(`the folder /${prefix} has too many files to list.`)
    const entries: TreeEntry[][] = []
    for (const { type, path, mode, sha } of tree) {
      if (type !== 'tree') entries.push([{ path: prefix + path, mode, id: sha }])
      else if (whole.truncated) entries.push(await this.list(sha, `${prefix}${path}/`))
    }
    return entries.flat()
  }
}
