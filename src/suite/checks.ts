// The table of checks. The worker thread imports it too, so anything heavy is loaded on first use.
import { once } from '../engines/loading.js'
import { javascriptRegex, search } from '../engines/regex.js'
import type { RowsDifference } from '../engines/rows/difference.js'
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
import { badInput, messageOf, type Place } from '../input/faults.js'
import { unpackCell } from '../input/json.js'
import { asJson, asList, asPlain, asText, type Value } from '../input/values.js'
import { listOf, shorten, strip } from '../input/words.js'
import { commandFailure, type RunChecker } from './command-check.js'
import { fieldDifferences, type Difference } from './field-differences.js'
import {
  callsFailure,
  extraCallFailure,
  forbiddenCallFailure,
  NO_CALLS,
  readCalls,
  readForbiddenCalls,
  readLimitedTools,
  readMaxSteps,
  tooManySteps,
  toolsNamedIn,
  type StepsSubject,
} from './step-checks.js'
import type { CallPosition } from './steps.js'

/** Where a check is written. */
export interface CheckSource {
  place: Place
  /** Reads and converts a file that the check names, once for all cases. */
  readFile(path: string, convert: (file: CheckFile) => string): Promise<string>
  /** Whether this file is there, and not empty. */
  hasContent(path: string): Promise<boolean>
}

interface CheckFile {
  bytes: Uint8Array
  text(): string
  yaml(): Value | undefined
}

interface Answer {
  /** The graded part of the output. */
  code: string
  /** The parsed documents of JSON, YAML or TOML. */
  values: unknown[]
  dialect: string | undefined
  expected?: string | undefined
}

/** What a check is given at each stage. A stage runs only if those before it found no problem. */
export interface Subjects {
  /** On the main thread, before the text is read. */
  steps: StepsSubject
  /** In the worker, once the text parses. It has a time limit, and its verdict is cached. */
  parsed: Answer
  /** On the main thread, and never cached. */
  last: StepsSubject & { code: string; runChecker?: RunChecker | undefined }
}

export type Stage = keyof Subjects

/** What a problem holds besides its message. */
type Details = CallPosition & {
  differences?: Difference[]
  rows?: RowsDifference['rows']
  printed?: string | undefined
  failed_execution?: true
}
type Failure = string | ({ reason: string } & Details) | null | undefined

/** A fault is bad input. A warning has no full stop, as the cases that it concerns follow it. */
export interface ExpectedFinding {
  fault?: string
  warning?: string
}

export interface Check<S extends Stage> {
  /** Its entry in the dataset's JSON Schema. */
  schema: object
  read(value: Value, source: CheckSource): string[] | Promise<string[]>
  /** Without this it fits every case. `calls` lets it also fit any case that must call a tool. */
  fits?: { formats: string[]; dialect?: string; label?: string; calls?: true }
  /** What to use for another dialect. Such a case is then bad input, also when the check is the suite's. */
  forOtherDialects?: string
  /** A case's value replaces the suite's, and does not add to it. */
  replaces?: true
  usesExpected?: true
  /** Says what is wrong with a case's `expected`. It runs in the worker, after `validate`. */
  tryExpected?(wanted: string[], expected: string | undefined): Promise<ExpectedFinding>
  /** It runs the output, so `audit` takes its verdict as a label. */
  executes?: true
  /** It sets a limit, so it cannot be applied without steps, and reads all of a stored transcript. */
  limitsSteps?: true
  /** It names text that must not occur, so it also reads the calls that a program made on the way. */
  forbids?: true
  /** Says what is wrong with the check itself. It runs in the worker, before any call is made. */
  validate?(wanted: string[], name: string): Promise<string | undefined>
  stage: S
  run(
    wanted: string[],
    subject: Subjects[S],
    all: Partial<Record<string, string[]>>,
  ): Failure | Promise<Failure>
}

type AnyCheck = { [S in Stage]: Check<S> }[Stage]

const TEXT = ['string', 'number']
export const textSchema = (description: string): object => ({ description, type: TEXT })
export const listSchema = (description: string): object => ({
  description,
  type: [...TEXT, 'array'],
  items: { type: TEXT },
})

const DATA = ['json', 'yaml', 'toml']
const jsonSchema = once(() => import('../engines/json-schema.js'))
const rowsCheck = once(() => import('../engines/rows/check.js'))

// The order is part of every fingerprint, so a new check goes last.
const TABLE = {
  schema: {
    schema: {
      description: 'JSON, YAML or TOML: a JSON Schema that the value fits, or its file.',
      type: ['object', 'string'],
    },
    async read(value, source) {
      const toJson = (schema: Value | undefined): string => {
        if (schema instanceof Map) return JSON.stringify(asPlain(schema))
        throw badInput('checks.schema must be a JSON object, or a .json or .yml file.', source.place)
      }
      const isFile = typeof value === 'string' && /^[^\n{]+\.(json|ya?ml)$/i.test(value.trim())
      return [
        isFile ? await source.readFile(value, (file) => toJson(file.yaml())) : toJson(unpackCell(value)),
      ]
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
    schema: {
      description: 'JSON, YAML, TOML or a tool call: fields and the values that they must have.',
      type: 'object',
    },
    read(value, { place }) {
      const fields = unpackCell(value)
      if (fields instanceof Map) return [asJson(fields)]
      throw badInput('checks.fields must be a JSON object.', place)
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
    schema: textSchema('SQLite SQL: the schema in which every table and column must exist, or its file.'),
    async read(value, source) {
      const isFile = typeof value === 'string' && /^[^\n(;]+$/.test(value.trim())
      return [isFile ? await source.readFile(value, (file) => file.text()) : asText(value)]
    },
    fits: { formats: ['sql'], dialect: 'sqlite', label: 'SQLite SQL' },
    async validate(wanted) {
      const fault = await schemaFault(wanted.join('\n;\n'))
      return fault ? `checks.ddl is not a SQLite schema: ${fault}.` : undefined
    },
    stage: 'parsed',
    run: (wanted, { code }) => unknownName(code, wanted.join('\n;\n')),
  },
  matches: eachText(
    'Regex: texts in which the pattern must be found.',
    'the pattern is not found in',
    async (text, { code, dialect }) => !(await search(code, text, dialect)),
    ['regex'],
  ),
  rejects: eachText(
    'Regex: texts in which the pattern must not be found.',
    'the pattern is found in',
    (text, { code, dialect }) => search(code, text, dialect),
    ['regex'],
  ),
  defines: {
    schema: listSchema('Python: functions or classes that must be defined.'),
    read: (value) => asList(value).map(asText),
    fits: { formats: ['python'] },
    stage: 'parsed',
    async run(wanted, { code }) {
      const defined = await definedNames(code)
      const missing = wanted.filter((name) => !defined.some((own) => isSameText(own, name.trim())))
      return naming('the code does not define', missing)
    },
  },
  contains: eachText(
    'Strings that the output must have.',
    'the output lacks',
    (text, { code }) => !includesText(code, text),
  ),
  icontains: eachText(
    'Strings that the output must have, in any letter case.',
    'the output lacks',
    (text, { code }) => !includesInAnyCase(code, text),
  ),
  'contains-any': anyText('Strings of which the output must have one.', includesText),
  'icontains-any': anyText(
    'Strings of which the output must have one, in any letter case.',
    includesInAnyCase,
  ),
  excludes: {
    ...eachText('Strings that the output must not have.', 'the output has', (text, { code }) =>
      includesText(code, text),
    ),
    forbids: true,
  },
  equals: {
    schema: textSchema('The whole output.'),
    read: (value) => [asText(value)],
    stage: 'parsed',
    run(wanted, { code }) {
      const different = wanted.filter((text) => !isSameText(code, strip(text).code))
      return naming(`the output is ${quoteExactly(code)}, not`, different)
    },
  },
  pattern: {
    ...eachText(
      'JavaScript regexes that the output must match.',
      'the output does not match',
      (pattern, { code }) => !javascriptRegex(normalForm(pattern)).test(normalForm(code)),
    ),
    validate: async (wanted) =>
      compileErrors('checks.pattern is not a JavaScript regex', wanted.map(normalForm), javascriptRegex),
  },
  calls: {
    schema: {
      description: 'The tools that must be called, or none. An item can be {name: {argument: value}}.',
      type: [...TEXT, 'object', 'array'],
      items: { type: [...TEXT, 'object'] },
    },
    read: (value, { place }) => readCalls(value, place),
    // Added together, `none` and a name could never pass.
    replaces: true,
    stage: 'steps',
    run: callsFailure,
  },
  iexcludes: {
    ...eachText(
      'Strings that the output must not have, in any letter case.',
      'the output has',
      (text, { code }) => includesInAnyCase(code, text),
    ),
    forbids: true,
  },
  rows: {
    schema: {
      description: 'SQLite SQL: a script or database file on which the query returns the rows of expected.',
      type: 'string',
    },
    async read(value, source) {
      if (typeof value !== 'string' || /[\n;]/.test(value.trim()))
        throw badInput('checks.rows must name one file: a SQL script or a SQLite database.', source.place)
      if (await source.hasContent(`${value.trim()}-wal`))
        throw badInput(
          `the latest rows of ${value} may be in its -wal file, which is not read. Run "PRAGMA wal_checkpoint(TRUNCATE)" on the database first.`,
          source.place,
        )
      const keep = (file: CheckFile): string =>
        keepDatabase(isDatabaseFile(file.bytes) ? file.bytes : Buffer.from(file.text()))
      return [await source.readFile(value, keep)]
    },
    fits: { formats: ['sql'], dialect: 'sqlite', label: 'SQLite SQL' },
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
    schema: {
      description: 'A shell command that must exit 0. It reads the output and the case as JSON.',
      type: 'string',
    },
    read(value, { place }) {
      if (typeof value === 'string') return [value.trim()]
      throw badInput('checks.command must be one shell command, such as "python3 check.py".', place)
    },
    executes: true,
    stage: 'last',
    run: (wanted, { code, runChecker }) => commandFailure(wanted, code, runChecker),
  },
  'no-extra-calls': {
    schema: {
      description: 'Tools that are called no more often than calls lists them, or true for every tool.',
      type: ['string', 'array', 'boolean'],
      items: { type: 'string' },
    },
    read: (value, { place }) => readLimitedTools(value, place),
    limitsSteps: true,
    stage: 'steps',
    run: (wanted, subject, { calls }): Failure => extraCallFailure(wanted, subject, calls),
  },
  'max-steps': {
    schema: { description: 'The most replies of the model.', type: 'integer', minimum: 1 },
    read: (value, { place }) => readMaxSteps(value, place),
    replaces: true,
    limitsSteps: true,
    stage: 'steps',
    run: ([limit], subject) => tooManySteps(Number(limit), subject),
  },
  'never-calls': {
    schema: {
      description: 'Calls that must not be made. An item can be {name: {argument: value}}.',
      type: ['string', 'object', 'array'],
      items: { type: ['string', 'object'] },
    },
    read: (value, { place }) => readForbiddenCalls(value, place),
    limitsSteps: true,
    stage: 'steps',
    run: forbiddenCallFailure,
  },
} satisfies Record<string, AnyCheck>

export type CheckName = keyof typeof TABLE

export const CHECKS: Record<CheckName, AnyCheck> = TABLE

export const CHECK_NAMES = Object.keys(TABLE) as CheckName[]

/** What an output must satisfy besides parsing, as each check's `read` gave it. */
export type Checks = Partial<Record<CheckName, string[]>>

export function checkNames(checks: Checks): CheckName[] {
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

/** A check that tests each text of a list, and names those that fail. */
function eachText(
  description: string,
  reason: string,
  fails: (text: string, answer: Answer) => boolean | Promise<boolean>,
  formats?: string[],
): Check<'parsed'> {
  return {
    schema: listSchema(description),
    read: (value) => asList(value).map(asText),
    fits: formats && { formats },
    stage: 'parsed',
    async run(wanted, answer) {
      const failing: string[] = []
      for (const text of wanted) if (await fails(text, answer)) failing.push(text)
      return naming(reason, failing)
    },
  }
}

/** A check that needs one text of a list. A list is stored as JSON, so that the suite's and a case's stay apart. */
function anyText(description: string, includes: (code: string, text: string) => boolean): Check<'parsed'> {
  return {
    schema: listSchema(description),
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
