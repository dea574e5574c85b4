import { digest } from '../input/digest.js'
import { describePlace, faultsOf, throwIfAny, type Fault, type Place } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asText, fieldKey, isBlank } from '../input/values.js'
import { count } from '../input/words.js'
import type { Config } from '../settings/config.js'
import { describeFields, fieldAt, isInputField, readCase, type Case, type CaseContext } from './case.js'
import { checkReader } from './checks.js'
import type { Row } from './datasets/row.js'

export type Warn = (message: string) => void

type PromptContext = Pick<CaseContext, 'variables' | 'fill'>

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

  for (const [text, [first, ...others]] of remarks)
    if (first) warn(`${describePlace(first)}: ${text} (${count(others.length + 1, 'case')})`)
  assignIds(cases, context)
  return cases
}

export function caseContext(files: Files, { settings }: Config, remark: CaseContext['remark']): CaseContext {
  const renames = Object.entries(settings.fields ?? {}).map(([ours, theirs]): [string, string] => [
    fieldKey(ours),
    fieldKey(theirs),
  ])
  return {
    renames,
    outputField: settings.outputField,
    readChecks: checkReader(files),
    remark,
    variables: [],
    fill: async (source) => source,
  }
}

function isEmptyRow({ value }: Row): boolean {
  return value === null || (value instanceof Map && value.size === 0)
}

function duplicateIds(cases: Case[]): Fault[] {
  const firstPlace = new Map<string, Place>()
  return cases.flatMap(({ id, place }) => {
    const first = firstPlace.get(id)
    if (id && first)
      return [{ ...place, message: `the id "${id}" is also used at ${describePlace(first)}. Rename one.` }]
    firstPlace.set(id, place)
    return []
  })
}

/** An id comes from what a case asks, so that reordering cases or editing how they are graded keeps it. */
function assignIds(cases: Case[], { renames, outputField }: CaseContext): void {
  const ignored = new Set([...renames.map(([, theirs]) => theirs), fieldKey(outputField ?? '')])
  const taken = new Set(cases.map(({ id }) => id))
  const copies = new Map<string, number>()
  for (const testCase of cases.filter(({ id }) => !id)) {
    const inputs = [...testCase.fields]
      .filter(([key, value]) => isInputField(key) && !ignored.has(key) && !isBlank(value))
      .map(([key, value]) => [key, asText(value)] as const)
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
    const words = slug(testCase.task ?? inputs.map(([, text]) => text.slice(0, 40)).join(' '))
    const stem = `${words}-${digest([testCase.task, testCase.format, inputs]).slice(0, 6)}`
    do {
      const copy = (copies.get(stem) ?? 0) + 1
      copies.set(stem, copy)
      testCase.id = copy === 1 ? stem : `${stem}-${copy}`
    } while (taken.has(testCase.id))
  }
}

const FILLER_WORDS = /^(a|an|the|to|of|for|that|and|in|is|write|create)$/

function slug(text: string): string {
  const words =
    text
      .slice(0, 200)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  const kept = words.filter((word) => !FILLER_WORDS.test(word)).slice(0, 3)
  return kept.join('-').slice(0, 24).replace(/-$/, '') || 'case'
}
