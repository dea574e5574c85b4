import type { CandidateIdentity } from '../candidate/candidate.js'
import { noUsage, totalCost } from '../claude/cost-meter.js'
import { CHECKLIST_INSTRUCTIONS } from '../grade/judge-instructions.js'
import { FORMATS } from '../grade/syntax/formats.js'
import { shortDigest } from '../input/digest.js'
import { groupBy } from '../input/group.js'
import { modelsOf } from '../program/relay/request-text.js'
import { entryToAccept } from '../results/acceptance.js'
import { caseResults, syntaxRate, type CaseResult } from '../results/case-results.js'
import { compareWithRecord } from '../results/drift.js'
import type { Comparison, ResultRow, Results } from '../results/format.js'
import { decide, reasonsOf, verdictWith, withoutVerdict, type Note, type Reason } from '../results/gate.js'
import type { Identity } from '../results/history.js'
import { latencyOf } from '../results/latency.js'
import { toRow } from '../results/rows.js'
import type { Sample } from '../results/sample.js'
import { marginOf, meanOfKnown, scoresAround } from '../results/statistics.js'
import { ACCEPTED_FILE, acceptedFileOf, suiteLabel } from '../settings/accepted.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { fixedRepeats, rulesNeedingBase } from '../settings/schema.js'
import type { Compared } from './compare-with-base.js'
import { scoreMargin } from './looks.js'
import { usesRounds, type Plan } from './plan.js'
import type { CallRecord } from './session.js'

export interface Findings extends Compared {
  samples: Sample[]
  calls: CallRecord
  blockers: Reason[]
  warnings?: string[]
}

/** Puts a run's findings together, and passes them through the gate. */
export function summarise(plan: Plan, findings: Findings): Results {
  const { samples, calls } = findings
  const { settings } = plan.suite.config
  const inRounds = usesRounds(plan) || samples.some(({ repeat }) => repeat >= fixedRepeats(settings))
  const cases = caseResults(samples, inRounds)
  const summary = summaryOf(cases, calls.usage, inRounds)
  const { source, commit, ...identity } = identityOf(plan, samples)
  const compared = plan.recorded
    ? compareWithRecord(plan.recorded, cases, { ...identity, commit }, settings.maxRegression)
    : findings
  const { gate, accepted } = plan
  const dropped = plan.droppedRequired?.filter((id) => !accepted?.cases.includes(id)) ?? []
  const broken = [...new Set([...(compared.comparison?.broken ?? []), ...dropped])]
  const comparison = compared.comparison ? withBrokenCases(compared.comparison, broken, dropped) : null
  const allNotes = [...plan.notes, ...findings.notes, ...(plan.recorded ? compared.notes : [])]
  const { notes, gaps } = sortNotes(allNotes, plan, comparison !== null)
  const required = new Set(plan.cases.flatMap(({ testCase }) => (testCase.required ? [testCase.id] : [])))
  const isClassifier = plan.cases.every(({ rules }) => rules.reference !== undefined)
  const run = { cases, summary, gate, comparison, required, broken, accepted, isClassifier }
  const verdict = decide(run, [...findings.blockers, ...gaps])
  const isWhole = verdict.status !== 'incomplete'
  const entry = entryToAccept(run, isWhole ? [] : reasonsOf(verdict), findings.evidence)

  const skipped = plan.suite.cases.filter(({ skip }) => skip).map(({ id }) => id)
  const reasons = plan.suite.cases.flatMap(({ id, skipReason }) => (skipReason ? [[id, skipReason]] : []))
  const runnable = plan.suite.cases.length - skipped.length
  const oneOutput = plan.cases.some(({ testCase }) => testCase.user) ? 'conversation' : 'call'
  return {
    version: 1,
    ...verdict,
    name: settings.name ?? null,
    time: new Date().toISOString(),
    summary,
    gate,
    ...identity,
    source,
    repeats: samples.reduce((most, { repeat }) => Math.max(most, repeat + 1), fixedRepeats(settings)),
    in_rounds: inRounds || undefined,
    usage: calls.usage,
    latency: latencyOf(samples, samples.some(({ exchanges }) => exchanges) ? 'command' : oneOutput),
    base_ref: plan.base && plan.baseRef,
    base: calls.baseUsage && { model: findings.baseModel ?? null, usage: calls.baseUsage },
    used_stale_replies: calls.usedStaleReplies || undefined,
    prompt_names_format:
      !settings.prompt || plan.candidate.variables.includes('format') || namesEveryFormat(plan),
    partial_of: plan.cases.length < runnable ? runnable : null,
    skipped_cases: skipped,
    skip_reasons: reasons.length > 0 ? Object.fromEntries(reasons) : undefined,
    changes: [...(compared.changes ?? []), ...plan.changes],
    comparison: isWhole ? comparison : withoutVerdict(comparison),
    accepted,
    offer: entry && {
      entry: { suite: suiteLabel(plan.suite.config), ...entry },
      file: acceptedFileOf(plan.suite.config),
      unread: plan.unreadAccepted,
    },
    notes: notes.map(({ message }) => message),
    note_kinds: notes.map(({ kind }) => kind),
    warnings: [...plan.warnings, ...(findings.warnings ?? [])],
    trend: [],
    results: rowsOf(samples, plan),
  }
}

/** A change that has broken a case is worse, whatever the mean says. */
function withBrokenCases(comparison: Comparison, broken: string[], dropped: string[]): Comparison {
  if (comparison.against === 'history') return comparison
  const verdict = broken.length > 0 ? 'worse' : comparison.verdict
  return { ...comparison, broken, no_longer_required: dropped, verdict }
}

const HOW_TO_ACCEPT = `Or accept it with "unmeasured: true" in ${ACCEPTED_FILE}.`

/** A comparison that could not be made ends the run only when a rule needs it. */
function sortNotes(
  all: Note[],
  { suite, accepted }: Plan,
  isCompared: boolean,
): { gaps: Reason[]; notes: Note[] } {
  const isNeeded = rulesNeedingBase(suite.config.settings).length > 0
  const [gaps, notes]: [Reason[], Note[]] = [[], []]
  for (const { kind, message } of all) {
    if (kind === 'undecided') gaps.push({ kind, message })
    else if (kind !== 'baseline' && kind !== 'unmeasured') notes.push({ kind, message })
    else if (!isNeeded || (kind === 'unmeasured' && accepted?.unmeasured))
      notes.unshift({ kind: isCompared ? 'partly-compared' : 'not-compared', message })
    else gaps.push({ kind, message: kind === 'unmeasured' ? `${message} ${HOW_TO_ACCEPT}` : message })
  }
  return { gaps, notes }
}

export const NO_CALLS: CallRecord = { usage: noUsage(), usedStaleReplies: false }

/** The results of a run that was not made. */
export function skippedResults(plan: Plan, reason: Reason): Results {
  const results = summarise(plan, { samples: [], calls: NO_CALLS, notes: [], blockers: [] })
  return { ...results, offer: undefined, ...verdictWith('skipped', [reason]) }
}

/** What the history keeps of a suite. One that does not use a new setting must keep its fingerprints. */
export function identityOf(
  { candidate, cases, suite, datasetFingerprint, options }: Plan,
  samples: Sample[] = [],
): Identity & Pick<CandidateIdentity, 'source' | 'commit'> {
  const { judgeModel, checklist, judgeSteps, template, outputField } = suite.config.settings
  const byId = new Map(cases.map(({ testCase }) => [testCase.id, testCase]))
  const relayed = samples.flatMap(({ caseId, exchanges }) => {
    const testCase = byId.get(caseId)
    return testCase && exchanges ? [{ testCase, exchanges }] : []
  })
  const judging = judgeSteps ? [checklist, judgeSteps] : checklist && CHECKLIST_INSTRUCTIONS
  const { prompt, layout, source, commit } = candidate.identify(relayed, options.commit)
  return {
    source,
    commit,
    models: {
      model: candidate.model ?? modelsOf(relayed.flatMap(({ exchanges }) => exchanges)),
      judge: judgeModel,
    },
    fingerprints: {
      prompt: shortDigest(prompt),
      dataset: datasetFingerprint,
      judge: judging && judgeModel !== NO_JUDGE ? shortDigest(judging) : undefined,
    },
    layout_fingerprint: shortDigest([layout, template, outputField]),
  }
}

function summaryOf(cases: CaseResult[], usage: Results['usage'], inRounds: boolean): Results['summary'] {
  const graded = cases.filter(({ score }) => score !== null)
  const scoreOf = (group: CaseResult[]): number | null => meanOfKnown(group.map(({ score }) => score))
  const distinct = [...groupBy(graded, ({ worst }) => [worst.input]).values()].map(
    (group) => scoreOf(group) ?? 0,
  )
  const score = scoreOf(graded)
  const margin = inRounds ? scoreMargin(graded) : marginOf(distinct)
  return {
    cases: cases.length,
    errors: cases.filter(({ error }) => error !== null).length,
    score,
    model_score: meanOfKnown(cases.map(({ judgeScore }) => judgeScore)),
    syntax_rate: syntaxRate(cases),
    cost_usd: totalCost(usage),
    interval: score === null || !Number.isFinite(margin) ? null : scoresAround(score, margin),
  }
}

function rowsOf(samples: Sample[], { cases }: Plan): ResultRow[] {
  const byCase = groupBy(samples, ({ caseId }) => [caseId])
  return cases.flatMap((planned) => byCase.get(planned.testCase.id)?.map((own) => toRow(own, planned)) ?? [])
}

/** A prompt for one format can name it in words. One for several needs {{format}}. */
function namesEveryFormat({ candidate, cases }: Plan): boolean {
  const [format, ...others] = new Set(cases.flatMap(({ rules }) => FORMATS.get(rules.format) ?? []))
  const text = candidate.template?.text.toLowerCase() ?? ''
  const names = format
    ? [format.label.toLowerCase(), ...format.spellings.filter((name) => name.length > 3)]
    : ['']
  return others.length === 0 && names.some((name) => text.includes(name))
}
