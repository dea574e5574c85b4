import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import type { Duplex } from 'node:stream'
import { endProcesses, withMark } from '../descendants.js'
import { exitOf, KEPT_STDERR_BYTES, MAX_PRINTED_BYTES, runProcess, supervise, TOO_LARGE } from '../process.js'
import type { Captured, Ended, Exit, Program } from '../process.js'
import type { Sender } from '../relay/server.js'
import { newMark } from '../scratch.js'

/** What driver.py tells, a line for each. A negative code is the number of a signal. We add `gone` when it exits. */
type Message =
  | { kind: 'ready' | 'gone' }
  | { kind: 'start'; id: string; pid: number }
  | { kind: 'exit'; pid: number; code: number }

const NOTHING: Captured = { bytes: Buffer.alloc(0), size: 0 }
const LOG_CHECK_MS = 1000
// The other variables stay as the import left them.
const OWN_VARIABLE = /^(DUALGRADE_|ANTHROPIC_(API_KEY|BASE_URL)$)/

/** A Python process that has imported the application, and forks for each sample. */
export class Forks {
  /** The API key that it had during the import. Undefined unless it is ready for samples. */
  private key: string | undefined
  private channel: Duplex | undefined
  private ended: Promise<unknown> | undefined
  private readonly listeners = new Map<string, (message: Message) => void>()
  private senders = 0

  /** Resolves when it is ready, or has exited because forking is not safe or the import failed. */
  start(program: Program, signal: AbortSignal): Promise<Ended> {
    return new Promise((resolve, reject) => {
      const receive = (message: Message): void => {
        for (const listener of this.listeners.values()) listener(message)
        if (message.kind !== 'ready') return
        this.key = program.environment.ANTHROPIC_API_KEY
        resolve({ stdout: NOTHING, stderr: NOTHING })
      }
      this.ended = runProcess(program, signal, (channel) => {
        // After an error of the channel, the exit of the process tells why.
        this.channel = channel.on('error', () => {})
        const lines = createInterface({ input: channel }).on('error', () => {})
        lines.on('line', (line) => receive(JSON.parse(line) as Message))
      }).then((ended) => {
        this.key = undefined
        receive({ kind: 'gone' })
        resolve(ended)
      }, reject)
    })
  }

  /** How the relay will know the next fork: by an address on loopback that no other connects from. */
  newSender(): Sender | undefined {
    const number = this.senders++
    const address = [127, 1 + ((number >> 14) % 128), (number >> 7) % 128, 1 + (number % 128)].join('.')
    return this.key ? { key: this.key, address } : undefined
  }

  /** As `runProcess`, in a fork. */
  async run(program: Program, signal: AbortSignal, sender: Sender): Promise<Ended> {
    // The parent may have ended since `newSender`, and would then never answer.
    if (!this.key) return runProcess(program, signal)
    const { environment, inputFile = '' } = program
    signal.throwIfAborted()
    const [id, logFile] = [newMark(), path.join(path.dirname(inputFile), 'log')]
    const log = openSync(logFile, 'w+')
    const flood = new AbortController()
    const checkLog = (): unknown => fstatSync(log).size > MAX_PRINTED_BYTES && flood.abort(TOO_LARGE)
    const watch = setInterval(checkLog, LOG_CHECK_MS)

    let pid: number | undefined
    const exit = new Promise<Exit>((resolve) => {
      this.listeners.set(id, (message) => {
        if (message.kind === 'gone') resolve({ failure: 'was ended' })
        if (message.kind === 'exit' && message.pid === pid)
          resolve(exitOf(message.code, message.code < 0 ? `signal ${-message.code}` : null))
        if (message.kind !== 'start' || message.id !== id) return
        pid = message.pid
        if (signal.aborted) endProcesses(id, pid)
      })
    })
    const own = Object.entries(withMark(environment, id)).filter(([name]) => OWN_VARIABLE.test(name))
    const sample = { id, inputFile, logFile, address: sender.address, environment: Object.fromEntries(own) }
    this.channel?.write(`${JSON.stringify(sample)}\n`)
    const ended = await supervise(exit, [signal, flood.signal], () => endProcesses(id, pid))
    this.listeners.delete(id)
    clearInterval(watch)
    return { ...ended, stdout: NOTHING, stderr: readTailAndClose(log) }
  }

  async close(): Promise<void> {
    this.channel?.end()
    await this.ended
  }
}

function readTailAndClose(file: number): Captured {
  const { size } = fstatSync(file)
  const bytes = Buffer.alloc(Math.min(size, KEPT_STDERR_BYTES))
  readSync(file, bytes, 0, bytes.length, size - bytes.length)
  closeSync(file)
  return { bytes, size }
}
