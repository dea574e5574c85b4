import type { Snapshot } from '../candidate/snapshot.js'
import { errorInfo } from '../input/run-error.js'
import type { Launcher } from '../program/launcher.js'
import { fieldKey } from '../input/values.js'
import { shorten } from '../input/words.js'
import { parameterKey, takesText, type Parameter } from '../program/function/signature.js'

/** What a case's writer is told of a function. */
export interface FunctionSpec {
  /** The parameter that each field fills. */
  parameters: Map<string, Parameter>
  /** Stands in for the prompt's template. */
  text: string
}

const MAX_SHOWN = 20_000

/** Imports the function, and runs a case up to its first request, which shows a prompt that is built elsewhere. */
export async function readFunction(
  { suite, candidate }: Snapshot,
  launcher: Launcher,
): Promise<FunctionSpec | undefined> {
  const signature = await candidate.prepare?.([], launcher)
  if (!signature) return undefined
  const example = suite.cases.find(({ skip }) => !skip)
  const rehearsal =
    example &&
    (await candidate.rehearse?.(example, launcher).catch((error: unknown) => void errorInfo(error)))
  const text = [
    `The variables are the arguments of this function:\n${shorten(signature.source, MAX_SHOWN)}`,
    rehearsal?.request && `Called with ${rehearsal.input}it first sends:\n${rehearsal.request}`,
  ]
  return {
    parameters: byField(signature.parameters, example ? candidate.variables : []),
    text: shorten(text.filter(Boolean).join('\n\n'), 2 * MAX_SHOWN),
  }
}

/** An optional parameter is left to its default, unless the cases give it. */
function byField(parameters: Parameter[], variables: string[]): Map<string, Parameter> {
  const fieldOf = ({ name }: Parameter): string | undefined =>
    variables.find((key) => parameterKey(key) === parameterKey(name))
  const unmatched = parameters.filter((own) => own.isRequired && !fieldOf(own))
  const getsTask = (own: Parameter): boolean =>
    unmatched.length === 1 && variables.includes('task') && takesText(own)
  return new Map(
    parameters
      .filter((own) => own.isRequired || fieldOf(own))
      .map((own) => [fieldOf(own) ?? (getsTask(own) ? 'task' : fieldKey(own.name)), own]),
  )
}
