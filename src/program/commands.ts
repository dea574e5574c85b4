import PQueue from 'p-queue'
import type { Claude } from '../claude/claude.js'
import type { ProgramRequest } from '../claude/relay.js'
import { readReply } from '../claude/request.js'
import { outputOfReply, outputOfText, type Output } from '../grade/output.js'
import type { RunError } from '../input/run-error.js'
import { TextPool } from '../input/text-pool.js'
import type { Fields } from '../input/values.js'
import { Recorder, type Caller, type Exchange } from './relay/recorder.js'
import type { PreparedProgram } from './base-program.js'
import { CommandChecker } from './checker.js'
import { EarlyFailures } from './early-failures.js'
import type { Fixture, Workspace } from './fixture.js'
import type { Signature } from './function/signature.js'
import type { Target } from './function/target.js'
import { subjectOf, type CommandHost, type CommandSource } from './host.js'
import { Launcher, type Launched, type Replayed } from './launcher.js'

/** One sample for a command to make. */
export interface CommandDraw {
  source: CommandSource
  caller: Caller
  caseId: string
  input: Fields
  workspace?: Workspace | undefined
}

export type CommandAnswer = { exchanges: Exchange[] } & (
  { output: Output; unredacted: string | undefined; isPrinted: boolean } | { error: RunError }
)

const MAX_LOGGED = { failed: 50, succeeded: 3 }

/** Makes a session's samples that come from commands. */
export class Commands {
  /** It shares the programs' slots. */
  readonly checker: CommandChecker
  private readonly launcher: Launcher
  private readonly workspaces: PQueue
  private readonly failures = new Map<CommandSource, EarlyFailures>()
  private readonly requests = new TextPool()
  private readonly logged = { failed: new Set<string>(), succeeded: new Set<string>() }

  constructor(
    private readonly host: CommandHost,
    private readonly claude: Claude,
    /** Shared by all suites of a run. */
    private readonly slots: PQueue,
  ) {
    this.launcher = new Launcher(host)
    // A copy stays while its sample is graded. Without a limit, every waiting sample would have one on disk.
    this.workspaces = new PQueue({ concurrency: slots.concurrency * 2 })
    this.checker = new CommandChecker(host, slots)
  }

  run(draw: CommandDraw): Promise<CommandAnswer> {
    const failures = this.failures.get(draw.source) ?? new EarlyFailures()
    this.failures.set(draw.source, failures)
    return this.slots.add(async () => {
      if (this.claude.stopped) throw this.claude.stopped
      return failures.unlessAllFail(draw.caseId, () => this.answer(draw))
    })
  }

  /** As `Launcher.openWorkspace`, once there is room for another copy. */
  async openWorkspace(source: CommandSource, caseId: string, repeat: number): Promise<Workspace | undefined> {
    if (source.fixture === undefined) return undefined
    const release = await new Promise<() => void>((grant) => {
      void this.workspaces.add(() => new Promise<void>(grant))
    })
    try {
      if (this.claude.stopped) throw this.claude.stopped
      const workspace = await this.launcher.openWorkspace(source, caseId, repeat)
      return workspace && { ...workspace, remove: () => workspace.remove().finally(release) }
    } catch (error) {
      release()
      throw error
    }
  }

  fixtureOf(source: CommandSource): Promise<Fixture | undefined> {
    return this.launcher.fixtureOf(source)
  }

  /** Starts the command once more, and answers it from `earlier`. */
  async replay(
    source: CommandSource,
    caseId: string,
    inputs: Fields[],
    earlier: Exchange[],
  ): Promise<Replayed> {
    const count = async (request: ProgramRequest): Promise<unknown> =>
      (await this.claude.relay.countTokens(request, { mayLackModel: true })).value
    return this.launcher.replay(source, caseId, inputs, earlier, count)
  }

  signatureOf(source: CommandSource, target: Target): Promise<Signature> {
    return this.launcher.signatureOf(source, target)
  }

  /** How a command that has been started was run. */
  programOf(source: CommandSource): Promise<PreparedProgram> {
    return this.launcher.programOf(source)
  }

  close(): Promise<void> {
    return this.launcher.close()
  }

  private async answer(draw: CommandDraw): Promise<CommandAnswer> {
    const recorder = new Recorder(this.claude.relay, draw.caller, this.host.secrets, this.requests)
    const launched = await this.launcher.launch(draw.source, draw.input, (clock) => recorder.handler(clock), {
      workspace: draw.workspace,
    })
    const { exchanges, failure } = await recorder.finish()
    this.logStandardError(draw, launched)

    // After a failed call, what a program prints is its fallback and not an answer.
    if (failure) return { exchanges, error: failure }
    if ('error' in launched) return { exchanges, error: launched.error }
    const { text, unredacted, isPrinted } = launched
    return { exchanges, output: { ...outputOf(unredacted ?? text, exchanges), text }, unredacted, isPrinted }
  }

  private logStandardError({ source, caseId }: CommandDraw, launched: Launched): void {
    const outcome = 'error' in launched ? 'failed' : 'succeeded'
    const [logged, { stderr }] = [this.logged[outcome], launched]
    if (!stderr || logged.has(stderr) || logged.size === MAX_LOGGED[outcome] || this.host.signal.aborted)
      return
    logged.add(stderr)
    const whose = subjectOf(source)
    this.host.log(`${whose} ${outcome} on ${caseId}. Its standard error:\n${stderr.replace(/^/gm, '│ ')}`)
  }
}

/** An output that is a reply as it came has that reply's stop reason, so one that was cut off is known to be. */
function outputOf(text: string, exchanges: Exchange[]): Output {
  const replies = exchanges.flatMap(({ reply }) => (reply ? [readReply(reply.value)] : []))
  const same = replies.findLast((reply) => reply.text.trim() === text.trim())
  return same ? outputOfReply({ text, stopReason: same.stopReason }) : outputOfText(text)
}
