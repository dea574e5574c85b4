// `checks.command`: the user's own checker decides. program/checker.ts starts it.

/** How a checker failed, such as "exited with code 1", and the end of what it printed. */
export interface CheckerFailure {
  cause: string
  printed: string
}

/** Runs a checker on the graded part of one sample. Gives nothing if it passes. */
export type RunChecker = (command: string, code: string) => Promise<CheckerFailure | undefined>

// The comment cuts a reason at 400 characters, and test runners print their summary last.
const REASON_LINES = 3
const REASON_CHARACTERS = 240

/** Runs the suite's checker and then the case's, until one fails. */
export async function commandFailure(
  commands: string[],
  code: string,
  runChecker: RunChecker | undefined,
): Promise<{ reason: string; printed: string | undefined } | undefined> {
  if (!runChecker) throw new Error('checks.command is set, but nothing was given to run it.')
  for (const command of commands) {
    const failure = await runChecker(command, code)
    if (failure) return { reason: reasonOf(failure), printed: failure.printed || undefined }
  }
  return undefined
}

function reasonOf({ cause, printed }: CheckerFailure): string {
  // A line of carets or dashes means nothing once the lines are joined.
  const lines = printed.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line))
  const end = lines.slice(-REASON_LINES).join(' ').replace(/\s+/g, ' ').trim().replace(/\.$/, '')
  if (!end) return `it ${cause}`
  const shown = end.length > REASON_CHARACTERS ? `…${end.slice(-REASON_CHARACTERS).toWellFormed()}` : end
  return `it ${cause}: ${shown}`
}
