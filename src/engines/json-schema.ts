import { Ajv, type ValidateFunction } from 'ajv'
import formats from 'ajv-formats'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { listOf } from '../input/words.js'
import { javascriptRegex } from './regex.js'

/** JSON Schema only recommends the `u` flag, under which an escape such as `\-` is an error. */
function schemaRegex(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u')
  } catch {
    return javascriptRegex(pattern)
  }
}

const validators = new Map<string, ValidateFunction>()

/** Throws when the schema is itself wrong. A remote reference is never fetched, and so counts as wrong. */
export function compileSchema(json: string): ValidateFunction {
  const known = validators.get(json)
  if (known) return known
  const { $schema, $async: _async, ...schema } = JSON.parse(json) as Record<string, unknown>
  const draft = JSON.stringify($schema)
  if (draft && !/draft-0[67]|2020-12/.test(draft))
    throw new Error(`$schema must be draft-07 or 2020-12, not ${draft}`)
  // With no $schema, a list of items is the mark of draft-07.
  const isDraft7 = draft ? draft.includes('draft-0') : json.includes('"items":[')
  const ajv = new (isDraft7 ? Ajv : Ajv2020)({
    strict: false,
    allErrors: true,
    ownProperties: true,
    // Or 19.99 would not be a multiple of 0.01.
    multipleOfPrecision: 7,
    logger: false,
    code: { regExp: Object.assign(schemaRegex, { code: 'schemaRegex' }) },
  })
  const validate = formats.default(ajv).compile(schema)
  validators.set(json, validate)
  return validate
}

export function schemaFailure(json: string, value: unknown): string | undefined {
  const validate = compileSchema(json)
  if (validate(value)) return undefined
  const messages = (validate.errors ?? []).map(({ instancePath, message, params }) => {
    const detail: unknown = params.additionalProperty ?? params.allowedValues
    return `${instancePath || 'the value'} ${message}${detail === undefined ? '' : ` (${JSON.stringify(detail)})`}`
  })
  return listOf([...new Set(messages)], 3)
}
