import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync } from 'node:fs'
import type { Duplex, Readable } from 'node:stream'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { endProcesses, withMark } from './descendants.js'
import type { Environment } from './environment.js'
import { MAX_OUTPUT_BYTES, TOO_LARGE, type Captured } from './output.js'
import { newMark } from './scratch.js'

/** A shell command, and where it runs. */
export interface Program {
  command: string
  folder: string
  environment: Environment
}

export interface Ended {
  stdout: Captured
  stderr: Captured
  /** How it failed, such as "exited with code 1". */
  failure: string | undefined
  /** Null if a signal ended it, and undefined if it could not be started. */
  exitCode: number | null | undefined
  /** Why it was ended from outside. */
  stopped: RunError | undefined
}

// A program that writes DUALGRADE_OUTPUT may log freely, up to this.
export const MAX_PRINTED_BYTES = 100 * MAX_OUTPUT_BYTES
export const KEPT_STDERR_BYTES = 64_000
// A process that could not be ended can hold the pipes open for ever.
const DRAIN_MS = 2000

const isWindows = process.platform === 'win32'

/**
 * Runs a program. When it exits, or `signal` aborts with a RunError, all that it started is ended.
 * `onChannel` gets the other end of its file descriptor 3.
 */
export async function runProcess(
  { command, folder, environment }: Program,
  signal: AbortSignal,
  inputFile?: string,
  onChannel?: (channel: Duplex) => void,
): Promise<Ended> {
  signal.throwIfAborted()
  // A file, unlike Node's pipes, can be opened again as /dev/stdin.
  const input = inputFile === undefined ? 'ignore' : openSync(inputFile, 'r')
  const { script, shell } = withPipefail(command)
  const mark = newMark()
  const child = spawn(script, {
    cwd: folder,
    env: withMark(environment, mark),
    shell,
    detached: !isWindows,
    stdio: [input, 'pipe', 'pipe', onChannel && 'pipe'],
  })
  onChannel?.(child.stdio[3] as Duplex)
  if (input !== 'ignore') closeSync(input)

  let stopped: RunError | undefined
  const stop = (reason: RunError): void => {
    if (!stopped) endProcesses(mark, child.pid)
    stopped ??= reason
  }
  const onAbort = (): void => stop(signal.reason as RunError)
  signal.addEventListener('abort', onAbort)
  const stdout = capture(child.stdout, MAX_OUTPUT_BYTES, () => stop(TOO_LARGE))
  const stderr = capture(child.stderr, KEPT_STDERR_BYTES)
  const closed = new Promise((resolve) => child.on('close', resolve))
  const failure = await once(child, 'exit').then(
    ([code, name]) => (code === 0 ? undefined : name ? `was ended by ${name}` : `exited with code ${code}`),
    (error: unknown) => `could not be started (${messageOf(error)})`,
  )
  signal.removeEventListener('abort', onAbort)
  if (!isWindows) endProcesses(mark, child.pid)
  // On a busy machine the timer can come before the pipes have been read even once. They are read before an immediate.
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false }).then(() => setImmediate())])
  const exitCode = child.pid === undefined ? undefined : child.exitCode
  return { stdout: stdout(), stderr: stderr(), failure, exitCode, stopped }
}

/** A pipeline must fail when any program in it does. Debian's and Ubuntu's /bin/sh cannot do that. */
function withPipefail(command: string): { script: string; shell: string | true } {
  if (isWindows || !/(?<!\|)\|(?!\|)/.test(command)) return { script: command, shell: true }
  return {
    script: `(set -o pipefail) 2>/dev/null && set -o pipefail; ${command}`,
    shell: existsSync('/bin/bash') ? '/bin/bash' : true,
  }
}

/** Keeps the last `keptBytes` of a stream. The result closes the stream and gives them. */
function capture(stream: Readable | null, keptBytes: number, onFlood?: () => void): () => Captured {
  const chunks: Buffer[] = []
  let [size, held] = [0, 0]
  stream?.on('data', (chunk: Buffer) => {
    chunks.push(chunk)
    held += chunk.length
    while (held - (chunks[0]?.length ?? 0) >= keptBytes) held -= chunks.shift()?.length ?? 0
    if ((size += chunk.length) > MAX_PRINTED_BYTES) onFlood?.()
  })
  return () => {
    stream?.destroy()
    return { bytes: Buffer.concat(chunks), size }
  }
}
