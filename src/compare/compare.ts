import { cloudOf } from '../claude/connection.js'
import type { Pricing } from '../claude/prices.js'
import { validateChecks } from '../grade/suite-rules.js'
import { redactAll } from '../input/secrets.js'
import { caseResults } from '../results/case-results.js'
import { pair } from '../results/comparison.js'
import type { Results } from '../results/format.js'
import { costOfSample } from '../results/rises.js'
import type { Sample } from '../results/sample.js'
import { DEFAULT_LIMIT, weighBothWays, type Difference } from '../results/significance.js'
import { meanOfKnown } from '../results/statistics.js'
import { unequalInstructions } from '../run/compare-with-base.js'
import { usesRounds, type Plan } from '../run/plan.js'
import { looksOf } from '../run/looks.js'
import { sampleUntil, Sampler } from '../run/sample.js'
import { withSession, type Host } from '../run/session.js'
import { summarise } from '../run/summarise.js'
import type { Entrant, Entrants } from './plan.js'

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
  difference?: Difference | undefined
  costPer1000: number | null
}

/** The first is the reference. */
export type ComparedCandidates = [ComparedCandidate, ...ComparedCandidate[]]

type Sampled = Entrant & { sampler: Sampler }

export function compareCandidates(entrants: Entrants, host: Host): Promise<ComparedCandidates> {
  const { settings } = entrants[0].suite.config
  const pricing = { ...settings, batch: false, isRegional: cloudOf(host.connection)?.isRegional }
  return withSession(settings, host, async (session) => {
    for (const entrant of entrants) {
      await validateChecks(entrant, session.parsers)
      await entrant.candidate.prepare?.(entrant.cases, session.commands)
    }
    const [first, ...others] = entrants.map((own, index) => {
      const activity = `Candidate ${index + 1} of ${entrants.length}`
      return { ...own, sampler: new Sampler(session, own, { name: own.name, activity }) }
    }) as [Sampled, ...Sampled[]]
    await draw(first, others)

    const before = describe(first, first, pricing)
    const compared = others.map((own) => {
      const after = describe(own, first, pricing)
      const isWhole = [before, after].every(({ results }) => results.status !== 'incomplete')
      return isWhole
        ? { ...after, difference: differenceOf(own.sampler.all, first.sampler.all, first) }
        : after
    })
    return redactAll<ComparedCandidates>([before, ...compared], host.connection.secrets)
  })
}

function describe(entrant: Sampled, reference: Entrant, pricing: Pricing): ComparedCandidate {
  const { name, suite, candidate, alone, swap } = entrant
  const { all: samples, stoppedBy, session } = entrant.sampler
  const notes = [...unequalInstructions(entrant, reference), ...(swap?.rejectionNotes(samples) ?? [])]
  const cost = meanOfKnown(samples.map((own) => costOfSample(own, pricing)))
  return {
    name,
    model: candidate.model ?? '',
    prompt: suite.config.settings.prompt ?? null,
    template: candidate.template?.display,
    results: summarise(alone, {
      samples,
      calls: session.record(),
      notes,
      blockers: stoppedBy ? [stoppedBy] : [],
    }),
    costPer1000: cost && cost * 1000,
  }
}

/** Every candidate gets the same number of rounds, so that their scores can stand side by side. */
async function draw(first: Sampled, others: Sampled[]): Promise<void> {
  const { ids, session } = first.sampler
  const { batch } = first.suite.config.settings
  const samplers = [first, ...others].map(({ sampler }) => sampler)
  const swaps = [first, ...others].flatMap(({ swap }) => swap ?? [])
  // A model that the API does not know then stops the run before the others are paid for.
  if (!batch) for (const sampler of samplers) await sampler.upTo(1, ids.slice(0, 1))
  if (first.swap) {
    const samples = await first.sampler.upTo(1)
    for (const swap of swaps) swap.refuseAmbiguity()
    if (!session.claude.stopped) for (const swap of swaps) swap.refuseUnused(samples)
  }
  await sampleUntil(samplers, ids, looksOf(first), ([reference = [], ...rest]) => {
    const hasFailed = samplers.some((sampler) => sampler.hasFailed)
    return hasFailed || rest.every((own) => isSettled(differenceOf(own, reference, first))) ? [] : ids
  })
  for (const swap of swaps) swap.refuseAmbiguity()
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
