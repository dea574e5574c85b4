import { badInput, describePlace, faultsOf, throwIfAny, type Fault } from '../input/faults.js'
import { isBlank, type Value } from '../input/values.js'
import { listOf } from '../input/words.js'
import { describeFields, type Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import type { Message } from '../suite/messages.js'
import type { Prompt } from './prompts/prompt.js'
import type { Scope } from './prompts/template.js'
import type { Suite } from '../suite/suite.js'

/** A case's variables: its own fields, then what they stand for, then the suite's and the prompt's defaults. */
export function scopeOf(testCase: Case, { vars, config }: Suite, prompt: Prompt): Scope {
  const implied: Record<string, Value | undefined> = {
    task: testCase.task,
    expected: testCase.expected,
    id: testCase.id,
    format: testCase.format ?? config.settings.format,
    dialect: testCase.dialect ?? config.settings.dialect,
  }
  return (key) => {
    const own = testCase.fields.get(key)
    if (!isBlank(own)) return own
    return (
      (Object.hasOwn(implied, key) ? implied[key] : undefined) ??
      vars.get(key) ??
      (own === undefined ? prompt.defaults.get(key) : own)
    )
  }
}

/** The messages of every case, in order. Any that cannot be rendered are reported together. */
export function renderCases(cases: Case[], suite: Suite, prompt: Prompt): Message[][] {
  const faults: Fault[] = []
  const rendered = cases.map((testCase) => {
    try {
      const messages = prompt
        .render(testCase, scopeOf(testCase, suite, prompt))
        .filter(({ content }) => content.trim())
      if (messages.length === 0 && testCase.output === undefined) {
        throw badInput(
          `the prompt for this case is empty. ${describeFields(testCase.fields)}`,
          testCase.place,
        )
      }
      return messages
    } catch (error) {
      // A fault of the template itself would only repeat for every case.
      if (
        faultsOf(error).some(({ file, line }) => file !== testCase.place.file || line !== testCase.place.line)
      )
        throw error
      faults.push(...faultsOf(error))
      return []
    }
  })
  throwIfAny(faults)
  return rendered
}

/** Renders the suite's own prompt, and refuses one that would ask every case the same thing. */
export function renderSuite(cases: Case[], suite: Suite, warn: Warn): Message[][] {
  const { prompt, config } = suite
  const file = config.settings.prompt
  const needsPrompt = cases.find((testCase) => !testCase.messages && testCase.output === undefined)
  if (needsPrompt && !file) {
    throw badInput(
      `no prompt is set, and the case at ${describePlace(needsPrompt.place)} brings no messages or output. Set prompt or output-field.`,
    )
  }
  const rendered = renderCases(cases, suite, prompt)

  const isCaseField = (key: string): boolean =>
    suite.cases.some(({ fields, task }) => fields.has(key) || (key === 'task' && task !== undefined))
  if (needsPrompt && !prompt.variables.some(isCaseField)) {
    const fields = listOf([...needsPrompt.fields.keys()], 20)
    throw badInput(
      `the prompt uses no field of the cases, so all would get the same prompt. Add a placeholder such as {{task}}. The fields are: ${fields}.`,
      { file, line: 1 },
    )
  }
  const unknown = prompt.variables.filter(
    (key) =>
      !suite.vars.has(key) && suite.cases.every((testCase) => isBlank(scopeOf(testCase, suite, prompt)(key))),
  )
  if (unknown.length > 0)
    warn(
      `${file ?? config.settings.system}: no case has a value for ${listOf(unknown)}, which the prompt names.`,
    )
  return rendered
}
