import { InputError, type Place } from '../../input/faults.js'
import { oneLine } from '../../input/words.js'
import { Text, type Code, type Variable } from './text.js'

/** What an expression holds. `name` is its own text, which names it if it has to be a variable of the case. */
export type Reading = { name: string; place: Required<Place> } & Pick<Variable, 'code'> & Content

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

/** A literal as data. A string with variables in it, or a value that is not written in the file, is a `Text`. */
export type Plain = string | number | boolean | null | Text | Plain[] | Map<string, Plain>

/** The source cannot be read with certainty. */
export class Refusal extends InputError {
  constructor(
    readonly reason: string,
    readonly place: Place,
    remedy = 'Test it with "function" instead.',
  ) {
    super([
      { ...place, message: `${reason}, so the prompt cannot be read without running the program. ${remedy}` },
    ])
  }
}

export function refuse(
  { name, place }: Pick<Reading, 'name' | 'place'>,
  what: string,
  remedy?: string,
): never {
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

/** The one way from an argument of a call to data. */
export function plainValue(reading: Reading): Plain {
  if (reading.kind === 'scalar') return reading.value
  if (reading.kind === 'list') return reading.items.map((item) => plainValue(item()))
  if (reading.kind === 'object')
    return new Map([...entriesOf(reading)].map(([key, item]) => [key, plainValue(item())]))
  return constantOf(reading) ?? textOf(reading)
}
