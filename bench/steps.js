// An agent whose every request repeats all earlier steps, each with a different tool result.
import { readFileSync, statSync } from 'node:fs'
import { startWorld } from '../__tests__/support/world.js'
import { countCalls, timeAction } from './time-action.js'

const SAMPLES = 100
// So that the 30th request has 200 KB.
const RESULT_BYTES = 6900

const PROGRAM = `import { createHash } from 'node:crypto'
import { json } from 'node:stream/consumers'
const { task } = await json(process.stdin)
const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env
const tools = [{ name: 'read', input_schema: { type: 'object' } }]
const messages = [{ role: 'user', content: task }]
for (;;) {
  const body = JSON.stringify({ model: 'claude-haiku-5-5', max_tokens: 100, tools, messages })
  const { content } = await (await fetch(url + '/v1/messages', { method: 'POST', headers: { 'x-api-key': key }, body })).json()
  const { id, text } = content.at(-1)
  if (text) process.exit(console.log(text))
  const page = createHash('shake256', { outputLength: ${RESULT_BYTES / 2} }).update(task + messages.length).digest('hex').replace(/(.{7})./g, '$1 ')
  messages.push({ role: 'assistant', content }, { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: page }] })
}
`

/** Every sample fails a check, so that the report has all of them to show. Sizes are in MB. */
export async function measureSteps(steps) {
  const files = {
    'dualgrade.yml': `dataset: cases.json\ncommand: node app.mjs\njudge-steps: true\nchecks: {max-steps: ${steps - 1}}`,
    'cases.json': Array.from({ length: SAMPLES }, (_, n) => ({ task: `Summarise file ${n}.` })),
    'app.mjs': PROGRAM,
  }
  const model = (_prompt, { messages }) =>
    messages.length < steps * 2 - 1
      ? { calls: [{ name: 'read', id: `toolu_${messages.length}` }] }
      : 'A summary.'
  const world = await startWorld(files, { latency: 0, model, judge: () => 9 })
  countCalls(world)
  try {
    const { outputs, ...usage } = await timeAction(world, { 'allow-command': true, compare: false })
    const { results } = JSON.parse(readFileSync(outputs['results-path'], 'utf8'))
    if (results.filter((row) => row.problem?.step === steps).length !== SAMPLES)
      throw new Error('A sample did not take all of its steps.')
    const [resultsSize, reportSize] = ['results', 'report'].map(
      (name) => statSync(outputs[`${name}-path`]).size / 1e6,
    )
    return { ...usage, resultsSize, reportSize, distinct: (SAMPLES * (steps - 1) * RESULT_BYTES) / 1e6 }
  } finally {
    await world.close()
  }
}
