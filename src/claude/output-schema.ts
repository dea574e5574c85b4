import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema'
import { listOf } from '../input/words.js'

type Schema = Record<string, unknown>

// Lookaround, backreferences, word boundaries and large repeat counts are beyond structured output.
const COMPLEX_PATTERN = /\(\?[=!<]|\\[1-9bBkpP]|\{[\d,]*\d{3}/
// prettier-ignore
const CONSTRAINTS = new Set([
  'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'minLength', 'maxLength', 'pattern',
  'format', 'items', 'prefixItems', 'minItems', 'maxItems', 'uniqueItems', 'contains', 'minProperties', 'maxProperties',
  'patternProperties', 'propertyNames', 'dependencies', 'dependentRequired', 'not', 'if', 'enum', 'const', 'properties',
])

/**
 * An output schema as structured output takes it. What the API refuses, such as `minimum`, moves into a
 * description. `warning` names it. Throws when no reply could be right.
 */
export function schemaForApi(written: Schema): { schema: Schema; warning: string | undefined } {
  const unenforced: string[] = []
  const schema = convert(written, '', unenforced)
  checkReferences(schema, schema, [], new Set())
  const warning = `The API does not enforce ${listOf(unenforced)} in the output schema. The model is told in a description where it can be, and each output is checked.`
  return { schema, warning: unenforced.length > 0 ? warning : undefined }
}

/** The SDK's transform also moves `definitions` and `pattern`, which the API takes. So it gets one level at a time. */
function convert(written: Schema, path: string, unenforced: string[]): Schema {
  const { definitions, ...rest } = written
  const { pattern } = rest
  const takesPattern = typeof pattern === 'string' && rest.type === 'string' && !COMPLEX_PATTERN.test(pattern)
  if (takesPattern && !rest.enum) delete rest.pattern
  const sent: Schema = transformJSONSchema(rest)
  if (takesPattern && !rest.enum) sent.pattern = pattern
  if (isSchema(definitions)) sent.definitions = {}

  const inner = (child: unknown, name: string): Schema =>
    convert(child as Schema, path ? `${path}.${name}` : name, unenforced)
  for (const key of ['$defs', 'definitions', 'properties'].filter((name) => name in sent)) {
    const entries = Object.entries(written[key] ?? {})
    sent[key] = Object.fromEntries(entries.map(([name, child]) => [name, inner(child, name)]))
  }
  for (const key of ['anyOf', 'allOf'].filter((name) => name in sent)) {
    const variants = (written[key] ?? written.oneOf) as Schema[]
    sent[key] = variants.map((variant) => convert(variant, path, unenforced))
  }
  if (sent.items) sent.items = inner(written.items, 'items')

  const place = path ? `"${path}"` : 'the top level'
  if (isMap(written))
    throw new Error(
      `${place} is a map, and structured output takes only named properties, so it could only be {}. Name its properties, or make it a list of objects`,
    )
  const moved = Object.keys(written).filter(
    (key) => CONSTRAINTS.has(key) && written[key] !== undefined && !(key in sent),
  )
  unenforced.push(...moved.map((key) => `${key} of ${place}`))
  return sent
}

function isMap({ properties, additionalProperties, patternProperties }: Schema): boolean {
  const hasNames = isSchema(properties) && Object.keys(properties).length > 0
  return !hasNames && Boolean(additionalProperties || patternProperties)
}

function checkReferences(node: unknown, root: Schema, open: string[], done: Set<string>): void {
  if (typeof node !== 'object' || node === null) return
  for (const child of Object.values(node)) checkReferences(child, root, open, done)
  const { $ref: reference } = node as Schema
  if (typeof reference !== 'string' || done.has(reference)) return
  if (open.includes(reference))
    throw new Error(
      `"${reference}" refers to itself, and structured output takes no recursion. Write out the levels that you need`,
    )
  const target = resolveReference(reference, root)
  if (!target) throw new Error(`"${reference}" is not in the schema. Define it under $defs`)
  checkReferences(target, root, [...open, reference], done)
  done.add(reference)
}

function resolveReference(reference: string, root: Schema): unknown {
  const [start, ...steps] = decodeURIComponent(reference).split('/')
  let node: unknown = start === '#' ? root : undefined
  for (const step of steps) node = isSchema(node) && node[step.replaceAll('~1', '/').replaceAll('~0', '~')]
  return node
}

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null
}
