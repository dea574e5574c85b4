// What grading needs of the checks that run the output.
import { checkNames, filterChecks } from '../suite/checks.js'
import type { Case } from '../suite/case.js'
import type { CheckerFailure, RunChecker } from '../suite/command-check.js'
import type { Transcript } from '../suite/transcript.js'
import type { Syntax } from './syntax/grade-syntax.js'
import type { SyntaxRules } from './syntax/rules.js'

/** Where `checks.command` runs, and the case that it is told of. Both are the head's, on either side. */
export interface CheckerContext {
  /** The settings file's folder, relative to the root of the files. */
  folder: string
  testCase: Case
  /** Under `fixture` it runs here instead. */
  workspace?: WorkingFolder | undefined
}

/** A sample's copy of the fixture, and the variables of whatever runs there. */
export interface WorkingFolder {
  folder: string
  environment: Record<string, string | undefined>
}

export interface CheckerJob extends CheckerContext {
  command: string
  code: string
  steps: Transcript
}

export interface Checker {
  /** Gives nothing if the output passes. Throws a RunError if the checker gave no verdict. */
  check(job: CheckerJob): Promise<CheckerFailure | undefined>
}

/** A sample can be graded under two sets of rules, and its checker then runs once. */
export function checkerForSample(checker: Checker, context: CheckerContext, steps: Transcript): RunChecker {
  const verdicts = new Map<string, ReturnType<RunChecker>>()
  return (command, code) => {
    const key = JSON.stringify([command, code])
    const verdict = verdicts.get(key) ?? checker.check({ ...context, command, code, steps })
    verdicts.set(key, verdict)
    return verdict
  }
}

/** Whether the output passed the checks that run it. Undefined if it has none, or another problem hides their verdict. */
export function passedExecution({ checks }: SyntaxRules, { problem }: Syntax): boolean | undefined {
  if (problem) return problem.failed_execution ? false : undefined
  return checkNames(filterChecks(checks, ({ executes }) => executes)).length > 0 ? true : undefined
}

export function withoutExecution(rules: SyntaxRules): SyntaxRules {
  return { ...rules, checks: filterChecks(rules.checks, ({ executes }) => !executes) }
}
