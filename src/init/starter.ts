// The prompt and the cases that a new suite starts with.
import { stringify } from 'yaml'
import { fieldKey, type Fields, type Value } from '../input/values.js'
import { takesText, type Parameter } from '../program/function/signature.js'
import { CONFIG_FILE } from '../settings/config.js'
import { PLACEHOLDER_CRITERION, type Case } from '../suite/case.js'
import { FIELD_ALIASES, firstKey, isInputField } from '../suite/fields.js'
import { LIKELY_ANSWER } from '../suite/unused-fields.js'
import { USER_FIELDS } from '../suite/user-turns.js'

const ONLY_CODE = 'Reply with the {{format}} alone: no explanation, and no Markdown fence.'

export const STARTER_PROMPT = `Write the {{format}} for this task:\n\n{{task}}\n\n${ONLY_CODE}\n`

export const STARTER_CASES = `- id: slugify
  task: A function slugify(title) that lower-cases a title and joins its words with single hyphens.
  format: python
  solution_criteria:
    - Punctuation is dropped.
    - The result neither starts nor ends with a hyphen.
  checks:
    defines: [slugify]

- id: retry-policy
  task: A retry policy with the keys "attempts" (3) and "backoff" ("exponential").
  format: json
  checks:
    fields: { attempts: 3, backoff: exponential }

- id: hex-colour
  task: A pattern that matches a whole CSS hex colour of three or six digits.
  format: regex
  checks:
    matches: ['#fff', '#1A2b3C']
    rejects: ['fff', '#12345', '#gggggg']
`

/** A first prompt for a dataset that the user already has. */
export function promptFor(cases: Case[], warn: (message: string) => void): string {
  const first: Fields = cases[0]?.fields ?? new Map()
  const shared = [...first.keys()].filter(
    (key) => isInputField(key) && /^\w+$/.test(key) && cases.every(({ fields }) => fields.has(key)),
  )
  const answers = shared.filter((key) => LIKELY_ANSWER.test(key))
  for (const key of answers)
    warn(
      `"${key}" looks like the answer, so it is not in the prompt. For the judge to see it, add to ${CONFIG_FILE}: fields: {expected: ${key}}`,
    )
  const leftOut = ['scenario', ...USER_FIELDS, firstKey(first, FIELD_ALIASES.task), ...answers]
  const variables = shared.filter((key) => !leftOut.includes(key)).map((key) => `${key}: {{${key}}}`)
  const task = cases.every((testCase) => testCase.task !== undefined) && '{{task}}'
  const paragraphs = [task, variables.join('\n'), cases.every(({ format }) => format) && ONLY_CODE]
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`
}

/** A parameter of such a name, with no type, is rarely text. */
const OBJECT_NAME = /client$|^(llm|db|req|res|ctx)$/i

const EXAMPLES: [type: RegExp, value: Value][] = [
  [/^(typing\.|collections\.abc\.)?(list|tuple|sequence|iterable|(readonly)?array)\b|\[\]$/i, []],
  [/^(typing\.|collections\.abc\.)?(dict|mapping|record)\b|^\{/i, new Map()],
  [/^(int|float|number)\b/, 1],
  [/^bool(ean)?\b/, false],
]

const SYNTAX_EXAMPLES = new Map(Object.entries({ format: 'sql', dialect: 'postgres' }))

/** A field for each required parameter that a case can fill. With none required, the first is the one to try. */
export function exampleFields(parameters: Parameter[]): Fields {
  const fieldsOf = (parameter: Parameter): [string, Value][] => {
    const { name } = parameter
    const value = SYNTAX_EXAMPLES.get(name) ?? exampleOf(parameter)
    const isPassed = isInputField(fieldKey(name)) || SYNTAX_EXAMPLES.has(name)
    return value === undefined ? [] : [[isPassed ? name : 'task', value]]
  }
  const required = parameters.filter(({ isRequired }) => isRequired).flatMap(fieldsOf)
  return new Map(required.length > 0 ? required : parameters.slice(0, 1).flatMap(fieldsOf))
}

function exampleOf(parameter: Parameter): Value | undefined {
  const { name, type } = parameter
  if (name === 'messages')
    return [new Map(Object.entries({ role: 'user', content: 'Replace this with a real message.' }))]
  if (type === '' && OBJECT_NAME.test(name)) return undefined
  const literal = /^(?:(?:typing\.)?Literal\[)?['"](.*?)['"]/.exec(type)?.[1]
  if (literal !== undefined) return literal
  const example = EXAMPLES.find(([pattern]) => pattern.test(type.replace(/^(typing\.)?Optional\[/, '')))
  return example?.[1] ?? (takesText(parameter) ? `Replace this with a real ${name}.` : undefined)
}

export function firstCase(fields: Fields): string {
  return stringify([new Map([['id', 'first'], ...fields, ['criteria', [PLACEHOLDER_CRITERION]]])])
}
