import { BASE } from '../candidate/base.js'
import type { CallRecord } from '../claude/claude.js'
import { noUsage, totalCost } from '../claude/cost-meter.js'
import { FORMATS } from '../grade/syntax/formats.js'
import { groupBy } from '../input/group.js'
import { caseResults, syntaxRate, type CaseResult } from '../results/case-results.js'
import { compare, scoresOf, type BaselineSearch, type Note } from '../results/comparison.js'
import type { ResultRow, Results } from '../results/format.js'
import { decide, verdictOf, type Reason } from '../results/gate.js'
import { changesSince } from '../results/history.js'
import { latencyOf } from '../results/latency.js'
import { intervalOfRounds } from '../results/looks.js'
import { toRow } from '../results/rows.js'
import { gateOf } from '../results/rules.js'
import type { Sample } from '../results/sample.js'
import { interval, meanOfKnown } from '../results/statistics.js'
import { fixedRepeats } from '../settings/schema.js'
import { identityOf } from './identity.js'
import { usesRounds, type Plan } from './plan.js'

export interface Findings {
  samples: Sample[]
  calls: CallRecord
  search: BaselineSearch
  blockers: Reason[]
  broken?: string[] | undefined
}

/** Puts a run's findings together, and passes them through the gate. */
export function summarise(plan: Plan, { samples, calls, search, blockers, broken }: Findings): Results {
  const { settings } = plan.suite.config
  const inRounds = usesRounds(plan)
  const cases = caseResults(samples, inRounds)
  const summary = summaryOf(cases, calls.usage, inRounds)
  const gate = gateOf(settings)
  const identity = identityOf(plan, samples)
  const changes = search.recorded && { changed: changesSince(search.recorded, identity) }
  // Today's side may have been drawn further than the base, for min-score.
  const { baseline } = search
  const paired = baseline?.rounds
    ? caseResults(
        samples.filter(({ repeat }) => repeat < (baseline.rounds ?? 0)),
        true,
      )
    : cases
  const comparison = baseline
    ? compare(scoresOf(paired), { ...baseline, ...changes }, settings.maxRegression)
    : null
  const required = new Set(plan.cases.flatMap(({ testCase }) => (testCase.required ? [testCase.id] : [])))

  // A baseline that could not be had ends the run only when a rule needs it.
  const hasNoPairs = search.baseline && !comparison && summary.score !== null
  const failure = hasNoPairs ? 'No case was graded on both sides.' : search.failure
  const [gaps, notes]: [Reason[], Note[]] = [[...blockers], [...search.notes]]
  if (failure && gate.max_regression !== null) gaps.push({ kind: 'baseline', message: failure })
  else if (failure) notes.unshift({ kind: 'not-compared', message: failure })

  const skipped = plan.suite.cases.filter(({ skip }) => skip).map(({ id }) => id)
  const reasons = plan.suite.cases.flatMap(({ id, skipReason }) => (skipReason ? [[id, skipReason]] : []))
  const runnable = plan.suite.cases.length - skipped.length
  return {
    version: 1,
    ...decide({ cases, summary, gate, comparison, required, blockers: gaps }),
    name: settings.name ?? null,
    time: new Date().toISOString(),
    summary,
    gate,
    ...identity,
    source: plan.head.source.kind,
    repeats: inRounds
      ? cases.reduce((most, own) => Math.max(most, own.samples.length), 1)
      : fixedRepeats(settings),
    in_rounds: inRounds || undefined,
    usage: calls.usage,
    latency: latencyOf(samples, plan.head.source.kind === 'command' ? 'command' : 'call'),
    base_ref: plan.against.base?.ref,
    base: baseOf(plan, calls, search),
    used_stale_replies: calls.usedStaleReplies || undefined,
    prompt_names_format:
      !settings.prompt || plan.head.prompt.variables.includes('format') || namesEveryFormat(plan),
    partial_of: plan.cases.length < runnable ? runnable : null,
    skipped_cases: skipped,
    skip_reasons: reasons.length > 0 ? Object.fromEntries(reasons) : undefined,
    comparison: comparison && { ...comparison, broken },
    notes: notes.map(({ message }) => message),
    note_kinds: notes.map(({ kind }) => kind),
    warnings: plan.warnings,
    trend: [],
    results: rowsOf(samples, plan),
  }
}

export const NO_CALLS: CallRecord = { usage: noUsage(), usageByAccount: new Map(), usedStaleReplies: false }

/** The results of a run that was not made. */
export function skippedResults(plan: Plan, reason: Reason): Results {
  const results = summarise(plan, { samples: [], calls: NO_CALLS, search: { notes: [] }, blockers: [] })
  return { ...results, ...verdictOf('skipped', [reason]) }
}

function summaryOf(cases: CaseResult[], usage: Results['usage'], inRounds: boolean): Results['summary'] {
  const graded = cases.filter(({ score }) => score !== null)
  const scoreOf = (group: CaseResult[]): number | null => meanOfKnown(group.map(({ score }) => score))
  const distinct = [...groupBy(graded, ({ worst }) => [worst.input]).values()].map(
    (group) => scoreOf(group) ?? 0,
  )
  return {
    cases: cases.length,
    errors: cases.filter(({ error }) => error !== null).length,
    score: scoreOf(graded),
    model_score: meanOfKnown(cases.map(({ judgeScore }) => judgeScore)),
    syntax_rate: syntaxRate(cases),
    cost_usd: totalCost(usage),
    interval: inRounds ? intervalOfRounds(graded, scoreOf(graded)) : interval(distinct, scoreOf(graded) ?? 0),
  }
}

function baseOf(
  { against: { base } }: Plan,
  calls: CallRecord,
  { baseModel = null }: BaselineSearch,
): Results['base'] {
  const usage = calls.usageByAccount.get(BASE)
  if (!base || !usage) return undefined
  const { source, prompt } = base.candidate
  return { model: source.kind === 'prompt' ? prompt.model : baseModel, usage }
}

function rowsOf(samples: Sample[], { cases }: Plan): ResultRow[] {
  const byCase = groupBy(samples, ({ caseId }) => [caseId])
  return cases.flatMap((planned) => byCase.get(planned.testCase.id)?.map((own) => toRow(own, planned)) ?? [])
}

/** A prompt for one format can name it in words. One for several needs {{format}}. */
function namesEveryFormat({ head, cases }: Plan): boolean {
  const [format, ...others] = new Set(cases.flatMap(({ rules }) => FORMATS.get(rules.format) ?? []))
  const source = head.prompt.source.toLowerCase()
  const names = format
    ? [format.label.toLowerCase(), ...format.spellings.filter((name) => name.length > 3)]
    : ['']
  return others.length === 0 && names.some((name) => source.includes(name))
}
