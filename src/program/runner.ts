import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { RunError } from '../input/run-error.js'
import { redact } from '../input/secrets.js'
import type { Fields } from '../input/values.js'
import { Clock } from './clock.js'
import { inWorkspace, makeWorkspace, type Workspace } from './fixture.js'
import { Forks } from './function/forks.js'
import { functionFailure, jobFor, mayFork, readDescription } from './function/function.js'
import { bindArguments, type Signature } from './function/signature.js'
import { FunctionError, type Target } from './function/target.js'
import type { CommandHost } from './host.js'
import { inputText } from './input.js'
import { subjectOf, type CommandSource, type PreparedProgram } from './prepare.js'
import { MAX_OUTPUT_BYTES, runProcess, tailOf, TOO_LARGE, type Captured, type Ended } from './process.js'
import type { Handler, Relay, Sender } from './relay/server.js'
import { withScratch } from './scratch.js'

/** How one start of a program ended. `unredacted` is set when `text` had a secret taken out. */
export type Launched = { stderr: string } & (
  { text: string; unredacted: string | undefined; isPrinted: boolean } | { error: RunError }
)

interface LaunchOptions {
  /** Makes what answers the program's calls. */
  handlerFor: (clock: Clock) => Handler
  /** Stops this start alone. */
  signal?: AbortSignal
  workspace?: Workspace | undefined
  /** Does not fork. A fork repeats what the import made, such as a timestamp, which another run would not. */
  importsAgain?: boolean
}

/** Starts one program behind its relay. */
export class Runner {
  /** That of a function, once it is imported. */
  signature: Signature = { parameters: [], source: '' }
  private readonly forks = new Forks()

  constructor(
    readonly source: CommandSource,
    readonly program: PreparedProgram,
    private readonly relay: Relay,
    readonly host: CommandHost,
  ) {}

  /** Reads a function's signature. Throws a FunctionError if it cannot be called. */
  async importFunction(target: Target): Promise<void> {
    const { source, host, forks } = this
    const called = new AbortController()
    const refuse = (): Promise<never> => {
      const problem =
        'importing the file calls the model. Move that call into a function, or under a main guard.'
      called.abort(new FunctionError(target, problem))
      return new Promise(() => {})
    }
    const handlerFor = (): Handler => ({ createMessage: refuse, countTokens: refuse })
    const workspace = await this.openWorkspace('')
    // A fork would keep the paths of the copy that the import ran in.
    const job = { mayFork: mayFork(target) && !workspace }
    const launched = await this.start(
      JSON.stringify(job),
      { handlerFor, signal: called.signal, workspace },
      job.mayFork ? (program, signal) => forks.start(program, signal) : runProcess,
    ).finally(() => workspace?.remove())
    if ('error' in launched) {
      if (launched.stderr) host.log(`${subjectOf(source)} could not be loaded:\n${quoted(launched.stderr)}`)
      throw launched.error
    }
    this.signature = await readDescription(target, launched.text)
    const { forkObstacle } = this.signature
    if (forkObstacle && !source.copy)
      host.log(`Each sample imports ${target.file} again, which is slower, since the import ${forkObstacle}.`)
  }

  /** A fresh copy of the program's fixture, if it has one. The caller removes it. */
  async openWorkspace(caseId: string, repeat = 0): Promise<Workspace | undefined> {
    return this.program.fixture && makeWorkspace(this.program.fixture, [caseId, repeat], this.host)
  }

  /** What a command reads of an input, or a function's arguments. */
  argumentsFor(input: Fields): Fields {
    const { runs } = this.source
    return typeof runs === 'string' ? input : bindArguments(runs, this.signature, input)
  }

  /** Runs the program on one input. */
  async launch(input: Fields, options: LaunchOptions): Promise<Launched> {
    const given = this.argumentsFor(input)
    const job = await inputText(typeof this.source.runs === 'string' ? given : jobFor(this.signature, given))
    const sender = options.importsAgain ? undefined : this.forks.newSender()
    if (!sender) return this.start(job, options, runProcess)
    return this.start(job, options, (program, signal) => this.forks.run(program, signal, sender), sender)
  }

  async close(): Promise<void> {
    await this.forks.close()
    this.relay.close()
  }

  private start(
    input: string,
    { handlerFor, signal = this.host.signal, workspace }: LaunchOptions,
    run: typeof runProcess,
    sender?: Sender,
  ): Promise<Launched> {
    const { source, program, relay, host } = this
    return withScratch(host, 'sample', { 'input.json': input }, async (scratch) => {
      const [inputFile, outputFile] = [path.join(scratch, 'input.json'), path.join(scratch, 'output')]
      const message = `${subjectOf({ runs: source.runs })} ran for more than command-timeout of ${host.timeoutSeconds} s.`
      const clock = new Clock(host.timeoutSeconds * 1000, new RunError('command-timeout', message))
      const token = relay.admit(handlerFor(clock), sender)
      const sample = inWorkspace({ ...program, inputFile }, workspace, {
        ANTHROPIC_BASE_URL: relay.url,
        ANTHROPIC_API_KEY: token,
        DUALGRADE_OUTPUT: outputFile,
        DUALGRADE_ROOT: program.folder,
      })
      const ended = await run(sample, AbortSignal.any([host.signal, signal, clock.signal])).finally(() => {
        clock.stop()
        relay.revoke(token)
      })
      const hideTokens = (text: string): string =>
        text.replaceAll(token, '***').replaceAll(sender?.key ?? token, '***')
      return this.resultOf(ended, outputFile, hideTokens)
    }).catch((error: unknown) => {
      if (error instanceof RunError && error.kind === 'temp-folder') return { stderr: '', error }
      throw error
    })
  }

  private resultOf(ended: Ended, outputFile: string, hideTokens: (text: string) => string): Launched {
    const { runs } = this.source
    const stderr = hideTokens(tailOf(ended.stderr.bytes, this.host.secrets))
    if (ended.stopped) return { stderr, error: ended.stopped }
    if (ended.failure && typeof runs === 'string') {
      const where = stderr
        ? 'The log has the end of its standard error.'
        : 'It wrote nothing to standard error.'
      return { stderr, error: new RunError('command-exit', `The command ${ended.failure}. ${where}`) }
    }
    const output = readOutput(outputFile, ended.stdout)
    if (output instanceof RunError) return { stderr, error: output }
    const real = hideTokens(output.text)
    const text = redact(real, this.host.secrets)
    if (typeof runs !== 'string' && (ended.failure || output.isPrinted))
      return { stderr, error: functionFailure(runs, ended, text) }
    return { ...output, stderr, text, unredacted: text === real ? undefined : real }
  }
}

/** Sets a program's lines apart from ours in the log. */
export const quoted = (text: string): string => text.replace(/^/gm, '│ ')

/** The file if the program wrote it, and otherwise its standard output, less the line break that ends it. */
function readOutput(file: string, stdout: Captured): { text: string; isPrinted: boolean } | RunError {
  const written = statSync(file, { throwIfNoEntry: false })
  if (written && !written.isFile())
    return new RunError('command-output', 'DUALGRADE_OUTPUT must be a file. Write the answer to that path.')
  if ((written ?? stdout).size > MAX_OUTPUT_BYTES) return TOO_LARGE
  const bytes = written ? readFileSync(file) : stdout.bytes
  if (!isUtf8(bytes))
    return new RunError('command-output', "The command's output is not UTF-8. Have it write UTF-8 text.")
  return { text: new TextDecoder().decode(bytes).replace(/\r?\n$/, ''), isPrinted: !written }
}
