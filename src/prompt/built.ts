import { asText, fieldKey } from '../input/values.js'
import { listOf, oneLine } from '../input/words.js'
import { Refusal } from './source/reading.js'
import type { Text, Variable } from './source/text.js'
import { MissingVariable, pathSteps, PLAIN_PATH, valueAtPath, type Template } from '../template/template.js'

/** A string that source code builds. `mapped` has the keys of `fields` and `vars`, which can name a whole path. */
export function builtTemplate(text: Text, file: string, mapped: Set<string>): Template {
  const stepsOf = ({ name }: Variable): string[] =>
    PLAIN_PATH.test(name) && !mapped.has(fieldKey(name)) ? pathSteps(name) : [name]
  return {
    variables: text.variables.map((variable) => fieldKey(stepsOf(variable)[0] ?? '')),
    render: (scope) =>
      text.fill((variable) => {
        const value = valueAtPath(scope, stepsOf(variable)) ?? variable.fallback
        if (value !== undefined) return asText(value)
        const { name, line } = variable
        const remedy = `To fill it from a field, add to dualgrade.yml: fields: {${JSON.stringify(name)}: your_field}. To have your code compute it, use "command".`
        throw new MissingVariable(`{${name}}`, stepsOf(variable).join('.'), { file, line }, remedy)
      }),
  }
}

/** A message that is one name, whose value the program makes, has no text left to test. */
export function refuseComputedMessage(text: Text, file: string): void {
  const [first] = text.variables
  if (!first?.madeAt) return
  const { name, madeAt: line } = first
  if (/^[\p{L}\p{N}_$]+$/u.test(name) && text.shown.trim() === `{${name}}`)
    throw new Refusal(`${name} is a whole message, and is computed here`, { file, line })
}

/** Names the values that the program makes, and that the case's replace. */
export function untestedCodeNotes(variables: Variable[]): string[] {
  const made = variables.flatMap(({ name, madeAt }) =>
    madeAt ? [`${oneLine(name, 60)} (line ${madeAt})`] : [],
  )
  if (made.length === 0) return []
  return [
    `the case's value is sent in place of what your code makes for ${listOf([...new Set(made)])}. That code is not under test, so a change to it reads "No change". To test it, use "command".`,
  ]
}
