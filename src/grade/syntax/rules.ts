import { badInput, type Place } from '../../input/faults.js'
import { NO_JUDGE } from '../../settings/kinds.js'
import type { Settings } from '../../settings/schema.js'
import {
  checkFits,
  checkNames,
  mergeChecks,
  CHECKS,
  filterChecks,
  wantedCalls,
  type CheckName,
  type Checks,
} from '../../suite/checks.js'
import { dialectOf, formatName, FORMATS } from './formats.js'
import { acceptedAnswers } from './reference.js'

/** Everything that decides a syntax score, besides the output. */
export interface SyntaxRules {
  format: string
  dialect: string | undefined
  checks: Checks
  onlyCode: boolean
  allowFences: boolean
  // The rest are undefined when unused, which keeps them out of fingerprints and cache keys.
  extract?: string | undefined
  /** With no judge, free text that passes has a syntax score of 10. */
  isOnlyScore?: true | undefined
  /** With no judge, the text that free text must equal. */
  reference?: string | undefined
  /** The reference looks like a list of accepted answers, but the dataset gave it as one text. */
  isOneText?: true | undefined
  /** The case's, for a check that uses it. */
  expected?: string | undefined
  /** A stored output is read as a transcript for the judge's sake. */
  readsSteps?: true | undefined
}

/** What a candidate's outputs are like. */
export interface OutputTraits {
  /** A tool call is a step on the way to the output, and never the output itself. */
  answersAfterCalls?: boolean | undefined
  /** The output may be a whole transcript. */
  mayHoldSteps?: boolean | undefined
}

interface RuleSource extends OutputTraits {
  format: string | undefined
  dialect: string | undefined
  checks: Checks
  expected?: string | undefined
  isExpectedText?: boolean
  /** The model is offered tools. */
  hasTools?: boolean
  place: Place
}

/** The checks that can read a call's input. */
export const INPUT_CHECKS: CheckName[] = ['schema', 'fields']

/** Settles a case's format, dialect and checks. Those of the whole suite apply only where they fit. */
export function rulesFor(own: RuleSource, suiteChecks: Checks, settings: Settings): SyntaxRules {
  const written = own.format ?? settings.format
  const format = formatName(written)
  const dialects = FORMATS.get(format)?.dialects
  const refuse = (message: string): Error => badInput(message, own.place)
  // For other formats `dialect` is an ordinary variable, such as a language's.
  if (own.dialect && dialects && !dialectOf(format, own.dialect))
    throw refuse(`"${own.dialect}" is not a dialect of ${format}. Use one of: ${dialects.join(', ')}.`)
  const dialect = [own.dialect, written, settings.dialect]
    .map((name) => dialectOf(format, name))
    .find(Boolean)

  const all = mergeChecks(suiteChecks, own.checks)
  const wantsCall = wantedCalls(all).length > 0
  const mayCall = all.calls ? wantsCall : own.hasTools
  const target = { format, dialect, wantsCall }
  for (const name of checkNames(all)) {
    const { fits, forOtherDialects } = CHECKS[name]
    if (!fits || checkFits(name, target)) continue
    const readsInput = INPUT_CHECKS.includes(name)
    const homes = fits.label ?? [...fits.formats, ...(readsInput ? ['a tool call'] : [])].join(', ')
    const misfit = `checks.${name} is for ${homes}, but this case is ${dialect ? `${dialect} ${format}` : format}.`
    if (forOtherDialects && checkFits(name, { format }))
      throw refuse(`${misfit} Run it on your own server with ${forOtherDialects}.`)
    if (own.checks[name] && !(readsInput && mayCall))
      throw refuse(`${misfit} Change the format, or remove the check.`)
  }
  const shared = filterChecks(suiteChecks, (_, name) => checkFits(name, target))
  const checks = mergeChecks(shared, own.checks)
  const used = checkNames(checks).map((name) => CHECKS[name])
  const reference = FORMATS.has(format) || (wantsCall && !own.answersAfterCalls) ? undefined : own.expected
  const looksLikeList = reference !== undefined && acceptedAnswers({ reference })[0] !== reference
  return {
    format,
    dialect: used.find(({ fits }) => fits?.dialect)?.fits?.dialect ?? dialect,
    checks,
    onlyCode: settings.onlyCode,
    allowFences: settings.allowFences,
    extract: settings.extract,
    ...(used.some(({ usesExpected }) => usesExpected) && { expected: own.expected }),
    ...(settings.judgeSteps && own.mayHoldSteps && { readsSteps: true }),
    ...(settings.judgeModel === NO_JUDGE && {
      isOnlyScore: true,
      reference,
      ...(looksLikeList && own.isExpectedText && { isOneText: true }),
    }),
  }
}

/** Whether a parser or a check gives a verdict on the outputs. */
export function isChecked({ format, checks, reference }: SyntaxRules): boolean {
  return FORMATS.has(format) || checkNames(checks).length > 0 || reference !== undefined
}
