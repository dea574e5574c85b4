import { badInput, describePlace, faultsOf, throwIfAny, type Fault } from '../input/faults.js'
import { besideFile, readText, type Files } from '../input/files.js'
import { asText, fieldKey, isBlank, type Fields, type Value } from '../input/values.js'
import { listOf } from '../input/words.js'
import type { Config } from '../settings/config.js'
import { describeFields, FIELD_ALIASES, STEERING_FIELDS, type Case } from './case.js'
import { readCases, type Warn } from './cases.js'
import { checkReader, type Checks } from './checks.js'
import { readDataset } from './datasets/read.js'
import type { Message } from './messages.js'
import { loadPrompt, type Prompt } from './prompts/prompt.js'
import type { Scope } from './prompts/template.js'

export interface Suite {
  config: Config
  prompt: Prompt
  cases: Case[]
  /** From dualgrade.yml, for every case. */
  vars: Fields
  checks: Checks
}

export async function loadSuite(
  files: Files,
  config: Config,
  warn: Warn,
  allowEmpty = false,
): Promise<Suite> {
  const { dataset, checks: writtenChecks = new Map<string, Value>() } = config.settings
  const prompt = await loadPrompt(files, config, warn)
  const namedAt = config.placeOf('dataset')
  const rows = dataset
    ? await readDataset(files, dataset, {
        knownFields: knownFields(config, prompt),
        warn,
        namedAt,
        allowEmpty,
      })
    : prompt.testData
  const cases = await readCases(rows, files, config, warn)
  if (cases.length === 0 && !(dataset && allowEmpty)) {
    throw dataset
      ? badInput('the dataset has no cases. Add one, or run "dualgrade generate".', {
          file: dataset,
          line: 1,
        })
      : badInput(
          'no dataset is set. Set dataset in dualgrade.yml, or as an input or flag. "dualgrade init" writes a starter.',
        )
  }
  const rawChecks = [...writtenChecks].map(([name, value]) => ({ name, value }))
  const checks = await checkReader(files)(rawChecks, config.placeOf('checks') ?? { file: '' })
  return { config, prompt, cases, vars: await readVars(files, config), checks }
}

export function knownFields({ settings }: Config, prompt: Prompt): Set<string> {
  const named = [...Object.values(settings.fields ?? {}), settings.outputField ?? 'task'].map(fieldKey)
  return new Set([
    ...Object.values(FIELD_ALIASES).flat(),
    ...STEERING_FIELDS,
    '__expected',
    ...named,
    ...prompt.variables,
  ])
}

async function readVars(files: Files, config: Config): Promise<Fields> {
  const place = config.placeOf('vars')
  const vars: Fields = new Map()
  for (const [name, value] of config.settings.vars ?? []) {
    const file =
      value instanceof Map && value.size === 1 ? value.get('file') : /^file:\/\/(.+)/.exec(asText(value))?.[1]
    const isFile = place && typeof file === 'string'
    vars.set(fieldKey(name), isFile ? await readText(files, besideFile(place.file, file), place) : value)
  }
  return vars
}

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

/** Refuses a prompt that would ask every case the same thing, and warns of names that no case has. */
export function checkPromptUse(suite: Suite, cases: Case[], warn: Warn): void {
  const { prompt, config } = suite
  const needsPrompt = cases.find((testCase) => !testCase.messages && testCase.output === undefined)
  const file = config.settings.prompt
  if (needsPrompt && !file) {
    throw badInput(
      `no prompt is set, and the case at ${describePlace(needsPrompt.place)} brings no messages or output. Set prompt or output-field.`,
    )
  }
  const isCaseField = (key: string): boolean =>
    cases.some(({ fields, task }) => fields.has(key) || (key === 'task' && task !== undefined))
  const isSet = (key: string): boolean =>
    cases.some((testCase) => scopeOf(testCase, suite, prompt)(key) !== undefined)
  const unknown = prompt.variables.filter((key) => !isSet(key))
  if (needsPrompt && !prompt.variables.some(isCaseField)) {
    const fields = listOf([...needsPrompt.fields.keys()], 20)
    throw badInput(
      `the prompt uses no field of the cases, so all would get the same prompt. Add a placeholder such as {{task}}. The fields are: ${fields}.`,
      { file, line: 1 },
    )
  }
  if (unknown.length > 0)
    warn(`${file ?? config.settings.system}: no case has ${listOf(unknown)}, which the prompt names.`)
}
