import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import type { Duplex } from 'node:stream'
import type { RunError } from '../../input/run-error.js'
import { endProcesses, withMark } from '../descendants.js'
import type { Environment } from '../environment.js'
import { TOO_LARGE, type Captured } from '../output.js'
import { KEPT_STDERR_BYTES, MAX_PRINTED_BYTES, runProcess, type Ended, type Program } from '../process.js'
import { newMark } from '../scratch.js'

/** What driver.py tells, a line for each. A negative code is the number of a signal. */
type Message =
  { kind: 'ready' } | { kind: 'start'; id: string; pid: number } | { kind: 'exit'; pid: number; code: number }

type Exit = Pick<Ended, 'failure' | 'exitCode'>

interface Fork {
  pid?: number
  onStart: () => void
  onExit: (exit: Exit) => void
}

const NOTHING: Captured = { bytes: Buffer.alloc(0), size: 0 }
const LOG_CHECK_MS = 1000

/** A Python process that has imported the application, and forks for each sample. */
export class Forks {
  /** The API key that it had during the import. Undefined unless it is ready for samples. */
  key: string | undefined
  private channel: Duplex | undefined
  private ended: Promise<unknown> | undefined
  private readonly running = new Map<string, Fork>()
  private addresses = 0

  /** Resolves when it is ready, or has exited because forking is not safe or the import failed. */
  start(program: Program, signal: AbortSignal, inputFile: string): Promise<Ended> {
    return new Promise((resolve, reject) => {
      const listen = (channel: Duplex): void => {
        this.channel = channel
        createInterface({ input: channel })
          // The exit of the process tells why.
          .on('error', () => {})
          .on('line', (line) => {
            const message = JSON.parse(line) as Message
            if (message.kind !== 'ready') return this.receive(message)
            this.key = program.environment.ANTHROPIC_API_KEY
            resolve({ stdout: NOTHING, stderr: NOTHING, failure: undefined, exitCode: 0, stopped: undefined })
          })
        channel.on('error', () => {})
      }
      this.ended = runProcess(program, signal, inputFile, listen).then((ended) => {
        this.key = undefined
        for (const fork of this.running.values()) fork.onExit({ failure: 'was ended', exitCode: null })
        resolve(ended)
      }, reject)
    })
  }

  /** An address on loopback that no other sample connects from. */
  newAddress(): string {
    const number = this.addresses++
    return [127, 1 + ((number >> 14) % 128), (number >> 7) % 128, 1 + (number % 128)].join('.')
  }

  /** As `runProcess`, in a fork. */
  async run(
    { environment }: Program,
    signal: AbortSignal,
    inputFile: string,
    address: string,
  ): Promise<Ended> {
    signal.throwIfAborted()
    const [id, logFile] = [newMark(), path.join(path.dirname(inputFile), 'log')]
    const log = openSync(logFile, 'w+')
    let stopped: RunError | undefined
    const fork: Fork = { onStart: () => stopped && stop(stopped), onExit() {} }
    const stop = (reason: RunError): void => {
      stopped ??= reason
      if (fork.pid) endProcesses(id, fork.pid)
    }
    const onAbort = (): void => stop(signal.reason as RunError)
    signal.addEventListener('abort', onAbort)
    const watch = setInterval(() => fstatSync(log).size > MAX_PRINTED_BYTES && stop(TOO_LARGE), LOG_CHECK_MS)

    const exit = await new Promise<Exit>((resolve) => {
      this.running.set(id, Object.assign(fork, { onExit: resolve }))
      const sample = { id, inputFile, logFile, address, environment: ownVariables(withMark(environment, id)) }
      this.channel?.write(`${JSON.stringify(sample)}\n`)
    })
    this.running.delete(id)
    signal.removeEventListener('abort', onAbort)
    clearInterval(watch)
    endProcesses(id, fork.pid)
    const stderr = readTail(log)
    closeSync(log)
    return { stdout: NOTHING, stderr, ...exit, stopped }
  }

  async close(): Promise<void> {
    this.channel?.end()
    await this.ended
  }

  private receive(message: Exclude<Message, { kind: 'ready' }>): void {
    if (message.kind === 'start') {
      const fork = this.running.get(message.id)
      if (fork) fork.pid = message.pid
      return fork?.onStart()
    }
    const { code } = message
    const exit =
      code < 0
        ? { failure: `was ended by signal ${-code}`, exitCode: null }
        : { failure: code === 0 ? undefined : `exited with code ${code}`, exitCode: code }
    for (const fork of this.running.values()) if (fork.pid === message.pid) fork.onExit(exit)
  }
}

/** The other variables stay as the import left them. */
function ownVariables(environment: Environment): Environment {
  return Object.fromEntries(
    Object.entries(environment).filter(([name]) => /^(DUALGRADE_|ANTHROPIC_(API_KEY|BASE_URL)$)/.test(name)),
  )
}

function readTail(file: number): Captured {
  const { size } = fstatSync(file)
  const bytes = Buffer.alloc(Math.min(size, KEPT_STDERR_BYTES))
  readSync(file, bytes, 0, bytes.length, size - bytes.length)
  return { bytes, size }
}
