import { throwIfAny } from '../input/faults.js'
import { fieldKey } from '../input/values.js'
import { isInputField } from '../suite/fields.js'
import type { Suite } from '../suite/suite.js'
import type { Prompt } from './prompt.js'

/** `{claim}` in a Jinja prompt is text. If nothing else uses the field `claim`, its value would never be sent. */
export function refuseMixedStyles({ singleBraces, variables }: Prompt, { cases, vars, config }: Suite): void {
  const { fields: renames = {}, outputField = '' } = config.settings
  const used = [...variables, ...[...Object.values(renames), outputField].map(fieldKey)]
  const hasValue = (key: string): boolean =>
    vars.has(key) ||
    cases.some(({ fields, task }) => fields.has(key) || (key === 'task' && task !== undefined))
  throwIfAny(
    singleBraces
      .filter(({ key }) => isInputField(key) && !used.includes(key) && hasValue(key))
      .map(({ typed, key, place }) => ({
        ...place,
        message: `${typed} is a placeholder in Python's style, but this prompt has Jinja's {{ }} or {% %}, so "${key}" would not be sent. Write {${typed}}. If it is meant as text, set template: jinja.`,
      })),
  )
}
