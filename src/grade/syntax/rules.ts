import { badInput, type Place } from '../../input/faults.js'
import { NO_JUDGE } from '../../settings/kinds.js'
import type { Settings } from '../../settings/schema.js'
import {
  checkNames,
  mergeChecks,
  TEXT_CHECKS,
  wantedCalls,
  type CheckName,
  type Checks,
} from '../../suite/checks.js'
import { dialectOf, formatName, FORMATS } from './formats.js'

/** Everything that decides a syntax score, besides the output. */
export interface SyntaxRules {
  format: string
  dialect: string | undefined
  checks: Checks
  onlyCode: boolean
  allowFences: boolean
  // The rest are undefined when unused, which keeps them out of fingerprints and cache keys.
  extract?: string | undefined
  /** An output without the part that `extract` names is graded whole. */
  extractIsOptional?: true | undefined
  /** With no judge, free text that passes has a syntax score of 10. */
  isOnlyScore?: true | undefined
  /** With no judge, the text that free text must equal. */
  reference?: string | undefined
}

export interface RuleSource {
  format: string | undefined
  dialect: string | undefined
  checks: Checks
  expected?: string | undefined
  place: Place
}

/** Settles a case's format, dialect and checks. Those of the whole suite apply only where they fit. */
export function rulesFor(own: RuleSource, suiteChecks: Checks, settings: Settings): SyntaxRules {
  const written = own.format ?? settings.format
  const format = formatName(written)
  const dialects = FORMATS.get(format)?.dialects
  // For other formats `dialect` is an ordinary variable, such as a language's.
  if (own.dialect && dialects && !dialectOf(format, own.dialect)) {
    throw badInput(
      `"${own.dialect}" is not a dialect of ${format}. Use one of: ${dialects.join(', ')}.`,
      own.place,
    )
  }
  const dialect = [own.dialect, written, settings.dialect]
    .map((name) => dialectOf(format, name))
    .find(Boolean)

  const wantsCall = wantedCalls(mergeChecks(suiteChecks, own.checks)).length > 0
  const fits = (name: CheckName): boolean =>
    name === 'calls' ||
    (name === 'fields' && wantsCall) ||
    TEXT_CHECKS.includes(name) ||
    ((FORMATS.get(format)?.checks?.includes(name) ?? false) &&
      (name !== 'ddl' || (dialect ?? 'sqlite') === 'sqlite'))
  const misfit = checkNames(own.checks).find((name) => !fits(name))
  if (misfit) {
    const homes = [...FORMATS].filter(([, { checks }]) => checks?.includes(misfit)).map(([name]) => name)
    if (misfit === 'fields') homes.push('a case with checks.calls')
    const home = misfit === 'ddl' ? 'SQLite SQL' : homes.join(', ')
    const actual = dialect ? `${dialect} ${format}` : format
    throw badInput(
      `checks.${misfit} is for ${home}, but this case is ${actual}. Change the format, or remove the check.`,
      own.place,
    )
  }
  const shared = Object.fromEntries(
    checkNames(suiteChecks)
      .filter(fits)
      .map((name) => [name, suiteChecks[name]]),
  )
  const checks = mergeChecks(shared, own.checks)
  return {
    format,
    dialect: checks.ddl ? 'sqlite' : dialect,
    checks,
    onlyCode: settings.onlyCode,
    allowFences: settings.allowFences,
    extract: settings.extract,
    ...(settings.judgeModel === NO_JUDGE && {
      isOnlyScore: true,
      reference: FORMATS.has(format) || (wantsCall && !settings.command) ? undefined : own.expected,
    }),
  }
}

/** Whether a parser or a check gives a verdict on the outputs. */
export function isChecked({ format, checks, reference }: SyntaxRules): boolean {
  return FORMATS.has(format) || checkNames(checks).length > 0 || reference !== undefined
}
