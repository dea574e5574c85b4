// The user's program: a Node command beside starting it directly, and a Python function beside a command.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import pMap from 'p-map'
import { API_KEY } from '../__tests__/support/anthropic.js'
import { startWorld } from '../__tests__/support/world.js'
import { SCRIPT, suiteOfSize } from './suite.js'

const SIZE = 100
// Dualgrade's default.
const CONCURRENCY = 16

const PROGRAM = `import { json } from 'node:stream/consumers'
import Anthropic from '${import.meta.resolve('@anthropic-ai/sdk')}'
const { task, format } = await json(process.stdin)
const messages = [{ role: 'user', content: \`Write the \${format} for this task, and nothing else:\\n\${task}\` }]
const { content } = await new Anthropic().messages.create({ model: 'claude-haiku-5-5', max_tokens: 1000, messages })
console.log(content.at(-1).text)
`

async function secondsOf(work) {
  const started = performance.now()
  await work()
  return (performance.now() - started) / 1000
}

async function startDirectly({ api, workspace }, { task, format }) {
  const env = { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.origin }
  const child = spawn(process.execPath, ['app.mjs'], {
    cwd: workspace,
    env,
    stdio: ['pipe', 'ignore', 'inherit'],
  })
  child.stdin.end(JSON.stringify({ task, format }))
  const [code] = await once(child, 'exit')
  if (code !== 0) throw new Error('The program failed.')
}

/** The action also judges and parses each output, and publishes the results. */
export async function timeCommand(latency) {
  const cases = suiteOfSize(SIZE, ['json'])['cases.json']
  const files = {
    'dualgrade.yml': 'dataset: cases.json\ncommand: node app.mjs',
    'cases.json': cases,
    'app.mjs': PROGRAM,
  }
  const world = await startWorld(files, { ...SCRIPT, latency })
  try {
    const seconds = await secondsOf(async () => {
      const run = await world.startAction({ 'min-score': 0, 'allow-command': true, compare: false })
      if (run.code !== 0 || world.api.served.length !== SIZE * 2) throw new Error(run.errors + run.stderr)
    })
    const direct = await secondsOf(() =>
      pMap(cases, (own) => startDirectly(world, own), { concurrency: CONCURRENCY }),
    )
    return { seconds, direct }
  } finally {
    await world.close()
  }
}

const SAMPLES = 160

// An import is work for the processor, so this one is not a sleep. It takes half a second in all.
const FUNCTION = `import json, os, time, urllib.request
URL, KEY = os.environ["ANTHROPIC_BASE_URL"], os.environ["ANTHROPIC_API_KEY"]
opener = urllib.request.build_opener()
while time.process_time() < 0.5:
    pass

def answer(task, format):
    messages = [{"role": "user", "content": f"Write the {format} for this task, and nothing else:\\n{task}"}]
    body = json.dumps({"model": "claude-haiku-5-5", "max_tokens": 1000, "messages": messages}).encode()
    return json.load(opener.open(urllib.request.Request(URL + "/v1/messages", body, {"x-api-key": KEY})))
`
const ADAPTER = `import json, sys
from app import answer
case = json.load(sys.stdin)
print(answer(case["task"], case["format"])["content"][-1]["text"])
`

/** The same Python code as a `function`, and as a `command`, which has a process for each sample. */
export async function timeFunction(latency) {
  async function timeWith(setting) {
    const files = {
      'dualgrade.yml': `dataset: cases.json\njudge-model: none\n${setting}`,
      'cases.json': suiteOfSize(SAMPLES, ['json'])['cases.json'],
      'app.py': FUNCTION,
      'adapter.py': ADAPTER,
    }
    const world = await startWorld(files, { ...SCRIPT, latency })
    return secondsOf(async () => {
      const run = await world.startCli(['run', '--min-score', '0'])
      if (run.code !== 0 || world.api.served.length !== SAMPLES) throw new Error(run.stdout + run.stderr)
    }).finally(() => world.close())
  }
  return {
    seconds: await timeWith('function: app.py#answer'),
    separate: await timeWith('command: python3 adapter.py'),
  }
}
