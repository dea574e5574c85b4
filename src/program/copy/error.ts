import path from 'node:path'
import { RunError } from '../../input/run-error.js'

/** The base could not be graded. The message gives the cause and the remedy. */
export class BaseCopyError extends RunError {
  constructor(cause: string, remedy: string) {
    super('base-copy', `The base could not be graded: ${cause}. ${remedy}.`)
  }
}

export function notReinstalled(name: string, example: string): BaseCopyError {
  return new BaseCopyError(
    `the package ${name} was installed as a copy of today's code`,
    `Install the base's own with "setup" and the installer that you use, as in "setup: ${example}"`,
  )
}

export function leadsToToday(file: string): BaseCopyError {
  return new BaseCopyError(
    `after "setup", ${path.basename(file)} in ${path.basename(path.dirname(file))} leads to today's code`,
    'Make "setup" install it from the folder that it runs in',
  )
}
