// Runs an entry point from its source, in this process. A start of dist/ costs many times the work of most tests.
import * as core from '@actions/core'
import { context } from '@actions/github'
import { vi } from 'vitest'
import * as actionLog from '../../src/action/log.js'
import { main as action } from '../../src/action/main.js'
import { StorageThread } from '../../src/action/storage/thread.js'
import { main as command } from '../../src/cli/main.js'
import * as terminal from '../../src/cli/terminal.js'

const ENTRIES = {
  cli: command,
  async action() {
    // The Actions packages read the runner's variables once.
    Object.assign(context, new context.constructor())
    Object.assign(core.summary, new core.summary.constructor(), { _filePath: undefined })
    const storage = new StorageThread()
    await action(storage).finally(() => storage.stop())
  },
}

let isRunning = false

/** One at a time, since it takes over the process's folder, variables and streams. */
export async function runInProcess(entry, parameters, variables, cwd) {
  if (isRunning) throw new Error('For runs that overlap, use startCli or startAction.')
  isRunning = true
  const printed = { stdout: '', stderr: '' }
  const undo = [
    ...Object.keys(printed).map((name) => capture(process[name], (text) => (printed[name] += text))),
    ...[process, process.stdout, process.stderr].map(keepListeners),
    enter({ cwd, variables, argv: [process.execPath, 'dualgrade', ...parameters] }),
  ]
  try {
    await ENTRIES[entry]()
    return { code: process.exitCode ?? 0, ...printed }
  } finally {
    for (const step of undo) step()
    for (const { secrets } of [actionLog, terminal]) secrets.clear()
    process.exitCode = undefined
    isRunning = false
  }
}

function capture(stream, onText) {
  const spy = vi.spyOn(stream, 'write').mockImplementation((text) => {
    onText(String(text))
    return true
  })
  return () => spy.mockRestore()
}

function keepListeners(emitter) {
  const before = new Set(emitter.eventNames().flatMap((name) => emitter.listeners(name)))
  return () => {
    for (const name of emitter.eventNames())
      for (const listener of emitter.listeners(name)) if (!before.has(listener)) emitter.off(name, listener)
  }
}

/** Changes the variables one by one, since the system reads the original process.env. */
function enter({ cwd, variables, argv }) {
  const before = { cwd: process.cwd(), variables: { ...process.env }, argv: process.argv }
  process.chdir(cwd)
  process.argv = argv
  for (const name of Object.keys(process.env)) delete process.env[name]
  for (const [name, value] of Object.entries(variables)) if (value !== undefined) process.env[name] = value
  return () => enter(before)
}
