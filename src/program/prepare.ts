import path from 'node:path'
import type { BaseCopy, MakeCopy } from './copy/base-copy.js'
import { BaseCopyError } from './copy/error.js'
import type { Home } from './copy/home.js'
import { withoutWithheld, type Environment } from './environment.js'
import { readFixture, type Fixture } from './fixture.js'
import { driverCommand, type Target } from './function/target.js'
import type { CommandHost } from './host.js'
import { runWithin, tailOf, TIMED_OUT, type Program } from './process.js'
import { addSecrets } from './secrets.js'
import { watchSetup } from './setup-caveats.js'

const SETUP_MINUTES = 30

/** The user's program. */
export interface CommandSource {
  /** A shell command, or a function that one of our drivers calls. */
  runs: string | Target
  setup?: string | undefined
  /** The settings file's folder, relative to the root of the files. */
  folder: string
  /** The folder that each sample runs in a copy of, relative to `folder`. */
  fixture?: string | undefined
  /** Set when it runs in a copy of the repository, as the base does. `environment` has its own variables. */
  copy?: { make: MakeCopy; environment: Environment } | undefined
}

/** Such as "The command" or "The base's function". */
export function subjectOf({ runs, copy }: Pick<CommandSource, 'runs' | 'copy'>): string {
  return `The ${copy ? "base's " : ''}${typeof runs === 'string' ? 'command' : 'function'}`
}

/** A program that is ready to run. */
export interface PreparedProgram extends Program {
  /** Where it runs, if not in the working tree. */
  copy?: BaseCopy
  /** Why a comparison with it may miss a change. */
  caveats?: string[]
  fixture?: Fixture
}

/** For the base, makes the copy and runs `setup` there. The copy is added to `copies`, to be removed even after a failure. */
export async function prepareProgram(
  source: CommandSource,
  host: CommandHost,
  home: Home,
  copies: BaseCopy[],
): Promise<PreparedProgram> {
  const { runs, setup } = source
  const { root, environment, tempDir, signal } = host
  const folder = path.resolve(root, source.folder)
  const command = typeof runs === 'string' ? runs : driverCommand(runs, folder, root)
  let program: PreparedProgram = { command, folder, environment }
  addSecrets(host, { ...program, environment: { ...environment, ...source.copy?.environment } })
  if (source.copy) {
    const own = { ...environment, ...withoutWithheld(source.copy.environment) }
    const options = { folder: source.folder, command, setup, environment: own, home, tempDir, signal }
    const copy = await source.copy.make(options)
    copies.push(copy)
    program = {
      command: copy.paths.redirect(command),
      folder: copy.folder,
      environment: copy.environment,
      copy,
    }
    if (setup !== undefined) program.caveats = await runSetup(setup, program, copy, host)
    // The copy has a venv of its own, and it has no driver if Dualgrade is installed in the repository.
    if (typeof runs !== 'string') program.command = driverCommand(runs, copy.folder, copy.paths.copy)
    addSecrets(host, program)
  }
  if (source.fixture !== undefined) program.fixture = await readFixture(source.fixture, program, host)
  return program
}

async function runSetup(
  text: string,
  program: Program,
  copy: BaseCopy,
  host: CommandHost,
): Promise<string[]> {
  host.log("Running setup in the base's copy.")
  const findCaveats = watchSetup(copy, program.command, text)
  const setup = { ...program, command: copy.paths.redirect(text) }
  const { failure, stopped, stdout, stderr } = await runWithin(SETUP_MINUTES * 60, setup, host.signal)
  host.signal.throwIfAborted()
  addSecrets(host, setup)
  if (failure) {
    // Compilers and package managers print their errors to either stream.
    const printed = [stdout, stderr].map(({ bytes }) => tailOf(bytes, host.secrets)).filter(Boolean)
    host.log(['The end of what setup printed:', ...printed].join('\n'))
    throw new BaseCopyError(
      `setup ${stopped === TIMED_OUT ? `ran for more than ${SETUP_MINUTES} minutes` : failure}, and the log has the end of what it printed`,
      'Fix setup. The base runs its own if it has one, so that fix counts once it is merged',
    )
  }
  copy.verify()
  return findCaveats()
}
