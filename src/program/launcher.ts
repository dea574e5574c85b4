import { messageOf } from '../input/faults.js'
import type { BaseCopy } from './copy/base-copy.js'
import { listHome, type Home } from './copy/home.js'
import type { CommandHost } from './host.js'
import { prepareProgram, type CommandSource } from './prepare.js'
import { Relay } from './relay/server.js'
import { Runner } from './runner.js'
import { removeLeftovers } from './scratch.js'

/** Gets each program ready once, when it is first needed, and cleans up after all of them. */
export class Launcher {
  private readonly opened = new Map<CommandSource, Promise<Runner>>()
  private readonly runners: Runner[] = []
  private readonly copies: BaseCopy[] = []
  private readonly leftoversRemoved: Promise<void>
  private home: Home | undefined

  constructor(protected readonly host: CommandHost) {
    this.leftoversRemoved = removeLeftovers(host.tempDir, host.warn)
  }

  /** Makes the base's copy, lists the fixture and imports a function. Throws a RunError if one of those fails. */
  open(source: CommandSource): Promise<Runner> {
    const runner = this.opened.get(source) ?? this.makeRunner(source)
    this.opened.set(source, runner)
    return runner
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.leftoversRemoved, ...this.opened.values()])
    for (const runner of this.runners) await runner.close()
    const warn = (error: unknown): void => this.host.warn(`The base's copy was left: ${messageOf(error)}`)
    for (const copy of this.copies) await copy.remove().catch(warn)
  }

  private async makeRunner(source: CommandSource): Promise<Runner> {
    // Listed before any program has run, so that a copy cannot read what the head writes there.
    this.home ??= listHome(this.host.environment)
    // They may be what fills the disk, or hold a port that the program needs.
    await this.leftoversRemoved
    const program = await prepareProgram(source, this.host, this.home, this.copies)
    const runner = new Runner(source, program, await new Relay(this.host.warn).listen(), this.host)
    this.runners.push(runner)
    if (typeof source.runs !== 'string') await runner.importFunction(source.runs)
    return runner
  }
}
