// A pull request can rename a column of the dataset, and the prompt's variable with it.
import type { Files } from '../input/files.js'
import { asText, isBlank } from '../input/values.js'
import type { Config } from '../settings/config.js'
import type { Case } from '../suite/case.js'
import { MIN_SIMILARITY, similarity } from './base-config.js'
import { loadProject, type Project } from './head.js'
import type { Prompt } from './prompts/prompt.js'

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
  const cases = suite.cases.map((testCase) => ({
    ...testCase,
    fields: new Map([...testCase.fields].map(([key, value]) => [renames.get(key) ?? key, value])),
  }))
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

/** A removed column is the new one whose values are most like its own. Equal ones keep their order. */
function renamedColumns(earlier: Case[], today: Case[]): Renames {
  const [before, after] = [columnsOf(earlier), columnsOf(today)]
  const added = after.filter((key) => !before.includes(key))
  const renames: Renames = new Map()
  for (const removed of before.filter((key) => !after.includes(key))) {
    const values = valuesOf(earlier, removed)
    const scores = added.map((key) => similarity(values, valuesOf(today, key)))
    const best = Math.max(...scores)
    const [name] = best >= MIN_SIMILARITY ? added.splice(scores.indexOf(best), 1) : []
    if (name) renames.set(removed, name)
  }
  return renames
}

function columnsOf(cases: Case[]): string[] {
  return [...new Set(cases.flatMap(({ fields }) => [...fields.keys()]))]
}

function valuesOf(cases: Case[], key: string): string[] {
  return cases.flatMap(({ fields }) => (isBlank(fields.get(key)) ? [] : [asText(fields.get(key))]))
}
