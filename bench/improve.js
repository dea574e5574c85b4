// How often the product's own `improve` calls a useless edit proven, and how often it proves a real gain.
// Only the API is replaced, by seeded scores. Usage: npm run bench:improve [-- trials]
import { loadExperiment } from '../lib/improve/experiment.js'
import { improvePrompt } from '../lib/improve/improve.js'
import { loadConfig } from '../lib/settings/project.js'
import { printTable, seededRandom } from './figures.js'
import { KEEPS_SCORE, SCORES, SPOILED_SHARE } from './scores.js'

const TRIALS = Number(process.argv[2] ?? 400)

const random = seededRandom(2026)
const draw = () => SCORES[Math.floor(random() * SCORES.length)]

/** A free-text suite, whose score is therefore the judge's. */
async function experimentOf(size) {
  const cases = JSON.stringify(Array.from({ length: size }, (_, id) => ({ id, task: String(id) })))
  const texts = {
    'dualgrade.yml': 'dataset: a.json\nprompt: a.md',
    'a.json': cases,
    'a.md': 'Answer case {task}',
  }
  const files = { read: async (file) => texts[file] && Buffer.from(texts[file]), match: async () => [] }
  return loadExperiment(files, await loadConfig(files, {}))
}

/** The prompt spoils a share of its outputs. With `findsFix` the first proposal ends that, and no other does anything. */
async function isProven(experiment, findsFix) {
  const own = experiment.plan.cases.map(draw)
  const claude = {
    isStale: () => false,
    async ask({ role, request, repeat, read }) {
      if (role === 'model') return read({ text: request.messages[0].content, stopReason: 'end_turn' }).value
      const word = findsFix && repeat === 0 ? 'fixed' : `useless${repeat}`
      return { edits: [{ find: 'Answer', replace: `Answer ${word}` }] }
    },
    with: () => ({
      async ask({ request }) {
        const [, words, index] = /Answer(.*) case (\d+)/.exec(request.messages[0].content)
        if (!words.includes('fixed') && random() < SPOILED_SHARE) return judgement(3)
        return judgement(random() < KEEPS_SCORE ? own[index] : draw())
      },
    }),
  }
  const each = (_activity, items, work) => Promise.all(items.map(work))
  const { outcome } = await improvePrompt(experiment, {
    claude,
    each,
    judgeModel: experiment.proposer,
    keepPrompt() {},
  })
  return outcome.kind === 'proven'
}

const judgement = (score) => ({ score, justification: '', weaknesses: [] })

async function shareProven(experiment, findsFix) {
  let proven = 0
  for (let trial = 0; trial < TRIALS; trial++) proven += Number(await isProven(experiment, findsFix))
  return proven / TRIALS
}

const rows = []
for (const size of [30, 60]) {
  const experiment = await experimentOf(size)
  const [useless, real] = [await shareProven(experiment, false), await shareProven(experiment, true)]
  rows.push([size, ...[useless, real].map((share) => `${(share * 100).toFixed(1)}%`)])
  if (useless > 0.06 || (size === 60 && real < 0.85)) {
    console.error(`A target was missed with ${size} cases.`)
    process.exitCode = 1
  }
}
printTable(['Cases', 'Useless edits called proven', 'One-point gains proven'], rows)
