// A Claude Code skill keeps its cases in evals/evals.json.
import path from 'node:path/posix'
import { badInput } from '../../input/faults.js'
import { asFields, asList, asText, valueAt, type Value } from '../../input/values.js'
import { programSetting } from '../../settings/program.js'
import type { ReadContext, Row } from './row.js'

// `expected_output` describes success there, so it is a criterion and not a reference answer.
const CRITERIA_KEYS = ['solution_criteria', 'criteria', 'expected_output', 'expectations', 'assertions']

export function rowOfSkillEval({ value, place }: Row, context: ReadContext): Row {
  const written = asFields(value)
  const fields = new Map([...written].filter(([key]) => !CRITERIA_KEYS.includes(key) && key !== 'files'))
  const criteria = CRITERIA_KEYS.flatMap((key) => asList(written.get(key)))
  fields.set(
    'criteria',
    criteria.map((item) => valueAt(item, ['text']) ?? item),
  )

  const names = asList(written.get('files')).map(asText)
  const { knownFields, tested } = context
  if (
    names.length > 0 &&
    !knownFields.has('files') &&
    (programSetting(tested) ?? tested?.outputField) === undefined
  ) {
    throw badInput(
      'this case has "files", which the prompt does not send. Add to it: {% for name, file in files.items() %}{{name}}: {{file}}{% endfor %}',
      place,
    )
  }
  return { value: fields.set('files', filesOf(names, context)), place }
}

/** A program opens the files itself, so it gets their paths. A prompt gets their content, by name. */
function filesOf(names: string[], { file, settingsFile = '.', tested }: ReadContext): Value {
  const folder = path.dirname(file)
  const skill = path.basename(folder) === 'evals' ? path.dirname(folder) : folder
  if (programSetting(tested))
    return names.map((name) => path.relative(path.dirname(settingsFile), path.join(skill, name)))
  return new Map(names.map((name) => [name, `file://${path.relative(folder, path.join(skill, name))}`]))
}
