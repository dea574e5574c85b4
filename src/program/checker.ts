import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type PQueue from 'p-queue'
import type { Checker, CheckerJob } from '../grade/execution.js'
import { unpackCell } from '../input/json.js'
import { RunError } from '../input/run-error.js'
import { holdsSecret } from '../input/secrets.js'
import { fieldKey, type Fields, type Value } from '../input/values.js'
import type { Case } from '../suite/case.js'
import type { CheckerFailure } from '../suite/command-check.js'
import { withImpliedFields } from '../suite/filled-settings.js'
import { Clock } from './clock.js'
import { repositoryOf } from './copy/checkout.js'
import type { Environment } from './environment.js'
import { inWorkspace } from './fixture.js'
import type { CommandHost } from './host.js'
import { asciiJson } from './input.js'
import { tailOf, TOO_LARGE } from './output.js'
import { runProcess, type Ended, type Program } from './process.js'
import { makeScratch, removeScratch, scratchError } from './scratch.js'
import { programSecrets, withoutSecrets } from './secrets.js'

// The shell's codes for a program that is not executable, and for one that is not found.
const NOT_STARTED = [126, 127]
const TIMED_OUT = new RunError('command-timeout', 'Timed out.')

/** Runs `checks.command`, in the working tree or the sample's copy of the fixture, and with no relay. */
export class CommandChecker implements Checker {
  private readonly programs = new Map<string, Program>()

  constructor(
    private readonly host: CommandHost,
    private readonly slots: PQueue,
  ) {}

  check(job: CheckerJob): Promise<CheckerFailure | undefined> {
    return this.slots.add(async () => {
      const { tempDir, signal, warn } = this.host
      signal.throwIfAborted()
      const scratch = makeScratch(tempDir, 'check')
      try {
        return await this.runIn(scratch, job)
      } finally {
        await removeScratch(scratch, 'checks.command', warn)
      }
    })
  }

  private async runIn(scratch: string, job: CheckerJob): Promise<CheckerFailure | undefined> {
    const { tempDir, timeoutSeconds, signal } = this.host
    const [inputFile, outputFile] = [path.join(scratch, 'input.json'), path.join(scratch, 'output')]
    const input = inputOf(job)
    try {
      writeFileSync(inputFile, input)
      writeFileSync(outputFile, job.code)
    } catch (error) {
      throw scratchError(tempDir, error)
    }
    const program = inWorkspace(this.programOf(job), job.workspace)
    const environment = { ...program.environment, DUALGRADE_OUTPUT: outputFile, TMPDIR: scratch }
    const clock = new Clock(timeoutSeconds * 1000, TIMED_OUT)
    const ended = await runProcess(
      { ...program, environment },
      AbortSignal.any([signal, clock.signal]),
      inputFile,
    ).finally(() => clock.stop())
    return this.verdictOn(ended, scratch)
  }

  private verdictOn(ended: Ended, scratch: string): CheckerFailure | undefined {
    const { stopped, failure, exitCode } = ended
    const { timeoutSeconds, secrets } = this.host
    if (!stopped && !failure) return undefined
    // The folder's name differs each time, and would make equal failures look different.
    const printed = [ended.stdout, ended.stderr]
      .map(({ bytes, size }) => {
        const text = stripVTControlCharacters(bytes.toString()).replaceAll(scratch, '$TMPDIR')
        return tailOf({ bytes: Buffer.from(text), size }, secrets)
      })
      .filter(Boolean)
      .join('\n')
    if (stopped === TIMED_OUT)
      return { cause: `ran for more than command-timeout of ${timeoutSeconds} s`, printed }
    if (stopped === TOO_LARGE) return { cause: 'was stopped for printing too much', printed }
    if (stopped) throw stopped
    if (exitCode !== undefined && !NOT_STARTED.includes(exitCode ?? 0))
      return { cause: failure ?? '', printed }
    const lastLine = printed.slice(printed.lastIndexOf('\n') + 1)
    throw new RunError(
      'checker',
      `checks.command ${failure}, so it gave no verdict. Check that its program is installed and executable. ${lastLine}`.trim(),
    )
  }

  private programOf({ command, folder: relative }: CheckerJob): Program {
    const key = JSON.stringify([command, relative])
    const known = this.programs.get(key)
    if (known) return known
    const { root, environment, secrets } = this.host
    const folder = path.resolve(root, relative)
    // It can still read a .env file, and print what it finds there.
    for (const secret of programSecrets(environment, folder, root, command)) secrets.add(secret)
    const own = { DUALGRADE_HEAD: repositoryOf(folder) ?? root, DUALGRADE_ROOT: folder }
    const program = { command, folder, environment: { ...checkerEnvironment(environment, secrets), ...own } }
    this.programs.set(key, program)
    return program
  }
}

/** A secret can also be in a variable with an ordinary name. */
function checkerEnvironment(environment: Environment, secrets: Set<string>): Environment {
  return Object.fromEntries(
    Object.entries(withoutSecrets(environment)).filter(([, value]) => !holdsSecret(value, secrets)),
  )
}

function inputOf({ code, testCase, steps }: CheckerJob): string {
  return asciiJson(
    new Map<string, Value>([
      ['output', code],
      ['case', fieldsAsWritten(testCase)],
      ['steps', unpackCell(JSON.stringify(steps)) ?? []],
    ]),
  )
}

function fieldsAsWritten(testCase: Case): Fields {
  const spelling = (key: string): string => testCase.spellings.find((name) => fieldKey(name) === key) ?? key
  return new Map([...withImpliedFields(testCase)].map(([key, value]) => [spelling(key), value]))
}
