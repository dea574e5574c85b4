import { validateChecks } from '../grade/suite-rules.js'
import { groupBy } from '../input/group.js'
import { redactAll } from '../input/secrets.js'
import { caseResults } from '../results/case-results.js'
import type { Results } from '../results/format.js'
import { isGraded, type Sample } from '../results/sample.js'
import { fitToFile } from '../results/serialise.js'
import { isBelow, meanOfKnown } from '../results/statistics.js'
import { findBrokenCases } from './broken-cases.js'
import { describeFilesRead } from './case-files.js'
import { compareWithBase, reviewSamples, type Compared } from './compare-with-base.js'
import { usesRounds, type Plan } from './plan.js'
import { looksOf, scoreMargin } from './looks.js'
import { unknownTools } from './unknown-tools.js'
import { sampleUntil, Sampler } from './sample.js'
import { INTERRUPTED, withSessions, type Host, type Session } from './session.js'
import { summarise, type Findings } from './summarise.js'

/** Grades the suites side by side. A check that is itself wrong, in any of them, is found before any call. */
export async function evaluateAll(plans: Plan[], host: Host): Promise<{ plan: Plan; results: Results }[]> {
  const configs = plans.map(({ suite }) => suite.config)
  const [first] = configs
  if (!first) return []
  const filesRead = describeFilesRead(plans.flatMap(({ cases }) => cases))
  if (filesRead) host.log(filesRead)
  const all = configs.map(({ settings }) => settings)
  const graded = await withSessions((first.root ?? first).settings, all, host, async (sessionOf) => {
    const runs = []
    for (const plan of plans) {
      const session = sessionOf(plan.suite.config.settings)
      const warnings = await validateChecks(plan, session.parsers)
      for (const warning of warnings) host.warn(warning)
      runs.push({ plan, session, warnings })
    }
    await Promise.all(
      runs.map(async ({ plan, session }) => plan.candidate.prepare?.(plan.cases, session.commands)),
    )
    return Promise.all(
      runs.map(async ({ plan, session, warnings }) => ({
        plan,
        findings: { ...(await collectFindings(plan, session, host.interruption)), warnings },
      })),
    )
  })
  // Outside the session, so that the memory of its cache and replies is free for the rows.
  return graded.map(({ plan, findings }) => ({
    plan,
    results: fitToFile(redactAll(summarise(plan, findings), host.connection.secrets)),
  }))
}

/** The base goes second, so that neither its cost nor its faults can leave the head's cases ungraded. */
export async function collectFindings(
  plan: Plan,
  session: Session,
  interruption: AbortSignal,
): Promise<Findings> {
  const { base } = plan
  const head = new Sampler(session, plan)
  const first = await head.upTo(looksOf(plan)[0])
  const caveats = await reviewSamples(head)
  const canCompare = base && !head.stoppedBy && first.some(isGraded)
  const { sides = [], ...compared } = canCompare ? await compareWithBase(plan, base, head) : { notes: [] }
  if (usesRounds(plan)) await settleScore(plan, head)

  // Taken before the search for broken cases, whose samples count in no score.
  const { stopped } = session.claude
  const stop = stopped?.kind === 'cost-cap' ? stopped : head.stoppedBy
  const samples = head.all
  const found: Compared = { ...compared, notes: [...compared.notes, ...caveats] }
  if (base && found.comparison && found.evidence && !head.hasFailed) {
    const { notes, ...cases } = await findBrokenCases(plan, base, sides, found.evidence)
    found.comparison = { ...found.comparison, ...cases }
    found.notes.push(...notes)
  }
  const halt = interruption.aborted ? INTERRUPTED : stop
  const blockers = halt ? [halt] : unknownTools(plan, samples, sides[1]?.all)
  return { ...found, samples, calls: session.record(), blockers }
}

/** Draws the head, look by look, until its score is clearly on one side of min-score. */
async function settleScore(plan: Plan, head: Sampler): Promise<void> {
  const { minScore } = plan.suite.config.settings
  const scoreOf = (samples: Sample[]): number | null =>
    meanOfKnown(caseResults(samples, true).map(({ score }) => score))
  for (const [rounds, ids] of groupBy(head.ids, (id) => [plan.options.minSamples?.get(id) ?? 0]))
    await head.upTo(rounds, ids)
  await sampleUntil([head], head.ids, looksOf(plan), ([samples = []]) => {
    const score = scoreOf(samples)
    if (score === null || head.hasFailed) return []
    // The comparison may have drawn further, and the score that is shown and gated includes those samples.
    const agrees = isBelow(score, minScore) === isBelow(scoreOf(head.all) ?? score, minScore)
    const isClear = minScore === 0 || Math.abs(score - minScore) > scoreMargin(caseResults(samples, true))
    return agrees && isClear ? [] : head.ids
  })
}
