// How often the product's own gate raises a false alarm, and how often it catches a one-point drop.
import { noUsage } from '../lib/claude/cost-meter.js'
import { caseResults } from '../lib/results/case-results.js'
import { compare, scoresOf } from '../lib/results/comparison.js'
import { decide } from '../lib/results/gate.js'
import { summaryOf } from '../lib/run/summarise.js'
import { printTable, seededRandom } from './figures.js'

const TRIALS = 10_000
const GATE = { min_score: 0, min_syntax_rate: 0, max_regression: 0.5, max_errors: 0 }

// How often each score occurs among 130 blended scores in public repositories: mean 7.5, deviation 2.0.
// prettier-ignore
const COUNTS = { 0: 1, 0.5: 1, 1.5: 1, 2.5: 2, 3: 7, 3.5: 4, 4: 1, 6: 1, 6.5: 2, 7: 4, 7.5: 10, 8: 36, 8.5: 46, 9: 11, 9.5: 3 }
const SCORES = Object.entries(COUNTS).flatMap(([score, count]) => Array(count).fill(Number(score)))
// A case keeps its own score this often, which makes two runs correlate by 0.5.
const KEEPS_SCORE = 0.707
// A worse prompt sets this share of outputs to 3, which lowers the mean by one point.
const SPOILED_SHARE = 0.22

const random = seededRandom(2026)
const draw = () => SCORES[Math.floor(random() * SCORES.length)]

function run(ownScores, repeats, spoiledShare) {
  const sample = (own) => (random() < spoiledShare ? 3 : random() < KEEPS_SCORE ? own : draw())
  const row = (own, id) => ({
    caseId: String(id),
    input: String(id),
    score: sample(own),
    judgement: {},
    syntax: {},
  })
  return caseResults(ownScores.flatMap((own, id) => Array.from({ length: repeats }, () => row(own, id))))
}

function failureRate(size, repeats, spoiledShare) {
  let failures = 0
  for (let trial = 0; trial < TRIALS; trial++) {
    const ownScores = Array.from({ length: size }, draw)
    const [base, cases] = [run(ownScores, repeats, 0), run(ownScores, repeats, spoiledShare)]
    const comparison = compare(scoresOf(cases), { cases: scoresOf(base) }, GATE.max_regression)
    const { status } = decide({
      cases,
      comparison,
      gate: GATE,
      summary: summaryOf(cases, noUsage()),
      required: new Set(),
      blockers: [],
    })
    if (status === 'failed') failures++
  }
  return failures / TRIALS
}

const rows = [3, 10, 30, 100].flatMap((size) =>
  [1, 3].map((repeats) => ({
    size,
    repeats,
    falseAlarms: failureRate(size, repeats, 0),
    caught: failureRate(size, repeats, SPOILED_SHARE),
  })),
)
const percent = (share) => `${(share * 100).toFixed(1)}%`
printTable(
  ['Cases', 'Repeats', 'False alarms', 'One-point drops caught'],
  rows.map(({ size, repeats, falseAlarms, caught }) => [
    size,
    repeats,
    percent(falseAlarms),
    percent(caught),
  ]),
)
if (
  rows.some(
    ({ size, repeats, falseAlarms, caught }) =>
      falseAlarms > 0.05 || (size === 30 && repeats === 3 && caught < 0.9),
  )
)
  process.exitCode = 1
