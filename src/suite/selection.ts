import { badInput } from '../input/faults.js'
import { listOf, suggestion } from '../input/words.js'
import { datasetPaths } from '../settings/config.js'
import type { Case } from './case.js'
import type { Suite } from './suite.js'

/** The cases to run: not skipped, named by `only` if it is set, and tagged with one of `tags` if that is. */
export function selectCases(suite: Suite): Case[] {
  const { settings } = suite.config
  const selected = suite.cases.filter((testCase) => isSelected(testCase, suite.config))
  if (selected.length > 0) return selected
  const place = { file: datasetPaths(settings)[0] }
  if (settings.only || settings.tags)
    throw badInput('only and tags select no case that is not skipped.', place)
  throw badInput('every case is skipped. Remove "skip" from one.', place)
}

export function isSelected(testCase: Case, config: Suite['config']): boolean {
  const isNamed = config.settings.only?.includes(testCase.id) ?? true
  return !testCase.skip && isNamed && hasWantedTag(testCase, config)
}

/** Each id in `only` and each of `tags` must belong to a case of one of these suites. */
export function refuseUnknownSelection(suites: Suite[]): void {
  const { only, tags } = suites[0]?.config.settings ?? {}
  const cases = suites.flatMap((suite) => suite.cases)
  if (only) refuseUnknown('only', 'id', only, cases.map(idOf))
  if (tags) refuseUnknown('tags', 'tag', lowerCase(tags), lowerCase(cases.flatMap((own) => own.tags)))
}

const idOf = ({ id }: Case): string => id
const lowerCase = (tags: string[]): string[] => tags.map((tag) => tag.toLowerCase())

export function hasWantedTag({ tags }: Case, { settings }: Suite['config']): boolean {
  return !settings.tags || lowerCase(settings.tags).some((tag) => lowerCase(tags).includes(tag))
}

/** A misspelt name would quietly leave its cases out. */
function refuseUnknown(setting: string, noun: string, wanted: string[], all: string[]): void {
  const known = [...new Set(all)]
  const unknown = wanted.find((name) => !known.includes(name))
  if (unknown === undefined) return
  const hint = suggestion(unknown, known) || ` The ${noun}s are: ${listOf(known) || 'none'}.`
  throw badInput(`${setting} names "${unknown}", but no case has that ${noun}.${hint}`)
}
