// A pull request can rename a column of the dataset, and the prompt's variable with it.
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { MIN_SIMILARITY, similarity } from '../input/similarity.js'
import { asText, isBlank } from '../input/values.js'
import type { Config } from '../settings/config.js'
import type { Case } from '../suite/case.js'
import { FIELD_ALIASES, firstKey, textOf } from '../suite/fields.js'
import { loadProject, type Project } from './head.js'
import type { Prompt } from '../prompt/prompt.js'

/** Today's name of a column, by the base's. */
type Renames = Map<string, string>

/** The base's suite and prompt, with each renamed column under today's name. */
export async function loadBaseProject(
  files: Files,
  config: Config,
  today: Case[],
): Promise<Project & { renames: Renames }> {
  const { suite, prompt } = await loadProject(files, config, () => {})
  const renames = renamedColumns(suite.cases, today)
  if (renames.size === 0) return { suite, prompt, renames }
  const cases = suite.cases.map((testCase) => {
    const fields = new Map([...testCase.fields].map(([key, value]) => [renames.get(key) ?? key, value]))
    // Its name decides whether a column is the task.
    const task = testCase.messages ? testCase.task : textOf(fields, firstKey(fields, FIELD_ALIASES.task))
    return { ...testCase, fields, task }
  })
  return { suite: { ...suite, cases }, prompt: withRenames(prompt, renames), renames }
}

export function withRenames(prompt: Prompt, renames: Renames): Prompt {
  const todays = (key: string): string => renames.get(key) ?? key
  return {
    ...prompt,
    variables: prompt.variables.map(todays),
    render: (testCase, scope) => prompt.render(testCase, (key) => scope(todays(key)) ?? scope(key)),
  }
}

/** A removed column is the new one that most often has its value in the same row. Equal ones keep their order. */
function renamedColumns(earlier: Case[], today: Case[]): Renames {
  const [before, after] = [columnsOf(earlier), columnsOf(today)]
  const removed = before.filter((key) => !after.includes(key))
  const added = after.filter((key) => !before.includes(key))
  const renames: Renames = new Map()
  if (removed.length === 0 || added.length === 0) return renames

  const rows = rowNumbers(earlier, today)
  const cellsOf = (cases: Case[], key: string): string[] =>
    cases.flatMap((own) =>
      isBlank(own.fields.get(key)) ? [] : `${rows.get(own)} ${textOf(own.fields, key)}`,
    )
  // Rows that were added or deleted do not count against a rename.
  const mostPossible = (2 * Math.min(earlier.length, today.length)) / (earlier.length + today.length)
  const pairs = removed.flatMap((from) =>
    added.map((to) => ({
      from,
      to,
      score: similarity(cellsOf(earlier, from), cellsOf(today, to)) / mostPossible,
    })),
  )
  for (const { from, to, score } of pairs.toSorted((a, b) => b.score - a.score))
    if (score >= MIN_SIMILARITY && !renames.has(from) && ![...renames.values()].includes(to))
      renames.set(from, to)
  return renames
}

function columnsOf(cases: Case[]): string[] {
  return [...new Set(cases.flatMap(({ fields }) => [...fields.keys()]))]
}

/** Ids can change with the columns. So a row is known by the rarest, then longest, of its values that both sides have. */
function rowNumbers(earlier: Case[], today: Case[]): Map<Case, number> {
  const valuesOf = ({ fields }: Case): string[] => [...fields.values()].map(asText)
  const [before, after] = [groupBy(earlier, valuesOf), groupBy(today, valuesOf)]
  const shared = [...before]
    .flatMap(([value, cases]) =>
      after.has(value) ? { value, cases: cases.concat(after.get(value) ?? []) } : [],
    )
    .toSorted((a, b) => b.cases.length - a.cases.length || a.value.length - b.value.length)
  return new Map(shared.flatMap(({ cases }, number) => cases.map((own) => [own, number] as const)))
}
