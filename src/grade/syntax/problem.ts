import * as z from 'zod/mini'

const position = z.object({ line: z.number(), column: z.number() })

/** Lines and columns count from 1, and columns count code points. */
export type Position = z.infer<typeof position>

const rowsExcerpt = z.object({
  columns: z.array(z.string()),
  total: z.number(),
  rows: z.array(z.object({ number: z.number(), values: z.array(z.string()), differs: z.boolean() })),
})

/** Why a syntax score is 0. It is part of the results format. */
export const problemSchema = z.object({
  kind: z.enum([
    'truncated',
    'empty',
    'missing-answer',
    'fenced',
    'not-only-code',
    'syntax',
    'unparsable',
    'check',
    'invalid-call',
  ]),
  message: z.string(),
  line: z.optional(z.number()),
  column: z.optional(z.number()),
  /** Errors in later Python statements, after the one at which CPython stopped. */
  further_errors: z.optional(z.array(position)),
  /** The reply at which a check on steps failed, and the call of that reply. Both count from 1. */
  step: z.optional(z.number()),
  call: z.optional(z.number()),
  /** The end of what a failing `checks.command` printed. */
  printed: z.optional(z.string()),
  /** A check that runs the output failed. */
  failed_execution: z.optional(z.boolean()),
  /** From a `fields` check. The values are JSON; a missing field has no `actual`. */
  differences: z.optional(
    z.array(z.object({ field: z.string(), expected: z.string(), actual: z.optional(z.string()) })),
  ),
  /** From a `rows` check: up to ten rows of each result, with the values as SQL literals. */
  rows: z.optional(z.object({ expected: rowsExcerpt, actual: rowsExcerpt })),
})

export type Problem = z.infer<typeof problemSchema>

/** For each kind of token, the start and end offsets of its spans, one after the other. */
export const highlightsSchema = z.record(z.string(), z.array(z.number()))

export type Highlights = z.infer<typeof highlightsSchema>

export function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split('\n')
  return { line: lines.length, column: Array.from(lines.at(-1) ?? '').length + 1 }
}

export function offsetAt(text: string, { line, column }: Position): number {
  const lines = text.split('\n')
  const above = lines.slice(0, line - 1).reduce((sum, earlier) => sum + earlier.length + 1, 0)
  const before = Array.from(lines[line - 1] ?? '').slice(0, Math.max(column - 1, 0))
  return Math.min(text.length, above + before.join('').length)
}

export function describeProblem({ message, line, column }: Omit<Problem, 'kind'>): string {
  return line === undefined ? message : `line ${line}, column ${column}: ${message}`
}
