// What the reader finds: strings with variables, other values, or a reason to refuse.
import { InputError, type Place } from '../../input/faults.js'
import { oneLine } from '../../input/words.js'

/** What is known of the code that gives a value. */
export interface Code {
  /** Changes with that code, and with the code in its file that it depends on. */
  digest: string
  /** It is a parameter or a path in one, so no code makes it. */
  isInput: boolean
  /** Its dotted path, if it comes from another file. */
  imported?: string | undefined
}

/** A name or expression whose value comes from the case. */
export interface Variable {
  name: string
  line: number
  /** The line where the program makes the value that the case's replaces. */
  madeAt?: number | undefined
  /** A parameter's default, for a case that has no such field. */
  fallback?: string | undefined
  code?: (() => Code) | undefined
}

/** A step such as `strip` whose result depends on the variables in it, so it waits for their values. */
interface Edit {
  inputs: Text[]
  apply(...inputs: string[]): string
}

/** A string as the program builds it. */
export class Text {
  constructor(readonly pieces: (string | Variable | Edit)[]) {}

  static join(texts: Text[], separator = new Text([])): Text {
    return new Text(
      texts.flatMap(({ pieces }, index) => (index > 0 ? [...separator.pieces, ...pieces] : pieces)),
    )
  }

  static edit(inputs: Text[], apply: Edit['apply']): Text {
    const edited = new Text([{ inputs, apply }])
    return edited.variables.length > 0 ? edited : new Text([edited.shown])
  }

  get variables(): Variable[] {
    return this.pieces.flatMap((piece) => {
      if (typeof piece === 'string') return []
      return 'inputs' in piece ? piece.inputs.flatMap(({ variables }) => variables) : [piece]
    })
  }

  /** Its length, with 1 for each piece that is not known yet. */
  get size(): number {
    return this.pieces.reduce((sum, piece) => sum + (typeof piece === 'string' ? piece.length : 1), 0)
  }

  /** With each variable as `{name}`. */
  get shown(): string {
    return this.fill(({ name }) => `{${name}}`)
  }

  /** The string, if it has no variables. */
  get constant(): string | undefined {
    return this.variables.length === 0 ? this.shown : undefined
  }

  fill(valueOf: (variable: Variable) => string): string {
    return this.pieces
      .map((piece) => {
        if (typeof piece === 'string') return piece
        return 'inputs' in piece
          ? piece.apply(...piece.inputs.map((input) => input.fill(valueOf)))
          : valueOf(piece)
      })
      .join('')
  }
}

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
