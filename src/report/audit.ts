import { MIN_SCORE_TO_SPOIL, POINTS_FOR_MARKED_DOWN, TIMES_ASKED, type Audit } from '../audit/audit.js'
import type { Agreement } from '../audit/labels.js'
import { percent } from '../results/figures.js'
import { count, oneLine } from '../input/words.js'
import { columns, logLine, paragraphs, present, type Paint } from './plain-text.js'
import { costText } from './cost.js'
import { verdict } from './terminal.js'
import { shownScore } from './view.js'

const MAX_LISTED = 10

const VERDICTS = {
  passed: 'Audit passed: the judge marks spoiled answers down.',
  failed: 'Audit failed: this suite would not reliably notice a bad answer.',
  incomplete: 'Audit incomplete.',
}

const LABELS = { source: 'the labels', good: 'labelled good', bad: 'labelled bad' }
const EXECUTION = { source: 'execution', good: 'passed when run', bad: 'failed when run' }

export function renderExecution(execution: Agreement, minScore: number): string {
  const key = `These scores leave out the checks that run the output. One of ${minScore} or more passes.`
  return [...agreement(execution, minScore, EXECUTION), key].join('\n')
}

export function renderAudit(audit: Audit, paint: Paint): string {
  return paragraphs([
    spoiledAnswers(audit),
    weakCases(audit),
    steadiness(audit),
    audit.agreement && agreement(audit.agreement, audit.min_score, LABELS),
    audit.execution && [renderExecution(audit.execution, audit.min_score)],
    [paint('dim', logLine(costText(audit)))],
    [verdict(audit.status, VERDICTS[audit.status], paint), ...audit.reasons.map(logLine)],
  ])
}

function spoiledAnswers(audit: Audit): string[] {
  const share = (part: number, whole: number): string => (whole === 0 ? 'not tried' : `${part} of ${whole}`)
  const rows = audit.kinds.map((own) => [
    own.label,
    share(own.marked_down, own.tried),
    share(own.caught, own.tried),
  ])
  const chosen = `those with a judge score of ${MIN_SCORE_TO_SPOIL} or more${audit.agreement ? ' that are not labelled bad' : ''}${audit.execution ? ', unless they failed when run' : ''}`
  return [
    ...columns([['Spoiled answer', 'Judge marked down', 'Gate would catch'], ...rows], 'lrr'),
    `${audit.spoiled} of ${count(audit.cases, 'output')} spoiled: ${chosen}.`,
    `Marked down is ${POINTS_FOR_MARKED_DOWN} or more points lower; caught is a score under ${audit.min_score}.`,
  ]
}

function weakCases({ weak_cases: weak }: Audit): string[] {
  if (weak.length === 0) return []
  return [
    `The criteria of ${count(weak.length, 'case')} are too weak. Say what a right answer must do, or add a reference in "expected":`,
    ...listed(weak.map(({ id, missed }) => [`  ${oneLine(id, 40)}`, `let through: ${missed.join(', ')}`])),
  ]
}

function steadiness({
  steadiness: { cases, mean_range: mean, widest_range: widest, verdict_flips: flips },
}: Audit): string[] {
  if (mean === null) return []
  return [
    `Asked ${TIMES_ASKED} times, the judge's score for one output moved by ${mean.toFixed(1)} on average and ${widest} at most.`,
    `That changed the verdict on ${flips} of ${count(cases, 'case')}.`,
  ]
}

function agreement(found: Agreement, minScore: number, words: typeof LABELS): string[] {
  const { labelled, agreed, disagreements, mean_judge_score: means } = found
  if (labelled === 0) return []
  const rows = disagreements.map(({ id, label, score, reason }) => [
    `  ${oneLine(id, 40)}`,
    `${words[label]}, scored ${shownScore(score, minScore)}: ${oneLine(reason, 120)}`,
  ])
  return [
    `Agreement with ${words.source}: ${agreed} of ${labelled} (${percent(agreed / labelled)}). Bad outputs passed: ${found.bad_passed}. Good outputs failed: ${found.good_failed}.`,
    `Mean judge score: ${means.good?.toFixed(1) ?? '–'} for good outputs, ${means.bad?.toFixed(1) ?? '–'} for bad ones.`,
    ...(rows.length > 0 ? ['The worst disagreements:', ...listed(rows)] : []),
  ]
}

function listed(rows: string[][]): string[] {
  const more =
    rows.length > MAX_LISTED && `  ... and ${rows.length - MAX_LISTED} more; --json lists them all.`
  return present([...columns(rows.slice(0, MAX_LISTED), 'll'), more])
}
