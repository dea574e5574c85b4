import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { badInput, messageOf } from '../input/faults.js'
import * as badge from '../report/badge.js'
import { suiteTitle } from '../report/headline.js'
import { renderTrendSvg } from '../report/trend.js'
import { reasonNotToRecord } from '../results/drift.js'
import type { Results } from '../results/format.js'
import { appendToHistory, entryFor, parseHistory, trendOf, type HistoryEntry } from '../results/history.js'
import type { Config } from '../settings/config.js'
import { hasSeveral, type Project } from '../settings/project.js'
import { readContent, statusOf, type GitHub, type Octokit } from './github.js'
import { branchName, type Job } from './job.js'
import { log, orWarn, warn } from './log.js'

// Other events, such as pull_request_target and workflow_run, carry the default branch's ref but may run a pull request's files.
const RECORDED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'repository_dispatch']
const MAX_COMMIT_ATTEMPTS = 30

type SuiteName = string | null | undefined
/** Gives the files to commit, by path. `read` gives a suite's history as the branch has it. */
type Change = (read: (suite: SuiteName) => Promise<string>) => Promise<[path: string, content: string][]>

/** Each suite's badge, history and trend, and with several suites one badge for all. */
export class BadgeBranch {
  /** Each suite's history by its name, as it was before the run. */
  readonly histories = new Map<string, { entries: HistoryEntry[]; failure?: string }>()
  private readonly runMark = randomUUID().slice(0, 8)

  private constructor(
    private readonly github: GitHub,
    private readonly job: Job,
    private readonly project: Project,
    private readonly configs: Config[],
    private readonly branch: string,
  ) {}

  /** Undefined when this run is not one to record. */
  static async open(
    github: GitHub,
    job: Job,
    project: Project,
    configs: Config[],
  ): Promise<BadgeBranch | undefined> {
    const { badgeBranch, only, tags } = project.root.settings
    if (!badgeBranch) return undefined
    const branch = branchName(badgeBranch)
    const defaultBranch = job.defaultBranch ?? (await askDefaultBranch(github))
    if (branch === defaultBranch)
      throw badInput('badge-branch is the default branch. Name one of its own, such as "dualgrade-badge".')
    if (RECORDED_EVENTS.includes(job.event) && job.ref === `refs/heads/${defaultBranch}` && !only && !tags)
      return new BadgeBranch(github, job, project, configs, branch)
    log('The badge is left as it is: only a run of the whole suite on the default branch is recorded.')
    return undefined
  }

  async loadHistory(suite = ''): Promise<void> {
    try {
      this.histories.set(suite, { entries: await this.readHistory(suite) })
    } catch (error) {
      const failure = `The history could not be read: ${messageOf(error)}`
      warn(failure)
      this.histories.set(suite, { entries: [], failure })
    }
  }

  /** The trend that the history will hold once `add` has seen these results, which it may leave out. */
  trendWith(results: Results): Results['trend'] {
    const history = this.histories.get(results.name ?? '')?.entries ?? []
    const entry = this.entryFor(results)
    const isLeftOut = !this.isUncached && reasonNotToRecord(history, entry, results)
    return trendOf(isLeftOut ? history : [...history, entry])
  }

  /** Gives Markdown for the job summary. */
  async add(suites: Results[]): Promise<string> {
    const { name } = this.project.root.settings
    const isSeveral = hasSeveral(this.project)
    const shown: HistoryEntry[] = []
    const recorded = new Map<SuiteName, HistoryEntry>()
    let refusals = ''
    const latest = this.isUncached ? [] : await Promise.all(suites.map((own) => this.readHistory(own.name)))
    for (const [index, results] of suites.entries()) {
      const entry = this.entryFor(results)
      const history = latest[index] ?? []
      const refusal = !this.isUncached && reasonNotToRecord(history, entry, results)
      shown.push((refusal && history.at(-1)) || entry)
      if (refusal) refusals += `${isSeveral ? `${results.name}: ` : ''}${refusal}\n\n`
      else recorded.set(results.name, entry)
    }
    if (recorded.size === 0) return refusals
    await this.commit(async (read) => {
      const files = this.hasOverallBadge ? await badgeFiles(name, badge.overallState(shown)) : []
      for (const [suite, entry] of recorded) {
        const history = appendToHistory(await read(suite), entry)
        const trend = renderTrendSvg(trendOf(parseHistory(history)), entry.min_score)
        files.push([pathIn(suite, 'history.jsonl'), history], [pathIn(suite, 'trend.svg'), trend])
        files.push(...(await badgeFiles(suite, entry)))
      }
      return files
    })
    const { repo, serverUrl } = this.job
    const path = name ? `${this.branch}/${name}` : this.branch
    const suitePath = isSeveral ? `${this.branch}/${[...recorded.keys()][0]}` : undefined
    const repository = `${repo.owner}/${repo.repo}`
    return refusals + badge.renderBadgeHelp({ serverUrl, repository, path, suitePath })
  }

  /** For a run that never started, so that the badge does not keep the last good score. */
  async markIncomplete(): Promise<void> {
    const configs = this.hasOverallBadge ? [this.project.root, ...this.configs] : this.configs
    const state = { status: 'incomplete', score: null, min_score: 0 } as const
    const files = await Promise.all(configs.map(({ settings }) => badgeFiles(settings.name, state)))
    await this.commit(async () => files.flat())
  }

  private get hasOverallBadge(): boolean {
    return hasSeveral(this.project) && this.configs.length === this.project.suites.length
  }

  private get isUncached(): boolean {
    const { event } = this.job
    return event === 'schedule' || (event === 'workflow_dispatch' && !this.project.root.settings.cache)
  }

  private entryFor(results: Results): HistoryEntry {
    const { commit, event, runId } = this.job
    return entryFor(results, { commit, event, run: `${runId}-${this.runMark}` })
  }

  private readHistory(suite: SuiteName): Promise<HistoryEntry[]> {
    return this.github.call('contents: read', async (octokit) =>
      parseHistory(await this.historyAt(octokit, await this.headOf(octokit), suite)),
    )
  }

  private headOf({ rest }: Octokit): Promise<string | undefined> {
    const ref = `heads/${this.branch}`
    return rest.git.getRef({ ...this.github.repo, ref }).then(({ data }) => data.object.sha, ifNotFound)
  }

  private async historyAt(octokit: Octokit, head: string | undefined, suite: SuiteName): Promise<string> {
    if (!head) return ''
    const bytes = readContent(octokit, this.github.repo, head, pathIn(suite, 'history.jsonl'))
    return new TextDecoder().decode(await bytes.catch(ifNotFound))
  }

  /** `change` is asked again whenever another job got there first. */
  private async commit(change: Change, attempt = 1): Promise<void> {
    try {
      await this.github.call('contents: write', (octokit) => this.commitOnce(octokit, change))
    } catch (error) {
      const isRefused = /protected|rule|valid ref/i.test(messageOf(error))
      if (isRefused || ![409, 422].includes(statusOf(error) ?? 0) || attempt === MAX_COMMIT_ATTEMPTS)
        throw error
      await sleep(Math.random() * 250 * Math.min(attempt, 8))
      await this.commit(change, attempt + 1)
    }
  }

  /** The branch starts as an orphan, and only ever moves forward. */
  private async commitOnce(octokit: Octokit, change: Change): Promise<void> {
    const { git } = octokit.rest
    const { repo } = this.github
    const head = await this.headOf(octokit)
    const files = await change((suite) => this.historyAt(octokit, head, suite))
    const { data: tree } = await git.createTree({
      ...repo,
      base_tree: head && (await git.getCommit({ ...repo, commit_sha: head })).data.tree.sha,
      tree: files.map(([path, content]) => ({ path, content, mode: '100644', type: 'blob' })),
    })
    const message = `Record ${suiteTitle(this.project.root.settings.name)} at ${this.job.commit.slice(0, 7)}`
    const { data } = await git.createCommit({ ...repo, message, tree: tree.sha, parents: head ? [head] : [] })
    if (head) await git.updateRef({ ...repo, ref: `heads/${this.branch}`, sha: data.sha, force: false })
    else await git.createRef({ ...repo, ref: `refs/heads/${this.branch}`, sha: data.sha })
  }
}

async function askDefaultBranch(github: GitHub): Promise<string | undefined> {
  const answer = github.call('contents: read', ({ rest }) => rest.repos.get(github.repo))
  return (await orWarn('The default branch could not be found', () => answer))?.data.default_branch
}

const pathIn = (suite: SuiteName, file: string): string => (suite ? `${suite}/${file}` : file)

async function badgeFiles(suite: SuiteName, state: badge.BadgeState): ReturnType<Change> {
  return [
    [pathIn(suite, 'badge.svg'), await badge.renderBadgeSvg(state, suite ?? null)],
    [pathIn(suite, 'badge.json'), badge.renderBadgeJson(state, suite ?? null)],
  ]
}

function ifNotFound(error: unknown): undefined {
  // A commit that is not there must not pass for an empty history.
  if (statusOf(error) !== 404 || /no commit found/i.test(messageOf(error))) throw error
  return undefined
}
