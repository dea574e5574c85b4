// How often the product's own sampling and gate raise a false alarm, and how often they catch a drop or a broken case.
// Only the API is replaced, by seeded scores. Usage: npm run bench:gate [-- trials]
import { collectFindings } from '../lib/run/evaluate.js'
import { planSuites } from '../lib/run/plan-suites.js'
import { NO_CALLS, summarise } from '../lib/run/summarise.js'
import { readProject } from '../lib/settings/project.js'
import { printTable, seededRandom } from './figures.js'
import { KEEPS_SCORE, SCORES, SPOILED_SHARE } from './scores.js'

const TRIALS = Number(process.argv[2] ?? 1000)

const random = seededRandom(2026)
const pick = (values) => values[Math.floor(random() * values.length)]
const mean = (values) => values.reduce((a, b) => a + b) / values.length
const noisy = (own) => (random() < KEEPS_SCORE ? own : pick(SCORES))
const percent = (share) => `${(share * 100).toFixed(1)}%`
const misses = []

/** A pull request that changes the prompt of a free-text suite, whose score is therefore the judge's. */
async function planOf(size, given, hasBase = true) {
  const filesWith = (prompt) => {
    const cases = JSON.stringify(Array.from({ length: size }, (_, id) => ({ id, task: String(id) })))
    const texts = { 'dualgrade.yml': 'dataset: a.json\nprompt: a.md', 'a.json': cases, 'a.md': prompt }
    return { read: async (file) => texts[file] && Buffer.from(texts[file]), match: async () => [] }
  }
  const files = filesWith('head {task}')
  const base = { ref: 'main', files: filesWith('base {task}'), invocation: async () => ({ kind: 'no-step' }) }
  const project = await readProject(files, given)
  const { plans } = await planSuites(files, project, project.suites, hasBase ? { base } : {})
  return plans[0]
}

/** `scoreOf(side, index)` gives the score of a fresh output. */
async function run(plan, scoreOf) {
  let calls = 0
  const claude = {
    isStale: () => false,
    async ask({ request, read }) {
      calls += 2
      return read({ text: request.messages[0].content, stopReason: 'end_turn' }).value
    },
    with: () => ({
      async ask({ request }) {
        const [, side, index] = /(head|base) (\d+)/.exec(request.messages[0].content)
        return { score: scoreOf(side, Number(index)) }
      },
    }),
  }
  const each = (_activity, items, work) => Promise.all(items.map(work))
  const session = {
    claude,
    each,
    record: () => NO_CALLS,
    keepPrompt() {},
    parsers: { validate() {}, tryExpected: () => ({}) },
    ...plan.suite.config.settings,
  }
  const findings = await collectFindings(plan, session, new AbortController().signal)
  return { ...summarise(plan, findings), calls }
}

async function average(trial, trials = TRIALS) {
  const outcomes = []
  while (outcomes.length < trials) outcomes.push(await trial())
  return outcomes[0].map((_, column) => mean(outcomes.map((outcome) => Number(outcome[column]))))
}

/** The share of runs that fail, and their mean calls. */
function pullRequests(plan, spoiledShare) {
  return average(async () => {
    const own = plan.cases.map(() => pick(SCORES))
    const { status, calls } = await run(plan, (side, index) =>
      side === 'head' && random() < spoiledShare ? 3 : noisy(own[index]),
    )
    return [status === 'failed', calls]
  })
}

async function drops() {
  const rows = []
  for (const size of [3, 10, 30, 100]) {
    for (const repeats of [1, undefined, 'auto']) {
      const plan = await planOf(size, { repeats, minScore: 0, maxRegression: 0.5 })
      const [[falseAlarms, calls], [caught]] = [
        await pullRequests(plan, 0),
        await pullRequests(plan, SPOILED_SHARE),
      ]
      rows.push([size, repeats ?? 'unset', percent(falseAlarms), percent(caught), calls.toFixed(0)])
      const isWeak = repeats === 'auto' && (caught < (size < 10 ? 0.88 : 0.9) || (size <= 30 && calls > 200))
      if (falseAlarms >= 0.05 || isWeak) misses.push(`${size} cases, repeats ${repeats ?? 'unset'}`)
    }
  }
  printTable(
    ['Cases', 'Repeats', 'False alarms', 'One-point drops caught', 'Mean calls, harmless change'],
    rows,
  )
}

async function disagreements(repeats) {
  const [share] = await average(async () => {
    const own = Array.from({ length: 10 }, () => pick(SCORES))
    const truth = KEEPS_SCORE * mean(own) + (1 - KEEPS_SCORE) * mean(SCORES)
    const minScore = truth + (random() < 0.5 ? 0.3 : -0.3)
    const plan = await planOf(10, { repeats, minScore }, false)
    const fresh = async () => (await run(plan, (_side, index) => noisy(own[index]))).status
    return [(await fresh()) !== (await fresh())]
  })
  return share
}

/** Under `max-broken: 0`: one case that was good now always scores 3, or nothing has changed. */
async function brokenCases() {
  const good = SCORES.filter((score) => score >= 7.5)
  const rows = []
  for (const size of [10, 40, 1000]) {
    const plan = await planOf(size, { minScore: 0, maxBroken: 0 })
    const trials = Math.ceil(size > 100 ? TRIALS / 4 : TRIALS)
    const [caught] = await average(async () => {
      const own = plan.cases.map((_, index) => pick(index === 0 ? good : SCORES))
      const { comparison } = await run(plan, (side, index) =>
        side === 'head' && index === 0 ? 3 : noisy(own[index]),
      )
      return [comparison.broken.includes('0')]
    }, trials)
    const harmless = (scoreOf) =>
      average(async () => {
        const own = plan.cases.map(() => pick(SCORES))
        const { status, calls } = await run(plan, (_side, index) => scoreOf(own[index]))
        return [status === 'failed', calls / (4 * size) - 1]
      }, trials)
    const [[named, extra], [namedByChance]] = [await harmless(noisy), await harmless(() => pick([9.5, 3]))]
    rows.push([size, percent(caught), percent(named), percent(namedByChance), percent(extra)])
    if (caught < 0.9 || Math.max(named, namedByChance) >= 0.01 || extra > 0.3)
      misses.push(`a broken case among ${size}`)
  }
  printTable(
    [
      'Cases',
      'One broken case caught',
      'No change: a case named',
      'The same, every sample a coin toss',
      'Extra calls',
    ],
    rows,
  )
}

await drops()
const [once, inRounds] = [await disagreements(1), await disagreements('auto')]
console.log(
  `\nTwo fresh runs of 10 cases, 0.3 from min-score, disagree: ${percent(once)} with one repeat, ${percent(inRounds)} with auto.\n`,
)
if (inRounds > 0.03) misses.push('disagreement')
await brokenCases()
if (misses.length > 0) {
  console.error(`Targets missed: ${misses.join('; ')}.`)
  process.exitCode = 1
}
