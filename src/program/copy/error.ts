import { RunError } from '../../input/run-error.js'

/** The base could not be graded. The message gives the cause and the remedy. */
export class BaseCopyError extends RunError {
  constructor(cause: string, remedy: string) {
    super('base-copy', `The base could not be graded: ${cause}. ${remedy}.`)
  }
}
