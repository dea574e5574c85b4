import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Results } from '../results/format.js'
import { reasonNotToRecord } from '../results/drift.js'
import { appendToHistory, entryFor, parseHistory, trendOf, type HistoryEntry } from '../results/history.js'
import { badInput, messageOf } from '../input/faults.js'
import {
  overallState,
  renderBadgeHelp,
  renderBadgeJson,
  renderBadgeSvg,
  type BadgeState,
} from '../report/badge.js'
import { suiteTitle } from '../report/headline.js'
import { renderTrendSvg } from '../report/trend.js'
import { readContent, statusOf, type GitHub, type Octokit } from './github.js'
import { branchName, type Job } from './job.js'
import { log, orWarn } from './log.js'
import type { Config } from '../settings/config.js'
import { hasSeveral, type Project } from '../settings/project.js'

/** Each suite's badge, history and trend on the badge branch, and with several suites one badge for all. */
export interface BadgeBranch {
  readHistory(suite: string): Promise<HistoryEntry[]>
  /** The trend that the history will hold once `add` has seen these results, which it may leave out. */
  trendWith(results: Results, history: HistoryEntry[]): Results['trend']
  /** Gives Markdown for the job summary. */
  add(suites: Results[]): Promise<string>
  /** For a run that never started, so that the badge does not keep the last good score. */
  markIncomplete(): Promise<void>
}

// Other events, such as pull_request_target and workflow_run, carry the default branch's ref but may run a pull request's files.
const RECORDED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'repository_dispatch']

/** Undefined when this run is not one to record. */
export async function openBadgeBranch(
  github: GitHub,
  job: Job,
  project: Project,
  configs: Config[],
): Promise<BadgeBranch | undefined> {
  const { badgeBranch, name, only, tags, cache } = project.root.settings
  if (!badgeBranch) return undefined
  const target = branchName(badgeBranch)
  const defaultBranch =
    job.defaultBranch ??
    (await orWarn('The default branch could not be found', () => askDefaultBranch(github)))
  if (target === defaultBranch) {
    throw badInput(
      `badge-branch is the default branch, ${target}. Name a branch of its own, such as "dualgrade-badge".`,
    )
  }
  if (!RECORDED_EVENTS.includes(job.event) || job.ref !== `refs/heads/${defaultBranch}` || only || tags) {
    log('The badge is left as it is: only a run of the whole suite on the default branch is recorded.')
    return undefined
  }

  const branch = openBranch(github, target)
  const hasOverallBadge = hasSeveral(project) && configs.length === project.suites.length
  const message = `Record ${suiteTitle(name)} at ${job.commit.slice(0, 7)}`
  const readHistory = async (suite: string): Promise<HistoryEntry[]> =>
    parseHistory(await branch.read(pathIn(suite, 'history.jsonl')))
  const isUncached = job.event === 'schedule' || (job.event === 'workflow_dispatch' && !cache)
  const origin = { commit: job.commit, event: job.event, run: `${job.runId}-${randomUUID().slice(0, 8)}` }
  return {
    readHistory,
    trendWith(results, history) {
      const entry = entryFor(results, origin)
      const isLeftOut = !isUncached && reasonNotToRecord(history, entry, results)
      return trendOf(isLeftOut ? history : [...history, entry])
    },
    async add(suites) {
      const runs = await Promise.all(
        suites.map(async (results) => {
          const [suite, entry] = [results.name ?? '', entryFor(results, origin)]
          const history = isUncached ? [] : await readHistory(suite)
          const refusal = isUncached ? undefined : reasonNotToRecord(history, entry, results)
          return { suite, entry, refusal, shown: (refusal && history.at(-1)) || entry }
        }),
      )
      const refusals = runs
        .flatMap(({ suite, refusal }) =>
          refusal ? [`${hasSeveral(project) ? `${suite}: ` : ''}${refusal}\n\n`] : [],
        )
        .join('')
      const recorded = runs.filter(({ refusal }) => !refusal)
      if (recorded.length === 0) return refusals
      await branch.commit(message, async (read) => {
        const files = hasOverallBadge
          ? await badgeFiles(name, overallState(runs.map(({ shown }) => shown)))
          : {}
        for (const { suite, entry } of recorded) {
          const history = appendToHistory(await read(pathIn(suite, 'history.jsonl')), entry)
          files[pathIn(suite, 'history.jsonl')] = history
          files[pathIn(suite, 'trend.svg')] = renderTrendSvg(trendOf(parseHistory(history)), entry.min_score)
          Object.assign(files, await badgeFiles(suite, entry))
        }
        return files
      })
      const repository = `${job.repo.owner}/${job.repo.repo}`
      const path = name ? `${target}/${name}` : target
      const suitePath = hasSeveral(project) ? `${target}/${recorded[0]?.suite}` : undefined
      return refusals + renderBadgeHelp({ serverUrl: job.serverUrl, repository, path, suitePath })
    },
    markIncomplete: () =>
      branch.commit(message, async () => {
        const names = [...(hasOverallBadge ? [name] : []), ...configs.map(({ settings }) => settings.name)]
        const all = await Promise.all(
          names.map((own) => badgeFiles(own, { status: 'incomplete', score: null, min_score: 0 })),
        )
        return Object.fromEntries(all.flatMap((files) => Object.entries(files)))
      }),
  }
}

const pathIn = (suite: string | undefined, file: string): string => (suite ? `${suite}/${file}` : file)

async function badgeFiles(suite: string | undefined, state: BadgeState): Promise<Record<string, string>> {
  return {
    [pathIn(suite, 'badge.svg')]: await renderBadgeSvg(state, suite || null),
    [pathIn(suite, 'badge.json')]: renderBadgeJson(state, suite || null),
  }
}

function askDefaultBranch(github: GitHub): Promise<string> {
  return github.call(
    'contents: read',
    async (octokit) => (await octokit.rest.repos.get(github.repo)).data.default_branch,
  )
}

/** Reads a text file of the branch. One that is not there is empty. */
type ReadFile = (path: string) => Promise<string>

interface Branch {
  read: ReadFile
  /** Commits the files that `change` gives, by path. It is asked again whenever another job got there first. */
  commit(message: string, change: (read: ReadFile) => Promise<Record<string, string>>): Promise<void>
}

const MAX_COMMIT_ATTEMPTS = 30

/** A branch that is written through the API. It starts as an orphan, and only ever moves forward. */
function openBranch(github: GitHub, name: string): Branch {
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
