import { describePlace, faultsOf, throwIfAny, type Fault, type Place } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { fieldKey } from '../input/values.js'
import { count } from '../input/words.js'
import type { Config } from '../settings/config.js'
import { readCase, type Case, type CaseContext } from './case.js'
import type { Row } from './datasets/row.js'
import { describeFields, fieldAt } from './fields.js'
import { duplicateIds, assignIds } from './ids.js'
import { checkReader } from './read-checks.js'

export type Warn = (message: string) => void

/** One warning for all the cases that it applies to, at the place of the first. */
export function warnOfCases(places: Place[], text: string, warn: Warn): void {
  if (places[0]) warn(`${describePlace(places[0])}: ${text} (${count(places.length, 'case')})`)
}

type PromptContext = Pick<CaseContext, 'variables' | 'questionVariables' | 'fill'>

/** Gives rows their meaning and their ids, or reports all of their faults at once. */
export async function readCases(
  rows: Row[],
  files: Files,
  config: Config,
  prompt: PromptContext,
  warn: Warn,
): Promise<Case[]> {
  const remarks = new Map<string, Set<Place>>()
  const remark: CaseContext['remark'] = (text, place) =>
    void remarks.set(text, (remarks.get(text) ?? new Set<Place>()).add(place))
  const context = { ...caseContext(files, config, remark), ...prompt }

  const cases: Case[] = []
  const faults: Fault[] = []
  for (const row of rows.filter((candidate) => !isEmptyRow(candidate))) {
    try {
      cases.push(await readCase(row, context))
    } catch (error) {
      faults.push(...faultsOf(error))
    }
  }
  for (const [ours, theirs] of context.renames) {
    if (cases[0] && !cases.some((testCase) => fieldAt(testCase.fields, theirs) !== undefined)) {
      const message = `fields reads "${ours}" from "${theirs}", which the first case lacks, as do all. ${describeFields(cases[0].fields)}`
      faults.push({ ...config.placeOf('fields'), message })
    }
  }
  throwIfAny([...faults, ...duplicateIds(cases)])

  for (const [text, places] of remarks) warnOfCases([...places], text, warn)
  assignIds(cases, context)
  return cases
}

export function caseContext(files: Files, { settings }: Config, remark: CaseContext['remark']): CaseContext {
  const renames = Object.entries(settings.fields ?? {}).map(([ours, theirs]): [string, string] => [
    fieldKey(ours),
    fieldKey(theirs),
  ])
  return {
    files,
    renames,
    outputField: settings.outputField,
    maxTurns: settings.maxTurns,
    readChecks: checkReader(files),
    remark,
    variables: [],
    questionVariables: [],
    fill: async (source) => source,
  }
}

function isEmptyRow({ value }: Row): boolean {
  return value === null || (value instanceof Map && value.size === 0)
}
