import { InputError, type Place } from '../../input/faults.js'
import { oneLine } from '../../input/words.js'
import { Text, type Code, type Variable } from './text.js'

/** `name` is an expression's own text, which names it if it has to be a variable of the case. */
export type Located = { name: string; place: Required<Place> }

/** What an expression holds. */
export type Reading = Located & Pick<Variable, 'code'> & Content

/** Members are read on demand, so that a doubt about one that is never sent refuses nothing. */
export type Content = Pick<Variable, 'madeAt' | 'fallback'> &
  (
    | { kind: 'text'; text: Text }
    | { kind: 'scalar'; value: number | boolean | null; printed: string }
    | { kind: 'list'; items: Lazy[]; isTuple?: boolean }
    /** `rest` is a spread of something unknown, which may replace any entry. */
    | { kind: 'object'; entries: Map<string, Entry>; rest?: Reading }
    | { kind: 'unknown'; name?: string }
  )

export const UNKNOWN: Content = { kind: 'unknown' }

export type Lazy = () => Reading

/** A member of an object. Its place and code are known even if it cannot be read. */
export type Entry = Lazy & { place: Required<Place>; code: () => Code }

/** The source cannot be read with certainty. */
export class Refusal extends InputError {
  constructor(
    readonly reason: string,
    readonly place: Place,
    remedy = 'Test it with "function" instead.',
  ) {
    const message = `${reason}, so the prompt cannot be read without running the program. ${remedy}`
    super([{ ...place, message }])
  }
}

export function refuse({ name, place }: Located, what: string, remedy?: string): never {
  throw new Refusal(`${oneLine(name, 60)} ${what}`, place, remedy)
}

export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** A value as it stands inside a string. */
export function textOf(reading: Reading): Text {
  if (reading.kind === 'text') return reading.text
  const { name, place, madeAt, fallback, code } = reading
  return new Text([
    reading.kind === 'scalar' ? reading.printed : { name, line: place.line, madeAt, fallback, code },
  ])
}

export function constantOf(reading: Reading | undefined): string | undefined {
  return reading?.kind === 'text' ? reading.text.constant : undefined
}

/** The text of a key or an index, if it is fixed. */
export function keyTextOf(key: Reading): string | undefined {
  return key.kind === 'scalar' ? key.printed : constantOf(key)
}

export function entriesOf(reading: Reading): Map<string, Entry> {
  if (reading.kind !== 'object') refuse(reading, 'is not an object that is written out')
  if (reading.rest) refuse(reading.rest, 'adds values that are not written out')
  return reading.entries
}
