import PQueue from 'p-queue'
import type { Claude } from '../claude/claude.js'
import type { RunError } from '../input/run-error.js'
import { TextPool } from '../input/text-pool.js'
import type { Fields } from '../input/values.js'
import { CommandChecker } from './checker.js'
import { EarlyFailures } from './early-failures.js'
import type { Workspace } from './fixture.js'
import type { CommandHost } from './host.js'
import { Launcher } from './launcher.js'
import { subjectOf, type CommandSource } from './prepare.js'
import { Recorder, type Caller, type Exchange } from './relay/recorder.js'
import { quoted, type Launched } from './runner.js'

/** One sample for a program to make. */
interface Draw {
  source: CommandSource
  caller: Caller
  caseId: string
  input: Fields
  workspace?: Workspace | undefined
}

type Recorded = { exchanges: Exchange[] } & (Launched | { error: RunError })

const MAX_LOGGED = { failed: 50, succeeded: 3 }

/** Makes a session's samples that come from programs. */
export class Commands extends Launcher {
  readonly checker: CommandChecker
  private readonly workspaces: PQueue
  private readonly failures = new Map<CommandSource, EarlyFailures>()
  private readonly requests = new TextPool()
  private readonly logged = { failed: new Set<string>(), succeeded: new Set<string>() }

  constructor(
    host: CommandHost,
    private readonly claude: Claude,
    /** Shared by the programs and checkers of all suites of a run. */
    private readonly slots: PQueue,
  ) {
    super(host)
    // A copy stays while its sample is graded. Without a limit, every waiting sample would have one on disk.
    this.workspaces = new PQueue({ concurrency: slots.concurrency * 2 })
    this.checker = new CommandChecker(host, slots)
  }

  run(draw: Draw): Promise<Recorded> {
    const failures = this.failures.get(draw.source) ?? new EarlyFailures()
    this.failures.set(draw.source, failures)
    return this.slots.add(async () => {
      if (this.claude.stopped) throw this.claude.stopped
      return failures.unlessAllFail(draw.caseId, () => this.answer(draw))
    })
  }

  /** As `Runner.openWorkspace`, once there is room for another copy. */
  async openWorkspace(source: CommandSource, caseId: string, repeat: number): Promise<Workspace | undefined> {
    if (source.fixture === undefined) return undefined
    const release = await new Promise<() => void>((grant) => {
      void this.workspaces.add(() => new Promise<void>(grant))
    })
    try {
      if (this.claude.stopped) throw this.claude.stopped
      const workspace = await (await this.open(source)).openWorkspace(caseId, repeat)
      return workspace && { ...workspace, remove: () => workspace.remove().finally(release) }
    } catch (error) {
      release()
      throw error
    }
  }

  private async answer({ source, caller, caseId, input, workspace }: Draw): Promise<Recorded> {
    const runner = await this.open(source)
    const recorder = new Recorder(this.claude.relay, caller, this.host.secrets, this.requests)
    const launched = await runner.launch(input, { handlerFor: (clock) => recorder.handler(clock), workspace })
    const { exchanges, failure } = await recorder.finish()

    const outcome = 'error' in launched ? 'failed' : 'succeeded'
    const [logged, { stderr }] = [this.logged[outcome], launched]
    if (stderr && !logged.has(stderr) && logged.size < MAX_LOGGED[outcome] && !this.host.signal.aborted) {
      logged.add(stderr)
      this.host.log(`${subjectOf(source)} ${outcome} on ${caseId}. Its standard error:\n${quoted(stderr)}`)
    }
    // After a failed call, what a program prints is its fallback and not an answer.
    return failure ? { exchanges, error: failure } : { exchanges, ...launched }
  }
}
