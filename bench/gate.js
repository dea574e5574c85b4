// How often the product's own sampling and gate raise a false alarm, and how often they catch a drop.
// Only the API is replaced, by seeded scores. Usage: npm run bench:gate [-- trials]
import { collectFindings } from '../lib/run/evaluate.js'
import { withBase } from '../lib/run/plan-base.js'
import { loadPlan } from '../lib/run/plan.js'
import { NO_CALLS, summarise } from '../lib/run/summarise.js'
import { loadConfig } from '../lib/settings/config.js'
import { printTable, seededRandom } from './figures.js'
import { KEEPS_SCORE, SCORES, SPOILED_SHARE } from './scores.js'

const TRIALS = Number(process.argv[2] ?? 1000)
const SIZES = [3, 10, 30, 100]

const random = seededRandom(2026)
const draw = () => SCORES[Math.floor(random() * SCORES.length)]
const mean = (values) => values.reduce((a, b) => a + b) / values.length
const noisy = (own) => (random() < KEEPS_SCORE ? own : draw())

/** A pull request that changes the prompt of a free-text suite, whose score is therefore the judge's. */
async function planOf(size, given) {
  const filesWith = (prompt) => {
    const cases = JSON.stringify(Array.from({ length: size }, (_, id) => ({ id, task: String(id) })))
    const texts = { 'dualgrade.yml': 'dataset: a.json\nprompt: a.md', 'a.json': cases, 'a.md': prompt }
    return { read: async (file) => texts[file] && Buffer.from(texts[file]), match: async () => [] }
  }
  const files = filesWith('head {task}')
  const plan = await loadPlan(files, await loadConfig(files, given))
  return given.maxRegression ? withBase(plan, { ref: 'main', files: filesWith('base {task}') }, files) : plan
}

/** `scoreOf(side, index)` gives the score of a fresh output. */
async function run(plan, scoreOf) {
  const claude = {
    record: NO_CALLS,
    isStale: () => false,
    ask: async ({ request, read }) =>
      read({ text: request.messages[0].content, stopReason: 'end_turn' }).value,
    with: () => ({
      async ask({ request }) {
        const [, side, index] = /(head|base) (\d+)/.exec(request.messages[0].content)
        return { score: scoreOf(side, Number(index)) }
      },
    }),
  }
  const each = (_activity, items, work) => Promise.all(items.map(work))
  const session = { claude, each, keepPrompt() {}, ...plan.suite.config.settings }
  return summarise(plan, await collectFindings(plan, session, new AbortController().signal))
}

async function average(trial) {
  const outcomes = []
  while (outcomes.length < TRIALS) outcomes.push(await trial())
  return outcomes[0].map((_, column) => mean(outcomes.map((outcome) => Number(outcome[column]))))
}

/** The share of runs that fail, and their mean calls before the search for broken cases. */
function pullRequests(plan, spoiledShare) {
  return average(async () => {
    const own = plan.cases.map(draw)
    const { status, comparison, results } = await run(plan, (side, index) =>
      side === 'head' && random() < spoiledShare ? 3 : noisy(own[index]),
    )
    return [status === 'failed', 2 * (results.length + (comparison.rounds ?? 1) * own.length)]
  })
}

async function disagreements(repeats) {
  const plan = await planOf(10, { repeats })
  const [share] = await average(async () => {
    const own = plan.cases.map(draw)
    const truth = KEEPS_SCORE * mean(own) + (1 - KEEPS_SCORE) * mean(SCORES)
    plan.suite.config.settings.minScore = truth + (random() < 0.5 ? 0.3 : -0.3)
    const fresh = async () => (await run(plan, (_side, index) => noisy(own[index]))).status
    return [(await fresh()) !== (await fresh())]
  })
  return share
}

/** Two cases that were good now always score 3. */
async function brokenCases() {
  const plan = await planOf(30, { repeats: 'auto', minScore: 0, maxRegression: 0.5 })
  const good = SCORES.filter((score) => score >= 7.5)
  return average(async () => {
    const own = plan.cases.map((_, index) => (index < 2 ? good[Math.floor(random() * good.length)] : draw()))
    const { comparison } = await run(plan, (side, index) =>
      side === 'head' && index < 2 ? 3 : noisy(own[index]),
    )
    return [comparison.broken.some((id) => id < 2), comparison.broken.some((id) => id >= 2)]
  })
}

const percent = (share) => `${(share * 100).toFixed(1)}%`
const misses = []
const rows = []
for (const size of SIZES) {
  for (const repeats of [1, 'auto']) {
    const plan = await planOf(size, { repeats, minScore: 0, maxRegression: 0.5 })
    const [[falseAlarms, calls], [caught]] = [
      await pullRequests(plan, 0),
      await pullRequests(plan, SPOILED_SHARE),
    ]
    rows.push([size, repeats, percent(falseAlarms), percent(caught), calls.toFixed(0)])
    const isWeak = repeats === 'auto' && (caught < (size < 10 ? 0.88 : 0.9) || (size <= 30 && calls > 200))
    if (falseAlarms >= 0.05 || isWeak) misses.push(`${size} cases, repeats ${repeats}`)
  }
}
printTable(
  ['Cases', 'Repeats', 'False alarms', 'One-point drops caught', 'Mean calls, harmless change'],
  rows,
)

const [once, inRounds, [named, falselyNamed]] = [
  await disagreements(1),
  await disagreements('auto'),
  await brokenCases(),
]
console.log(`
Two fresh runs of 10 cases, 0.3 from min-score, disagree: ${percent(once)} with one repeat, ${percent(inRounds)} with auto.
One of two broken cases among 30 is named: ${percent(named)}. Another case is named: ${percent(falselyNamed)}.`)
if (inRounds > 0.03) misses.push('disagreement')
if (named < 0.9) misses.push('broken cases')
if (misses.length > 0) {
  console.error(`Targets missed: ${misses.join('; ')}.`)
  process.exitCode = 1
}
