import { fieldKey, type Fields, type Value } from '../input/values.js'
import { takesText, type Parameter } from '../program/function/signature.js'
import { PLACEHOLDER_CRITERION } from '../suite/case.js'
import { isInputField } from '../suite/fields.js'

/** A parameter of such a name, with no type, is rarely text. */
const OBJECT_NAME = /client$|^(llm|db|req|res|ctx)$/i

const EXAMPLES: [type: RegExp, value: Value][] = [
  [/^(typing\.|collections\.abc\.)?(list|tuple|sequence|iterable|(readonly)?array)\b|\[\]$/i, []],
  [/^(typing\.|collections\.abc\.)?(dict|mapping|record)\b|^\{/i, new Map()],
  [/^(int|float|number)\b/, 1],
  [/^bool(ean)?\b/, false],
]

/** A field for each required parameter that a case can fill. */
export function exampleFields(parameters: Parameter[]): Fields {
  const fields: Fields = new Map()
  for (const parameter of parameters.filter(({ isRequired }) => isRequired)) {
    const value = exampleOf(parameter)
    if (value !== undefined)
      fields.set(
        isInputField(fieldKey(parameter.name)) || isSyntaxField(parameter) ? parameter.name : 'task',
        value,
      )
  }
  // With nothing required, the first parameter is the one to try.
  const [first] = parameters
  return fields.size === 0 && first && !first.isRequired
    ? exampleFields([{ ...first, isRequired: true }])
    : fields
}

const isSyntaxField = ({ name }: Parameter): boolean => name === 'format' || name === 'dialect'

function exampleOf(parameter: Parameter): Value | undefined {
  const { name, type } = parameter
  if (isSyntaxField(parameter)) return name === 'format' ? 'sql' : 'postgres'
  if (name === 'messages')
    return [new Map(Object.entries({ role: 'user', content: 'Replace this with a real message.' }))]
  if (type === '' && OBJECT_NAME.test(name)) return undefined
  const literal = /^(?:(?:typing\.)?Literal\[)?['"](.*?)['"]/.exec(type)?.[1]
  if (literal !== undefined) return literal
  const example = EXAMPLES.find(([pattern]) => pattern.test(type.replace(/^(typing\.)?Optional\[/, '')))
  return example ? example[1] : takesText(parameter) ? `Replace this with a real ${name}.` : undefined
}

export function firstCase(fields: Fields): Fields {
  return new Map([['id', 'first'], ...fields, ['criteria', [PLACEHOLDER_CRITERION]]])
}
