import type { Highlights, Position } from './problem.js'

/** It has no place when the parser gives none. */
export interface SyntaxFault extends Partial<Position> {
  message: string
}

export type Parsed =
  | { error: SyntaxFault }
  | {
      /** Set when the text parses but is not code, such as a lone comment: what it is instead. */
      notCode?: string | undefined
      /** The documents, for formats that hold data. */
      values?: unknown[]
    }

export type SqlParse = { error: SyntaxFault } | { statements: number }

/** What each file in formats/ exports as `parser`. It runs in the worker. Throwing means `unparsable`. */
export interface Parser {
  /** Loads what `parse` will need, ahead of time. */
  warm?(dialect: string | undefined): Promise<unknown>
  parse(code: string, dialect: string | undefined): Promise<Parsed>
  /** Only-code rules for a format whose parser accepts almost anything: what surrounds the code. */
  wrapping?(code: string): string | undefined
  /** Words that start a line of code although they read as English. */
  keywords?: RegExp
  highlight?(code: string): Promise<Highlights | undefined>
  /** The errors below the line of the first. */
  furtherErrors?(code: string, line: number): Promise<Position[]>
}

export const NO_CODE = 'only a comment, with no code'
export const PLAIN_WORDS = 'words, not code'
