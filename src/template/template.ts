import { fieldKey, valueAt, type Value } from '../input/values.js'
import { unpackCell } from '../input/json.js'

/** Looks a variable up by its `fieldKey`. */
export type Scope = (key: string) => Value | undefined

export interface Template<Result = string> {
  /** The keys of the variables that it names. */
  variables: string[]
  /** `isTable` says that the case is a row of cells, where a list is written as JSON text. */
  render: (scope: Scope, isTable: boolean) => Result
}

/** Thrown while rendering. The caller knows the case, and says so. */
export class MissingVariable extends Error {
  constructor(
    readonly placeholder: string,
    readonly variable: string,
    readonly place: Origin,
    readonly remedy?: string,
  ) {
    super(`${placeholder} has no value`)
  }
}

/** Thrown while rendering, when a tag cannot work with what the case gives it. */
export class UnusableValue extends Error {
  constructor(
    readonly placeholder: string,
    reason: string,
    readonly place: Origin,
  ) {
    super(reason)
  }
}

/** Where a template's text starts in its file. */
export interface Origin {
  file: string
  line: number
}

/** Whether a criterion or the value of a check is a Jinja template. */
export function hasPlaceholder(text: string): boolean {
  return /\{\{[^]*\}\}|\{%[^]*%\}/.test(text)
}

const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`
const STEP = String.raw`\.[\p{L}\p{M}\p{N}_]+|\[\s*(?:"[^"\n]*"|'[^'\n]*'|\d+)\s*\]`

/** The pattern of `task`, `user.name` and `test_case["task"]`. */
export const PATH = `${NAME}(?:${STEP})*`
export const PLAIN_PATH = new RegExp(`^${PATH}$`, 'u')

// The course's notebooks hold the case in a variable with one of these names.
const NAMES_FOR_THE_CASE = ['test_case', 'testcase', 'prompt_inputs', 'vars']

export function pathSteps(path: string): string[] {
  const steps = [...path.matchAll(/"([^"]*)"|'([^']*)'|([^.[\]\s"'][^.[\]]*)/g)].map(
    ([, double, single, bare]) => double ?? single ?? bare?.trim() ?? '',
  )
  while (steps.length > 1 && NAMES_FOR_THE_CASE.includes(steps[0] ?? '')) steps.shift()
  return steps
}

/** A path also reaches into the JSON in a table's cell. */
export function valueAtPath(scope: Scope, [name = '', ...rest]: string[]): Value | undefined {
  const value = scope(fieldKey(name))
  return rest.length > 0 ? valueAt(unpackCell(value), rest) : value
}
