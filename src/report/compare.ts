import type { ComparedCandidate, ComparedCandidates } from '../compare/compare.js'
import { count } from '../input/words.js'
import { dollars, percent, seconds, signed } from '../results/figures.js'
import { DEFAULT_LIMIT, MARGIN, type Difference } from '../results/significance.js'
import { costText } from './cost.js'
import { columns, logLine, paragraphs, type Paint } from './plain-text.js'
import { samplingText } from './sentences.js'
import { rateName } from './sentences.js'

const VERDICTS = { better: 'better', worse: 'worse', 'not-worse': 'not worse', unclear: 'cannot tell' }

export function comparisonHeader([{ results }]: ComparedCandidates): string[] {
  return [
    'Candidate',
    'Score',
    'Change',
    '95% interval',
    'Verdict',
    rateName(results),
    'Per 1,000 calls',
    'Median',
    'p95',
  ]
}

export function isIncomplete({ results }: ComparedCandidate): boolean {
  return results.status === 'incomplete'
}

function standingOf(
  candidate: ComparedCandidate,
  index: number,
): Difference['verdict'] | 'reference' | 'incomplete' {
  if (isIncomplete(candidate)) return 'incomplete'
  return index === 0 ? 'reference' : (candidate.difference?.verdict ?? 'incomplete')
}

/** The mean of a part of the cases must not be read against the others' scores. */
function scoreOf(candidate: ComparedCandidate): number | null {
  return isIncomplete(candidate) ? null : candidate.results.summary.score
}

/** The cells under `comparisonHeader(candidates)`. */
export function comparisonRow(candidate: ComparedCandidate, index: number): string[] {
  const {
    name,
    results: { summary, latency },
    difference,
    costPer1000,
  } = candidate
  const verdict = standingOf(candidate, index)
  return [
    name,
    scoreOf(candidate)?.toFixed(1),
    difference && signed(difference.delta),
    difference?.interval?.map((bound) => signed(bound).replace('±', '')).join(' to '),
    verdict === 'reference' || verdict === 'incomplete' ? verdict : VERDICTS[verdict],
    summary.syntax_rate === null ? undefined : percent(summary.syntax_rate),
    dollars(costPer1000),
    latency && seconds(latency.median_seconds),
    latency && seconds(latency.p95_seconds),
  ].map((cell) => cell ?? '–')
}

/** A sentence for each candidate that has a verdict or an error. */
export function conclusions(candidates: ComparedCandidates): string[] {
  const [reference] = candidates
  const other = candidates.length > 2 ? 'the reference' : reference.name
  return candidates.flatMap((candidate) => {
    const {
      name,
      difference,
      results: { summary, reasons, notes },
    } = candidate
    const ungraded = `${summary.errors} of ${count(summary.cases, 'case')} not graded`
    if (isIncomplete(candidate))
      return [`${name} is incomplete, with ${ungraded}. ${[...reasons, ...notes].join(' ')}`]
    return [
      ...(difference
        ? [
            [`${finding(candidate, other, difference)}${costRatioText(candidate, reference)}`, ...notes].join(
              ' ',
            ),
          ]
        : []),
      ...(summary.errors > 0 ? [`${name} has ${ungraded}, which its score and change leave out.`] : []),
    ]
  })
}

function finding(
  { name, results }: ComparedCandidate,
  other: string,
  { verdict, delta }: Difference,
): string {
  if (verdict === 'better' || verdict === 'worse')
    return `${name} is ${verdict} than ${other}, by ${signed(delta).slice(1)}.`
  if (verdict === 'not-worse')
    return `${name} is not worse than ${other}: a drop of ${Number(((results.gate.max_regression ?? DEFAULT_LIMIT) + MARGIN).toFixed(2))} or more is ruled out.`
  return `${name} may be better or worse than ${other}: to tell, add cases${results.in_rounds ? '' : ' or use --repeats auto'}.`
}

function costRatioText(
  { costPer1000: cost }: ComparedCandidate,
  { costPer1000: other }: ComparedCandidate,
): string {
  if (cost === null || !other) return ''
  const ratio = cost / other
  if (Math.abs(ratio - 1) < 0.05) return ' It costs about the same.'
  return ratio < 1 ? ` It costs ${percent(1 - ratio)} less.` : ` It costs ${ratio.toFixed(1)} times as much.`
}

export function sizeText([{ results }]: ComparedCandidates): string {
  return [count(results.summary.cases, 'case'), samplingText(results)].join(' ').trim()
}

export const COMPARISON_KEY =
  "Cost per 1,000 calls is the model's alone, with no batch or prompt-cache discount. Median and p95 are its latency."

export function spentText(candidates: ComparedCandidates): string {
  const { usage, models } = candidates[0].results
  const model = [...new Set(candidates.map((candidate) => candidate.model))].join(', ')
  return costText({ usage, models: { ...models, model } })
}

export function renderComparison(candidates: ComparedCandidates, paint: Paint): string {
  const [header = '', ...rows] = columns(
    [comparisonHeader(candidates), ...candidates.map(comparisonRow)],
    'lrrrlrrrr',
  )
  return paragraphs([
    [paint('dim', header), ...rows],
    [`${sizeText(candidates)}. ${COMPARISON_KEY}`, spentText(candidates)].map((line) =>
      paint('dim', logLine(line)),
    ),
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
