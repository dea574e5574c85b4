import { rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { ApiMessage, ProgramRequest } from '../claude/relay.js'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { redact } from '../input/secrets.js'
import type { Fields } from '../input/values.js'
import type { BaseCopy } from './copy/base-copy.js'
import { listHome, type Home } from './copy/home.js'
import { exchangeOf, type Exchange } from './relay/recorder.js'
import { requestsText } from './relay/request-text.js'
import { startRelay, type Handler, type Relay } from './relay/server.js'
import { prepareCopy, type PreparedProgram } from './base-program.js'
import { Clock } from './clock.js'
import { inWorkspace, makeWorkspace, readFixture, type Fixture, type Workspace } from './fixture.js'
import { Forks } from './function/forks.js'
import { functionFailure, jobFor, mayFork, readDescription } from './function/function.js'
import type { Signature } from './function/signature.js'
import { driverCommand, FunctionError, type Target } from './function/target.js'
import { subjectOf, type CommandHost, type CommandSource } from './host.js'
import { inputText } from './input.js'
import { readOutput, tailOf } from './output.js'
import { runProcess, type Ended, type Program } from './process.js'
import { makeScratch, removeLeftovers, scratchError } from './scratch.js'
import { programSecrets } from './secrets.js'

/** How one start of a program ended. `unredacted` is set when `text` had a secret taken out. */
export type Launched = { stderr: string } & (
  { text: string; unredacted: string | undefined; isPrinted: boolean } | { error: RunError }
)

export interface Replayed {
  /** Its first request that had no earlier reply. The program was stopped there. */
  unexpected: Exchange | undefined
  /** How many of the earlier requests it did not make. */
  unsent: number
  launched: Launched
}

interface StartOptions {
  signal: AbortSignal
  workspace: Workspace | undefined
  /** Does not fork. A fork repeats what the import made, such as a timestamp, which another run would not. */
  importsAgain?: boolean
}

/** Starts programs behind a relay. Each program's relay and copy are made once, when first needed. */
export class Launcher {
  private readonly relays = new Map<CommandSource, Promise<Relay>>()
  private readonly programs = new Map<CommandSource, Promise<PreparedProgram>>()
  private readonly signatures = new Map<CommandSource, Promise<Signature>>()
  private readonly forks = new Map<CommandSource, Forks>()
  private readonly fixtures = new Map<CommandSource, Promise<Fixture>>()
  private readonly copies: BaseCopy[] = []
  private readonly leftoversRemoved: Promise<void>

  private home: Home | undefined

  constructor(private readonly host: CommandHost) {
    this.leftoversRemoved = removeLeftovers(host.tempDir, host.warn)
  }

  /** Runs a program on one input. `handlerFor` makes what answers its calls. */
  async launch(
    source: CommandSource,
    input: Fields,
    handlerFor: (clock: Clock) => Handler,
    { signal = this.host.signal, workspace, importsAgain = false }: Partial<StartOptions> = {},
  ): Promise<Launched> {
    const { runs } = source
    const job = typeof runs === 'string' ? input : jobFor(runs, await this.signatureOf(source, runs), input)
    return this.start(source, await inputText(job), handlerFor, { signal, workspace, importsAgain })
  }

  /** A fresh copy of the program's fixture, if it has one. The caller removes it. */
  async openWorkspace(source: CommandSource, caseId: string, repeat = 0): Promise<Workspace | undefined> {
    const fixture = await this.fixtureOf(source)
    return fixture && makeWorkspace(fixture, [caseId, repeat], this.host)
  }

  /** Lists the program's fixture, once. */
  async fixtureOf(source: CommandSource): Promise<Fixture | undefined> {
    if (source.fixture === undefined) return undefined
    const program = await this.programOf(source)
    const known = this.fixtures.get(source)
    if (known) return known
    // The program runs in a copy of that folder, so it may load a .env from there.
    const folder = path.resolve(program.folder, source.fixture)
    for (const secret of programSecrets({}, folder, this.host.root)) this.host.secrets.add(secret)
    const fixture = readFixture(source.fixture, program)
    this.fixtures.set(source, fixture)
    return fixture
  }

  /** Imports a function, once. Throws a FunctionError if it cannot be called. */
  signatureOf(source: CommandSource, target: Target): Promise<Signature> {
    const signature = this.signatures.get(source) ?? this.importFunction(source, target)
    this.signatures.set(source, signature)
    return signature
  }

  private async importFunction(source: CommandSource, target: Target): Promise<Signature> {
    const called = new AbortController()
    const refuse = (): Promise<never> => {
      const problem =
        'importing the file calls the model. Move that call into a function, or under a main guard.'
      called.abort(new FunctionError(target, problem))
      return new Promise(() => {})
    }
    const workspace = await this.openWorkspace(source, '')
    // A fork would keep the paths of the copy that the import ran in.
    const forks = mayFork(target) && !workspace ? new Forks() : undefined
    if (forks) this.forks.set(source, forks)
    const launched = await this.start(
      source,
      JSON.stringify({ mayFork: forks !== undefined }),
      () => ({ createMessage: refuse, countTokens: refuse }),
      { signal: AbortSignal.any([this.host.signal, called.signal]), workspace },
      forks?.start.bind(forks),
    ).finally(() => workspace?.remove())
    if ('error' in launched) {
      const { error, stderr } = launched
      if (stderr) this.host.log(`${subjectOf(source)} could not be loaded:\n${stderr.replace(/^/gm, '│ ')}`)
      throw error
    }
    const { forkObstacle, ...signature } = await readDescription(target, launched.text)
    if (forkObstacle && !source.copy)
      this.host.log(
        `Each sample imports ${target.file} again, which is slower, since the import ${forkObstacle}.`,
      )
    return signature
  }

  private async start(
    source: CommandSource,
    input: string,
    handlerFor: (clock: Clock) => Handler,
    { signal, workspace, importsAgain }: StartOptions,
    run: (program: Program, signal: AbortSignal, inputFile: string) => Promise<Ended> = runProcess,
  ): Promise<Launched> {
    const { tempDir, timeoutSeconds, secrets } = this.host
    const prepared = await this.programOf(source)
    const program = inWorkspace(prepared, workspace)
    const relay = await this.relayOf(source)
    const files = makeSampleFiles(tempDir, input)
    if (files instanceof RunError) return { stderr: '', error: files }
    const { scratch, inputFile, outputFile } = files
    const message = `${subjectOf({ ...source, copy: undefined })} ran for more than command-timeout of ${timeoutSeconds} s.`
    const clock = new Clock(timeoutSeconds * 1000, new RunError('command-timeout', message))
    const forks = importsAgain ? undefined : this.forks.get(source)
    const shared = forks?.key ? { key: forks.key, address: forks.newAddress() } : undefined
    const token = relay.admit(handlerFor(clock), shared)
    const own = {
      ANTHROPIC_BASE_URL: relay.url,
      ANTHROPIC_API_KEY: token,
      DUALGRADE_OUTPUT: outputFile,
      DUALGRADE_ROOT: prepared.folder,
    }
    const sample = { ...program, environment: { ...program.environment, ...own } }
    const stop = AbortSignal.any([signal, clock.signal])
    try {
      const ended = await (forks && shared
        ? forks.run(sample, stop, inputFile, shared.address)
        : run(sample, stop, inputFile))
      return resultOf(source, ended, outputFile, [token, shared?.key ?? token], secrets)
    } finally {
      clock.stop()
      relay.revoke(token)
      rmSync(scratch, { recursive: true, force: true })
    }
  }

  /**
   * Runs a command on earlier replies, once for each input, and sends nothing. With `countTokens`, counting is not a request.
   * A copy's paths are read as those of the working tree.
   */
  async replay(
    source: CommandSource,
    caseId: string,
    [first = new Map(), ...later]: Fields[],
    earlier: Exchange[],
    countTokens?: Handler['countTokens'],
  ): Promise<Replayed> {
    const { copy } = await this.programOf(source)
    const textOf = (sent: Exchange): string => copy?.restore(requestsText([sent])) ?? requestsText([sent])
    const seen = new AbortController()
    let unexpected: Exchange | undefined
    const unsent = new Set(earlier)
    const answer = (request: ProgramRequest): Promise<ApiMessage> => {
      const sent = exchangeOf(request, this.host.secrets)
      const same = [...unsent].find((other) => textOf(other) === textOf(sent))
      if (same) unsent.delete(same)
      else if (!seen.signal.aborted) unexpected = sent
      if (same?.reply) return Promise.resolve(same.reply.value)
      seen.abort(
        new RunError('interrupted', 'The command was stopped at a request that has no earlier reply.'),
      )
      return new Promise(() => {})
    }
    const handler = { createMessage: answer, countTokens: countTokens ?? answer }
    const workspace = await this.openWorkspace(source, caseId)
    const options = {
      signal: AbortSignal.any([this.host.signal, seen.signal]),
      workspace,
      importsAgain: true,
    }
    let ended: Launched
    try {
      ended = await this.launch(source, first, () => handler, options)
      for (const input of later)
        if ('text' in ended) ended = await this.launch(source, input, () => handler, options)
    } finally {
      await workspace?.remove()
    }
    const launched = copy && 'text' in ended ? { ...ended, text: copy.restore(ended.text) } : ended
    return { unexpected, unsent: unsent.size, launched }
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.leftoversRemoved, ...this.programs.values()])
    for (const forks of this.forks.values()) await forks.close()
    for (const relay of await Promise.all(this.relays.values())) relay.close()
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

  private relayOf(source: CommandSource): Promise<Relay> {
    const relay = this.relays.get(source) ?? startRelay(this.host.warn)
    this.relays.set(source, relay)
    return relay
  }

  private async prepare({ copy, ...source }: CommandSource): Promise<PreparedProgram> {
    const { root, environment, secrets } = this.host
    const folder = path.resolve(root, source.folder)
    const { runs } = source
    const command = typeof runs === 'string' ? runs : driverCommand(runs, folder, root)
    for (const secret of programSecrets({ ...environment, ...copy?.environment }, folder, root, command))
      secrets.add(secret)
    // Listed before any program has run, so that a copy cannot read what the head writes there.
    this.home ??= listHome(environment)
    // They may be what fills the disk, or hold a port that the program needs.
    await this.leftoversRemoved
    if (!copy) return { command, folder, environment, caveats: [] }
    const program = await prepareCopy(command, { ...source, copy }, this.host, this.home, (made) =>
      this.copies.push(made),
    )
    // The copy has a venv of its own, and it has no driver if Dualgrade is installed in the repository.
    return typeof runs === 'string'
      ? program
      : { ...program, command: driverCommand(runs, program.folder, program.copy?.root ?? root) }
  }
}

function makeSampleFiles(
  tempDir: string,
  input: string,
): Record<'scratch' | 'inputFile' | 'outputFile', string> | RunError {
  let scratch: string | undefined
  try {
    scratch = makeScratch(tempDir, 'sample')
    const inputFile = path.join(scratch, 'input.json')
    writeFileSync(inputFile, input)
    return { scratch, inputFile, outputFile: path.join(scratch, 'output') }
  } catch (error) {
    if (scratch) rmSync(scratch, { recursive: true, force: true })
    return scratchError(tempDir, error)
  }
}

function resultOf(
  { runs }: CommandSource,
  { stdout, failure, stopped, ...ended }: Ended,
  outputFile: string,
  tokens: string[],
  secrets: Set<string>,
): Launched {
  const withoutTokens = (text: string): string =>
    tokens.reduce((rest, own) => rest.replaceAll(own, '***'), text)
  const stderr = withoutTokens(tailOf(ended.stderr, secrets))
  if (stopped) return { stderr, error: stopped }
  if (failure && typeof runs === 'string') {
    const where = stderr
      ? 'The log has the end of its standard error.'
      : 'It wrote nothing to standard error.'
    return { stderr, error: new RunError('command-exit', `The command ${failure}. ${where}`) }
  }
  try {
    const { text, isPrinted } = readOutput(outputFile, stdout)
    const real = withoutTokens(text)
    const safe = redact(real, secrets)
    if (typeof runs !== 'string' && (failure || isPrinted))
      throw functionFailure(runs, { ...ended, failure }, safe)
    return { stderr, text: safe, unredacted: safe === real ? undefined : real, isPrinted }
  } catch (error) {
    if (error instanceof RunError) return { stderr, error }
    throw error
  }
}
