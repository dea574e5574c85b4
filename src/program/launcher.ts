import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { ApiMessage, ProgramRequest } from '../claude/relay.js'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { redact } from '../input/secrets.js'
import type { BaseCopy } from './copy/base-copy.js'
import { exchangeOf, type Exchange } from './relay/recorder.js'
import { requestsText } from './relay/request-text.js'
import { startRelay, type Handler, type Relay } from './relay/server.js'
import { prepareBase, type PreparedProgram } from './base-program.js'
import { Clock } from './clock.js'
import type { CommandHost } from './host.js'
import { readOutput, tailOf } from './output.js'
import { runProcess, type Ended } from './process.js'
import { programSecrets } from './secrets.js'
import type { CommandSource } from './source.js'

/** How one start of a program ended. `unredacted` is set when `text` had a secret taken out. */
export type Launched = { stderr: string } & (
  { text: string; unredacted: string | undefined; isPrinted: boolean } | { error: RunError }
)

/** Starts programs behind the relay. The relay and the base's copy are made once, when first needed. */
export class Launcher {
  private relay: Promise<Relay> | undefined
  private readonly programs = new Map<CommandSource, Promise<PreparedProgram>>()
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
      return resultOf(ended, outputFile, token, this.host.secrets)
    } finally {
      clock.stop()
      relay.revoke(token)
      rmSync(scratch, { recursive: true, force: true })
    }
  }

  /**
   * Runs a command up to its first request, which is not sent. With `countTokens`, counting is not a request.
   * Nor is one of the `earlier` ones: it gets its earlier reply, and the last of them ends the run.
   */
  async firstRequest(
    source: CommandSource,
    input: string,
    countTokens?: Handler['countTokens'],
    earlier: Exchange[] = [],
  ): Promise<{ first: Exchange | undefined; launched: Launched }> {
    const seen = new AbortController()
    let first: Exchange | undefined
    const unused = new Set(earlier)
    const hold = (request: ProgramRequest): Promise<ApiMessage> => {
      const sent = exchangeOf(request, this.host.secrets)
      const same = [...unused].find((other) => requestsText([other]) === requestsText([sent]))
      if (same) unused.delete(same)
      else if (!seen.signal.aborted) first = sent
      if (same?.reply && unused.size > 0) return Promise.resolve(same.reply.value)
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

  programOf(source: CommandSource): Promise<PreparedProgram> {
    const program = this.programs.get(source) ?? this.prepare(source)
    this.programs.set(source, program)
    return program
  }

  private async prepare({ base, ...source }: CommandSource): Promise<PreparedProgram> {
    const { root, environment, secrets } = this.host
    const folder = path.resolve(root, source.folder)
    for (const secret of programSecrets(environment, folder, root)) secrets.add(secret)
    if (base) return prepareBase({ ...source, base }, this.host, (copy) => this.copies.push(copy))
    return { command: source.command, folder, environment, caveats: [] }
  }
}

function resultOf(
  { stdout, failure, stopped, ...ended }: Ended,
  outputFile: string,
  token: string,
  secrets: Set<string>,
): Launched {
  const stderr = tailOf(ended.stderr, [token, ...secrets])
  if (stopped) return { stderr, error: stopped }
  if (failure) {
    const where = stderr
      ? 'The log has the end of its standard error.'
      : 'It wrote nothing to standard error.'
    return { stderr, error: new RunError('command-exit', `The command ${failure}. ${where}`) }
  }
  try {
    const { text, isPrinted } = readOutput(outputFile, stdout)
    const real = redact(text, [token])
    const safe = redact(real, secrets)
    return { stderr, text: safe, unredacted: safe === real ? undefined : real, isPrinted }
  } catch (error) {
    if (error instanceof RunError) return { stderr, error }
    throw error
  }
}
