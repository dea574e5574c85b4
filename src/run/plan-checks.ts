// Settings that could not work, found before anything is spent.
import { isRetired } from '../claude/models.js'
import { priceOf } from '../claude/prices.js'
import { exceededLimit } from '../claude/request-faults.js'
import { judgeRequest } from '../grade/judge.js'
import { rubricFor } from '../grade/rubric.js'
import { isChecked } from '../grade/syntax/rules.js'
import { badInput, throwIfAny } from '../input/faults.js'
import { count } from '../input/words.js'
import { splitReference } from '../prompt/source/reference.js'
import { MIN_CASES_FOR_TEST } from '../results/statistics.js'
import type { Config } from '../settings/config.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { referenceIn } from '../suite/attachments/references.js'
import type { Warn } from '../suite/cases.js'
import type { Plan, Side } from './plan.js'
import { refuseLooserCap } from './pull-request-rules.js'

// Text of this length is far below every provider's limit, so its request need not be built and measured.
const SAFE_INPUT_LENGTH = 200_000

export function checkPlan(side: Side, warn: Warn): void {
  const { suite, candidate, cases } = side
  const { config } = suite
  const { settings, placeOf } = config
  const { model } = candidate
  if (model) checkModel(model, 'model', config)
  if (settings.judgeModel !== NO_JUDGE) checkModel(settings.judgeModel, 'judgeModel', config)
  if (model && settings.maxCostIncrease !== undefined && !priceOf(model, settings.prices))
    throw badInput(`max-cost-increase is set, but ${unknownPrice(model)}`, placeOf('maxCostIncrease'))
  refuseLooserCap(config)
  refuseOversizedRequests(side)
  const hasSyntax = cases.some(
    ({ rules, toolSignatures }) => isChecked(rules) || rules.extract || toolSignatures.length > 0,
  )
  if (settings.minSyntaxRate > 0 && !hasSyntax && (settings.only ?? settings.tags) === undefined) {
    const message =
      'min-syntax-rate is set, but no case has a format with a parser, or a check. Set format, or remove min-syntax-rate.'
    throw badInput(message, placeOf('minSyntaxRate'))
  }
  if (settings.criteria?.some((text) => referenceIn(text)?.kind === 'file'))
    warn('A file:// in the criteria setting is taken as text, not read. Write the criteria themselves there.')
}

export function checkModel(model: string, key: 'model' | 'judgeModel', config: Config): void {
  const { settings, given } = config
  const place = config.placeOf(key) ?? {
    file: key in given || !settings.prompt ? undefined : splitReference(settings.prompt).file,
  }
  if (settings.batch && settings.provider !== 'anthropic') {
    throw badInput(
      `batch cannot be used with provider ${settings.provider}, which has no Message Batches API. Set batch to false.`,
      config.placeOf('batch'),
    )
  }
  if (isRetired(model, settings.provider)) {
    throw badInput(
      `the model ${model} is retired. Set ${key === 'model' ? 'model' : 'judge-model'} to a current one, such as claude-sonnet-5-6.`,
      place,
    )
  }
  if (settings.maxCost !== undefined && !priceOf(model, settings.prices))
    throw badInput(`max-cost is set, but ${unknownPrice(model)}`, config.placeOf('maxCost'))
}

function unknownPrice(model: string): string {
  return `the price of ${model} is unknown. Give it in dualgrade.yml, in dollars per million tokens: prices: {${model}: {input: 2, output: 10}}`
}

/** The judge sees the criteria, the reference and the files of every side, so its request can be too large when theirs are not. */
export function refuseOversizedRequests({ suite, candidate, cases }: Side): void {
  const { settings } = suite.config
  if (settings.judgeModel === NO_JUDGE) return
  const faults = cases.flatMap((planned) => {
    const { judgeInput } = rubricFor(planned, candidate)
    if (!judgeInput.attachments && JSON.stringify(judgeInput).length < SAFE_INPUT_LENGTH) return []
    const excess = exceededLimit(judgeRequest(settings.judgeModel, judgeInput, ''), settings.provider)
    return excess
      ? [{ ...planned.testCase.place, message: `the judge's request for this case ${excess}` }]
      : []
  })
  throwIfAny(faults)
}

/** The history has one score for each case, so rounds add no pairs to a comparison with it. */
export function warnOfTooFewCases({ suite, candidate, cases, options }: Plan, warn: Warn): void {
  const { maxRegression, repeats } = suite.config.settings
  const distinct = new Set(cases.map(({ key }) => key)).size
  if (maxRegression === undefined || distinct >= MIN_CASES_FOR_TEST) return
  const size = count(distinct, distinct < cases.length ? 'distinct case' : 'case')
  const never = `max-regression can never fail a suite of ${size}: proving a drop takes at least five.`
  if (distinct * candidate.mostRounds < MIN_CASES_FOR_TEST) warn(`${never} Add cases.`)
  else if (options.history) warn(`On a schedule, ${never} Add cases, or rely on min-score.`)
  else if (typeof repeats === 'number') warn(`${never} Add cases, or set repeats: auto.`)
}
