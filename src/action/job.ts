import { tmpdir } from 'node:os'
import { getInput } from '@actions/core'
import { context } from '@actions/github'
import { jsonOrUndefined } from '../input/values.js'

/** What the runner says of this job and of the event that started it. */
export interface Job {
  event: string
  repo: { owner: string; repo: string }
  serverUrl: string
  runId: string
  commit: string
  ref: string
  workspace: string
  temp: string
  pullRequest: PullRequest | undefined
  /** The number of the pull request that a merge group adds. */
  queuedPullRequest: number | undefined
  /** Undefined when the workflow is not of this repository, as an organization's required one is not. */
  step: RunningStep | undefined
  /** The base of the pull request or merge group, as the event gives it. */
  baseCommit: string | undefined
  /** Unknown when the event does not say. */
  defaultBranch: string | undefined
  /** A pull request from a fork or from Dependabot, to which GitHub gives no secrets. */
  getsNoSecrets: boolean
}

export interface PullRequest {
  number: number
  /** Its latest commit when the event was sent. */
  head: string
  baseBranch: string
  isFromFork: boolean
}

/** Where this step is written. */
export interface RunningStep {
  /** The workflow file, and the commit that GitHub read it from. */
  file: string
  commit: string
  job: string
  /** The step's `id`, or the one that the runner made up. */
  id: string
  /** `owner/repo` in lower case. Empty for `uses: ./`. */
  action: string
  matrix: Record<string, unknown>
}

interface Payload {
  pull_request?: {
    number: number
    user?: { login: string }
    base: { sha: string; ref: string }
    head: { sha: string; repo?: { full_name: string } | null }
  }
  merge_group?: { base_sha: string; head_ref?: string }
  repository?: { default_branch?: string }
}

export function readJob(): Job {
  const { eventName: event, repo, ref } = context
  const { pull_request: pull, merge_group: group, repository } = context.payload as Payload
  const isFork = pull !== undefined && isOtherRepository(pull.head.repo, repo)
  const queued = /\/pr-(\d+)-[0-9a-f]+$/.exec(group?.head_ref ?? '')?.[1]
  const isDependabot = [context.actor, pull?.user?.login].includes('dependabot[bot]')
  return {
    event,
    repo,
    serverUrl: context.serverUrl,
    runId: String(context.runId),
    commit: context.sha,
    ref,
    workspace: process.env.GITHUB_WORKSPACE ?? process.cwd(),
    temp: process.env.RUNNER_TEMP ?? tmpdir(),
    pullRequest: pull && {
      number: pull.number,
      head: pull.head.sha,
      baseBranch: pull.base.ref,
      isFromFork: isFork,
    },
    queuedPullRequest: queued === undefined ? undefined : Number(queued),
    step: readRunningStep(),
    baseCommit: pull?.base.sha ?? group?.base_sha,
    // A schedule has no payload, and always runs on the default branch.
    defaultBranch: repository?.default_branch ?? (event === 'schedule' ? branchName(ref) : undefined),
    getsNoSecrets: pull !== undefined && (isFork || isDependabot),
  }
}

/** A pull request's head repository is null when the fork has been deleted. */
export function isOtherRepository(
  head: { full_name: string } | null | undefined,
  { owner, repo }: Job['repo'],
): boolean {
  return head?.full_name.toLowerCase() !== `${owner}/${repo}`.toLowerCase()
}

function readRunningStep(): RunningStep | undefined {
  const { GITHUB_WORKFLOW_REF = '', GITHUB_WORKFLOW_SHA, GITHUB_ACTION_REPOSITORY = '' } = process.env
  const [, repository, file] = /^([^/]+\/[^/]+)\/(.+?\.ya?ml)@/.exec(GITHUB_WORKFLOW_REF) ?? []
  const { owner, repo } = context.repo
  if (!file || repository?.toLowerCase() !== `${owner}/${repo}`.toLowerCase()) return undefined
  return {
    file,
    commit: GITHUB_WORKFLOW_SHA ?? context.sha,
    job: context.job,
    id: context.action,
    action: GITHUB_ACTION_REPOSITORY.toLowerCase(),
    matrix: (jsonOrUndefined(getInput('job-matrix')) ?? {}) as RunningStep['matrix'],
  }
}

export function branchName(ref: string): string {
  return ref.replace(/^refs\/heads\//, '')
}
