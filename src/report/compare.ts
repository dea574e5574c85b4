import type { ComparedCandidate, ComparedCandidates } from '../compare/compare.js'
import { count } from '../input/words.js'
import { dollars, percent, seconds, signed } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { DEFAULT_LIMIT, MARGIN, type Difference } from '../results/significance.js'
import { costText } from './cost.js'
import { rateName, shownRate, sizeText } from './figures.js'
import { columns, joined, logLine, paragraphs, present, type Paint } from './plain-text.js'

const VERDICTS: Record<string, string> = { 'not-worse': 'not worse', unclear: 'cannot tell' }

export function isIncomplete({ results }: ComparedCandidate): boolean {
  return results.status === 'incomplete'
}

function standingOf(candidate: ComparedCandidate, index: number): string {
  if (isIncomplete(candidate)) return 'incomplete'
  return index === 0 ? 'reference' : (candidate.difference?.verdict ?? 'incomplete')
}

/** The mean of a part of the cases must not be read against the others' scores. */
function scoreOf(candidate: ComparedCandidate): number | null {
  return isIncomplete(candidate) ? null : candidate.results.summary.score
}

/** The headings, and a row for each candidate. */
export function comparisonTable(candidates: ComparedCandidates): string[][] {
  const rate = rateName(candidates[0].results)
  const header = [
    'Candidate',
    'Score',
    'Change',
    '95% interval',
    'Verdict',
    rate,
    'Per 1,000 calls',
    'Median',
    'p95',
  ]
  const rows = candidates.map((candidate, index) => {
    const { name, results, difference, costPer1000 } = candidate
    const verdict = standingOf(candidate, index)
    const { summary, latency } = results
    return [
      name,
      scoreOf(candidate)?.toFixed(1),
      difference && signed(difference.delta),
      difference?.interval?.map((bound) => signed(bound).replace('±', '')).join(' to '),
      VERDICTS[verdict] ?? verdict,
      shownRate(summary.syntax_rate),
      dollars(costPer1000),
      latency && seconds(latency.median_seconds),
      latency && seconds(latency.p95_seconds),
    ].map((cell) => cell ?? '–')
  })
  return [header, ...rows]
}

/** A sentence for each candidate that has a verdict or an error. */
export function conclusions(candidates: ComparedCandidates): string[] {
  const [reference] = candidates
  const other = candidates.length > 2 ? 'the reference' : reference.name
  return candidates.flatMap((candidate) => {
    const { name, difference, results, costPer1000 } = candidate
    const { summary, reasons, notes } = results
    const ungraded = `${summary.errors} of ${count(summary.cases, 'case')} not graded`
    if (isIncomplete(candidate))
      return `${name} is incomplete, with ${ungraded}. ${[...reasons, ...notes].join(' ')}`
    const cost = costRatioText(costPer1000, reference.costPer1000)
    return present([
      difference && joined(' ', [`${name} ${finding(difference, other, results)}.`, cost, ...notes]),
      summary.errors > 0 && `${name} has ${ungraded}, which its score and change leave out.`,
    ])
  })
}

function finding(
  { verdict, delta }: Difference,
  other: string,
  { gate, in_rounds: inRounds }: Results,
): string {
  const ruledOut = Number(((gate.max_regression ?? DEFAULT_LIMIT) + MARGIN).toFixed(2))
  if (verdict === 'not-worse') return `is not worse than ${other}: a drop of ${ruledOut} or more is ruled out`
  if (verdict !== 'unclear') return `is ${verdict} than ${other}, by ${signed(delta).slice(1)}`
  return `may be better or worse than ${other}: to tell, add cases${inRounds ? '' : ' or use --repeats auto'}`
}

function costRatioText(cost: number | null, other: number | null): string {
  if (cost === null || !other) return ''
  const ratio = cost / other
  if (Math.abs(ratio - 1) < 0.05) return 'It costs about the same.'
  return ratio < 1 ? `It costs ${percent(1 - ratio)} less.` : `It costs ${ratio.toFixed(1)} times as much.`
}

export const COMPARISON_KEY =
  "Cost per 1,000 calls is the model's alone, with no batch or prompt-cache discount. Median and p95 are its latency."

export function spentText(candidates: ComparedCandidates): string {
  const { usage, models } = candidates[0].results
  const model = [...new Set(candidates.map((candidate) => candidate.model))].join(', ')
  return costText({ usage, models: { ...models, model } })
}

export function renderComparison(candidates: ComparedCandidates, paint: Paint): string {
  const [header = '', ...rows] = columns(comparisonTable(candidates), 'lrrrlrrrr')
  const notes = [`${sizeText(candidates[0].results)}. ${COMPARISON_KEY}`, spentText(candidates)]
  return paragraphs([
    [paint('dim', header), ...rows],
    notes.map((line) => paint('dim', logLine(line))),
    conclusions(candidates).map((line) => paint('bold', logLine(line))),
  ])
}

/** What `--json` prints. */
export function comparisonData(candidates: ComparedCandidates): object {
  const { summary, repeats, usage, models } = candidates[0].results
  return {
    status: candidates.some(isIncomplete) ? 'incomplete' : 'complete',
    cases: summary.cases,
    repeats,
    judge: models.judge,
    candidates: candidates.map((candidate, index) => {
      const { model, prompt, results, difference, costPer1000 } = candidate
      const verdict = standingOf(candidate, index)
      return {
        model,
        prompt,
        score: scoreOf(candidate),
        delta: verdict === 'reference' ? 0 : (difference?.delta ?? null),
        interval: difference?.interval ?? null,
        verdict,
        syntax_rate: results.summary.syntax_rate,
        cost_per_1000_usd: costPer1000,
        latency: results.latency ?? null,
        errors: results.summary.errors,
        reasons: isIncomplete(candidate) ? results.reasons : [],
        notes: results.notes,
      }
    }),
    usage,
  }
}
