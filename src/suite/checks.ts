// The table of checks. The worker thread imports it too, so anything heavy is loaded on first use.
import { once } from '../engines/loading.js'
import { javascriptRegex, search } from '../engines/regex.js'
import { isDatabaseFile, keepDatabase } from '../engines/rows/files.js'
import { schemaFault, unknownName } from '../engines/sqlite-schema.js'
import {
  includesInAnyCase,
  includesText,
  isSameText,
  normalData,
  normalForm,
  quoteExactly,
  showInvisible,
} from '../engines/text.js'
import { definedNames } from '../engines/tree-sitter.js'
import { badInput, messageOf } from '../input/faults.js'
import { unpackCell } from '../input/json.js'
import { asJson, asList, asPlain, asText, type Value } from '../input/values.js'
import { listOf, shorten, strip } from '../input/words.js'
import { TEXT, TEXTS, type Check, type Details, type Stage, type Subjects } from './check.js'
import { commandFailure } from './command-check.js'
import { fieldDifferences } from './field-differences.js'
import { CALLS, MAX_STEPS, NEVER_CALLS, NO_CALLS, NO_EXTRA_CALLS, toolsNamedIn } from './step-checks.js'
import type { CallPosition } from './steps.js'

type AnyCheck = { [S in Stage]: Check<S> }[Stage]

const SQLITE = { formats: ['sql'], dialect: 'sqlite', label: 'SQLite SQL' }
const DATA = ['json', 'yaml', 'toml']
const jsonSchema = once(() => import('../engines/json-schema.js'))
const rowsCheck = once(() => import('../engines/rows/check.js'))

// The order is part of every fingerprint, so a new check goes last.
const TABLE = {
  schema: {
    description: 'JSON, YAML or TOML: a JSON Schema that the value fits, or its file.',
    shape: { type: ['object', 'string'] },
    async read(value, files) {
      const toJson = (schema: Value | undefined): string => {
        if (schema instanceof Map) return JSON.stringify(asPlain(schema))
        throw badInput('checks.schema must be a JSON object, or a .json or .yml file.')
      }
      const isFile = typeof value === 'string' && /^[^\n{]+\.(json|ya?ml)$/i.test(value.trim())
      return [isFile ? await files.read(value, (file) => toJson(file.yaml())) : toJson(unpackCell(value))]
    },
    fits: { formats: DATA },
    validate: async (wanted, name) =>
      compileErrors(`${name} is not a usable JSON Schema`, wanted, (await jsonSchema()).compileSchema),
    stage: 'parsed',
    async run(wanted, { values }) {
      const { schemaFailure } = await jsonSchema()
      const documents = values.length > 0 ? values : [null]
      return wanted.flatMap((schema) => documents.map((value) => schemaFailure(schema, value))).find(Boolean)
    },
  },
  fields: {
    description: 'JSON, YAML, TOML or a tool call: fields and the values that they must have.',
    shape: { type: 'object' },
    read(value) {
      const fields = unpackCell(value)
      if (fields instanceof Map) return [asJson(fields)]
      throw badInput('checks.fields must be a JSON object.')
    },
    fits: { formats: DATA, calls: true },
    stage: 'parsed',
    run(wanted, { values }) {
      const value = normalData(values[0])
      const differences = wanted.flatMap((json) =>
        fieldDifferences(normalData(JSON.parse(json)) as object, value),
      )
      const reasons = differences.map(({ field, expected, actual }) =>
        showInvisible(`${field} is ${shorten(actual ?? 'missing', 60)}, not ${shorten(expected, 60)}`),
      )
      return differences.length > 0 ? { reason: reasons.join('; '), differences } : undefined
    },
  },
  ddl: {
    description: 'SQLite SQL: the schema in which every table and column must exist, or its file.',
    shape: TEXT,
    async read(value, files) {
      const isFile = typeof value === 'string' && /^[^\n(;]+$/.test(value.trim())
      return [isFile ? await files.read(value, (file) => file.text()) : asText(value)]
    },
    fits: SQLITE,
    async validate(wanted) {
      const fault = await schemaFault(wanted.join('\n;\n'))
      return fault ? `checks.ddl is not a SQLite schema: ${fault}.` : undefined
    },
    stage: 'parsed',
    run: (wanted, { code }) => unknownName(code, wanted.join('\n;\n')),
  },
  matches: {
    ...allTexts('Regex: texts in which the pattern must be found.', search, 'the pattern is not found in'),
    fits: { formats: ['regex'] },
  },
  rejects: {
    ...noText('Regex: texts in which the pattern must not be found.', search, 'the pattern is found in'),
    fits: { formats: ['regex'] },
  },
  defines: {
    description: 'Python: functions or classes that must be defined.',
    shape: TEXTS,
    read: (value) => asList(value).map(asText),
    fits: { formats: ['python'] },
    stage: 'parsed',
    async run(wanted, { code }) {
      const defined = await definedNames(code)
      const missing = wanted.filter((name) => !defined.some((own) => isSameText(own, name.trim())))
      return naming('the code does not define', missing)
    },
  },
  contains: allTexts('Strings that the output must have.', includesText),
  icontains: allTexts('Strings that the output must have, in any letter case.', includesInAnyCase),
  'contains-any': anyText('Strings of which the output must have one.', includesText),
  'icontains-any': anyText(
    'Strings of which the output must have one, in any letter case.',
    includesInAnyCase,
  ),
  excludes: { ...noText('Strings that the output must not have.', includesText), forbids: true },
  equals: {
    description: 'The whole output.',
    shape: TEXT,
    read: (value) => [asText(value)],
    stage: 'parsed',
    run(wanted, { code }) {
      const different = wanted.filter((text) => !isSameText(code, strip(text).code))
      return naming(`the output is ${quoteExactly(code)}, not`, different)
    },
  },
  pattern: {
    ...allTexts('JavaScript regexes that the output must match.', matchesRegex, 'the output does not match'),
    validate: async (wanted) =>
      compileErrors('checks.pattern is not a JavaScript regex', wanted.map(normalForm), javascriptRegex),
  },
  calls: CALLS,
  iexcludes: {
    ...noText('Strings that the output must not have, in any letter case.', includesInAnyCase),
    forbids: true,
  },
  rows: {
    description: 'SQLite SQL: a script or database file on which the query returns the rows of expected.',
    shape: { type: 'string' },
    async read(value, files) {
      if (typeof value !== 'string' || /[\n;]/.test(value.trim()))
        throw badInput('checks.rows must name one file: a SQL script or a SQLite database.')
      if (await files.hasContent(`${value.trim()}-wal`))
        throw badInput(
          `the latest rows of ${value} may be in its -wal file, which is not read. Run "PRAGMA wal_checkpoint(TRUNCATE)" on the database first.`,
        )
      return [
        await files.read(value, ({ bytes, text }) =>
          keepDatabase(isDatabaseFile(bytes) ? bytes : Buffer.from(text())),
        ),
      ]
    },
    fits: SQLITE,
    forOtherDialects: 'checks.command',
    replaces: true,
    usesExpected: true,
    executes: true,
    validate: async ([database = '']) => (await rowsCheck()).databaseFault(database),
    tryExpected: async ([database = ''], expected) => (await rowsCheck()).tryReferences(database, expected),
    stage: 'parsed',
    run: async ([database = ''], { code, expected }) =>
      (await rowsCheck()).rowsFailure(database, code, expected),
  },
  command: {
    description: 'A shell command that must exit 0. It reads the output and the case as JSON.',
    shape: { type: 'string' },
    read(value) {
      if (typeof value === 'string') return [value.trim()]
      throw badInput('checks.command must be one shell command, such as "python3 check.py".')
    },
    executes: true,
    stage: 'last',
    run: (wanted, { code, runChecker }) => commandFailure(wanted, code, runChecker),
  },
  'no-extra-calls': NO_EXTRA_CALLS,
  'max-steps': MAX_STEPS,
  'never-calls': NEVER_CALLS,
} satisfies Record<string, AnyCheck>

export type CheckName = keyof typeof TABLE

export const CHECKS: Record<CheckName, AnyCheck> = TABLE

export const CHECK_NAMES = Object.keys(TABLE) as CheckName[]

/** What an output must satisfy besides parsing, as each check's `read` gave it. */
export type Checks = Partial<Record<CheckName, string[]>>

export function checkNames(checks: Checks): CheckName[] {
  // This is asked many times for each case, and most cases have none.
  if (Object.keys(checks).length === 0) return []
  return CHECK_NAMES.filter((name) => checks[name])
}

export function checkFits(
  name: CheckName,
  { format, dialect, wantsCall }: { format: string; dialect?: string | undefined; wantsCall?: boolean },
): boolean {
  const { fits } = CHECKS[name]
  if (!fits || (fits.calls && wantsCall)) return true
  return fits.formats.includes(format) && (!fits.dialect || !dialect || fits.dialect === dialect)
}

export function filterChecks(checks: Checks, keep: (check: AnyCheck, name: CheckName) => unknown): Checks {
  const names = checkNames(checks).filter((name) => keep(CHECKS[name], name))
  return Object.fromEntries(names.map((name) => [name, checks[name]]))
}

export function mergeChecks(first: Checks, second: Checks): Checks {
  const merged = { ...first }
  for (const name of checkNames(second))
    merged[name] = CHECKS[name].replaces ? second[name] : (first[name] ?? []).concat(second[name] ?? [])
  return merged
}

/** Runs the checks of one stage, and names all that failed. */
export async function runChecks<S extends Stage>(
  stage: S,
  checks: Checks,
  subject: Subjects[S],
): Promise<({ kind: 'check'; message: string } & Details) | undefined> {
  const messages: string[] = []
  const details: Details = {}
  for (const name of checkNames(checks)) {
    const check = CHECKS[name] as Check<S>
    const failure = check.stage === stage && (await check.run(checks[name] ?? [], subject, checks))
    if (!failure) continue
    const { reason, ...own } = typeof failure === 'string' ? { reason: failure } : failure
    messages.push(`The ${name} check failed: ${reason}.`)
    // Of several failing steps, the first is marked.
    const { step, call } = isEarlier(details, own) ? details : own
    Object.assign(details, own, step && { step, call }, check.executes && { failed_execution: true })
  }
  return messages.length > 0 ? { kind: 'check', message: messages.join(' '), ...details } : undefined
}

function isEarlier({ step, call = 0 }: CallPosition, other: CallPosition): boolean {
  return step !== undefined && (step - (other.step ?? Infinity) || call - (other.call ?? 0)) < 0
}

/** The tools that must be called. */
export function wantedCalls({ calls }: Checks): string[] {
  return toolsNamedIn(calls)
}

export function checksSteps(checks: Checks): boolean {
  return checkNames(checks).some((name) => CHECKS[name].stage === 'steps')
}

/** The first check that would pass if the steps were merely not recorded. */
export function checkNeedingSteps(checks: Checks): CheckName | undefined {
  return checks.calls?.includes(NO_CALLS) ? 'calls' : stepLimitIn(checks)
}

/** The first check that sets a limit on steps. */
export function stepLimitIn(checks: Checks): CheckName | undefined {
  return checkNames(checks).find((name) => CHECKS[name].limitsSteps)
}

type Test = (code: string, text: string, dialect: string | undefined) => boolean | Promise<boolean>

/** A check that each text of a list must pass. It names those that fail. */
function allTexts(description: string, test: Test, reason = 'the output lacks'): Check<'parsed'> {
  return {
    description,
    shape: TEXTS,
    read: (value) => asList(value).map(asText),
    stage: 'parsed',
    async run(wanted, { code, dialect }) {
      const failing: string[] = []
      for (const text of wanted) if (!(await test(code, text, dialect))) failing.push(text)
      return naming(reason, failing)
    },
  }
}

function noText(description: string, test: Test, reason = 'the output has'): Check<'parsed'> {
  return allTexts(description, async (...given) => !(await test(...given)), reason)
}

function matchesRegex(code: string, pattern: string): boolean {
  return javascriptRegex(normalForm(pattern)).test(normalForm(code))
}

/** A check that needs one text of a list. A list is stored as JSON, so that the suite's and a case's stay apart. */
function anyText(description: string, includes: (code: string, text: string) => boolean): Check<'parsed'> {
  return {
    description,
    shape: TEXTS,
    read: (value) => (asList(value).length > 0 ? [JSON.stringify(asList(value).map(asText))] : []),
    stage: 'parsed',
    run(wanted, { code }) {
      const lists = wanted.map((json) => JSON.parse(json) as string[])
      const unmet = lists.find((texts) => !texts.some((text) => includes(code, text)))
      return naming('the output has none of', unmet ?? [])
    },
  }
}

function naming(reason: string, texts: string[]): string | undefined {
  const quoted = texts.map(quoteExactly)
  return texts.length > 0 ? `${reason} ${listOf(quoted, 3)}` : undefined
}

function compileErrors(fault: string, sources: string[], compile: (source: string) => unknown): string {
  const errors: string[] = []
  for (const source of sources) {
    try {
      compile(source)
    } catch (error) {
      errors.push(`${fault}: ${messageOf(error)}.`)
    }
  }
  return errors.join(' ')
}
