import { isDeepStrictEqual } from 'node:util'
import { filesOf, toolsFor, variablesOf, type Candidate } from '../candidate/candidate.js'
import { checkCommandSettings } from '../program/settings.js'
import { headCandidate, loadProject, type Project } from '../candidate/head.js'
import { splitReference } from '../prompt/source/reference.js'
import { isRetired } from '../claude/models.js'
import { schemaForApi } from '../claude/output-schema.js'
import { priceOf } from '../claude/prices.js'
import type { PlannedCase } from '../grade/rubric.js'
import { syntaxRulesOf } from '../grade/suite-rules.js'
import { isChecked } from '../grade/syntax/rules.js'
import { digest, shortDigest } from '../input/digest.js'
import { asJson } from '../input/values.js'
import { badInput, throwIfAny } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { count } from '../input/words.js'
import type { BaselineSearch } from '../results/comparison.js'
import { MIN_CASES_FOR_TEST } from '../results/statistics.js'
import type { Config } from '../settings/config.js'
import { AUTO, NO_JUDGE } from '../settings/kinds.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import { referenceIn } from '../suite/attachments/references.js'
import type { Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { checkNames } from '../suite/checks.js'
import { describeFields } from '../suite/fields.js'
import { questionOf } from '../suite/pairing.js'
import { selectCases } from '../suite/selection.js'
import type { Suite } from '../suite/suite.js'
import { checkCasesWithoutJudge } from './no-judge.js'
import { signatureOf } from '../suite/tools.js'
import { refuseOversizedRequests } from './case-files.js'
import { refuseLooserCap } from './pull-request-rules.js'

/** A suite and its candidates, read and checked whole. Nothing has been spent yet. */
export interface Plan {
  suite: Suite
  head: Candidate
  cases: PlannedCase[]
  /** For the history, which tells a change of the cases from drift by it. */
  datasetFingerprint: string
  against: Against
  /** In rounds, the fewest samples to take of a case, by its id. */
  minSamples?: Map<string, number>
  warnings: string[]
}

/** What the head is compared with: a base that is still to be sampled, a recorded run, or nothing. */
export interface Against extends BaselineSearch {
  base?: {
    ref: string
    candidate: Candidate
    /** For when `extract` is an input or flag that the base turns out not to have used. */
    withOwnExtract?: Candidate | undefined
  }
}

export async function loadPlan(files: Files, config: Config): Promise<Plan> {
  const warnings: string[] = []
  const warn = (message: string): void => void warnings.push(message)
  checkCommandSettings(config, warn)
  const project = await loadProject(files, config, warn)
  const { suite } = project
  const cases = selectCases(suite)
  const unread = await readCaseFiles(files, cases, project.prompt.variables, warn)
  throwIfAny([...unread.values()].flat())
  const planned = planCases(project, cases, warn)
  const plan = {
    suite,
    ...planned,
    datasetFingerprint: fingerprintOf(planned, suite),
    against: noBase(config),
    warnings,
  }
  checkSettings(plan, warn)
  return plan
}

export function planCases(project: Project, cases: Case[], warn: Warn): Pick<Plan, 'head' | 'cases'> {
  const { suite, prompt } = project
  const head = headCandidate(project, cases, warn)
  const planned = syntaxRulesOf(cases, suite, prompt, warn).map(({ testCase, rules }) => ({
    testCase,
    rules,
    question: questionOf(testCase, prompt.variables),
    checksDigest: checkNames(rules.checks).length > 0 ? shortDigest(rules.checks) : undefined,
    criteria: testCase.criteria.concat(suite.config.settings.criteria ?? []),
    usesChecklist: suite.config.settings.checklist,
    ...inputsOf(testCase, [head]),
  }))
  if (suite.config.settings.judgeModel === NO_JUDGE) checkCasesWithoutJudge(planned, warn)
  else if (!prompt.place) refuseUnexplainedCases(planned, head)
  return { head, cases: planned }
}

function fingerprintOf({ head, cases }: Pick<Plan, 'head' | 'cases'>, { vars }: Suite): string {
  const perCase = cases.map(({ testCase, criteria, rules }) =>
    digest([
      asJson(testCase.fields),
      criteria,
      rules,
      ...filesOf(testCase, [head]).map(({ facts }) => facts.sha256),
    ]),
  )
  return shortDigest([perCase.toSorted(), asJson(vars)])
}

/** Whether the number of samples depends on what they show. Stored outputs would be the same in every round. */
export function usesRounds({ suite, head }: Plan): boolean {
  return suite.config.settings.repeats === AUTO && head.source.kind !== 'stored'
}

/** Whether it needs credentials. */
export function makesCalls({ suite, head, against }: Plan): boolean {
  const candidates = against.base ? [head, against.base.candidate] : [head]
  return (
    suite.config.settings.judgeModel !== NO_JUDGE || candidates.some(({ source }) => source.kind !== 'stored')
  )
}

/** Shows the judge the variables and tools of all these candidates. */
export function casesFor(candidates: Candidate[], cases: PlannedCase[]): PlannedCase[] {
  return cases.map((planned) => {
    const shown = { ...planned, ...inputsOf(planned.testCase, candidates) }
    // They are nearly always the same, and a large suite should not be held twice.
    return isDeepStrictEqual(shown, planned) ? planned : shown
  })
}

function inputsOf(
  testCase: Case,
  candidates: Candidate[],
): Pick<PlannedCase, 'variables' | 'files' | 'toolSignatures'> {
  const signatures = candidates.flatMap((candidate) => toolsFor(candidate, testCase) ?? []).map(signatureOf)
  return {
    variables: variablesOf(testCase, candidates),
    files: filesOf(testCase, candidates),
    toolSignatures: [...new Set(signatures)].toSorted(),
  }
}

function refuseUnexplainedCases(cases: PlannedCase[], { source }: Candidate): void {
  const alternative = source.kind === 'command' ? 'criteria for all cases' : 'prompt'
  const unexplained = cases.filter(
    ({ testCase: { task, messages, expected }, criteria }) =>
      task === undefined && expected === undefined && !messages && criteria.length === 0,
  )
  throwIfAny(
    unexplained.map(({ testCase: { place, fields } }) => ({
      ...place,
      message: `the judge cannot tell what this case asked for. Give it a task or criteria, or set ${alternative}. ${describeFields(fields)}`,
    })),
  )
}

function noBase({ settings, given }: Config): Against {
  if (settings.maxRegression === undefined) return { notes: [] }
  const cause =
    given.compare === false
      ? 'compare is false'
      : 'this run has no base, and only a scheduled run with a badge-branch is compared with the history'
  return { notes: [{ kind: 'not-compared', message: `max-regression is not applied: ${cause}.` }] }
}

function checkSettings(plan: Plan, warn: Warn): void {
  const { head, cases } = plan
  const { config } = plan.suite
  const { settings } = config
  if (head.source.kind === 'prompt') checkModel(head.prompt.model, 'model', config)
  if (settings.judgeModel !== NO_JUDGE) checkModel(settings.judgeModel, 'judgeModel', config)
  const { outputSchema } = head.prompt
  const unenforced = head.source.kind === 'prompt' && outputSchema && schemaForApi(outputSchema).warning
  if (unenforced) warn(unenforced)
  refuseLooserCap(config)
  refuseOversizedRequests(cases, head, settings)
  const isPartial = settings.only !== undefined || settings.tags !== undefined
  if (
    settings.minSyntaxRate > 0 &&
    !isPartial &&
    !cases.some(({ rules, toolSignatures }) => isChecked(rules) || rules.extract || toolSignatures.length > 0)
  ) {
    const message =
      'min-syntax-rate is set, but no case has a format with a parser, or a check. Set format, or remove min-syntax-rate.'
    throw badInput(message, config.placeOf('minSyntaxRate'))
  }
  if (settings.criteria?.some((text) => referenceIn(text)?.kind === 'file'))
    warn('A file:// in the criteria setting is taken as text, not read. Write the criteria themselves there.')
  const few = usesRounds(plan) ? undefined : tooFewToFail(plan)
  if (few) warn(`${few} Add cases${head.source.kind === 'stored' ? '' : ', or set repeats: auto'}.`)
}

/** The history has one score for each case, so rounds add no pairs to a comparison with it. */
export function driftWarnings(plan: Plan): string[] {
  const few = usesRounds(plan) && tooFewToFail(plan)
  return few
    ? [`On a schedule, ${few} repeats: auto helps only against a base. Add cases, or rely on min-score.`]
    : []
}

function tooFewToFail({ suite, head, cases }: Plan): string | undefined {
  const distinct = new Set(head.inputs.values()).size
  if (suite.config.settings.maxRegression === undefined || distinct >= MIN_CASES_FOR_TEST) return undefined
  return `max-regression can never fail a suite of ${count(distinct, distinct < cases.length ? 'distinct case' : 'case')}: proving a drop takes at least five.`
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
  if (settings.maxCost !== undefined && !priceOf(model, settings.prices)) {
    const remedy = `Give it in dualgrade.yml, in dollars per million tokens: prices: {${model}: {input: 2, output: 10}}`
    throw badInput(
      `max-cost is set, but the price of ${model} is unknown. ${remedy}`,
      config.placeOf('maxCost'),
    )
  }
}
