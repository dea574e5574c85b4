import { badInput, describeFault, rethrowAt, type Place } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asText, fieldKey, type Fields, type Value } from '../input/values.js'
import { datasetPaths, type Config } from '../settings/config.js'
import { readReference } from './attachments/identify.js'
import { contentOf, referenceIn } from './attachments/references.js'
import type { Case } from './case.js'
import { readCases, type Warn } from './cases.js'
import type { Checks } from './checks.js'
import { readDataset } from './datasets/read.js'
import type { Row } from './datasets/row.js'
import { FIELD_ALIASES, GRADING_FIELDS } from './fields.js'
import { USER_FIELDS } from './user-turns.js'
import { templateFiller } from './fill.js'
import { withFilledChecks, wordsInTemplates, writtenChecks } from './filled-settings.js'
import { checkReader } from './read-checks.js'
import { warnOfUnusedFields } from './unused-fields.js'

/** What is asked, and how it is graded. */
export interface Suite {
  config: Config
  cases: Case[]
  /** From dualgrade.yml, for every case. */
  vars: Fields
  checks: Checks
}

/** What a prompt adds to the reading of cases: names to find a table's header by, and cases of its own. */
export interface PromptHints {
  variables: string[]
  questionVariables: string[]
  testData: Row[]
}

export async function loadSuite(
  files: Files,
  config: Config,
  prompt: PromptHints,
  warn: Warn,
  allowEmpty = false,
): Promise<Suite> {
  const { dataset } = config.settings
  for (const lost of config.lostText) warn(describeFault(lost))
  const paths = datasetPaths(config.settings)
  const options = { config, knownFields: knownFields(config, prompt), warn, allowEmpty }
  const rows = dataset ? await readDataset(files, paths, options) : prompt.testData
  const vars = await readVars(files, config)
  const { variables, questionVariables } = prompt
  const fill = templateFiller(files, vars)
  const cases = await readCases(rows, files, config, { variables, questionVariables, fill }, warn)
  if (cases.length === 0 && !dataset)
    throw badInput(
      'no dataset is set. Set dataset in dualgrade.yml, or as an input or flag. "dualgrade init" writes a starter.',
    )
  if (cases.length === 0 && !allowEmpty)
    throw badInput('the dataset has no cases. Add one, or run "dualgrade generate".', {
      file: paths[0],
      line: 1,
    })
  warnOfUnusedFields(cases, config.settings, [...variables, ...wordsInTemplates(config)], warn)
  const filled = await withFilledChecks(files, { config, vars }, cases)
  return { config, cases: filled, vars, checks: await readSuiteChecks(files, config) }
}

/** Without those that a case fills. */
export function readSuiteChecks(files: Files, config: Config): Promise<Checks> {
  return checkReader(files)(writtenChecks(config).fixed, config.placeOf('checks') ?? { file: '' })
}

export function knownFields({ settings }: Config, prompt: Pick<PromptHints, 'variables'>): Set<string> {
  const named = [...Object.values(settings.fields ?? {}), settings.outputField ?? 'task'].map(fieldKey)
  const ours = [...Object.values(FIELD_ALIASES).flat(), ...GRADING_FIELDS, ...USER_FIELDS, '__expected']
  return new Set([...ours, ...named, ...prompt.variables])
}

export async function readVars(files: Files, config: Config): Promise<Fields> {
  const place = config.placeOf('vars')
  const vars: Fields = new Map()
  for (const [name, value] of config.settings.vars ?? [])
    vars.set(fieldKey(name), place ? await readVar(files, value, place) : value)
  return vars
}

async function readVar(files: Files, value: Value, place: Place): Promise<Value> {
  const path =
    value instanceof Map && value.size === 1 ? value.get('file') : /^file:\/\/(.+)/.exec(asText(value))?.[1]
  const reference = typeof path === 'string' ? { kind: 'file' as const, path } : referenceIn(value)
  return reference ? readReference(files, reference, place).then(contentOf, rethrowAt(place)) : value
}
