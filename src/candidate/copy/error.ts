export type BaseCopyErrorKind = 'no-copy' | 'not-redirected' | 'changed-today'

/** The base could not be graded. The message gives the cause and the remedy. */
export class BaseCopyError extends Error {
  override readonly name = 'BaseCopyError'

  constructor(
    readonly kind: BaseCopyErrorKind,
    cause: string,
    remedy: string,
  ) {
    super(`The base could not be graded: ${cause}. ${remedy}, or set "compare: false".`)
  }
}
