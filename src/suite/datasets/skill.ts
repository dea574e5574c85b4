// A Claude Code skill keeps its cases in evals/evals.json, and may have a trigger set beside it.
import path from 'node:path/posix'
import { badInput, type Place } from '../../input/faults.js'
import { unpackCell } from '../../input/json.js'
import { asBoolean, asFields, asList, asText, valueAt, type Value } from '../../input/values.js'
import { programSetting } from '../../settings/schema.js'
import { FIELD_ALIASES } from '../fields.js'
import type { ReadContext, Row } from './row.js'

// `expected_output` describes success there, so it is a criterion and not a reference answer.
const CRITERIA_KEYS = ['solution_criteria', 'criteria', 'expected_output', 'expectations', 'assertions']
const TRIGGER = 'should_trigger'

const textOfCriterion = (item: Value): Value => valueAt(item, ['text']) ?? item

function testsPrompt({ config }: ReadContext): boolean {
  return (programSetting(config?.settings) ?? config?.settings.outputField) === undefined
}

export function rowOfSkillEval({ value, place }: Row, skill: string, context: ReadContext): Row {
  const written = asFields(value)
  const fields = new Map([...written].filter(([key]) => !CRITERIA_KEYS.includes(key) && key !== 'files'))
  const criteria = CRITERIA_KEYS.flatMap((key) => asList(written.get(key)))
  fields.set('criteria', criteria.map(textOfCriterion))

  const names = asList(written.get('files')).map(asText)
  if (names.length > 0 && !context.knownFields.has('files') && testsPrompt(context))
    throw badInput(
      'this case has "files", which the prompt does not send. Add to it: {% for name, file in files.items() %}{{name}}: {{file}}{% endfor %}',
      place,
    )
  // Every skill numbers its cases from the start, and a fixture holds several skills.
  if (context.config?.settings.fixture !== undefined && fields.has('id'))
    fields.set('id', `${skill}-${asText(fields.get('id'))}`)
  fields.set('files', filesOf(names, context, place))
  return withTriggerCheck({ value: fields, place }, context, skill)
}

/** A program opens the files itself, so it gets their paths. A prompt gets their content, by name. */
function filesOf(names: string[], { file, config }: ReadContext, place: Place): Value {
  const folder = path.dirname(file)
  const skill = skillFolder(file)
  if (!programSetting(config?.settings))
    return new Map(names.map((name) => [name, `file://${path.relative(folder, path.join(skill, name))}`]))
  const fixture = config?.settings.fixture
  const runsIn = fixture ?? path.dirname(config?.file ?? '.')
  const paths = names.map((name) => path.relative(runsIn, path.join(skill, name)))
  if (fixture !== undefined && paths.some((own) => own.startsWith('../')))
    throw badInput(
      `this case's files are outside the fixture ${fixture}, so its copy lacks them. Name this dataset by a path inside the fixture.`,
      place,
    )
  return paths
}

function skillFolder(file: string): string {
  const folder = path.dirname(file)
  return path.basename(folder) === 'evals' ? path.dirname(folder) : folder
}

/** A row of a trigger set is `{query, should_trigger}`. Without `name`, it is for the skill whose folder holds it. */
export function withTriggerCheck(row: Row, context: ReadContext, name?: string): Row {
  const { value, place } = row
  if (!(value instanceof Map) || !value.has(TRIGGER) || context.knownFields.has(TRIGGER)) return row
  const refuse = (problem: string): never => {
    throw badInput(`"${TRIGGER}" ${problem}`, place)
  }
  const mustTrigger = asBoolean(asText(value.get(TRIGGER))) ?? refuse('must be true or false.')
  if (testsPrompt(context))
    refuse('needs an agent that loads skills. Start with: dualgrade init --command claude-code')
  const skill =
    name ??
    /(?:^|\/)skills\/([^/]+)$/.exec(skillFolder(context.file))?.[1] ??
    refuse(
      'names no skill. Keep this file in skills/NAME/evals/, or write {"skill_name": "NAME", "evals": [...]}.',
    )

  const fields = new Map([...value].filter(([key]) => key !== TRIGGER))
  if (value.has('query') && !FIELD_ALIASES.task.some((key) => value.has(key))) {
    fields.set('task', value.get('query') ?? null)
    fields.delete('query')
  }
  const check = mustTrigger ? 'calls' : 'never-calls'
  const checks = asFields(unpackCell(value.get('checks')))
  if (checks.has(check) || value.has(`checks.${check}`))
    refuse(
      `sets checks.${check}, which this case has too. Add {Skill: {skill: ${skill}}} to that check instead.`,
    )
  return { ...row, value: fields.set(`checks.${check}`, new Map([['Skill', new Map([['skill', skill]])]])) }
}
