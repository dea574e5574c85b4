import { validateChecks } from '../grade/suite-rules.js'
import { redactAll } from '../input/secrets.js'
import type { BaselineSearch } from '../results/comparison.js'
import type { Results } from '../results/format.js'
import { isGraded, type Sample } from '../results/sample.js'
import { fitToFile } from '../results/serialise.js'
import { fixedRepeats } from '../settings/schema.js'
import { extractionNotes, onlyBaseLacksPart } from './base-extract.js'
import { sharedRefusal } from './base-refusal.js'
import { baselineOf } from './baseline.js'
import { findBrokenCases } from './broken-cases.js'
import { describeFilesRead } from './case-files.js'
import { commandNotes } from './command-notes.js'
import { usesRounds, type Plan } from './plan.js'
import { casesInRounds, compareInRounds, givesTodaysSamples, looksOf, settleScore } from './rounds.js'
import { Samples } from './samples.js'
import { INTERRUPTED, withSession, type Host, type Session } from './session.js'
import { summarise, type Findings } from './summarise.js'

export async function evaluate(plan: Plan, host: Host): Promise<Results> {
  const filesRead = describeFilesRead(plan.cases)
  if (filesRead) host.log(filesRead)
  const findings = await withSession(plan.suite.config.settings, host, async (session) => {
    await validateChecks(plan.cases, plan.suite, plan.head.prompt, session.parsers)
    return collectFindings(plan, session, host.interruption)
  })
  // Outside the session, so that the memory of its cache and replies is free for the rows.
  return fitToFile(redactAll(summarise(plan, findings), host.connection.secrets))
}

/** Samples the head, and then the base. */
export async function collectFindings(
  plan: Plan,
  session: Session,
  interruption: AbortSignal,
): Promise<Findings> {
  const { claude } = session
  const head = new Samples(session, plan.head)
  const first = await head.upTo(looksOf(plan)[0], plan.cases)
  const notes = await commandNotes(session, plan.head, plan.cases, first)
  const { found, base } = await sampleSides(plan, head, session)
  const search = { ...found, notes: [...plan.against.notes, ...found.notes, ...notes] }

  // Taken before the search for broken cases, whose samples and errors change no rule.
  const samples = head.all
  const stop = claude.stopped?.kind === 'cost-cap' ? claude.stopped : head.stoppedBy
  const isSearched = base && search.baseline?.rounds && search.baseline.changed.length > 0
  const searched = isSearched ? await findBrokenCases(head, base, casesInRounds(plan)) : undefined
  search.notes.push(...(searched?.notes ?? []))

  const blockers = interruption.aborted ? [INTERRUPTED] : stop ? [stop] : []
  return { samples, calls: claude.record, search, blockers, broken: searched?.broken }
}

/** The base goes second, so that neither its cost nor its faults can leave today's cases ungraded. */
async function sampleSides(
  plan: Plan,
  head: Samples,
  session: Session,
): Promise<{ found: BaselineSearch; base?: Samples }> {
  const { against } = plan
  const base = against.base && new Samples(session, against.base.candidate)
  const inRounds = base && casesInRounds(plan).length > 0
  const compared = inRounds ? await compareInRounds(plan, head, base, session) : undefined
  if (usesRounds(plan)) await settleScore(plan, head)
  if (head.stoppedBy || !head.all.some(isGraded)) return { found: { notes: [] } }
  if (!against.base || !base) return { found: { ...against, notes: [] } }

  const search = compared ?? baselineOf(plan, await baseSamples(plan, head, base), head.all)
  const failure = search.failure ? undefined : await sharedRefusal(plan, base.all, head.all, session.claude)
  if (failure) return { found: { failure, notes: [] } }
  const { ref, candidate, withOwnExtract } = against.base
  if (withOwnExtract && onlyBaseLacksPart(base.all, head.all))
    return sampleSides(
      { ...plan, against: { ...against, base: { ref, candidate: withOwnExtract } } },
      head,
      session,
    )
  const notes = [
    ...extractionNotes(candidate, base.all),
    ...(await commandNotes(session, candidate, plan.cases, base.all)),
  ]
  return { found: { ...search, notes: [...search.notes, ...notes] }, base }
}

async function baseSamples(plan: Plan, head: Samples, base: Samples): Promise<Sample[]> {
  if (givesTodaysSamples(plan)) return head.all.filter(({ caseId }) => base.candidate.inputs.has(caseId))
  return base.upTo(fixedRepeats(plan.suite.config.settings), plan.cases)
}
