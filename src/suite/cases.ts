import { digest } from '../input/digest.js'
import { describePlace, faultsOf, throwIfAny, type Fault, type Place } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asText, fieldKey, isBlank } from '../input/values.js'
import { count } from '../input/words.js'
import type { Config } from '../settings/config.js'
import { readCase, type Case, type CaseContext } from './case.js'
import { lastQuestion } from './messages.js'
import type { Row } from './datasets/row.js'
import { describeFields, fieldAt, isInputField } from './fields.js'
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
  for (const row of rows) {
    if (row.value === null || (row.value instanceof Map && row.value.size === 0)) continue
    const testCase = await readCase(row, context).catch((error) => void faults.push(...faultsOf(error)))
    if (testCase) cases.push(testCase)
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
  return {
    files,
    renames: Object.entries(settings.fields ?? {}).map(([ours, theirs]) => [
      fieldKey(ours),
      fieldKey(theirs),
    ]),
    outputField: settings.outputField,
    maxTurns: settings.maxTurns,
    readChecks: checkReader(files),
    remark,
    variables: [],
    questionVariables: [],
    fill: async (source) => source,
  }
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
    // The task of a conversation can depend on the prompt, and an id must not.
    const { messages, fields } = testCase
    const task = messages && isBlank(fields.get('task')) ? lastQuestion(messages) : testCase.task
    const words = slug(task ?? inputs.map(([, text]) => text.slice(0, 40)).join(' '))
    const stem = `${words}-${digest([task, testCase.format, inputs]).slice(0, 6)}`
    do {
      const copy = (copies.get(stem) ?? 0) + 1
      copies.set(stem, copy)
      testCase.id = copy === 1 ? stem : `${stem}-${copy}`
    } while (taken.has(testCase.id))
  }
}

const FILLER_WORDS = /^(a|an|the|to|of|for|that|and|in|is|write|create)$/

function slug(text: string): string {
  const start = text.slice(0, 200).toLowerCase()
  const words = start.match(/[a-z0-9]+/g) ?? []
  const kept = words.filter((word) => !FILLER_WORDS.test(word)).slice(0, 3)
  return kept.join('-').slice(0, 24).replace(/-$/, '') || 'case'
}
