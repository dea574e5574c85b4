import * as z from 'zod/mini'
import { settingsFrom } from './schema.js'

/** What dualgrade.yml may hold, for editors. */
export function settingsJsonSchema(): object {
  const properties = settingsFrom('file').map(({ name, kind, help, default: fallback }) => {
    const { $schema: _draft, ...schema } = z.toJSONSchema(kind.schema, { target: 'draft-7' })
    return [name, { description: help, ...schema, default: fallback }] as const
  })
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Dualgrade settings',
    type: 'object',
    properties: Object.fromEntries(properties),
    additionalProperties: false,
  }
}
