import { badInput } from '../input/faults.js'
import { listOf, suggestion } from '../input/words.js'
import { datasetPaths } from '../settings/config.js'
import type { Case } from './case.js'
import type { Suite } from './suite.js'

/** The cases to run: not skipped, named by `only` if it is set, and tagged with one of `tags` if that is. */
export function selectCases(suite: Suite): Case[] {
  const { config } = suite
  const { only, tags } = config.settings
  const selected = suite.cases.filter((testCase) => isSelected(testCase, config))
  if (selected.length > 0) return selected
  throw badInput(
    only || tags
      ? 'only and tags select no case that is not skipped.'
      : 'every case is skipped. Remove "skip" from one.',
    { file: datasetPaths(config.settings)[0] },
  )
}

export function isSelected(testCase: Case, config: Suite['config']): boolean {
  return (
    !testCase.skip && (config.settings.only?.includes(testCase.id) ?? true) && hasWantedTag(testCase, config)
  )
}

/** Each id in `only` and each of `tags` must belong to a case of one of these suites. */
export function refuseUnknownSelection(suites: Suite[]): void {
  const { only, tags } = suites[0]?.config.settings ?? {}
  const cases = only || tags ? suites.flatMap((suite) => suite.cases) : []
  if (only)
    refuseUnknown(
      'only',
      'id',
      only,
      cases.map(({ id }) => id),
    )
  if (tags)
    refuseUnknown(
      'tags',
      'tag',
      tags.map((tag) => tag.toLowerCase()),
      cases.flatMap(tagsOf),
    )
}

const tagsOf = (testCase: Case): string[] => testCase.tags.map((tag) => tag.toLowerCase())

export function hasWantedTag(testCase: Case, { settings }: Suite['config']): boolean {
  return settings.tags?.some((tag) => tagsOf(testCase).includes(tag.toLowerCase())) ?? true
}

/** A misspelt name would quietly leave its cases out. */
function refuseUnknown(setting: string, noun: string, wanted: string[], all: string[]): void {
  const known = [...new Set(all)]
  const unknown = wanted.find((name) => !known.includes(name))
  if (unknown === undefined) return
  const hint = suggestion(unknown, known) || ` The ${noun}s are: ${listOf(known) || 'none'}.`
  throw badInput(`${setting} names "${unknown}", but no case has that ${noun}.${hint}`)
}
