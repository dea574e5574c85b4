import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema'
import { describe, expect, it } from 'vitest'
import { schemaForApi } from '../../src/claude/output-schema.js'
import { jsonCases, planOf, refusalOf, requestsOf } from '../support/fixtures.js'

const object = (properties, more = {}) => ({
  type: 'object',
  properties,
  additionalProperties: false,
  ...more,
})

it('sends definitions and simple patterns as written', () => {
  const code = { type: 'string', pattern: '^[A-Z]{3}$' }
  const schema = object(
    { from: { $ref: '#/definitions/code' }, via: { type: 'array', items: code } },
    { definitions: { code } },
  )
  expect(schemaForApi(schema)).toEqual({ schema, warning: undefined })
})

it('keeps the bytes, and so the cache key, of any other schema, and names what is not enforced', () => {
  const schema = object(
    {
      age: { type: 'integer', minimum: 0, description: 'Years' },
      pet: { oneOf: [{ $ref: '#/$defs/pet' }, { type: 'null' }] },
      tags: { type: 'array', items: { type: 'string', enum: ['a'] }, minItems: 1 },
      word: { type: 'string', pattern: '^(?!x)' },
      extra: { type: 'object' },
    },
    { required: ['age'], $defs: { pet: object({ pattern: { type: 'string' } }) } },
  )
  const { schema: sent, warning } = schemaForApi(schema)
  expect(JSON.stringify(sent)).toBe(JSON.stringify(transformJSONSchema(schema)))
  expect(warning).toContain('does not enforce minimum of "age", pattern of "word" in')
})

it.each([
  [object({ totals: { type: 'object', additionalProperties: { type: 'number' } } }), '"totals" is a map'],
  [object({ a: { $ref: '#/components/a' } }), 'is not in the schema'],
  [object({ child: { $ref: '#' } }), 'no recursion'],
])('refuses a schema that no reply could fit', (schema, cause) => {
  expect(() => schemaForApi(schema)).toThrow(cause)
})

describe("a prompt's schema, before any call", () => {
  const filesWith = (schema) => ({
    'dualgrade.yml': 'dataset: cases.json\nprompt: reply.prompt.yml',
    'cases.json': jsonCases(1),
    'reply.prompt.yml': {
      messages: [{ role: 'user', content: '{{task}}' }],
      responseFormat: 'json_schema',
      jsonSchema: JSON.stringify({ name: 'reply', schema }),
    },
  })

  it('is in the request with its definitions and pattern', async () => {
    const code = { type: 'string', pattern: '^[A-Z]{3}$' }
    const schema = object({ from: { $ref: '#/definitions/code' }, to: code }, { definitions: { code } })
    expect(requestsOf(await planOf(filesWith(schema)))[0].output_config.format.schema).toEqual(schema)
  })

  it('is refused for a map, and gets a warning for a pattern that the API cannot enforce', async () => {
    const totals = { type: 'object', additionalProperties: { type: 'number' } }
    expect(await refusalOf(filesWith(object({ totals })))).toContain('"totals" is a map')
    const { warnings } = await planOf(filesWith(object({ word: { type: 'string', pattern: '^(?!x)' } })))
    expect(warnings).toEqual([expect.stringContaining('pattern of "word"')])
  })
})
