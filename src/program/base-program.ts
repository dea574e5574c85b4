import { RunError } from '../input/run-error.js'
import type { BaseCopy } from './copy/base-copy.js'
import { BaseCopyError } from './copy/error.js'
import type { Home } from './copy/home.js'
import { Clock } from './clock.js'
import { withoutWithheld } from './environment.js'
import type { CommandHost, CommandSource } from './host.js'
import { tailOf } from './output.js'
import { runProcess, type Program } from './process.js'
import { watchSetup } from './setup-caveats.js'

const SETUP_MINUTES = 30

/** A program that is ready to run. */
export interface PreparedProgram extends Program {
  /** Where it runs, if not in the working tree. */
  copy?: BaseCopy
  /** Why a comparison with it may miss a change. */
  caveats: string[]
}

/** Makes the copy and runs `setup` there. `onCopy` gets the copy first, so that it is always removed. */
export async function prepareCopy(
  command: string,
  { setup, folder, copy: wanted }: CommandSource & { copy: object },
  host: CommandHost,
  home: Home,
  onCopy: (copy: BaseCopy) => void,
): Promise<PreparedProgram> {
  const copy = await wanted.make({
    folder,
    commands: setup === undefined ? [command] : [command, setup],
    hasSetup: setup !== undefined,
    environment: { ...host.environment, ...withoutWithheld(wanted.environment) },
    home,
    tempDir: host.tempDir,
    signal: host.signal,
  })
  onCopy(copy)
  const inCopy = (text: string): Program => ({
    command: copy.redirect(text),
    folder: copy.folder,
    environment: copy.environment,
  })
  const program = { ...inCopy(command), copy }
  if (setup === undefined) return { ...program, caveats: [] }
  const findCaveats = watchSetup(copy, program.command, setup)
  await runSetup(inCopy(setup), host)
  await copy.verify()
  return { ...program, caveats: await findCaveats() }
}

async function runSetup(setup: Program, { signal, secrets, log }: CommandHost): Promise<void> {
  log("Running setup in the base's copy.")
  const clock = new Clock(SETUP_MINUTES * 60_000, new RunError('command-timeout', 'Timed out.'))
  const ended = await runProcess(setup, AbortSignal.any([signal, clock.signal])).finally(() => clock.stop())
  signal.throwIfAborted()
  if (!ended.failure) return
  // Compilers and package managers print their errors to either stream.
  const printed = [ended.stdout, ended.stderr].map((stream) => tailOf(stream, secrets)).filter(Boolean)
  log(['The end of what setup printed:', ...printed].join('\n'))
  const cause = clock.signal.aborted ? `ran for more than ${SETUP_MINUTES} minutes` : ended.failure
  throw new BaseCopyError(
    `setup ${cause}, and the log has the end of what it printed`,
    'Fix setup. The base runs its own if it has one, so that fix counts once it is merged',
  )
}
