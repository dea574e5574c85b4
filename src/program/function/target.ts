import { existsSync } from 'node:fs'
import path from 'node:path'
import { bundlePath } from '../../input/bundle-path.js'
import { relativeTo } from '../../input/files.js'
import { RunError } from '../../input/run-error.js'
import { splitReference } from '../../prompt/source/reference.js'
import { ancestorsOf, repositoryOf } from '../copy/paths.js'
import { isWindows } from '../process.js'

/** The function that a suite calls. */
export interface Target {
  /** Relative to the settings file's folder. */
  file: string
  /** Such as `write_query` or `Agent.answer`. */
  name: string
}

/** `written` is relative to the root, as `folder` is. */
export function targetOf(written: string, folder: string): Target {
  const { file, name = '' } = splitReference(written)
  return { file: relativeTo(folder, path.resolve(file)), name }
}

export const isPython = ({ file }: Target): boolean => /\.py$/i.test(file)

/** The function cannot be called, or it failed. `help` is too long for a row of the report. */
export class FunctionError extends RunError {
  constructor(
    target: Target,
    problem: string,
    private readonly help = '',
  ) {
    super('command-exit', `${path.basename(target.file)}#${target.name}: ${problem}`)
  }

  get withHelp(): string {
    return `${this.message}\n${this.help}`.trim()
  }
}

export function needsWrapper(target: Target, problem: string): FunctionError {
  const example = isPython(target)
    ? [
        'from app.sql import write_query',
        'def answer(question):',
        '    return write_query(Anthropic(), Request(text=question))',
      ]
    : [
        "import { writeQuery } from '../app/sql.js'",
        'export const answer = (question) =>',
        '  writeQuery(new Anthropic(), { text: question })',
      ]
  const advice =
    'For a client, a request or any other object, set function to a wrapper that takes and returns plain data:'
  return new FunctionError(target, problem, [advice, ...example.map((line) => `  ${line}`)].join('\n'))
}

/** The shell command that starts the driver in `folder`. The project's venv is looked for up to `root`. */
export function driverCommand(target: Target, folder: string, root: string): string {
  const driver = bundlePath('drivers', isPython(target) ? 'driver.py' : 'driver.mjs')
  const interpreter = isPython(target) ? pythonFor(path.resolve(folder, target.file), root) : 'node'
  return [interpreter, driver, target.file, target.name].map(shellWord).join(' ')
}

function pythonFor(file: string, root: string): string {
  const folders = ancestorsOf(file)
  const python = isWindows ? 'Scripts/python.exe' : 'bin/python'
  const inVenv = folders
    .slice(0, folders.indexOf(repositoryOf(file) ?? root) + 1)
    .flatMap((folder) => ['.venv', 'venv'].map((name) => path.join(folder, name, python)))
    .find(existsSync)
  return inVenv ?? (isWindows ? 'python' : 'python3')
}

function shellWord(text: string): string {
  if (/^[\w./-]+$/.test(text)) return text
  return isWindows ? `"${text}"` : `'${text.replaceAll("'", `'\\''`)}'`
}
