export type ErrorKind =
  /** The API refused this request, and would again. */
  | 'rejected'
  | 'unknown-model'
  /** The credentials may not be used for this request, or for its model. */
  | 'forbidden'
  /** Every call would fail, as with a wrong key. */
  | 'fatal'
  | 'outage'
  | 'invalid-reply'
  | 'cost-cap'
  | 'batch-timeout'
  | 'interrupted'
  | 'file-changed'
  | 'parser'
  /** The dataset holds an error in place of the output. */
  | 'stored-error'
  /** A command called a model that has no price, under max-cost. */
  | 'unpriced'
  | 'command-exit'
  | 'command-timeout'
  | 'command-output'
  /** The program of `checks.command` could not be started. */
  | 'checker'
  /** A check needs the sample's steps, and none were recorded. */
  | 'no-steps'
  /** A limit on calls names a tool that was never offered, or an argument that the tool cannot have. */
  | 'unknown-tool'
  /** The files of `fixture` could not be listed, or there are none. */
  | 'fixture'
  /** The temporary folder is full, or cannot be written to. */
  | 'temp-folder'
  /** The base's copy could not be made or set up. */
  | 'base-copy'

export interface ErrorInfo {
  kind: ErrorKind
  message: string
}

/** A call or a parser failed. It makes its sample an error, never a score. */
export class RunError extends Error {
  override readonly name = 'RunError'

  constructor(
    readonly kind: ErrorKind,
    message: string,
  ) {
    super(message)
  }
}

/** The kind and message of a caught RunError. Anything else is a bug, and is thrown on. */
export function errorInfo(error: unknown): ErrorInfo {
  if (error instanceof RunError) return { kind: error.kind, message: error.message }
  throw error
}
