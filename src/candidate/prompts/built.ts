import { asText, fieldKey } from '../../input/values.js'
import type { Text, Variable } from '../source/text.js'
import { MissingVariable, PATH, pathSteps, valueAtPath, type Template } from './template.js'

const PLAIN_PATH = new RegExp(`^${PATH}$`, 'u')

/** A string that source code builds. `mapped` has the keys of `fields` and `vars`, which can name a whole path. */
export function builtTemplate(text: Text, file: string, mapped: Set<string>): Template {
  const stepsOf = ({ name }: Variable): string[] =>
    PLAIN_PATH.test(name) && !mapped.has(fieldKey(name)) ? pathSteps(name) : [name]
  return {
    variables: text.variables.map((variable) => fieldKey(stepsOf(variable)[0] ?? '')),
    render: (scope) =>
      text.fill((variable) => {
        const value = valueAtPath(scope, stepsOf(variable))
        if (value !== undefined) return asText(value)
        const { name, line } = variable
        const remedy = `To fill it from a field, add to dualgrade.yml: fields: {${JSON.stringify(name)}: your_field}. To have your code compute it, use "command".`
        throw new MissingVariable(`{${name}}`, stepsOf(variable).join('.'), { file, line }, remedy)
      }),
  }
}
