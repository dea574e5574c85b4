import type { Highlights, Position } from './problem.js'

/** It has no place when the parser gives none. */
export interface SyntaxFault extends Partial<Position> {
  message: string
}

export interface Parsed {
  error?: SyntaxFault | undefined
  /** Set when the text parses but is not code, such as a lone comment: what it is instead. */
  notCode?: string | undefined
  /** The documents, for formats that hold data. */
  values?: unknown[]
}

/** What a file in formats/ exports. It runs in the worker. Throwing means `unparsable`. */
export interface Parser {
  parse(code: string, dialect: string | undefined): Parsed | Promise<Parsed>
  /** Only-code rules for a format whose parser accepts almost anything: what surrounds the code. */
  wrapping?(code: string): string | undefined
  /** Words that start a line of code although they read as English. */
  keywords?: RegExp
  highlight?(code: string): Promise<Highlights | undefined>
  /** The errors below the line of the first. */
  furtherErrors?(code: string, line: number): Promise<Position[]>
}

export const NO_CODE = 'only a comment, with no code'

/** For a text that parses into this many statements. */
export function parsedInto(statements: number): Parsed {
  return statements === 0 ? { notCode: NO_CODE } : {}
}
