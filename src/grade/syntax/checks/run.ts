import { messageOf } from '../../../input/faults.js'
import { listOf, quote, shorten } from '../../../input/words.js'
import { checkNames, type CheckName, type Checks } from '../../../suite/checks.js'
import { strip } from '../code.js'
import { sqlSchemaFault, unknownSqlName } from '../engines/sqlite.js'
import { definedNames } from '../engines/tree-sitter.js'
import { javascriptRegex, search } from '../formats/regex.js'
import { once } from '../loading.js'
import type { Problem } from '../problem.js'
import type { SyntaxRules } from '../rules.js'
import { fieldDifferences } from './fields.js'

interface Subject {
  code: string
  /** The parsed documents of JSON, YAML or TOML. */
  values: unknown[]
  dialect: string | undefined
}

/** Gives what failed, or nothing. */
type Check = (wanted: string[], subject: Subject) => Promise<string | null | undefined> | string | undefined

const schemas = once(() => import('./schema.js'))

/** Names the texts that fail, if there are any. */
function naming(
  what: string,
  texts: string[],
  fails: (text: string, index: number) => unknown = () => true,
): string | undefined {
  const failing = texts.filter(fails).map((text) => quote(text))
  return failing.length > 0 ? `${what} ${listOf(failing, 3)}` : undefined
}

/** Each of `lists` is JSON, and needs one of its texts. */
const lacksAll = (lists: string[], has: (text: string) => boolean): string | undefined =>
  naming(
    'the output has none of',
    lists.map((json) => JSON.parse(json) as string[]).find((texts) => !texts.some(has)) ?? [],
  )

const differences = (wanted: string[], values: unknown[]): NonNullable<Problem['differences']> =>
  wanted.flatMap((json) => fieldDifferences(JSON.parse(json) as Record<string, unknown>, values[0]))

// `calls` is not about a text, and is applied in ../calls.ts.
const CHECKS: Record<Exclude<CheckName, 'calls'>, Check> = {
  async schema(wanted, { values }) {
    const { schemaFailure } = await schemas()
    const documents = values.length > 0 ? values : [null]
    return wanted.flatMap((schema) => documents.map((value) => schemaFailure(schema, value))).find(Boolean)
  },
  fields(wanted, { values }) {
    const described = differences(wanted, values).map(
      ({ field, expected, actual }) =>
        `${field} is ${shorten(actual ?? 'missing', 60)}, not ${shorten(expected, 60)}`,
    )
    return described.join('; ') || undefined
  },
  async matches(wanted, { code, dialect }) {
    const found = await search(code, wanted, dialect)
    return naming('the pattern is not found in', wanted, (_, index) => !found[index])
  },
  async rejects(wanted, { code, dialect }) {
    const found = await search(code, wanted, dialect)
    return naming('the pattern is found in', wanted, (_, index) => found[index])
  },
  async defines(wanted, { code }) {
    const defined = await definedNames(code)
    return naming('the code does not define', wanted, (name) => !defined.includes(name.trim()))
  },
  ddl: (wanted, { code }) => unknownSqlName(code, wanted.join('\n;\n')),
  contains: (wanted, { code }) => naming('the output lacks', wanted, (text) => !code.includes(text)),
  icontains: (wanted, { code }) =>
    naming('the output lacks', wanted, (text) => !code.toLowerCase().includes(text.toLowerCase())),
  'contains-any': (wanted, { code }) => lacksAll(wanted, (text) => code.includes(text)),
  'icontains-any': (wanted, { code }) =>
    lacksAll(wanted, (text) => code.toLowerCase().includes(text.toLowerCase())),
  excludes: (wanted, { code }) => naming('the output has', wanted, (text) => code.includes(text)),
  equals: (wanted, { code }) =>
    naming(`the output is ${quote(code)}, not`, wanted, (text) => code !== strip(text).code),
  pattern: (wanted, { code }) =>
    naming('the output does not match', wanted, (pattern) => !javascriptRegex(pattern).test(code)),
}

/** Runs every check, and names all that failed. */
export async function failedCheck(
  code: string,
  values: unknown[],
  { checks, dialect }: SyntaxRules,
): Promise<Problem | undefined> {
  const failures: string[] = []
  for (const name of checkNames(checks).filter((check) => check !== 'calls')) {
    const failure = await CHECKS[name](checks[name] ?? [], { code, values, dialect })
    if (failure) failures.push(`The ${name} check failed: ${failure}.`)
  }
  if (failures.length === 0) return undefined
  const different = differences(checks.fields ?? [], values)
  return {
    kind: 'check',
    message: failures.join(' '),
    differences: different.length > 0 ? different : undefined,
  }
}

/** Finds a check that is itself wrong, before any call is made. */
export async function validateChecks(
  { schema = [], pattern = [], ddl }: Checks,
  schemaName: string,
): Promise<string | null> {
  const attempt = (what: string, compile: () => unknown): string | undefined => {
    try {
      return void compile()
    } catch (error) {
      return `${what}: ${messageOf(error)}.`
    }
  }
  const compileSchema = schema.length > 0 ? (await schemas()).compileSchema : undefined
  const ddlFault = ddl && (await sqlSchemaFault(ddl.join('\n;\n')))
  const faults = [
    ...schema.map((json) =>
      attempt(`${schemaName} is not a usable JSON Schema`, () => compileSchema?.(json)),
    ),
    ...pattern.map((source) =>
      attempt('checks.pattern is not a JavaScript regex', () => javascriptRegex(source)),
    ),
    ddlFault && `checks.ddl is not a SQLite schema: ${ddlFault}.`,
  ]
  return faults.filter(Boolean).join(' ') || null
}
