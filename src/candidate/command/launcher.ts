import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { ProgramRequest } from '../../claude/relay.js'
import { messageOf } from '../../input/faults.js'
import { RunError } from '../../input/run-error.js'
import { redact } from '../../input/secrets.js'
import type { BaseCopy } from '../copy/base-copy.js'
import { exchangeOf, type Exchange } from '../relay/recorder.js'
import { startRelay, type Handler, type Relay } from '../relay/server.js'
import { prepareBase } from './base-program.js'
import { Clock } from './clock.js'
import { secretsIn } from './environment.js'
import type { CommandHost } from './host.js'
import { readOutput, tailOf } from './output.js'
import { runProcess, type Ended, type Program } from './process.js'
import type { CommandSource } from './source.js'

/** How one start of a program ended. */
export type Launched = { stderr: string } & ({ text: string; isPrinted: boolean } | { error: RunError })

/** Starts programs behind the relay. The relay and the base's copy are made once, when first needed. */
export class Launcher {
  private relay: Promise<Relay> | undefined
  private readonly programs = new Map<CommandSource, Promise<Program>>()
  private readonly copies: BaseCopy[] = []

  constructor(private readonly host: CommandHost) {}

  /** Runs a command on one input. `handlerFor` makes what answers its calls. */
  async launch(
    source: CommandSource,
    input: string,
    handlerFor: (clock: Clock) => Handler,
    signal = this.host.signal,
  ): Promise<Launched> {
    const { tempDir, timeoutSeconds, warn } = this.host
    const program = await this.programOf(source)
    const relay = await (this.relay ??= startRelay(warn))
    const scratch = mkdtempSync(path.join(tempDir, 'dualgrade-sample-'))
    const [inputFile, outputFile] = [path.join(scratch, 'input.json'), path.join(scratch, 'output')]
    const message = `The command ran for more than command-timeout of ${timeoutSeconds} s.`
    const clock = new Clock(timeoutSeconds * 1000, new RunError('command-timeout', message))
    const token = relay.admit(handlerFor(clock))
    const own = { ANTHROPIC_BASE_URL: relay.url, ANTHROPIC_API_KEY: token, DUALGRADE_OUTPUT: outputFile }
    try {
      writeFileSync(inputFile, input)
      const ended = await runProcess(
        { ...program, environment: { ...program.environment, ...own } },
        AbortSignal.any([signal, clock.signal]),
        inputFile,
      )
      return resultOf(ended, outputFile, [token, ...this.host.secrets])
    } finally {
      clock.stop()
      relay.revoke(token)
      rmSync(scratch, { recursive: true, force: true })
    }
  }

  /** Runs a command up to its first request, which is not sent. With `countTokens`, counting is not a request. */
  async firstRequest(
    source: CommandSource,
    input: string,
    countTokens?: Handler['countTokens'],
  ): Promise<{ first: Exchange | undefined; launched: Launched }> {
    const seen = new AbortController()
    let first: Exchange | undefined
    const hold = (request: ProgramRequest): Promise<never> => {
      first ??= exchangeOf(request, this.host.secrets)
      seen.abort(new RunError('interrupted', 'The command was stopped at its first request.'))
      return new Promise(() => {})
    }
    const handler = { createMessage: hold, countTokens: countTokens ?? hold }
    const launched = await this.launch(
      source,
      input,
      () => handler,
      AbortSignal.any([this.host.signal, seen.signal]),
    )
    return { first, launched }
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.programs.values())
    ;(await this.relay)?.close()
    for (const copy of this.copies)
      await copy
        .remove()
        .catch((error: unknown) => this.host.warn(`The base's copy was left: ${messageOf(error)}`))
  }

  private programOf(source: CommandSource): Promise<Program> {
    const program = this.programs.get(source) ?? this.prepare(source)
    this.programs.set(source, program)
    return program
  }

  private async prepare({ base, ...source }: CommandSource): Promise<Program> {
    const { root, environment, secrets } = this.host
    for (const secret of secretsIn(environment)) secrets.add(secret)
    if (base) return prepareBase({ ...source, base }, this.host, (copy) => this.copies.push(copy))
    return { command: source.command, folder: path.resolve(root, source.folder), environment }
  }
}

function resultOf(
  { stdout, failure, stopped, ...ended }: Ended,
  outputFile: string,
  secrets: string[],
): Launched {
  const stderr = tailOf(ended.stderr, secrets)
  if (stopped) return { stderr, error: stopped }
  if (failure) {
    const where = stderr
      ? 'The log has the end of its standard error.'
      : 'It wrote nothing to standard error.'
    return { stderr, error: new RunError('command-exit', `The command ${failure}. ${where}`) }
  }
  try {
    const { text, isPrinted } = readOutput(outputFile, stdout)
    return { stderr, text: redact(text, secrets), isPrinted }
  } catch (error) {
    if (error instanceof RunError) return { stderr, error }
    throw error
  }
}
