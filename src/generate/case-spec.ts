import type { Section } from '../claude/structured.js'
import { FORMATS, FREE_TEXT } from '../grade/syntax/formats.js'
import { Attachment } from '../input/attachment.js'
import { badInput, throwIfAny } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asText } from '../input/values.js'
import { shorten } from '../input/words.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import { isPlaceholder, type Case } from '../suite/case.js'
import type { Snapshot } from '../candidate/snapshot.js'
import { takesText } from '../program/function/signature.js'
import { FIELD_ALIASES, isInputField } from '../suite/fields.js'
import type { FunctionSpec } from './function-spec.js'

/** What a new case for this suite has to look like. */
export interface CaseSpec {
  /** The variables that a case must give. */
  inputs: string[]
  /** Those of them that hold a list or an object. */
  structured: string[]
  /** Those that fill a parameter which is not text, and so may hold a number or a boolean. */
  typed: string[]
  formats: string[]
  /** Neither the inputs nor the cases say what was asked, and the judge is not shown the prompt. */
  needsTaskDescription: boolean
  /** The suite has `checks.rows`, which runs each case's reference. */
  needsQuery: boolean
  /** What the model is told of the suite. */
  sections: Section[]
}

const MAX_EXAMPLES = 12

/** The model is shown a text file's content, so that it writes text and not the name of a file. */
export async function readExampleFiles({ suite, candidate }: Snapshot, files: Files): Promise<void> {
  const cases = suite.cases.filter(({ skip }) => !skip)
  const faults = await readCaseFiles(files, cases, candidate.variables, () => {})
  throwIfAny([...faults.values()].flat())
  const example = cases.find((testCase) =>
    [...testCase.files.values()].some((file) => file instanceof Attachment),
  )
  if (example) {
    throw badInput(
      'this case gives the prompt an image or a PDF, and generate can only write text. Add such cases yourself.',
      example.place,
    )
  }
}

export function caseSpecOf(
  project: Snapshot,
  description: string | undefined,
  called?: FunctionSpec,
): CaseSpec {
  const { candidate, suite } = project
  const { vars, config } = suite
  const cases = suite.cases.filter((testCase) => !isPlaceholder(testCase))
  if (config.settings.outputField !== undefined) {
    throw badInput(
      'output-field is set, and a new case would have no output. Generate with a prompt and without output-field.',
    )
  }
  if (!candidate.template && !called && cases.length === 0 && !description)
    throw badInput(
      'a command shows no prompt to write cases for. Say what it does with --description, or add a first case.',
    )
  if (cases.some(({ filledChecks }) => filledChecks?.rows))
    throw badInput(
      'checks.rows is filled from each case, and generate cannot choose a database. Use settings that name one file.',
      config.placeOf('checks'),
    )
  // Whatever a field means elsewhere, a case must give it if the prompt prints it.
  const alsoInputs = [
    ...FIELD_ALIASES.nested,
    ...FIELD_ALIASES.expected,
    ...(config.settings.dialect ? [] : ['dialect']),
  ]
  const inputs = (called ? [...called.parameters.keys()] : candidate.variables).filter(
    (key) =>
      !vars.has(key) &&
      !(candidate.runsCode && key === 'scenario') &&
      (isInputField(key) || alsoInputs.includes(key)),
  )
  if (inputs.length === 0) {
    throw badInput(
      'there is no variable to write values for. Set prompt to a template with a placeholder such as {{task}}.',
      candidate.template?.place,
    )
  }
  const typeOf = (key: string): string | undefined => {
    const parameter = called?.parameters.get(key)
    return parameter && !takesText(parameter) ? parameter.type : undefined
  }
  const isStructured = (key: string): boolean => {
    if (typeOf(key) || (called && key === 'messages')) return true
    const value = cases[0]?.fields.get(key)
    if (value !== undefined) return Array.isArray(value) || value instanceof Map
    return [`${key}.`, `${key}[`, ` in ${key}`].some((use) =>
      candidate.template?.text.toLowerCase().includes(use),
    )
  }
  const formats = formatsOf(project, cases)
  const step = Math.ceil(cases.length / MAX_EXAMPLES)
  const examples = cases
    .filter((_, index) => index % step === 0)
    .map((testCase) => shorten(exampleOf(testCase, inputs, project), 1200))
  return {
    inputs,
    structured: inputs.filter(isStructured),
    typed: inputs.filter(typeOf),
    formats,
    needsTaskDescription: ![...inputs, ...(cases[0]?.fields.keys() ?? [])].some(
      (key) => key === 'task' || key === 'task_description',
    ),
    needsQuery: suite.checks.rows !== undefined,
    sections: [
      [
        'template',
        called?.text ??
          candidate.template?.text ??
          'Not shown: a program builds the prompt from the variables.',
      ],
      ['description', description],
      ...[...vars].map(([name, value]): Section => [
        'fixed-variable',
        `${name}: ${shorten(asText(value), 20_000)}`,
      ]),
      ['variables', inputs.map((key) => (typeOf(key) ? `${key} (${typeOf(key)}, as JSON)` : key)).join(', ')],
      ['formats', formats.join(', ')],
      [
        'examples',
        cases.length > 0 ? `${examples.length} of ${cases.length}:\n${examples.join('\n')}` : undefined,
      ],
    ],
  }
}

/** The formats that the suite already uses. With no cases yet, any. */
function formatsOf({ suite: { config }, candidate }: Snapshot, cases: Case[]): string[] {
  const fallback = config.settings.format ?? (candidate.outputSchema && 'json')
  if (cases.length > 0) return [...new Set(cases.map(({ format }) => format ?? fallback ?? FREE_TEXT))]
  return fallback ? [fallback] : [...FORMATS.keys(), FREE_TEXT]
}

/** The values that a case gives the prompt. */
export function inputValues(testCase: Case, inputs: string[], { candidate }: Snapshot): [string, string][] {
  const scope = candidate.scopeOf(testCase)
  return inputs.map((key) => [key, asText(scope(key))])
}

function exampleOf(testCase: Case, inputs: string[], project: Snapshot): string {
  const { format, criteria } = testCase
  return JSON.stringify({
    inputs: Object.fromEntries(inputValues(testCase, inputs, project)),
    format,
    criteria,
  })
}
