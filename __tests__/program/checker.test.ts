import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import PQueue from 'p-queue'
import { expect, it, onTestFinished, vi } from 'vitest'
import { CommandChecker } from '../../src/program/checker.js'
import { INTERRUPTED } from '../../src/run/session.js'
import { planOf, suiteOf } from '../support/fixtures.js'

async function checkerIn({ concurrency = 4, ...host } = {}) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'dualgrade-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const [tempDir, folder] = ['temp', 'evals'].map((name) => path.join(root, name))
  for (const own of [tempDir, folder]) mkdirSync(own)
  const stop = new AbortController()
  const checker = new CommandChecker(
    {
      root,
      tempDir,
      timeoutSeconds: 60,
      secrets: new Set(),
      signal: stop.signal,
      ...host,
      environment: { PATH: process.env.PATH, ...host.environment },
    },
    new PQueue({ concurrency }),
  )
  const { cases } = await planOf(
    suiteOf([{ task: 'Add', 'Entry Point': 'add', expected: 'é', limits: [1, 2] }], '', '{{task}}'),
  )
  const { testCase } = cases[0]
  return {
    stop,
    folder,
    id: testCase.id,
    check: (command, job = {}) =>
      checker.check({ command, code: '1', folder: 'evals', testCase, steps: [], ...job }),
    read: (name) => readFileSync(path.join(folder, name), 'utf8'),
    left: () => readdirSync(tempDir),
  }
}

function isRunning(pid) {
  // A process that nothing has waited for stays listed.
  if (process.platform === 'linux')
    return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

it('reads the .env files of each command once', async () => {
  const secrets = new Set()
  const { check, folder } = await checkerIn({ secrets })
  const [near, far] = ['k3y-9f8e7d6c5b4a3210', 'k3y-0123a4b5c6d7e8f9']
  mkdirSync(path.join(folder, 'tests'))
  writeFileSync(path.join(folder, '.env'), `API_KEY=${near}`)
  writeFileSync(path.join(folder, 'tests/.env'), `API_KEY=${far}`)
  expect((await check('cat .env; false')).printed).toBe('API_KEY=***')
  expect((await check('cat tests/.env; false')).printed).toBe('API_KEY=***')
  secrets.clear()
  await check('cat .env; false')
  expect([...secrets]).toEqual([])
})

it("gives the output, the case and the steps, in the settings file's folder", async () => {
  const { check, read, left, id } = await checkerIn()
  const [code, steps] = ['$(touch ran) "ü"\n', [{ role: 'assistant', parts: [{ type: 'text', text: 'Hi' }] }]]
  expect(await check('cat > input; cp "$DUALGRADE_OUTPUT" output; mktemp', { code, steps })).toBeUndefined()
  expect(JSON.parse(read('input'))).toEqual({
    output: code,
    case: { id, task: 'Add', 'Entry Point': 'add', expected: 'é', limits: [1, 2] },
    steps,
  })
  expect(read('output')).toBe(code)
  expect(left()).toEqual([])
})

it('gives no secret, and redacts one that the checker finds', async () => {
  const [inherited, inFile] = ['hunter2-Zx81-qq7P', 'tok_91Kd02mZpQ7x']
  const environment = { DB_PASSWORD: inherited, ALIAS: inherited, DB_URL: 'pg://me:pw@db/x', REGION: 'north' }
  const { check, read, folder } = await checkerIn({ environment })
  writeFileSync(path.join(folder, '.env'), `SHOP_TOKEN=${inFile}\n`)
  const failure = await check('env > seen; cat .env; printf "\\033[31m$DUALGRADE_OUTPUT\\033[0m" >&2; exit 3')
  expect(failure).toEqual({ cause: 'exited with code 3', printed: 'SHOP_TOKEN=***\n$TMPDIR/output' })
  expect(read('seen')).toContain('REGION=north')
  expect(read('seen')).not.toMatch(/DB_|ALIAS|ANTHROPIC/)
})

it('gives no verdict when the checker cannot start, and fails one that a signal ends', async () => {
  const { check, folder } = await checkerIn()
  writeFileSync(path.join(folder, 'plain'), '')
  for (const run of [
    () => check('./absent'),
    () => check('./plain'),
    () => check('true', { folder: 'absent' }),
  ])
    await expect(run()).rejects.toMatchObject({ kind: 'checker' })
  expect(await check('kill -KILL $$')).toEqual({ cause: 'was ended by SIGKILL', printed: '' })
})

it('fails a checker that hangs or floods, and ends all that it started', async () => {
  const { check, read, left } = await checkerIn({ timeoutSeconds: 1 })
  const cause = 'ran for more than command-timeout of 1 s'
  const [hung, noisy] = await Promise.all([
    check(
      'trap "" TERM; for n in 1 2 3 4 5 6 7 8; do (env -i sleep 60 & echo $! >> pids); done; echo waiting; sleep 60',
    ),
    check('yes >&2'),
  ])
  expect(hung).toEqual({ cause, printed: 'waiting' })
  expect([noisy.cause, noisy.printed.length]).toEqual([cause, 4001])
  const pids = read('pids').trim().split('\n').map(Number)
  expect(pids).toHaveLength(8)
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]))
  expect(left()).toEqual([])
})

it('stops a flood before the time limit, and ends what a passing checker leaves running', async () => {
  const { check, read, left } = await checkerIn()
  const { cause, printed } = await check('yes')
  expect([cause, printed.length]).toEqual(['was stopped for printing too much', 4001])
  expect(await check('sleep 60 & echo $! > pid')).toBeUndefined()
  await vi.waitFor(() => expect(isRunning(Number(read('pid')))).toBe(false))
  expect(left()).toEqual([])
})

it('keeps to concurrency, and an interruption is no verdict', async () => {
  const { check, stop, folder, left } = await checkerIn({ concurrency: 1 })
  const alone = () => check('mkdir lock && sleep 0.05 && rmdir lock')
  expect(await Promise.all([alone(), alone(), alone()])).toEqual([undefined, undefined, undefined])
  const waiting = Promise.allSettled([check('touch started; sleep 60'), check('touch second')])
  await vi.waitFor(() => expect(readdirSync(folder)).toEqual(['started']), 10_000)
  stop.abort(INTERRUPTED)
  expect((await waiting).map(({ reason }) => reason)).toEqual([INTERRUPTED, INTERRUPTED])
  expect([readdirSync(folder), left()]).toEqual([['started'], []])
})
