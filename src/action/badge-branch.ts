import { randomUUID } from 'node:crypto'
import type { Results } from '../results/format.js'
import { reasonNotToRecord } from '../results/drift.js'
import { appendToHistory, entryFor, parseHistory, trendOf, type HistoryEntry } from '../results/history.js'
import { badInput } from '../input/faults.js'
import { renderBadgeHelp, renderBadgeJson, renderBadgeSvg, type BadgeState } from '../report/badge.js'
import { suiteTitle } from '../report/headline.js'
import { renderTrendSvg } from '../report/trend.js'
import type { Layer } from '../settings/layer.js'
import { openBranch } from './branch.js'
import type { GitHub } from './github.js'
import { branchName, type Job } from './job.js'
import { log, orWarn } from './log.js'

/** A suite's badge, history and trend on the badge branch. */
export interface BadgeBranch {
  readHistory(): Promise<HistoryEntry[]>
  /** The trend that the history will hold once `add` has seen these results, which it may leave out. */
  trendWith(results: Results, history: HistoryEntry[]): Results['trend']
  /** Gives Markdown for the job summary. */
  add(results: Results): Promise<string>
  /** For a run that never started, so that the badge does not keep the last good score. */
  markIncomplete(): Promise<void>
}

// Other events, such as pull_request_target and workflow_run, carry the default branch's ref but may run a pull request's files.
const RECORDED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'repository_dispatch']

/** Undefined when this run is not one to record. */
export async function openBadgeBranch(
  github: GitHub,
  job: Job,
  { badgeBranch, name, only, tags, cache }: Layer,
): Promise<BadgeBranch | undefined> {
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
  const pathOf = (file: string): string => (name ? `${name}/${file}` : file)
  const badges = async (state: BadgeState): Promise<Record<string, string>> => ({
    [pathOf('badge.svg')]: await renderBadgeSvg(state, name ?? null),
    [pathOf('badge.json')]: renderBadgeJson(state, name ?? null),
  })
  const message = `Record ${suiteTitle(name)} at ${job.commit.slice(0, 7)}`
  const readHistory = async (): Promise<HistoryEntry[]> =>
    parseHistory(await branch.read(pathOf('history.jsonl')))
  const isUncached = job.event === 'schedule' || (job.event === 'workflow_dispatch' && !cache)
  const origin = { commit: job.commit, event: job.event, run: `${job.runId}-${randomUUID().slice(0, 8)}` }
  return {
    readHistory,
    trendWith(results, history) {
      const entry = entryFor(results, origin)
      const isLeftOut = !isUncached && reasonNotToRecord(history, entry, results)
      return trendOf(isLeftOut ? history : [...history, entry])
    },
    async add(results) {
      const entry = entryFor(results, origin)
      const refusal = isUncached ? undefined : reasonNotToRecord(await readHistory(), entry, results)
      if (refusal) return `${refusal}\n`
      await branch.commit(message, async (read) => {
        const history = appendToHistory(await read(pathOf('history.jsonl')), entry)
        const trend = renderTrendSvg(trendOf(parseHistory(history)), entry.min_score)
        return { ...(await badges(entry)), [pathOf('history.jsonl')]: history, [pathOf('trend.svg')]: trend }
      })
      const repository = `${job.repo.owner}/${job.repo.repo}`
      return renderBadgeHelp({
        serverUrl: job.serverUrl,
        repository,
        path: name ? `${target}/${name}` : target,
      })
    },
    markIncomplete: () =>
      branch.commit(message, () => badges({ status: 'incomplete', score: null, min_score: 0 })),
  }
}

function askDefaultBranch(github: GitHub): Promise<string> {
  return github.call(
    'contents: read',
    async (octokit) => (await octokit.rest.repos.get(github.repo)).data.default_branch,
  )
}
