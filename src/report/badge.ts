import { formatNearThreshold } from '../results/figures.js'
import type { HistoryEntry } from '../results/history.js'
import { lowest, worstStatus } from '../results/outcome.js'

export type BadgeState = Pick<HistoryEntry, 'status' | 'score' | 'min_score'>

/** The worst status, and the lowest score. */
export function overallState(states: BadgeState[]): BadgeState {
  const { score = null, min_score: minScore = 0 } = lowest(states, (state) => state.score) ?? {}
  return { status: worstStatus(states.map(({ status }) => status)), score, min_score: minScore }
}

function badgeOf(state: BadgeState, suiteName: string | null): Record<'label' | 'message' | 'color', string> {
  const { status, score, min_score: minScore } = state
  const label = suiteName ? `evals: ${suiteName}` : 'evals'
  if (status === 'incomplete' || score === null) return { label, message: 'incomplete', color: 'lightgrey' }
  const color = status === 'passed' ? 'brightgreen' : 'red'
  return { label, message: `${formatNearThreshold(score, minScore)}/10`, color }
}

/** The library holds a megabyte of font widths, which most runs do not need. */
export async function renderBadgeSvg(state: BadgeState, suiteName: string | null): Promise<string> {
  const { makeBadge } = await import('badge-maker')
  return makeBadge(badgeOf(state, suiteName))
}

/** For shields.io's endpoint badge, which refuses any other key. */
export function renderBadgeJson(state: BadgeState, suiteName: string | null): string {
  return `${JSON.stringify({ schemaVersion: 1, ...badgeOf(state, suiteName) })}\n`
}

export interface BadgeLocation {
  serverUrl: string
  repository: string
  /** The branch, then the suite's folder if it has one. */
  path: string
  /** With several suites, that of one of them, as `path` then has no trend. */
  suitePath?: string | undefined
}

export function renderBadgeHelp({ serverUrl, repository, path, suitePath = path }: BadgeLocation): string {
  const [encoded, ofSuite] = [path, suitePath].map((own) => own.split('/').map(encodeURIComponent).join('/'))
  const raw = `${serverUrl}/${repository}/raw`
  const endpoint = encodeURIComponent(`https://raw.githubusercontent.com/${repository}/${encoded}/badge.json`)
  return [
    '#### For your README',
    'In a public or private repository:',
    `\`\`\`markdown\n![evals](${raw}/${encoded}/badge.svg)\n![Score trend](${raw}/${ofSuite}/trend.svg)\n\`\`\``,
    'Through shields.io, in a public repository:',
    `\`\`\`markdown\n![evals](https://img.shields.io/endpoint?url=${endpoint})\n\`\`\`\n`,
  ].join('\n\n')
}
