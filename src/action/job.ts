import { tmpdir } from 'node:os'
import { getInput } from '@actions/core'
import { context } from '@actions/github'
import { jsonOrUndefined } from '../input/values.js'

interface Payload {
  pull_request?: {
    number: number
    user?: { login: string }
    base: { sha: string; ref: string }
    head: { sha: string; repo?: { full_name: string } | null }
  }
  merge_group?: { base_sha: string; base_ref?: string; head_ref?: string }
  repository?: { default_branch?: string }
}

/** What the runner says of this job and of the event that started it. */
export class Job {
  readonly #payload = context.payload as Payload
  readonly #pull = this.#payload.pull_request
  readonly #queue = this.#payload.merge_group
  readonly event = context.eventName
  readonly repo = context.repo
  readonly apiUrl = context.apiUrl
  readonly serverUrl = context.serverUrl
  readonly runId = String(context.runId)
  readonly commit = context.sha
  readonly ref = context.ref
  readonly workspace = process.env.GITHUB_WORKSPACE ?? process.cwd()
  readonly temp = process.env.RUNNER_TEMP ?? tmpdir()
  readonly pullRequest = this.#pull && {
    number: this.#pull.number,
    /** Its latest commit when the event was sent. */
    head: this.#pull.head.sha,
    baseBranch: this.#pull.base.ref,
    isFromFork: !isThisRepository(this.#pull.head.repo?.full_name),
  }
  /** The number of the pull request that a merge group adds. */
  readonly queuedPullRequest = /\/pr-(\d+)-[0-9a-f]+$/.exec(this.#queue?.head_ref ?? '')?.[1]
  /** The base of the pull request or merge group, as the event gives it. */
  readonly baseCommit = this.#pull?.base.sha ?? this.#queue?.base_sha
  /** The branch that a merge group is for. */
  readonly queueBranch = this.#queue?.base_ref && branchName(this.#queue.base_ref)
  /** A schedule has no payload, and always runs on the default branch. */
  readonly defaultBranch =
    this.#payload.repository?.default_branch ?? (this.event === 'schedule' ? branchName(this.ref) : undefined)
  /** A pull request from a fork or from Dependabot, to which GitHub gives no secrets. */
  readonly getsNoSecrets =
    this.pullRequest !== undefined &&
    (this.pullRequest.isFromFork || [context.actor, this.#pull?.user?.login].includes('dependabot[bot]'))
  /** Where this step is written. */
  readonly step = {
    file: workflowFile(),
    /** The commit that GitHub read the workflow from. */
    commit: process.env.GITHUB_WORKFLOW_SHA ?? context.sha,
    job: context.job,
    /** The step's `id`, or the one that the runner made up. */
    id: context.action,
    /** `owner/repo` in lower case. Empty for `uses: ./`. */
    action: (process.env.GITHUB_ACTION_REPOSITORY ?? '').toLowerCase(),
    matrix: (jsonOrUndefined(getInput('job-matrix')) ?? {}) as Record<string, unknown>,
  }
}

export type PullRequest = NonNullable<Job['pullRequest']>

/** A pull request's head repository has no name when the fork has been deleted. */
export function isThisRepository(name: string | undefined): boolean {
  return name?.toLowerCase() === `${context.repo.owner}/${context.repo.repo}`.toLowerCase()
}

/** Undefined when the workflow is not of this repository, as an organization's required one is not. */
function workflowFile(): string | undefined {
  const [, repository, file] =
    /^([^/]+\/[^/]+)\/(.+?\.ya?ml)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '') ?? []
  return isThisRepository(repository) ? file : undefined
}

export const branchName = (ref: string): string => ref.replace(/^refs\/heads\//, '')
