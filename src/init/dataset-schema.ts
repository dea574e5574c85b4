import { FORMATS, FREE_TEXT } from '../grade/syntax/formats.js'
import type { CheckName } from '../suite/checks.js'

const described = (description: string, schema: object): object => ({ description, ...schema })

const text = (description: string): object => described(description, { type: ['string', 'number'] })

const texts = (description: string): object =>
  described(description, { type: ['string', 'number', 'array'], items: { type: ['string', 'number'] } })

const CHECKS: Record<CheckName, object> = {
  schema: described('JSON, YAML or TOML: a JSON Schema that the value fits, or its file.', {
    type: ['object', 'string'],
  }),
  fields: described('JSON, YAML, TOML or a tool call: fields and the values that they must have.', {
    type: 'object',
  }),
  ddl: text('SQLite SQL: the schema in which every table and column must exist, or its file.'),
  matches: texts('Regex: texts in which the pattern must be found.'),
  rejects: texts('Regex: texts in which the pattern must not be found.'),
  defines: texts('Python: functions or classes that must be defined.'),
  contains: texts('Strings that the output must have.'),
  icontains: texts('Strings that the output must have, in any letter case.'),
  'contains-any': texts('Strings of which the output must have one.'),
  'icontains-any': texts('Strings of which the output must have one, in any letter case.'),
  excludes: texts('Strings that the output must not have.'),
  equals: text('The whole output.'),
  pattern: texts('JavaScript regexes that the output must match.'),
  calls: texts('The tools that must be called, or none.'),
}

/** A list of cases, for editors. Any further field is a variable, so none is refused. */
export function datasetJsonSchema(): object {
  const dialects = [...FORMATS.values()].flatMap((format) => format.dialects ?? [])
  const properties = {
    id: text('A name that stays the same when the task is reworded.'),
    task: described('What was asked.', {}),
    format: described('The parser that gives the syntax score.', {
      type: 'string',
      examples: [...FORMATS.keys(), FREE_TEXT],
    }),
    dialect: described('For SQL or a regex.', { type: 'string', examples: dialects }),
    solution_criteria: texts('Requirements for the judge to apply.'),
    expected: described('One correct answer, for the judge.', {}),
    tags: texts('Groups for the breakdown and for the tags setting.'),
    required: described('This case fails the check by itself.', { type: 'boolean' }),
    skip: described('List this case, and do not run it: true, or the reason.', {
      type: ['boolean', 'string'],
    }),
    checks: described('A failed check makes the syntax score 0.', {
      type: 'object',
      properties: CHECKS,
      additionalProperties: false,
    }),
  }
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Dualgrade dataset',
    type: ['array', 'null'],
    items: { type: 'object', properties },
  }
}
