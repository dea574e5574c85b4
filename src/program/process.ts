import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync } from 'node:fs'
import type { Duplex, Readable } from 'node:stream'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { redact } from '../input/secrets.js'
import { Clock } from './clock.js'
import { endProcesses, withMark } from './descendants.js'
import type { Environment } from './environment.js'
import { newMark } from './scratch.js'

/** A shell command, where it runs, and the file that is its standard input. */
export interface Program {
  command: string
  folder: string
  environment: Environment
  inputFile?: string
}

/** The end of what a program wrote to a stream, and the size of the whole. */
export interface Captured {
  bytes: Buffer
  size: number
}

export interface Ended {
  stdout: Captured
  stderr: Captured
  /** How it failed, such as "exited with code 1". */
  failure?: string | undefined
  /** Null if a signal ended it, and undefined if it could not be started. */
  exitCode?: number | null
  /** Why it was ended from outside. */
  stopped?: RunError | undefined
}

export const MAX_OUTPUT_BYTES = 1_000_000
// A program that writes DUALGRADE_OUTPUT may log freely, up to this.
export const MAX_PRINTED_BYTES = 100 * MAX_OUTPUT_BYTES
export const KEPT_STDERR_BYTES = 64_000
const LOGGED_CHARACTERS = 4000
// A process that could not be ended can hold the pipes open for ever.
const DRAIN_MS = 2000

export const TIMED_OUT = new RunError('command-timeout', 'Timed out.')
export const TOO_LARGE = new RunError(
  'command-output',
  "The command's output is over the limit of 1 MB. Print the answer alone, or write it to the file that DUALGRADE_OUTPUT names.",
)

export const isWindows = process.platform === 'win32'

/**
 * Runs a program. When it exits, or `signal` aborts with a RunError, all that it started is ended.
 * `onChannel` gets the other end of its file descriptor 3.
 */
export async function runProcess(
  { command, folder, environment, inputFile }: Program,
  signal: AbortSignal,
  onChannel?: (channel: Duplex) => void,
): Promise<Ended> {
  signal.throwIfAborted()
  // A file, unlike Node's pipes, can be opened again as /dev/stdin.
  const input = inputFile === undefined ? 'ignore' : openSync(inputFile, 'r')
  // A pipeline must fail when any program in it does. Debian's and Ubuntu's /bin/sh cannot do that.
  const isPipeline = !isWindows && /(?<!\|)\|(?!\|)/.test(command)
  const mark = newMark()
  const child = spawn(isPipeline ? `(set -o pipefail) 2>/dev/null && set -o pipefail; ${command}` : command, {
    cwd: folder,
    env: withMark(environment, mark),
    shell: isPipeline && existsSync('/bin/bash') ? '/bin/bash' : true,
    detached: !isWindows,
    stdio: [input, 'pipe', 'pipe', onChannel && 'pipe'],
  })
  onChannel?.(child.stdio[3] as Duplex)
  if (input !== 'ignore') closeSync(input)

  const flood = new AbortController()
  const stdout = capture(child.stdout, MAX_OUTPUT_BYTES, flood)
  const stderr = capture(child.stderr, KEPT_STDERR_BYTES)
  const closed = new Promise((resolve) => child.on('close', resolve))
  const exit = once(child, 'exit').then(
    () => exitOf(child.exitCode, child.signalCode),
    (error: unknown) => ({ failure: `could not be started (${messageOf(error)})` }),
  )
  const ended = await supervise(exit, [signal, flood.signal], () => endProcesses(mark, child.pid))
  // On a busy machine the timer can come before the pipes have been read even once. They are read before an immediate.
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false }).then(() => setImmediate())])
  return { ...ended, stdout: stdout(), stderr: stderr() }
}

/** As `runProcess`, but stopped with TIMED_OUT after some seconds. */
export function runWithin(seconds: number, program: Program, signal: AbortSignal): Promise<Ended> {
  const clock = new Clock(seconds * 1000, TIMED_OUT)
  return runProcess(program, AbortSignal.any([signal, clock.signal])).finally(() => clock.stop())
}

export type Exit = Omit<Ended, 'stdout' | 'stderr'>

export function exitOf(exitCode: number | null, signalName: string | null): Exit {
  if (signalName) return { exitCode: null, failure: `was ended by ${signalName}` }
  return { exitCode, failure: exitCode === 0 ? undefined : `exited with code ${exitCode}` }
}

/** Waits for a process. `end` is called when a signal aborts, and again for what the process leaves running. */
export async function supervise(exit: Promise<Exit>, signals: AbortSignal[], end: () => void): Promise<Exit> {
  const stop = AbortSignal.any(signals)
  stop.addEventListener('abort', end)
  const ended = await exit
  stop.removeEventListener('abort', end)
  if (!isWindows) end()
  return { ...ended, stopped: stop.reason as RunError | undefined }
}

/** Keeps the last `keptBytes` of a stream. The result closes the stream and gives them. */
function capture(stream: Readable | null, keptBytes: number, flood?: AbortController): () => Captured {
  const chunks: Buffer[] = []
  let [size, held] = [0, 0]
  stream?.on('data', (chunk: Buffer) => {
    chunks.push(chunk)
    held += chunk.length
    while (held - (chunks[0]?.length ?? 0) >= keptBytes) held -= chunks.shift()?.length ?? 0
    if ((size += chunk.length) > MAX_PRINTED_BYTES) flood?.abort(TOO_LARGE)
  })
  return () => {
    stream?.destroy()
    return { bytes: Buffer.concat(chunks), size }
  }
}

/** The end of what was printed, for the log. Secrets are redacted first, so that the cut cannot leave half of one. */
export function tailOf(printed: Buffer | string, secrets: Iterable<string>): string {
  const text = redact(printed.toString(), secrets).trimEnd()
  return text.length > LOGGED_CHARACTERS ? `…${text.slice(-LOGGED_CHARACTERS).toWellFormed()}` : text
}
