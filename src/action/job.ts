import { tmpdir } from 'node:os'
import { context } from '@actions/github'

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
  pullRequest: number | undefined
  /** The base of the pull request or merge group. */
  baseCommit: string | undefined
  /** Unknown when the event does not say. */
  defaultBranch: string | undefined
  /** A pull request from a fork or from Dependabot, to which GitHub gives no secrets. */
  getsNoSecrets: boolean
}

interface Payload {
  pull_request?: {
    number: number
    user?: { login: string }
    base?: { sha: string }
    head?: { repo?: { full_name: string } | null }
  }
  merge_group?: { base_sha: string }
  repository?: { default_branch?: string }
}

export function readJob(): Job {
  const { eventName: event, repo, ref } = context
  const { pull_request: pull, merge_group: group, repository } = context.payload as Payload
  // The head repository is null when the fork has been deleted.
  const head = pull?.head?.repo
  const isFork =
    head !== undefined && head?.full_name.toLowerCase() !== `${repo.owner}/${repo.repo}`.toLowerCase()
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
    pullRequest: pull?.number,
    baseCommit: pull?.base?.sha ?? group?.base_sha,
    // A schedule has no payload, and always runs on the default branch.
    defaultBranch: repository?.default_branch ?? (event === 'schedule' ? branchName(ref) : undefined),
    getsNoSecrets: pull !== undefined && (isFork || isDependabot),
  }
}

export function branchName(ref: string): string {
  return ref.replace(/^refs\/heads\//, '')
}
