import { redactAll } from '../input/secrets.js'
import type { Config } from '../settings/config.js'
import { planBase, runBase, type BaseCommit } from '../candidate/base.js'
import { caseResults } from '../results/case-results.js'
import type { BaselineSearch } from '../results/comparison.js'
import type { Plan } from './plan.js'
import type { ResultRow, Results } from '../results/format.js'
import { reviewChanges } from './pull-request-rules.js'
import { runCases } from './sample.js'
import { INTERRUPTED, withSession, type Host, type Session } from './session.js'
import { summarise } from './summarise.js'
import { validateChecks } from '../grade/rubric.js'

/** What a run is set beside: a commit whose prompt is run too, or a run that was recorded earlier. */
export type Against = { base: BaseCommit } | { recorded: BaselineSearch } | undefined

export function evaluate(plan: Plan, host: Host, against: Against): Promise<Results> {
  const { settings } = plan.suite.config
  return withSession(settings, host, async (session) => {
    const { claude, parsers } = session
    await validateChecks(plan.cases, plan.suite, parsers)
    const rows = await runCases(plan.cases, settings.repeats, session, 'Grading')

    // The base goes second, so that neither its cost nor its faults can cost today's cases their grades.
    const stoppedEarly = rows.some(({ error }) => error !== null) ? claude.stopReason : undefined
    const search = stoppedEarly ? { notes: [] } : await findBaseline(against, plan, rows, session)

    const stop = host.interruption.aborted
      ? INTERRUPTED
      : claude.reachedCap
        ? claude.stopReason
        : stoppedEarly
    const results = summarise(plan, { rows, usage: claude.usage, search, blockers: stop ? [stop] : [] })
    return redactAll(results, host.connection.secrets)
  })
}

/** dualgrade.yml cannot escape the workflow's max-regression by turning the comparison off. */
export function wantsComparison({ settings, given }: Config): boolean {
  return settings.compare !== false || given.maxRegression !== undefined
}

async function findBaseline(
  against: Against,
  plan: Plan,
  rows: ResultRow[],
  session: Session,
): Promise<BaselineSearch> {
  const { settings, given } = plan.suite.config
  if (!against) {
    const cause =
      given.compare === false
        ? 'compare is false'
        : 'this run has no base, and no history on a badge-branch, to compare with'
    const note = `max-regression is not applied: ${cause}.`
    return { notes: settings.maxRegression === undefined ? [] : [note] }
  }
  if ('recorded' in against) return against.recorded
  // Also when dualgrade.yml turns the comparison off: that is one of the changes to point out.
  const notes = await reviewChanges(against.base.files, plan.suite)
  if (!wantsComparison(plan.suite.config)) return { notes }
  if (given.model !== undefined) {
    notes.push(
      'The model comes from a workflow input or a flag, so a change of model cannot be seen. Set it in dualgrade.yml.',
    )
  }
  const base = await planBase(against.base, plan)
  const search = 'cases' in base ? await runBase(base, plan, caseResults(rows), session) : base
  return { ...search, notes: [...notes, ...search.notes] }
}
