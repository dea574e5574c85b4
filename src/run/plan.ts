import { isRetired, priceOf } from '../claude/models.js'
import { buildRequest, schemaForApi, type Request } from '../claude/request.js'
import type { Rubric } from '../grade/grade.js'
import { FORMATS } from '../grade/syntax/formats.js'
import { badInput, messageOf } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { count } from '../input/words.js'
import type { Config } from '../settings/config.js'
import type { Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import type { Message } from '../suite/messages.js'
import type { Prompt } from '../candidate/prompts/prompt.js'
import { renderSuite } from '../candidate/render.js'
import { loadSuite, type Suite } from '../suite/suite.js'
import { selectCases } from '../suite/selection.js'
import { MIN_CASES_FOR_TEST } from '../results/statistics.js'
import { judgeInputFor, syntaxRulesOf } from '../grade/rubric.js'

export interface PlannedCase extends Rubric {
  testCase: Case
  messages: Message[]
  /** What to ask the model, or an output that was made elsewhere. */
  source: { request: Request } | { output: string }
}

/** A suite that has been read and checked whole. Nothing has been spent yet. */
export interface Plan {
  suite: Suite
  cases: PlannedCase[]
  warnings: string[]
}

export async function loadPlan(files: Files, config: Config): Promise<Plan> {
  const warnings: string[] = []
  const warn = (message: string): void => void warnings.push(message)
  const suite = await loadSuite(files, config, warn)
  const plan = { suite, cases: planCases(selectCases(suite), suite, warn), warnings }
  checkSettings(plan, warn)
  return plan
}

export function planCases(cases: Case[], suite: Suite, warn: Warn): PlannedCase[] {
  const rendered = renderSuite(cases, suite, warn)
  const sourceOf = outputSources(suite.prompt, suite.config.settings.prompt)
  return syntaxRulesOf(cases, suite, warn).map(({ testCase, rules }, index) => {
    const messages = rendered[index] ?? []
    return {
      testCase,
      messages,
      rules,
      source: sourceOf(testCase, messages),
      judgeInput: judgeInputFor(testCase, messages, rules, suite),
    }
  })
}

function checkSettings({ suite: { config, prompt }, cases }: Plan, warn: Warn): void {
  const { settings } = config
  if (settings.outputField === undefined) checkModel(prompt.model, 'model', config)
  checkModel(settings.judgeModel, 'judgeModel', config)
  if (config.given.maxCost !== undefined) refuseDiscounts(config)
  const isPartial = settings.only !== undefined || settings.tags !== undefined
  if (settings.minSyntaxRate > 0 && !isPartial && !cases.some(({ rules }) => FORMATS.has(rules.format))) {
    const message =
      'min-syntax-rate is set, but no case has a format with a parser. Set format, or remove min-syntax-rate.'
    throw badInput(message, config.placeOf('minSyntaxRate'))
  }
  if (settings.maxRegression !== undefined && cases.length < MIN_CASES_FOR_TEST) {
    warn(
      `max-regression can never fail a suite of ${count(cases.length, 'case')}: proving a drop takes at least five. Add cases.`,
    )
  }
}

/** A pull request could otherwise loosen the workflow's cap by lowering a price. */
function refuseDiscounts(config: Config): void {
  const [model] =
    Object.entries(config.settings.prices ?? {}).find(([name, { input, output }]) => {
      const listed = priceOf(name)
      return listed && (input < listed.input || output < listed.output)
    }) ?? []
  if (model === undefined) return
  throw badInput(
    `prices has ${model} under its list price, which would loosen a max-cost that is set outside this file. Remove the price, or set max-cost here.`,
    config.placeOf('prices'),
  )
}

export function outputSources(
  prompt: Prompt,
  file: string | undefined,
): (testCase: Case, messages: Message[]) => PlannedCase['source'] {
  let schema: Record<string, unknown> | undefined
  try {
    schema = prompt.outputSchema && schemaForApi(prompt.outputSchema)
  } catch (error) {
    throw badInput(`its output schema cannot be sent to the API: ${messageOf(error)}.`, { file })
  }
  return ({ output }, messages) =>
    output === undefined ? { request: buildRequest(messages, { ...prompt, schema }) } : { output }
}

export function checkModel(model: string, key: 'model' | 'judgeModel', config: Config): void {
  const { settings, given } = config
  const place = config.placeOf(key) ?? { file: key in given ? undefined : settings.prompt }
  if (isRetired(model)) {
    throw badInput(
      `the model ${model} is retired. Set ${key === 'model' ? 'model' : 'judge-model'} to a current one, such as claude-sonnet-5-6.`,
      place,
    )
  }
  if (settings.maxCost !== undefined && !priceOf(model, settings.prices)) {
    const remedy = `Give it in dualgrade.yml, in dollars per million tokens: prices: {${model}: {input: 2, output: 10}}`
    throw badInput(
      `max-cost is set, but the price of ${model} is unknown. ${remedy}`,
      config.placeOf('maxCost'),
    )
  }
}
