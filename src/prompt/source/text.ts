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
