import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type PQueue from 'p-queue'
import type { Checker, CheckerJob } from '../grade/execution.js'
import { unpackCell } from '../input/json.js'
import { RunError } from '../input/run-error.js'
import { fieldKey, type Value } from '../input/values.js'
import type { CheckerFailure } from '../suite/command-check.js'
import { withImpliedFields } from '../suite/filled-settings.js'
import { repositoryOf } from './copy/paths.js'
import { inWorkspace } from './fixture.js'
import type { CommandHost } from './host.js'
import { asciiJson } from './input.js'
import { runWithin, tailOf, TIMED_OUT, TOO_LARGE } from './process.js'
import { withScratch } from './scratch.js'
import { addSecrets, withoutSecrets } from './secrets.js'

// The shell's codes for a program that is not executable, and for one that is not found.
const NOT_STARTED = [126, 127]

/** Runs `checks.command`, in the working tree or the sample's copy of the fixture, and with no relay. */
export class CommandChecker implements Checker {
  private readonly searched = new Set<string>()

  constructor(
    private readonly host: CommandHost,
    private readonly slots: PQueue,
  ) {}

  check(job: CheckerJob): Promise<CheckerFailure | undefined> {
    return this.slots.add(async () => {
      this.host.signal.throwIfAborted()
      const files = { 'input.json': inputOf(job), output: job.code }
      return withScratch(this.host, 'check', files, (scratch) => this.runIn(scratch, job))
    })
  }

  private async runIn(scratch: string, job: CheckerJob): Promise<CheckerFailure | undefined> {
    const { root, environment, secrets, timeoutSeconds, signal } = this.host
    const folder = path.resolve(root, job.folder)
    const program = { command: job.command, folder, environment, inputFile: path.join(scratch, 'input.json') }
    // It can still read a .env file, and print what it finds there. Those of a fixture were read with it.
    const key = `${folder}\0${job.command}`
    if (!this.searched.has(key)) addSecrets(this.host, program)
    this.searched.add(key)
    const checker = inWorkspace(
      { ...program, environment: withoutSecrets(environment, secrets) },
      job.workspace,
      {
        DUALGRADE_HEAD: repositoryOf(folder) ?? root,
        DUALGRADE_ROOT: folder,
        DUALGRADE_OUTPUT: path.join(scratch, 'output'),
        TMPDIR: scratch,
      },
    )
    const { stopped, failure, exitCode, stdout, stderr } = await runWithin(timeoutSeconds, checker, signal)

    // The folder's name differs each time, and would make equal failures look different.
    const printed = [stdout, stderr]
      .map(({ bytes }) => stripVTControlCharacters(bytes.toString()).replaceAll(scratch, '$TMPDIR'))
      .flatMap((text) => tailOf(text, secrets) || [])
      .join('\n')
    if (stopped === TIMED_OUT)
      return { cause: `ran for more than command-timeout of ${timeoutSeconds} s`, printed }
    if (stopped === TOO_LARGE) return { cause: 'was stopped for printing too much', printed }
    if (stopped) throw stopped
    if (!failure) return undefined
    if (exitCode !== undefined && !NOT_STARTED.includes(exitCode ?? 0)) return { cause: failure, printed }
    const message = `checks.command ${failure}, so it gave no verdict. Check that its program is installed and executable. ${printed.split('\n').at(-1)}`
    throw new RunError('checker', message.trim())
  }
}

/** The case's fields are spelt as the user wrote them. */
function inputOf({ code, testCase, steps }: CheckerJob): string {
  const spelling = (key: string): string => testCase.spellings.find((name) => fieldKey(name) === key) ?? key
  const fields = new Map([...withImpliedFields(testCase)].map(([key, value]) => [spelling(key), value]))
  const input = { output: code, case: fields, steps: unpackCell(JSON.stringify(steps)) ?? [] }
  return asciiJson(new Map(Object.entries<Value>(input)))
}
