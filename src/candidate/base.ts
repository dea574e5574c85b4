import { isDeepStrictEqual } from 'node:util'
import { UNKNOWN_MODEL } from '../claude/failure.js'
import { isRetired, priceOf } from '../claude/models.js'
import { badInput, InputError, messageOf } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { count, oneLine } from '../input/words.js'
import { loadConfig } from '../settings/config.js'
import { loadPrompt, type Prompt } from './prompts/prompt.js'
import { renderCases } from './render.js'
import { loadSuite } from '../suite/suite.js'
import { caseResults, type CaseResult } from '../results/case-results.js'
import type { BaselineSearch } from '../results/comparison.js'
import { outputSources, type Plan, type PlannedCase } from '../run/plan.js'
import { runCases } from '../run/sample.js'
import type { Session } from '../run/session.js'
import { transcript } from '../grade/rubric.js'

export interface BaseCommit {
  ref: string
  files: Files
}

/** Today's cases and judge, with the base commit's prompt and model. */
export interface BasePlan {
  ref: string
  prompt: Prompt
  cases: PlannedCase[]
}

/** Gives a search that is already over when there is nothing to run. */
export async function planBase({ ref, files }: BaseCommit, plan: Plan): Promise<BasePlan | BaselineSearch> {
  try {
    const hasOwnOutputs = plan.suite.config.settings.outputField !== undefined
    return { ref, ...(await (hasOwnOutputs ? planBaseOutputs(files, plan) : planBasePrompt(files, plan))) }
  } catch (error) {
    if (!(error instanceof InputError))
      return { failure: `The base commit could not be read: ${messageOf(error)}`, notes: [] }
    const reason = oneLine(error.message.split('\n')[0] ?? '', 300).replace(/ Check the path\.$/, '')
    return {
      notes: [
        `No comparison: the suite is new, or its base version cannot run today's cases. At the base: ${reason}`,
      ],
    }
  }
}

async function planBasePrompt(files: Files, { suite, cases }: Plan): Promise<Omit<BasePlan, 'ref'>> {
  const config = await loadConfig(files, suite.config.given)
  if (suite.config.settings.prompt && !config.settings.prompt) throw badInput('no prompt is set.')
  const prompt = await loadPrompt(files, config, () => {})
  if (isRetired(prompt.model)) throw badInput(`the model ${prompt.model} is retired.`)
  const rendered = renderCases(
    cases.map(({ testCase }) => testCase),
    suite,
    prompt,
  )
  const sourceOf = outputSources(prompt, config.settings.prompt)
  const baseCases = cases.map((planned, index): PlannedCase => {
    const messages = rendered[index] ?? []
    const judgeInput =
      planned.judgeInput.prompt === undefined
        ? planned.judgeInput
        : { ...planned.judgeInput, prompt: transcript(messages) }
    return { ...planned, messages, judgeInput, source: sourceOf(planned.testCase, messages) }
  })
  return { prompt, cases: baseCases }
}

/** Outputs that are committed with the dataset are compared with those committed at the base. */
async function planBaseOutputs(files: Files, { suite, cases }: Plan): Promise<Omit<BasePlan, 'ref'>> {
  const base = await loadSuite(files, await loadConfig(files, suite.config.given), () => {})
  const outputs = new Map(base.cases.map(({ id, output }) => [id, output]))
  const baseCases = cases.flatMap((planned) => {
    const output = outputs.get(planned.testCase.id)
    return output === undefined ? [] : [{ ...planned, source: { output } }]
  })
  if (baseCases.length === 0) throw badInput("none of today's cases has an output.")
  return { prompt: suite.prompt, cases: baseCases }
}

export async function runBase(
  base: BasePlan,
  plan: Plan,
  today: CaseResult[],
  session: Session,
): Promise<BaselineSearch> {
  const { prompt, config } = plan.suite
  const { repeats, maxErrors, maxCost, prices } = config.settings
  const { model } = base.prompt
  if (model !== prompt.model && maxCost !== undefined && !priceOf(model, prices))
    return {
      failure: `The base cannot be run under max-cost: give the price of ${model} in dualgrade.yml.`,
      notes: [],
    }
  const isUnchanged = isDeepStrictEqual(
    base.cases.map(({ source }) => source),
    plan.cases.map(({ source }) => source),
  )
  const results = isUnchanged
    ? today
    : caseResults(await runCases(base.cases, repeats, session, 'Grading the base'))

  // Or a required check would block the very change that moves off a retired model.
  if (model !== prompt.model && session.claude.stopReason?.startsWith(UNKNOWN_MODEL))
    return { notes: [`No comparison: the API no longer has the base's model, ${model}.`] }

  const gradedToday = new Set(today.filter(({ error }) => error === null).map(({ id }) => id))
  const errored = results.filter(({ id, error }) => error !== null && gradedToday.has(id))
  const ungraded = `The base could not be graded on ${count(errored.length, 'case')}: ${errored[0]?.error}`
  if (errored.length > maxErrors || (errored.length > 0 && errored.length === gradedToday.size))
    return { failure: ungraded, notes: [] }

  const promptChanged = base.prompt.source !== prompt.source
  const modelChanged = (['model', 'maxTokens', 'effort'] as const).some(
    (key) => base.prompt[key] !== prompt[key],
  )
  const changed = Object.entries({
    prompt: promptChanged,
    model: modelChanged,
    outputs: !isUnchanged && !promptChanged && !modelChanged,
  })
  const notes = errored.length > 0 ? [ungraded] : []
  if (promptChanged && plan.cases.some(({ judgeInput }) => judgeInput.prompt !== undefined)) {
    notes.push(
      'The two sides were judged against different instructions: a case with no task or criteria is judged against its prompt.',
    )
  }
  const scored = results.flatMap(({ id, score, worst }) =>
    score === null ? [] : [[id, { score, output: worst.output }] as const],
  )
  return {
    notes,
    baseline: {
      against: 'base',
      ref: base.ref,
      changed: changed.filter(([, differs]) => differs).map(([what]) => what),
      prompts: promptChanged ? { before: base.prompt.source, after: prompt.source } : null,
      cases: new Map(scored),
    },
  }
}
