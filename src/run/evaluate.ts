import { validateChecks } from '../grade/suite-rules.js'
import { redactAll } from '../input/secrets.js'
import type { Results } from '../results/format.js'
import { isUngraded } from '../results/sample.js'
import { commandNotes } from './command-notes.js'
import { describeFilesRead } from './case-files.js'
import type { Plan } from './plan.js'
import { sampleBase } from './sample-base.js'
import { sample } from './sample.js'
import { INTERRUPTED, withSession, type Host } from './session.js'
import { summarise } from './summarise.js'

/** Samples the head, then the base, and then compares and gates. */
export function evaluate(plan: Plan, host: Host): Promise<Results> {
  const { suite, head, cases } = plan
  const { settings } = suite.config
  const filesRead = describeFilesRead(cases)
  if (filesRead) host.log(filesRead)
  return withSession(settings, host, async (session) => {
    const { claude, parsers } = session
    await validateChecks(cases, suite, head.prompt, parsers)
    const samples = await sample(session, head, cases, settings.repeats)
    const notes = await commandNotes(session, head, cases, samples)

    // The base goes second, so that neither its cost nor its faults can leave today's cases ungraded.
    const stoppedEarly = samples.some(isUngraded) ? claude.stopped : undefined
    const found = stoppedEarly ? { notes: plan.against.notes } : await sampleBase(plan, samples, session)
    const search = { ...found, notes: [...found.notes, ...notes] }

    const reachedCap = claude.stopped?.kind === 'cost-cap' ? claude.stopped : undefined
    const stop = host.interruption.aborted ? INTERRUPTED : (reachedCap ?? stoppedEarly)
    const results = summarise(plan, { samples, calls: claude, search, blockers: stop ? [stop] : [] })
    return redactAll(results, host.connection.secrets)
  })
}
