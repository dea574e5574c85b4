import PQueue from 'p-queue'
import type { Snapshot } from '../candidate/snapshot.js'
import { NO_CACHE } from '../claude/cache.js'
import { checkerForSample, type Checker, type CheckerContext } from '../grade/execution.js'
import { outputOfStored } from '../grade/stored-output.js'
import { gradeSyntax, type Syntax } from '../grade/syntax/grade-syntax.js'
import { Parsers } from '../grade/syntax/parsers.js'
import { isChecked, type SyntaxRules } from '../grade/syntax/rules.js'
import { badInput } from '../input/faults.js'
import { CommandChecker } from '../program/checker.js'
import type { CommandHost } from '../program/host.js'
import type { Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { refuseUnknownSelection, selectCases } from '../suite/selection.js'
import type { Tool } from '../suite/tools.js'
import { stopSignal } from './session.js'
import { checkerContextOf, syntaxRulesOf, validateChecks } from '../grade/suite-rules.js'

/** An output to check, from a file or from a dataset. */
export interface OutputToCheck {
  id: string
  file: string
  /** The line of the case, in a dataset. */
  line?: number | undefined
  text: string
  isConversation?: boolean
  tools?: Tool[] | undefined
  rules: SyntaxRules
  checkerContext?: CheckerContext | undefined
}

export interface Verdict extends Pick<OutputToCheck, 'id' | 'file' | 'line'> {
  format: string
  syntax_score: Syntax['score']
  problem: Syntax['problem']
  /** False when no parser or check looked at it. */
  checked: boolean
}

export async function withParsers<T>(use: (parsers: Parsers) => Promise<T>): Promise<T> {
  const parsers = new Parsers(NO_CACHE)
  try {
    return await use(parsers)
  } finally {
    parsers.close()
  }
}

/** When `use` ends, so does every checker that is still running. */
export async function withChecker<T>(
  host: CommandHost,
  concurrency: number,
  use: (checker: Checker) => Promise<T>,
): Promise<T> {
  const [closing, slots] = [new AbortController(), new PQueue({ concurrency })]
  try {
    return await use(new CommandChecker({ ...host, signal: stopSignal(host.signal, closing.signal) }, slots))
  } finally {
    closing.abort()
    await slots.onIdle()
  }
}

export async function outputsToCheck(
  { suite, candidate }: Snapshot,
  parsers: Parsers,
  warn: Warn,
): Promise<OutputToCheck[]> {
  refuseUnknownSelection([suite])
  const cases = selectCases(suite)
  const planned = syntaxRulesOf(cases, suite, candidate, warn)
  for (const warning of await validateChecks({ suite, candidate, cases: planned }, parsers)) warn(warning)
  return planned.map(({ testCase, rules }) => ({
    id: testCase.id,
    ...testCase.place,
    text: outputText(testCase),
    isConversation: testCase.user !== undefined,
    tools: candidate.partsFor(testCase).toolSet?.tools,
    rules,
    checkerContext: checkerContextOf({ testCase, rules }, suite),
  }))
}

function outputText({ output = '', place }: Case): string {
  if (typeof output === 'string') return output
  throw badInput(`there is no output to check. ${output.message}. Make it again, or skip the case.`, place)
}

export async function checkOutput(
  { text, isConversation, tools, rules, checkerContext, ...origin }: OutputToCheck,
  parsers: Parsers,
  checker?: Checker,
): Promise<Verdict> {
  const output = outputOfStored(text, rules, tools, isConversation)
  const runChecker =
    checker && checkerContext && checkerForSample(checker, checkerContext, output.steps ?? [])
  const { score, problem } = await gradeSyntax(output, rules, parsers, runChecker)
  return {
    ...origin,
    format: rules.format,
    syntax_score: score,
    problem,
    checked: isChecked(rules) || rules.extract !== undefined || output.calls !== undefined,
  }
}
