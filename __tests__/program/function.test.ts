import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { replay } from '../../src/program/replay.js'
import { folderWith, launcherIn } from './launcher.js'

const PYTHON = process.env.TEST_PYTHON

const replyTo = ({ model, messages }) => ({
  id: 'msg_1',
  type: 'message',
  role: 'assistant',
  model,
  content: [{ type: 'text', text: `Re: ${messages[0].content}` }],
  stop_reason: 'end_turn',
  stop_sequence: null,
  usage: { input_tokens: 1, output_tokens: 1 },
})

/** `call` gives a function's output or its error, and `sent` has the requests of each task. */
function project(files, { timeoutSeconds = 120 } = {}) {
  const root = folderWith(files)
  symlinkSync(path.resolve('node_modules'), path.join(root, 'node_modules'))
  const PATH = [PYTHON && path.dirname(PYTHON), process.env.PATH].filter(Boolean).join(path.delimiter)
  const environment = {
    PATH,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
    APP_TOKEN: 'a-secret-of-the-application',
  }
  const { launcher, log } = launcherIn(root, { environment, timeoutSeconds })
  const [sent, sources] = [{}, {}]
  async function launch(source, fields, handler) {
    return (await launcher.open(source)).launch(new Map(Object.entries(fields)), {
      handlerFor: () => handler,
    })
  }
  async function call(written, fields = { task: 'Hi' }) {
    const [file, name] = written.split('#')
    const source = (sources[written] ??= { runs: { file, name }, folder: '.' })
    const createMessage = async ({ body }) => {
      ;(sent[fields.task] ??= []).push(body.messages[0].content)
      return replyTo(body)
    }
    const { text, error } = await launch(source, fields, { createMessage }).catch((error) => ({ error }))
    return text ?? error.withHelp ?? error.message
  }
  return { call, log, sent, root, launcher, launch }
}

describe.skipIf(!PYTHON)('a Python function', () => {
  it('is imported once as part of its package, and each sample has its own state and its own calls', async () => {
    const { call, sent, log } = project({
      'pyproject.toml': '',
      'src/shop/__init__.py': '',
      'src/shop/prompts.py': 'PREFIX = "Write"',
      'src/shop/llm/__init__.py': '',
      'src/shop/llm/sql.py': `
import anthropic, logging
from ..prompts import PREFIX
open("imports", "a").write("x")
logging.basicConfig(filename="app.log")
client, async_client, seen = anthropic.Anthropic(), anthropic.AsyncAnthropic(), []

def stream(request):
    with client.messages.stream(**request) as reply:
        yield from reply.text_stream

async def awaited(request):
    return await async_client.messages.create(**request)

async def events(request):
    return await async_client.messages.create(**request, stream=True)

class Writer:
    def __init__(self):
        seen.append("made")

    def write(self, question, manner):
        print("This is no output.")
        seen.append(question)
        content = f"{PREFIX} {seen} {open('imports').read()}"
        request = dict(model="m", max_tokens=9, messages=[{"role": "user", "content": content}])
        return client.messages.create(**request) if manner == "plain" else globals()[manner](request)
`,
    })
    const manners = ['plain', 'stream', 'awaited', 'events']
    const ask = (task) => call('src/shop/llm/sql.py#Writer.write', { task, manner: task.slice(1) })
    const outputs = await Promise.all(manners.map((manner) => ask(`_${manner}`)))
    outputs.push(await ask('+plain'))

    const tasks = [...manners.map((manner) => `_${manner}`), '+plain']
    const imports = expect.stringMatching(process.platform === 'linux' ? /^x$/ : /^x+$/)
    expect(outputs.map((text) => text.split('] '))).toEqual(
      tasks.map((task) => [`Re: Write ['made', '${task}'`, imports]),
    )
    expect(tasks.map((task) => sent[task].map((text) => `Re: ${text}`))).toEqual(
      outputs.map((text) => [text]),
    )
    expect(log).toEqual([])
  })

  it.runIf(process.platform === 'linux').each([
    ['data = open(__file__)', 'leaves .*app.py open'],
    ['import threading, time; threading.Thread(target=time.sleep, args=[600]).start()', 'starts a thread'],
    ['import mmap; shared = mmap.mmap(-1, 8)', 'leaves shared memory open'],
    ['import random; random.seed(1)', 'seeds or uses the random module'],
  ])('has a process for each sample after: %s', async (line, reason) => {
    const { call, log } = project({
      'app.py': `${line}\nopen("imports", "a").write("x")\ndef answer(task): return open("imports").read()`,
    })
    // One import is for the signature, and the other for the sample.
    expect(await call('app.py#answer')).toBe('xx')
    expect(log).toEqual([expect.stringMatching(`^Each sample imports app.py again.* ${reason}`)])
  })

  it('is imported again for a replay, where a set keeps its order and the time of the import differs', async () => {
    const { launcher, launch } = project({
      'app.py': `import time
STARTED = time.time_ns()
def answer(task): return f"{''.join(set('abcdefghijklmnop'))} {STARTED}"`,
    })
    const source = { runs: { file: 'app.py', name: 'answer' }, folder: '.' }
    const [order, started] = (await launch(source, { task: 'Hi' }, {})).text.split(' ')
    const recording = { caseId: 'a', inputs: [new Map([['task', 'Hi']])], exchanges: [] }
    const { text } = await replay(await launcher.open(source), recording)
    expect(text.split(' ')).toEqual([order, expect.not.stringContaining(started)])
  })

  it('has a call with another key counted against it though it hides the error, and no other program does', async () => {
    const { launch, root } = project({
      'app.py': `import os, time, urllib.request as r
def hides(task):
    while not os.path.exists("started"): time.sleep(0.01)
    try:
        r.urlopen(r.Request(os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages", b"{}", {"x-api-key": "from-dotenv"}))
    except OSError:
        return "Sorry."
def waits(task):
    open("started", "w").close()
    while not os.path.exists("done"): time.sleep(0.01)`,
    })
    const refused = []
    const run = (name) =>
      launch(
        { runs: { file: 'app.py', name }, folder: '.' },
        { task: 'Hi' },
        {
          onRefusal: ({ message }) => refused.push([name, message]),
        },
      )
    const waiting = run('waits')
    await run('hides')
    writeFileSync(path.join(root, 'done'), '')
    await waiting
    expect(refused).toEqual([['hides', expect.stringContaining('lacks the ANTHROPIC_API_KEY')]])
  })

  it('fills parameters by name, and makes JSON of other values', async () => {
    const { call } = project({
      'app/names.py': 'KIND = "relative"',
      'app/sql.py': `
import dataclasses, datetime
from .names import KIND
@dataclasses.dataclass
class Row:
    day: datetime.date
def named(text, /, user_name, *, limit=5, tone="dry", **rest): return [text, user_name, limit, tone, rest, KIND]
def row(task): return Row(datetime.date(2026, 1, 2))
async def chunks(task):
    yield "é"
    yield task
def two(question, schema): pass
`,
      'scripts/helper.py': 'NAME = "sibling"',
      'scripts/my-tool.py': 'import helper\ndef run(task): return helper.NAME',
    })
    const fields = { task: 'Hi', userName: 'Ada', tone: 'warm', other: 1 }
    expect(await call('app/sql.py#named', fields)).toBe('["Hi", "Ada", 5, "warm", {}, "relative"]')
    expect(await call('app/sql.py#row')).toBe('{"day": "2026-01-02"}')
    expect(await call('app/sql.py#chunks')).toBe('éHi')
    expect(await call('scripts/my-tool.py#run')).toBe('sibling')
    expect(await call('app/sql.py#two', { task: 'Hi', question: 'Hi' })).toContain(
      'the case has no field for schema. Its parameters are: question, schema. The fields are: task, question.',
    )
  })

  it('says what is wrong, and what to do', async () => {
    const { call, log } = project({
      'app.py': `import os
class Request: pass
class Agent:
    def __init__(self, client): pass
    def ask(self, task): pass
def handle(request: Request): pass
def crash(task): return inner()
def inner(): raise KeyError(os.environ["APP_TOKEN"])
def leave(task): os._exit(0)
def decorated(*values, **named): pass
`,
      'broken.py': '\nimport not_installed',
      'eager.py': `import os, urllib.request as r
body, key = b'{"model": "m", "max_tokens": 1, "messages": []}', {"x-api-key": os.environ["ANTHROPIC_API_KEY"]}
r.urlopen(r.Request(os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages", body, key))`,
    })
    expect(await call('app.py#hande')).toContain(
      'Its functions are: Agent.ask, handle, crash, inner, leave, decorated.',
    )
    expect(await call('app.py#decorated')).toContain(
      'A decorator hides them, unless it uses functools.wraps.',
    )
    expect(await call('app.py#Agent.ask')).toMatch(
      /Agent\(\) needs arguments: client\.\n.*wrapper.*\n  from /,
    )
    expect(await call('app.py#handle')).toMatch(/no field for request \(app.Request\).*\n.*wrapper/)
    expect(await call('app.py#crash')).toBe("app.py#crash: it raised KeyError: '***' (at app.py:8, app.py:7)")
    expect(await call('app.py#leave')).toBe('app.py#leave: its process exited before it returned.')
    expect(await call('missing.py#f')).toContain('there is no file missing.py')
    expect(await call('eager.py#f')).toContain('importing the file calls the model')
    expect(await call('broken.py#f')).toMatch(
      /importing it with \S+python3 raised ModuleNotFoundError: .* \(at broken.py:2\)/,
    )
    expect(log.join()).toMatch(
      /most recent call last\):\n.*broken.py", line 2, in <module>\n.*import not_installed/,
    )
  })

  it('ends a sample that takes too long with what it started, and goes on to the next', async () => {
    const { call } = project(
      {
        'app.py': `import os, subprocess, time
def answer(task):
    if task == "slow":
        open("pid", "w").write(str(subprocess.Popen(["sleep", "600"], start_new_session=True).pid))
        time.sleep(600)
    try:
        return open("/proc/%s/cmdline" % open("pid").read()).read()
    except OSError:
        return ""`,
      },
      { timeoutSeconds: 4 },
    )
    expect(await call('app.py#answer', { task: 'slow' })).toContain('more than command-timeout of 4 s')
    expect(await call('app.py#answer')).toBe('')
  })
})

describe('a JavaScript function', () => {
  const REQUEST = `const request = (content) => ({ model: 'm', max_tokens: 9, messages: [{ role: 'user', content }] })`

  it('can be an ES module that streams, or CommonJS', async () => {
    const { call } = project({
      'app.mjs': `import { createRequire } from 'node:module'
${REQUEST}
export class Bot {
  client = new (createRequire(import.meta.url)('@anthropic-ai/sdk'))()
  ask = (question, { user_name, tone = 'dry' }) => this.client.messages.stream(request([question, user_name, tone].join()))
}`,
      'app.cjs': `setInterval(() => {}, 1000)
const reply = (text) => ({ type: 'message', content: [{ type: 'thinking' }, { type: 'text', text }] })
const made = { async ask(question) { console.log('No output.'); return reply('Re: ' + question) } }
module.exports = made`,
    })
    expect(
      await Promise.all([call('app.mjs#Bot.ask', { task: 'Hi', userName: 'Ada' }), call('app.cjs#ask')]),
    ).toEqual(['Re: Hi,Ada,dry', 'Re: Hi'])
  })

  it("can be TypeScript, with its own project's path aliases and optional parameters", async () => {
    const { call } = project({
      'web/tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      'web/src/tone.ts': 'export enum Tone { Dry = "dry" }',
      'web/src/sql.ts': `import { Tone } from '@/tone'
interface Options { schema: string; limit?: number }
const question = 'shadowed'
export default async function write(question: string, { schema, limit }: Options, tone?: Tone) {
  return { question, schema, limit, tone: tone ?? Tone.Dry, tags: new Set([1]) }
}`,
    })
    expect(await call('web/src/sql.ts#write', { task: 'Hi', schema: 'S' })).toBe(
      '{"question":"Hi","schema":"S","tone":"dry","tags":[1]}',
    )
  })

  it('is not graded on a value that JSON would show as {}', async () => {
    const { call } = project({
      'app.mjs': `const values = {
  unawaited: { answer: Promise.resolve() },
  caught: new TypeError('Hi'),
  streaming: { answer: new ReadableStream() },
}
export const answer = (task) => values[task]`,
    })
    expect(
      await Promise.all(['unawaited', 'caught', 'streaming'].map((task) => call('app.mjs#answer', { task }))),
    ).toEqual([
      expect.stringContaining('its result holds a promise. Await it.'),
      expect.stringContaining('its result holds an error (TypeError: Hi)'),
      expect.stringContaining('its result holds a stream'),
    ])
  })

  it.runIf(process.features.typescript)(
    'names tsx when Node alone cannot import the TypeScript',
    async () => {
      const { call, root } = project({ 'app.mts': "import './tone'", 'tone.ts': '' })
      rmSync(path.join(root, 'node_modules'))
      expect(await call('app.mts#f')).toMatch(/Cannot find module.*npm install --save-dev tsx/)
    },
  )

  it('says what is wrong, and what to do', async () => {
    const { call, log } = project({
      'app.mjs': `function hidden(task) {}
export class Agent { constructor(client) {} ask(task) {} }
export const wrapped = ((inner) => (...values) => inner(...values))(hidden)
export function act(task) { if (task === 'crash') throw new TypeError('No rows.')
  if (task === 'lazy') return { textStream: ['Hi', '!'].values() }
  console.log(task) }`,
      'broken.mjs': 'import "not-installed"',
    })
    const names = ['hidden', 'other', 'Agent.ask', 'wrapped']
    const acts = ['crash', 'silent', 'lazy'].map((task) => call('app.mjs#act', { task }))
    expect(
      await Promise.all([...names.map((name) => call(`app.mjs#${name}`)), ...acts, call('broken.mjs#f')]),
    ).toEqual([
      'app.mjs#hidden: it is not exported. Export hidden from the file.',
      expect.stringContaining('Its functions are: Agent.ask, act, wrapped.'),
      expect.stringMatching(/new Agent\(\) needs arguments: client\.\n.*wrapper.*\n  import /),
      expect.stringMatching(/it would get nothing from the case.*\.\.\.args.*\n.*wrapper/),
      'app.mjs#act: it threw TypeError: No rows. (at app.mjs:4)',
      expect.stringContaining('it returned nothing'),
      'Hi!',
      expect.stringMatching(/importing it with \S+node threw Error: Cannot find package 'not-installed'/),
    ])
    expect(log.join()).toContain('ERR_MODULE_NOT_FOUND')
  })
})
