import type { Snapshot } from '../candidate/snapshot.js'
import type { Section } from '../claude/structured.js'
import { FORMATS, FREE_TEXT } from '../grade/syntax/formats.js'
import { Attachment } from '../input/attachment.js'
import { badInput, throwIfAny } from '../input/faults.js'
import { errorInfo } from '../input/run-error.js'
import { asText, fieldKey } from '../input/values.js'
import { shorten } from '../input/words.js'
import { parameterKey, takesText, type Parameter } from '../program/function/signature.js'
import type { Launcher } from '../program/launcher.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import { isPlaceholder, type Case } from '../suite/case.js'
import { FIELD_ALIASES, isInputField } from '../suite/fields.js'

/** A suite, and what a new case for it has to look like. */
export interface CaseSpec extends Snapshot {
  /** The variables that a case must give. */
  inputs: string[]
  /** Those of them that hold a list or an object. */
  structured: string[]
  /** Those that fill a parameter which is not text, and so may hold a number or a boolean. */
  typed: string[]
  formats: string[]
  /** Neither the inputs nor the cases say what was asked, and the judge is not shown the prompt. */
  needsTaskDescription: boolean
  /** What the model is told of the suite. */
  sections: Section[]
}

/** The text that the model is shown in place of a prompt, and the parameter that each field fills. */
type FunctionSpec = { text: string; parameters: Map<string, Parameter> }

const MAX_EXAMPLES = 12
const MAX_SHOWN = 20_000

/** Imports the function, and runs a case up to its first request, which shows a prompt that is built elsewhere. */
export async function readFunction(
  snapshot: Snapshot,
  launcher: Launcher,
): Promise<FunctionSpec | undefined> {
  const { suite, candidate } = snapshot
  const signature = await candidate.prepare?.([], launcher)
  if (!signature) return undefined
  const example = suite.cases.find(({ skip }) => !skip)
  const rehearsal =
    example && (await candidate.rehearse?.(example, launcher).catch((error) => void errorInfo(error)))
  const code = `The variables are the arguments of this function:\n${shorten(signature.source, MAX_SHOWN)}`
  const call = rehearsal?.request && `\n\nCalled with ${rehearsal.input}it first sends:\n${rehearsal.request}`

  const variables = example ? candidate.variables : []
  const fieldOf = ({ name }: Parameter): string | undefined =>
    variables.find((key) => parameterKey(key) === parameterKey(name))
  // An optional parameter is left to its default, unless the cases give it.
  const filled = signature.parameters.filter((own) => own.isRequired || fieldOf(own))
  const isTaskFree = variables.includes('task') && filled.filter((own) => !fieldOf(own)).length === 1
  const parameters = new Map(
    filled.map((own) => [fieldOf(own) ?? (isTaskFree && takesText(own) ? 'task' : fieldKey(own.name)), own]),
  )
  return { parameters, text: shorten(code + (call ?? ''), 2 * MAX_SHOWN) }
}

/** The model is shown a text file's content, so that it writes text and not the name of a file. */
export async function readExampleFiles({ files, suite, candidate }: Snapshot): Promise<void> {
  const cases = suite.cases.filter(({ skip }) => !skip)
  const faults = await readCaseFiles(files, cases, candidate.variables, () => {})
  throwIfAny([...faults.values()].flat())
  const example = cases.find((own) => [...own.files.values()].some((file) => file instanceof Attachment))
  if (example)
    throw badInput('this case has an image or a PDF, and generate can only write text.', example.place)
}

export function caseSpecOf(snapshot: Snapshot, description?: string, called?: FunctionSpec): CaseSpec {
  const { candidate, suite } = snapshot
  const { settings, placeOf } = suite.config
  const cases = suite.cases.filter((testCase) => !isPlaceholder(testCase))
  const template = called?.text ?? candidate.template?.text
  if (settings.outputField !== undefined)
    throw badInput('a new case would have no output. Generate with a prompt, and without output-field.')
  if (template === undefined && cases.length === 0 && !description)
    throw badInput('a command shows no prompt. Say what it does with --description, or add a first case.')
  if (cases.some(({ filledChecks }) => filledChecks?.rows))
    throw badInput('generate cannot choose a database. Name one file in checks.rows.', placeOf('checks'))

  // Whatever a field means elsewhere, a case must give it if the prompt prints it.
  const alsoInputs = [...FIELD_ALIASES.nested, ...FIELD_ALIASES.expected, !settings.dialect && 'dialect']
  const inputs = (called ? [...called.parameters.keys()] : candidate.variables)
    .filter((key) => isInputField(key) || alsoInputs.includes(key))
    .filter((key) => key !== 'scenario' || candidate.template?.variables.includes(key))
    .filter((key) => !suite.vars.has(key))
  if (inputs.length === 0)
    throw badInput('there is no variable to write. Add one, such as {{task}}.', candidate.template?.place)

  const typeOf = (key: string): string | undefined => {
    const parameter = called?.parameters.get(key)
    return parameter && !takesText(parameter) ? parameter.type : undefined
  }
  const isStructured = (key: string): boolean => {
    if (typeOf(key) || (called && key === 'messages')) return true
    const value = cases[0]?.fields.get(key)
    if (value !== undefined) return Array.isArray(value) || value instanceof Map
    const text = candidate.template?.text.toLowerCase() ?? ''
    return [`${key}.`, `${key}[`, ` in ${key}`].some((use) => text.includes(use))
  }
  const formats = formatsOf(cases, settings.format ?? (candidate.outputSchema && 'json'))
  const fixed = [...suite.vars].map(([name, value]) => `${name}: ${shorten(asText(value), MAX_SHOWN)}`)
  const fields = [...inputs, ...(cases[0]?.fields.keys() ?? [])]
  return {
    ...snapshot,
    inputs,
    structured: inputs.filter(isStructured),
    typed: inputs.filter(typeOf),
    formats,
    needsTaskDescription: !fields.includes('task') && !fields.includes('task_description'),
    sections: [
      ['template', template ?? 'Not shown: a program builds the prompt from the variables.'],
      ['description', description],
      ...fixed.map((text): Section => ['fixed-variable', text]),
      ['variables', inputs.map((key) => (typeOf(key) ? `${key} (${typeOf(key)}, as JSON)` : key)).join(', ')],
      ['formats', formats.join(', ')],
      ['examples', cases.length > 0 ? examplesOf(cases, inputs, snapshot) : undefined],
    ],
  }
}

/** The formats that the suite already uses. With no cases yet, any. */
function formatsOf(cases: Case[], fallback: string | undefined): string[] {
  if (cases.length > 0) return [...new Set(cases.map(({ format }) => format ?? fallback ?? FREE_TEXT))]
  return fallback ? [fallback] : [...FORMATS.keys(), FREE_TEXT]
}

function examplesOf(cases: Case[], inputs: string[], { candidate }: Snapshot): string {
  const step = Math.ceil(cases.length / MAX_EXAMPLES)
  const shown = cases.filter((_, index) => index % step === 0)
  const lines = shown.map((testCase) => {
    const { format, criteria } = testCase
    const values = inputs.map((key) => [key, asText(candidate.scopeOf(testCase)(key))])
    return shorten(JSON.stringify({ inputs: Object.fromEntries(values), format, criteria }), 1200)
  })
  return `${lines.length} of ${cases.length}:\n${lines.join('\n')}`
}
