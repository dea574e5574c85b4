import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { RunError } from '../../src/input/run-error.js'
import { runProcess } from '../../src/program/process.js'
import { makeScratch, removeLeftovers, scratchError } from '../../src/program/scratch.js'

function newFolder() {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'dualgrade-test-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  return folder
}

/** Starts a command in which CHILD stands for a process that sleeps, and waits until that runs. */
async function start(command) {
  const [folder, stop] = [newFolder(), new AbortController()]
  onTestFinished(() => stop.abort(new RunError('interrupted', 'The test is over.')))
  const script = `${command.replace('CHILD', () => `sh -c 'echo $$ > pid; exec sleep 60'`)} until [ -e go ]; do sleep 0.02; done`
  const ended = runProcess({ command: script, folder, environment: process.env }, stop.signal)
  const read = () => fs.readFileSync(path.join(folder, 'pid'), 'utf8').trim()
  await vi.waitFor(() => expect(read()).toMatch(/\d/), 20_000)
  const stat = `/proc/${read()}/stat`
  return {
    isRunning: () => fs.existsSync(stat) && !/\) Z /.test(fs.readFileSync(stat, 'utf8')),
    exit: () => (fs.writeFileSync(path.join(folder, 'go'), ''), ended),
    stop: () => (stop.abort(new RunError('command-timeout', 'Timed out.')), ended),
  }
}

describe.skipIf(process.platform !== 'linux')("a program's child", () => {
  it.each([
    ['exit', 'timeout 60 CHILD &'],
    ['stop', 'timeout 60 CHILD;'],
    ['exit', '(setsid CHILD &);'],
    ['stop', '(setsid CHILD &);'],
    ['exit', 'env -i timeout 60 CHILD &'],
    ['stop', 'env -i setsid CHILD &'],
  ])('ends at its %s, under "%s"', async (end, command) => {
    const program = await start(command)
    await program[end]()
    await vi.waitFor(() => expect(program.isRunning()).toBe(false), 5000)
  })

  it('outlasts the end of another program', async () => {
    const [first, second] = await Promise.all([start('setsid CHILD &'), start('setsid CHILD &')])
    await first.exit()
    await vi.waitFor(() => expect([first.isRunning(), second.isRunning()]).toEqual([false, true]), 5000)
  })
})

describe.skipIf(process.platform !== 'linux')('the temporary folder', () => {
  it("loses a dead run's copy, but not what it links to, a live run's, or another machine's", async () => {
    const [temp, home] = [newFolder(), newFolder()]
    const live = path.basename(makeScratch(temp, 'base'))
    const dead = live.replace(`-${process.pid}-`, `-${spawnSync('true').pid}-`)
    const elsewhere = dead.replace(/base-\w+/, 'base-00000000')
    for (const name of [dead, elsewhere, 'dualgrade-results']) fs.mkdirSync(path.join(temp, name))
    fs.writeFileSync(path.join(home, 'kept'), '')
    fs.symlinkSync(home, path.join(temp, dead, 'home'))

    await removeLeftovers(temp, expect.unreachable)
    expect(new Set(fs.readdirSync(temp))).toEqual(new Set([live, elsewhere, 'dualgrade-results']))
    expect(fs.readdirSync(home)).toEqual(['kept'])
  })

  it('is said to be full, with what to do', async () => {
    const error = await fs.promises.writeFile('/dev/full', 'x').catch((thrown) => thrown)
    expect(scratchError('/scratch', error).message).toMatch(/folder \/scratch is full\. Make room.*TMPDIR/)
  })
})
