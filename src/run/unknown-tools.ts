import type { ErrorInfo } from '../input/run-error.js'
import { listOf, quote, suggestion } from '../input/words.js'
import { toolsOffered } from '../program/relay/calls.js'
import type { Sample } from '../results/sample.js'
import { toolsNamedIn, unknownArguments } from '../suite/step-checks.js'
import { callsMade } from '../suite/steps.js'
import type { Tool } from '../suite/tools.js'
import type { Plan } from './plan.js'

const LIMITS = ['no-extra-calls', 'never-calls'] as const

/** A limit on a tool that a program never offers cannot fail. Other candidates' tools are checked before the run. */
export function unknownTools({ suite, cases }: Plan, onHead: Sample[], onBase: Sample[] = []): ErrorInfo[] {
  const itemsOf = (check: (typeof LIMITS)[number]): string[] => [
    ...new Set(cases.flatMap(({ rules }) => rules.checks[check] ?? [])),
  ]
  const limits = LIMITS.flatMap((check) =>
    [...new Set(toolsNamedIn(itemsOf(check)))].map((name) => ({ check, name })),
  )
  if (limits.length === 0 || !onHead.some(({ exchanges }) => exchanges?.length)) return []

  const answered = new Set(onHead.filter(({ output }) => output).map(({ caseId }) => caseId))
  const hasAllCases = suite.cases.every(({ id, skip }) => skip || answered.has(id))
  const offered = offeredIn(onHead)
  const known = namesOf([...offered, ...onHead.flatMap(callsMade)])
  // A case with no answer may have the tool, and so may a toolset, which has no name. But not if the base needed neither.
  const isWholeList = hasAllCases && offered.every(({ name }) => name)
  const before = namesOf(offeredIn(onBase.filter(({ caseId }) => answered.has(caseId))))
  const unknown = limits
    .filter(({ name }) => !known.includes(name) && (isWholeList || before.includes(name)))
    .map(
      ({ check, name }) =>
        `checks.${check} names ${quote(name)}, which the program offered in no case of this run, so it cannot fail.${suggestion(name, known)} Correct or remove the name, or add a case that is offered the tool. The tools are: ${listOf(known, 20) || 'none'}.`,
    )
  const ruledOut = hasAllCases ? unknownArguments(itemsOf('never-calls'), offered) : []
  return [...unknown, ...ruledOut].map((message) => ({ kind: 'unknown-tool', message }))
}

/** By request, as a program may define a tool in several ways. */
function offeredIn(samples: Sample[]): Tool[] {
  return samples.flatMap(({ exchanges = [] }) => exchanges.flatMap((exchange) => toolsOffered([exchange])))
}

function namesOf(tools: { name?: string }[]): string[] {
  return [...new Set(tools.flatMap(({ name }) => name ?? []))]
}
