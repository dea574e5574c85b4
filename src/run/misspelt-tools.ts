import { distance } from 'fastest-levenshtein'
import type { ErrorInfo } from '../input/run-error.js'
import { listOf } from '../input/words.js'
import { toolsOffered } from '../program/relay/calls.js'
import { unmeasured, type Note } from '../results/gate.js'
import type { Sample } from '../results/sample.js'
import { toolsNamedIn, unknownArguments } from '../suite/step-checks.js'
import { callsMade } from '../suite/steps.js'
import type { Tool } from '../suite/tools.js'
import type { Plan } from './plan.js'

const LIMITS = ['no-extra-calls', 'never-calls'] as const

/**
 * A limit on a misspelt tool could never fail. But a tool that no sample of a run was offered may be one that is
 * offered only sometimes, so only a name that is nearly a known tool's makes the run incomplete.
 */
export function misspeltTools({ suite, cases }: Plan, samples: Sample[]): ErrorInfo[] {
  const answered = new Set(samples.filter(({ output }) => output).map(({ caseId }) => caseId))
  // A case that was left out, or that failed, may be the one that has the tool.
  if (suite.cases.some(({ id, skip }) => !skip && !answered.has(id))) return []

  const known = [...new Set(samples.flatMap(toolNamesIn))]
  const misspelt = LIMITS.flatMap((check) => {
    const named = new Set(cases.flatMap(({ rules }) => toolsNamedIn(rules.checks[check])))
    return [...named].flatMap((name): ErrorInfo[] => {
      const meant = !known.includes(name) && known.find((tool) => isMisspelling(name, tool))
      const message = `checks.${check} names "${name}", which no sample was offered or called, so it cannot fail. Did you mean "${meant}"? If it is another tool, add a case that uses it, or forbid it with checks.excludes.`
      return meant ? [{ kind: 'unknown-tool', message }] : []
    })
  })
  const forbidden = new Set(cases.flatMap(({ rules }) => rules.checks['never-calls'] ?? []))
  const ruledOut = unknownArguments([...forbidden], samples.flatMap(offeredIn))
  return [...misspelt, ...ruledOut.map((message): ErrorInfo => ({ kind: 'unknown-tool', message }))]
}

/** When a limited tool goes and another comes, the limit may now miss the same tool under a new name. */
export function renamedTools({ cases }: Plan, onHead: Sample[], onBase: Sample[]): Note[] {
  const namesIn = (samples: Sample[]): Set<string> =>
    new Set(samples.flatMap(offeredIn).flatMap(({ name }) => name ?? []))
  const [before, after] = [namesIn(onBase), namesIn(onHead)]
  return LIMITS.flatMap((check) => {
    const named = new Set(cases.flatMap(({ rules }) => toolsNamedIn(rules.checks[check])))
    const gone = [...named].filter((name) => before.has(name) && !after.has(name))
    const added = [...after].filter((name) => !before.has(name) && !named.has(name))
    const message = `checks.${check} names ${listOf(gone)}, which only the base offered, and this run newly offers ${listOf(added)}. If a tool was renamed, the check no longer applies to it. Update the check: give the new name, or remove the old one.`
    return gone.length > 0 && added.length > 0 ? [unmeasured(message)] : []
  })
}

/** By request, as a program may define a tool in several ways. */
function offeredIn({ output, exchanges = [] }: Sample): Tool[] {
  return [...(output?.tools ?? []), ...exchanges.flatMap((exchange) => toolsOffered([exchange]))]
}

/** A toolset in a program's request has no name. */
function toolNamesIn(sample: Sample): string[] {
  const seen = [...callsMade({ ...sample.output, steps: sample.steps }), ...offeredIn(sample)]
  return seen.map(({ name }) => name).filter((name) => typeof name === 'string')
}

/** Opposites, such as get and set or lock and unlock, start with different letters. MCP puts a prefix before a name. */
function isMisspelling(name: string, tool: string): boolean {
  const [typed = '', real = ''] = [name, tool].map((text) => text.toLowerCase().replace(/^.*__|[_-]/g, ''))
  return typed[0] === real[0] && distance(typed, real) <= Math.min(2, typed.length / 3)
}
