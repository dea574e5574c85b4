// What an entry of the table in checks.ts is.
import type { RowsDifference } from '../engines/rows/difference.js'
import type { Value } from '../input/values.js'
import type { RunChecker } from './command-check.js'
import type { Difference } from './field-differences.js'
import type { CallPosition, StepsSubject } from './steps.js'

/** The files beside the one in which a check is written. */
export interface CheckFiles {
  /** Reads and converts a file, once for all cases. */
  read(path: string, convert: (file: CheckFile) => string): Promise<string>
  /** Whether this file is there, and not empty. */
  hasContent(path: string): Promise<boolean>
}

interface CheckFile {
  bytes: Uint8Array
  text: () => string
  yaml: () => Value | undefined
}

/** What a check is given at each stage. A stage runs only if those before it found no problem. */
export interface Subjects {
  /** On the main thread, before the text is read. */
  steps: StepsSubject
  /**
   * In the worker, once the text parses. It has a time limit, and its verdict is cached. `code` is the graded
   * part of the output, and `values` are its documents of JSON, YAML or TOML.
   */
  parsed: { code: string; values: unknown[]; dialect: string | undefined; expected?: string | undefined }
  /** On the main thread, and never cached. */
  last: { code: string; runChecker?: RunChecker | undefined }
}

export type Stage = keyof Subjects

/** What a problem holds besides its message. */
export type Details = CallPosition & {
  differences?: Difference[]
  rows?: RowsDifference['rows']
  printed?: string | undefined
  failed_execution?: true
}

type Failure = string | ({ reason: string } & Details) | null | undefined

export interface Check<S extends Stage> {
  description: string
  /** Of its value, in the dataset's JSON Schema. */
  shape: object
  /** The caller adds the place to any fault that this throws. */
  read(value: Value, files: CheckFiles): string[] | Promise<string[]>
  /** Without this it fits every case. `calls` lets it also fit any case that must call a tool. */
  fits?: { formats: string[]; dialect?: string; label?: string; calls?: true }
  /** What to use for another dialect. Such a case is then bad input, also when the check is the suite's. */
  forOtherDialects?: string
  /** A case's value replaces the suite's, and does not add to it. */
  replaces?: true
  usesExpected?: true
  /** Says what is wrong with a case's `expected`. It runs in the worker, after `validate`. */
  tryExpected?(wanted: string[], expected: string | undefined): Promise<ExpectedFinding>
  /** It runs the output, so `audit` takes its verdict as a label. */
  executes?: true
  /** It sets a limit, so it cannot be applied without steps, and reads all of a stored transcript. */
  limitsSteps?: true
  /** It names text that must not occur, so it also reads the calls that a program made on the way. */
  forbids?: true
  /** Says what is wrong with the check itself. It runs in the worker, before any call is made. */
  validate?(wanted: string[], name: string): Promise<string | undefined>
  stage: S
  run(
    wanted: string[],
    subject: Subjects[S],
    all: Partial<Record<string, string[]>>,
  ): Failure | Promise<Failure>
}

/** A fault is bad input. A warning has no full stop, as the cases that it concerns follow it. */
export interface ExpectedFinding {
  fault?: string
  warning?: string
}

export const TEXT = { type: ['string', 'number'] }
export const TEXTS = { type: [...TEXT.type, 'array'], items: TEXT }
