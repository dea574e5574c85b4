import { distance } from 'fastest-levenshtein'
import type { ErrorInfo } from '../input/run-error.js'
import { toolsOffered } from '../program/relay/calls.js'
import type { Sample } from '../results/sample.js'
import { toolsNamedIn } from '../suite/step-checks.js'
import { callsMade } from '../suite/steps.js'
import type { Plan } from './plan.js'

/**
 * A limit on a misspelt tool could never fail. But a tool that no sample of a run was offered may be one that is
 * offered only sometimes, so only a name that is nearly a known tool's makes the run incomplete.
 */
export function misspeltTools({ suite, cases }: Plan, samples: Sample[]): ErrorInfo[] {
  const answered = new Set(samples.filter(({ output }) => output).map(({ caseId }) => caseId))
  // A case that was left out, or that failed, may be the one that has the tool.
  if (suite.cases.some(({ id, skip }) => !skip && !answered.has(id))) return []

  const known = [...new Set(samples.flatMap(toolNamesIn))]
  return (['no-extra-calls', 'never-calls'] as const).flatMap((check) => {
    const named = new Set(cases.flatMap(({ rules }) => toolsNamedIn(rules.checks[check])))
    return [...named].flatMap((name): ErrorInfo[] => {
      const meant = !known.includes(name) && known.find((tool) => isMisspelling(name, tool))
      const message = `checks.${check} names "${name}", which no sample was offered or called, so it cannot fail. Did you mean "${meant}"? If it is another tool, add a case that uses it, or forbid it with checks.excludes.`
      return meant ? [{ kind: 'unknown-tool', message }] : []
    })
  })
}

/** A toolset in a program's request has no name. */
function toolNamesIn({ output, steps, exchanges }: Sample): string[] {
  const seen = [...callsMade({ ...output, steps }), ...(output?.tools ?? []), ...toolsOffered(exchanges)]
  return seen.map(({ name }) => name).filter((name) => typeof name === 'string')
}

/** Opposites, such as get and set or lock and unlock, start with different letters. MCP puts a prefix before a name. */
function isMisspelling(name: string, tool: string): boolean {
  const [typed = '', real = ''] = [name, tool].map((text) => text.toLowerCase().replace(/^.*__|[_-]/g, ''))
  return typed[0] === real[0] && distance(typed, real) <= Math.min(2, typed.length / 3)
}
