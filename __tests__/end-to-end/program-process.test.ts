import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { API_KEY, sectionsOf } from '../support/anthropic.js'
import { jsonCases, refusalOf, worldWith } from '../support/fixtures.js'
import { GITHUB_TOKEN } from '../support/github.js'
import { commandSuite } from '../support/programs.js'
import { ROOT } from '../support/world.js'

/** A process that has ended stays listed until its parent collects it. */
const isRunning = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))

describe.skipIf(process.platform !== 'linux')('a command', () => {
  it('reads the task and variables in ASCII, in the folder of the settings, and nothing that grades it', async () => {
    const world = await worldWith({
      'evals/dualgrade.yml':
        'dataset: cases.json\ncommand: tee input\nvars: {shopName: Acme}\nfields: {expected: gold}',
      'evals/cases.json': [
        {
          id: 'a',
          task: 'Grüß 😀',
          orderId: 7,
          vars: { Items: ['x'] },
          gold: 'G',
          criteria: 'C',
          checks: { contains: 'task' },
        },
      ],
    })
    const run = await world.cli(['run', '--config', 'evals/dualgrade.yml'])
    expect(world.read('evals/input')).toBe(
      '{"task":"Gr\\u00fc\\u00df \\ud83d\\ude00","orderId":7,"Items":["x"],"shopName":"Acme"}\n',
    )
    const { output: _output, ...told } = sectionsOf(world.api.served[0])
    expect(JSON.stringify(world.api.served[0])).toMatch(/items.*orderid.*shopname/s)
    expect(told.task).toBe('Grüß 😀')
    expect(run.stdout).toContain('neither cached nor capped')
  })

  it('gives an error, never a score, for each way of failing, and leaves no process behind', async () => {
    const script = `case "$(cat)" in
      *"Task 0"*) sleep 60 & echo $! > left; echo Noise; echo '[1]' > "$DUALGRADE_OUTPUT";;
      *"Task 1"*) echo '[1]'; echo 'Out of cheese' >&2; exit 4;;
      *"Task 2"*) sleep 60 & echo $! > slow; wait;;
      *"Task 3"*) printf '\\377';;
      *"Task 4"*) head -c 1000001 /dev/zero;;
    esac`
    const world = await worldWith({ ...commandSuite('sh app.sh', 5, 'command-timeout: 6'), 'app.sh': script })
    const { code, results, stderr } = await world.cli(['run'])
    expect([code, results.results[0].output]).toEqual([3, '[1]'])
    expect(results.results.slice(1).map(({ score, error }) => [score, error])).toEqual(
      ['code 4', 'command-timeout of 6 s', 'not UTF-8', '1 MB'].map((text) => [
        null,
        expect.stringContaining(text),
      ]),
    )
    expect(stderr).toContain('Out of cheese')
    expect(JSON.stringify(results)).not.toContain('cheese')
    expect(['left', 'slow'].map((file) => isRunning(world.read(file).trim()))).toEqual([false, false])
  })

  it.each(['SIGINT', 'SIGHUP'])('is ended when the run gets %s', async (signal) => {
    const world = await worldWith(commandSuite('sleep 60 & echo $! > pid; wait', 1))
    const run = world.startCli(['run'])
    await vi.waitFor(() => expect(world.read('pid')).toMatch(/\d/), 20_000)
    run.child.kill(signal)
    expect([(await run).code, isRunning(world.read('pid').trim())]).toEqual([3, false])
  })

  it('has its processes and folders removed by the next run when it is killed, and not while it lives', async () => {
    const world = await worldWith(
      commandSuite('[ "$NAME" ] || exit 0; setsid sleep 60 & echo $! > $NAME; wait', 1),
    )
    const TMPDIR = path.join(world.workspace, 'temp')
    mkdirSync(TMPDIR)
    const [killed, live] = ['killed', 'live'].map((NAME) =>
      world.startCli(['run'], { env: { TMPDIR, NAME } }),
    )
    onTestFinished(() => void live.child.kill())
    const pids = () => ['killed', 'live'].map((file) => world.read(file).trim())
    await vi.waitFor(() => expect(pids().join()).toMatch(/\d,\d/), 30_000)
    killed.child.kill('SIGKILL')
    await killed
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith('dualgrade-'))).toHaveLength(2)

    await world.cli(['run'], { env: { TMPDIR } })
    await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([false, true]))
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith('dualgrade-'))).toEqual([
      expect.stringContaining(`-${live.child.pid}-`),
    ])
    live.child.kill()
    await live
  })

  it('replaces a passed result when the temporary folder cannot be written to', async () => {
    const world = await worldWith(commandSuite('echo 1', 1))
    expect((await world.cli(['run'])).results.status).toBe('passed')
    const { code, results, stdout } = await world.cli(['run'], {
      env: { TMPDIR: path.join(world.workspace, 'gone') },
    })
    expect([code, results.status, results.results[0].error_kind]).toEqual([3, 'incomplete', 'temp-folder'])
    expect(stdout).toContain('TMPDIR')
  })

  it('keeps to concurrency, and is not run on when the first cases all fail alike', async () => {
    const world = await worldWith(
      commandSuite('echo in >> log; sleep 0.02; echo out >> log; exit 1', 40, 'concurrency: 1'),
    )
    const { code, stdout } = await world.cli(['run'])
    expect([code, world.read('log')]).toEqual([3, 'in\nout\n'.repeat(8)])
    expect(stdout).toContain('the first 8 cases all failed alike')
  })

  it('runs on when a slower sample succeeds after the first cases failed', async () => {
    const world = await worldWith(
      commandSuite(`grep -q 'Task [0-7]"' && exit 1; sleep 0.5; echo 1`, 30, 'concurrency: 9'),
    )
    expect((await world.cli(['run'])).results.summary.errors).toBe(8)
  })

  it('needs allow-command in the action, gets no credential there, and has its own secrets redacted', async () => {
    const secret = 'pinecone-0123456789'
    const world = await worldWith(
      commandSuite('env > seen; echo "$SEARCH_KEY" >&2; echo "[\\"$SEARCH_KEY\\"]"', 1),
    )
    expect((await world.action()).errors).toContain('allow-command: true')
    expect(existsSync(path.join(world.workspace, 'seen'))).toBe(false)

    const env = {
      SEARCH_KEY: secret,
      ANTHROPIC_API_KEY: API_KEY,
      COPY: `x ${API_KEY}`,
      GH_TOKEN: GITHUB_TOKEN,
      no_proxy: 'intranet',
    }
    const run = await world.action({ 'allow-command': true }, { env })
    const seen = world.read('seen')
    expect(seen).not.toMatch(new RegExp(`${API_KEY}|${GITHUB_TOKEN}|^INPUT_|^ACTIONS_`, 'm'))
    for (const line of [
      `SEARCH_KEY=${secret}`,
      'NO_PROXY=intranet,127.0.0.1,localhost',
      'PYTHONIOENCODING=utf-8',
    ])
      expect(seen).toContain(line)
    expect(run.results.results[0].output).toBe('["***"]')
    expect(run.stdout + run.comment + JSON.stringify(world.api.served)).not.toContain(secret)
  })

  it("is checked on its real output, which is stored redacted, and is told of npm's banner", async () => {
    const world = await worldWith({
      ...commandSuite(
        `printf '\\n> x@1.0.0 eval\\n> node a\\n\\nin customer_documents'`,
        1,
        'judge-model: none',
      ),
      'cases.json': ['customer_documents', 'other'].map((contains) => ({
        task: contains,
        checks: { contains },
      })),
      '.env': 'DB_PASS=customer_documents',
    })
    const { results } = await world.cli(['run'])
    expect(results.results.map(({ score }) => score)).toEqual([10, 0])
    expect(JSON.stringify(results)).not.toContain('customer_documents')
    expect(results.notes.join()).toMatch(/secret variable's value.*--silent/)
  })

  it('has encoded secrets redacted everywhere, and ordinary words judged as they are', async () => {
    const printed = ['key=ab%2Bc%2Fd%3D', 'tr0ub4dor', 'local-0123456789', 'order_created_at']
    const world = await worldWith({
      ...commandSuite('cat answer', 1),
      answer: JSON.stringify(printed),
      '.env.local': 'MAPS_KEY=local-0123456789',
    })
    const env = { SEARCH_API_KEY: 'ab+c/d=', DB_PASS: 'tr0ub4dor', SORT_KEY: 'order_created_at' }
    const run = await world.action({ 'allow-command': true }, { env })
    const safe = '["key=***","***","***","order_created_at"]'
    expect([run.results.results[0].output, sectionsOf(world.api.served[0]).output]).toEqual([safe, safe])
    expect(run.stdout + run.comment + run.summary).not.toMatch(/ab%2B|tr0ub4dor|local-0123/)
  })

  it.each(['prompt: p.md', 'system: p.md', 'output-field: task', 'batch: true'])(
    'is refused with %s',
    async (line) => {
      expect(await refusalOf(commandSuite('true', 1, line))).toContain(
        `dualgrade.yml:3: ${line.split(':')[0]} and command cannot both be set`,
      )
    },
  )

  it('is written by init, and then serves a dry run with no key, a run and an audit', async () => {
    const world = await worldWith({ 'package.json': {}, 'cases.json': jsonCases(1) })
    symlinkSync(path.join(ROOT, 'node_modules'), path.join(world.workspace, 'node_modules'))
    await world.cli(['init', '--command', '--dataset', 'cases.json'])
    expect(world.read('.github/workflows/dualgrade.yml')).toContain('allow-command: true')
    const dry = await world.cli(['run', '--dry-run'], { env: { ANTHROPIC_API_KEY: '' } })
    expect([dry.code, world.api.received]).toEqual([0, []])
    expect(dry.stdout).toMatch(/not sent:\n│ max_tokens: 4096\n│ model: claude-haiku-5-5.*Task 0/s)
    expect((await world.cli(['run', '--repeats', '1'])).code).toBe(0)
    expect(JSON.parse((await world.cli(['audit', '--json'])).stdout)).toMatchObject({
      spoiled: 1,
      models: { model: 'claude-haiku-5-5' },
    })
  })

  it.each(['dualgrade.yml', 'prompt-only.yml'])(
    'the help-desk example sends its prompt with %s',
    async (file) => {
      const world = await worldWith()
      const { code, stdout, stderr } = await world.cli([
        'run',
        '--dry-run',
        '--config',
        path.join(ROOT, 'examples/help-desk', file),
      ])
      expect([code, stderr]).toEqual([0, ''])
      expect(stdout).toMatch(/bicycle shop.*# Returns.*Question: How long/s)
    },
  )
})
