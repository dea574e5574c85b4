import { asText, fieldKey, type Fields } from '../../input/values.js'
import { listOf } from '../../input/words.js'
import { isInputField } from '../../suite/fields.js'
import { isPython, needsWrapper, type Target } from './target.js'

export interface Parameter {
  name: string
  isRequired: boolean
  /** As it is declared, or empty. */
  type: string
}

export interface Signature {
  parameters: Parameter[]
  /** For JavaScript, a name for each position, or the names in one that is destructured. */
  layout?: (string | string[])[]
  /** The function's own code, for writing cases. */
  source: string
  /** What the import of a Python function does that makes forking unsafe. */
  forkObstacle?: string | null
}

/** One spelling for `user_name` and `userName`. */
export const parameterKey = (name: string): string => fieldKey(name).replaceAll('_', '')

export function takesText({ type }: Parameter): boolean {
  return (
    type === '' ||
    /(^|\| *|(Optional|Union|Annotated)\[|typing\.)(str|string|any|unknown|object)\b/i.test(type)
  )
}

/** The value of each parameter, by its name, from what a command would read. */
export function bindArguments(target: Target, { parameters }: Signature, input: Fields): Fields {
  const bound: Fields = new Map()
  for (const { name } of parameters) {
    const field = input.has(name)
      ? name
      : [...input.keys()].find((key) => parameterKey(key) === parameterKey(name))
    if (field !== undefined) bound.set(name, input.get(field) ?? null)
  }
  const missing = parameters.filter(({ name, isRequired }) => isRequired && !bound.has(name))
  const task = input.get('task')
  // A field such as "question" is the task too, which must not also fill the parameter that lacks a field.
  const isTaskFree =
    task !== undefined && ![...bound.values()].some((value) => asText(value) === asText(task))
  const [only] = missing
  if (only && missing.length === 1 && isTaskFree && (takesText(only) || typeof task !== 'string'))
    return bound.set(only.name, task)
  if (missing.length === 0 && bound.size > 0) return bound
  if (parameters.length === 0) {
    const cause = isPython(target)
      ? 'A decorator hides them, unless it uses functools.wraps.'
      : 'A wrapper that takes ...args hides them.'
    throw needsWrapper(target, `it would get nothing from the case, as it has no named parameters. ${cause}`)
  }

  const show = (own: Parameter[]): string =>
    listOf(
      own.map(({ name, type }) => (type ? `${name} (${type})` : name)),
      20,
    ) || 'none'
  const problem =
    missing.length > 0 ? `the case has no field for ${show(missing)}` : 'it would get nothing from the case'
  const withheld = missing.find(
    ({ name }) => !isInputField(fieldKey(name)) && !['format', 'dialect'].includes(name),
  )
  const remedy = withheld
    ? `A field named "${withheld.name}" is for grading, and is never passed.`
    : 'Give a parameter a field of its name, or a value in vars.'
  throw needsWrapper(
    target,
    `${problem}. Its parameters are: ${show(parameters)}. The fields are: ${listOf([...input.keys()], 20) || 'none'}. ${remedy}`,
  )
}
