// Runs the built action on examples/snippets, as a pull request that loosens the prompt, against the stand-ins.
import { cpSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parse } from 'yaml'
import { ROOT, startWorld } from '../__tests__/support/world.js'
import { GOOD, WORSE } from './demo-replies.js'

const FRIENDLY = 'Keep it short, and be friendly.'
const STRICT = 'Reply with the {{format}} alone: no explanation, and no Markdown fence.'

const read = (name) => readFileSync(path.join(ROOT, 'examples/snippets', name), 'utf8')
const files = Object.fromEntries(
  ['dualgrade.yml', 'prompt.md', 'cases.yml'].map((name) => [name, read(name)]),
)
const cases = parse(files['cases.yml'])
const caseIn = (text) => cases.find(({ task }) => text.includes(task))

const world = await startWorld(
  { ...files, 'prompt.md': files['prompt.md'].replace(FRIENDLY, STRICT) },
  {
    model(prompt) {
      const { id, expected } = caseIn(prompt)
      return (prompt.includes(FRIENDLY) && WORSE[id]?.output) || expected.trim()
    },
    judge({ task, output }) {
      const { id } = caseIn(task)
      const { output: worse, ...judgement } = WORSE[id] ?? {}
      const verdict =
        output === worse ? judgement : { score: GOOD[id][0], justification: GOOD[id][1], strengths: [] }
      return { evidence: verdict.justification, ...verdict }
    },
  },
)
try {
  world.merge()
  world.write(files)
  const { comment, outputs, stdout, stderr } = await world.startAction({
    'min-score': 7,
    'max-broken': 0,
    'allow-accept': true,
  })
  if (!outputs['report-path']) throw new Error(`The action did not finish:\n${stdout}${stderr}`)
  const folder = path.resolve(process.argv[2] ?? 'dualgrade-results')
  cpSync(path.dirname(outputs['report-path']), folder, { recursive: true })
  console.log(`${comment}

That is the comment on a pull request that makes the prompt "friendly". The check ${outputs.status}.
The model's and the judge's replies are scripted, and GitHub is a local stand-in. The action and its parsers are real.
Open the report: ${path.join(folder, 'dual_grading_report.html')}`)
} finally {
  await world.close()
}
