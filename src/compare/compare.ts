import { cloudOf } from '../claude/connection.js'
import type { Pricing } from '../claude/prices.js'
import { validateChecks } from '../grade/suite-rules.js'
import { redactAll } from '../input/secrets.js'
import { caseResults } from '../results/case-results.js'
import { pair } from '../results/comparison.js'
import type { Results } from '../results/format.js'
import type { Sample } from '../results/sample.js'
import { DEFAULT_LIMIT, weighBothWays, type Difference } from '../results/significance.js'
import { meanOfKnown } from '../results/statistics.js'
import { unequalInstructions } from '../run/compare-with-base.js'
import { usesRounds, type Plan } from '../run/plan.js'
import { looksOf } from '../run/looks.js'
import { sampleUntil, Sampler } from '../run/sample.js'
import { withSession, type Host, type Session } from '../run/session.js'
import { summarise } from '../run/summarise.js'
import type { Entrants } from './plan.js'
import { costOfSample } from '../results/rises.js'

export interface ComparedCandidate {
  /** The model, the prompt or both: whichever flags were given. */
  name: string
  model: string
  prompt: string | null
  /** The prompt's text. A program has none. */
  template: string | undefined
  /** As a run of this candidate alone would give them, but for `usage`, which is that of all. */
  results: Results
  /** Undefined for the reference, and when either side is incomplete. */
  difference: Difference | undefined
  costPer1000: number | null
}

/** The first is the reference. */
export type ComparedCandidates = [ComparedCandidate, ...ComparedCandidate[]]

export function compareCandidates(entrants: Entrants, host: Host): Promise<ComparedCandidates> {
  const [reference] = entrants
  const { settings } = reference.plan.suite.config
  const pricing = { ...settings, batch: false, isRegional: cloudOf(host.connection)?.isRegional }
  return withSession(settings, host, async (session) => {
    for (const { cases, plan, candidate } of entrants) {
      await validateChecks(cases, plan.suite, candidate, session.parsers)
      await candidate.prepare?.(cases, session.commands)
    }
    const samplers = await draw(entrants, session)
    const all = entrants.map((entrant, index) => {
      const { all: samples, stoppedBy } = samplers[index] as Sampler
      const notes = [
        ...(index > 0 ? unequalInstructions(entrant, reference, entrant.plan) : []),
        ...(entrant.swap?.rejectionNotes(samples) ?? []),
      ]
      const findings = {
        samples,
        calls: session.record(),
        notes,
        blockers: stoppedBy ? [stoppedBy] : [],
      }
      return { ...entrant, samples, results: summarise(entrant.plan, findings) }
    })
    const compared = all.map(
      ({ name, plan, candidate: { model = '', template }, samples, results }, index) => {
        const isCompared = index > 0 && ![results.status, all[0]?.results.status].includes('incomplete')
        return {
          name,
          model,
          prompt: plan.suite.config.settings.prompt ?? null,
          template: template?.display,
          results,
          difference: isCompared ? differenceOf(samples, all[0]?.samples ?? [], reference.plan) : undefined,
          costPer1000: costPer1000(samples, pricing),
        }
      },
    )
    return redactAll(compared, host.connection.secrets) as ComparedCandidates
  })
}

/** Every candidate gets the same number of rounds, so that their scores can stand side by side. */
async function draw(entrants: Entrants, session: Session): Promise<Sampler[]> {
  const [{ plan }] = entrants
  const { batch, maxErrors } = plan.suite.config.settings
  const samplers = entrants.map((entrant) => new Sampler(session, entrant))
  const ids = plan.cases.map(({ testCase }) => testCase.id)
  // A model that the API does not know then stops the run before the others are paid for.
  if (!batch) for (const sampler of samplers) await sampler.upTo(1, ids.slice(0, 1))
  if (entrants[0].swap) {
    const samples = (await samplers[0]?.upTo(1)) ?? []
    refuseAmbiguity(entrants)
    if (!session.claude.stopped) for (const { swap } of entrants) swap?.refuseUnused(samples)
  }
  await sampleUntil(samplers, ids, looksOf(plan), ([first = [], ...others]) => {
    const isOver =
      samplers.some((sampler) => sampler.hasFailed(maxErrors)) ||
      others.every((own) => isSettled(differenceOf(own, first, plan)))
    return isOver ? [] : ids
  })
  refuseAmbiguity(entrants)
  return samplers
}

function refuseAmbiguity(entrants: Entrants): void {
  const fault = entrants.map(({ swap }) => swap?.ambiguity()).find(Boolean)
  if (fault) throw fault
}

function differenceOf(samples: Sample[], reference: Sample[], plan: Plan): Difference | undefined {
  const inRounds = usesRounds(plan)
  const pairs = pair(caseResults(samples, inRounds), caseResults(reference, inRounds))
  const { maxRegression } = plan.suite.config.settings
  return pairs.length > 0
    ? weighBothWays(pairs, { maxRegression, looks: inRounds ? looksOf(plan).length : undefined })
    : undefined
}

/** Whether more rounds would add nothing. A gain that is not yet proven is worth another look. */
export function isSettled(difference: Difference | undefined): boolean {
  return difference?.verdict === 'not-worse'
    ? difference.delta <= DEFAULT_LIMIT
    : difference?.verdict !== 'unclear'
}

function costPer1000(samples: Sample[], pricing: Pricing): number | null {
  const cost = meanOfKnown(samples.map((own) => costOfSample(own, pricing)))
  return cost === null ? null : cost * 1000
}
