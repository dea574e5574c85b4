import { FORMATS, FREE_TEXT } from '../grade/syntax/formats.js'
import { TEXT, TEXTS } from '../suite/check.js'
import { CHECKS } from '../suite/checks.js'

const described = (description: string, schema: object): object => ({ description, ...schema })

/** A list of cases, for editors. Any further field is a variable, so none is refused. */
export function datasetJsonSchema(): object {
  const dialects = [...FORMATS.values()].flatMap((format) => format.dialects ?? [])
  const checks = Object.entries(CHECKS).map(([name, check]) => [
    name,
    described(check.description, check.shape),
  ])
  const properties = {
    id: described('A name that stays the same when the task is reworded.', TEXT),
    task: described('What was asked.', {}),
    format: described('The parser that gives the syntax score.', {
      type: 'string',
      examples: [...FORMATS.keys(), FREE_TEXT],
    }),
    dialect: described('For SQL or a regex.', { type: 'string', examples: dialects }),
    solution_criteria: described('Requirements for the judge to apply.', TEXTS),
    expected: described('One correct answer, for the judge.', {}),
    user_turns: described('What the user says, in order. The first is the task, if the case has none.', {
      type: 'array',
      items: { type: ['string', 'number', 'boolean'] },
    }),
    simulated_user: described(
      'A brief for the judge model, which plays the user after the first reply.',
      TEXT,
    ),
    tags: described('Groups for the breakdown and for the tags setting.', TEXTS),
    required: described('This case fails the check by itself.', { type: 'boolean' }),
    skip: described('List this case, and do not run it: true, or the reason.', {
      type: ['boolean', 'string'],
    }),
    checks: described('A failed check makes the syntax score 0.', {
      type: 'object',
      properties: Object.fromEntries(checks),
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
