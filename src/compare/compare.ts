import { cloudOf } from '../claude/connection.js'
import { costOf, type Pricing } from '../claude/prices.js'
import { validateChecks } from '../grade/suite-rules.js'
import { redactAll } from '../input/secrets.js'
import type { Results } from '../results/format.js'
import type { Sample } from '../results/sample.js'
import { meanOfKnown } from '../results/statistics.js'
import { ownInstructions } from '../run/baseline.js'
import { usesRounds, type Plan } from '../run/plan.js'
import { hasTooManyErrors, looksOf } from '../run/rounds.js'
import { Samples } from '../run/samples.js'
import { withSession, type Host, type Session } from '../run/session.js'
import { summarise } from '../run/summarise.js'
import { differenceOf, isSettled, type Difference, type DifferenceOptions } from './difference.js'
import type { Plans } from './plan.js'

export interface ComparedCandidate {
  /** The model, the prompt or both: whichever flags were given. */
  name: string
  model: string
  prompt: string | null
  /** As a run of this candidate alone would give them, but for `usage`, which is that of all. */
  results: Results
  /** Undefined for the reference, and when either side is incomplete. */
  difference: Difference | undefined
  costPer1000: number | null
}

/** The first is the reference. */
export type ComparedCandidates = [ComparedCandidate, ...ComparedCandidate[]]

interface Side {
  plan: Plan
  samples: Samples
}

export function compareCandidates(plans: Plans, host: Host): Promise<ComparedCandidates> {
  const { settings } = plans[0].suite.config
  const pricing = { ...settings, batch: false, isRegional: cloudOf(host.connection)?.isRegional }
  return withSession(settings, host, async (session) => {
    for (const { cases, suite, head } of plans)
      await validateChecks(cases, suite, head.prompt, session.parsers)
    const sides = plans.map((plan, index) => ({
      plan,
      samples: new Samples(labelled(session, `Candidate ${index + 1} of ${plans.length}`), plan.head),
    }))
    const options = {
      maxRegression: settings.maxRegression,
      looks: usesRounds(plans[0]) ? looksOf(plans[0]).length : undefined,
    }
    await draw(plans[0], sides, options)
    return redactAll(
      describe(sides, session, options, pricing),
      host.connection.secrets,
    ) as ComparedCandidates
  })
}

function labelled(session: Session, activity: string): Session {
  return { ...session, each: (_activity, items, work) => session.each(activity, items, work) }
}

/** Every candidate gets the same number of rounds, so that their scores can stand side by side. */
async function draw(reference: Plan, sides: Side[], options: DifferenceOptions): Promise<void> {
  const { cases, suite } = reference
  // A model that the API does not know then stops the run before the others are paid for.
  if (!suite.config.settings.batch) for (const { samples } of sides) await samples.upTo(1, cases.slice(0, 1))

  for (const rounds of looksOf(reference)) {
    for (const { samples } of sides) await samples.upTo(rounds, cases)
    if (sides.some(({ plan, samples }) => hasTooManyErrors(plan, samples))) return
    const [first = [], ...others] = sides.map(({ samples }) => samples.all)
    const differences = others.map((own) => differenceOf(own, first, options))
    if (differences.every((difference) => !difference || isSettled(difference))) return
  }
}

function describe(
  sides: Side[],
  session: Session,
  options: DifferenceOptions,
  pricing: Pricing,
): ComparedCandidate[] {
  const graded = sides.map(({ plan, samples: { all: samples, stoppedBy } }) => {
    const blockers = stoppedBy ? [stoppedBy] : []
    const notes = sides[0] && plan !== sides[0].plan ? ownInstructions(plan.head, sides[0].plan) : []
    return {
      plan,
      samples,
      results: summarise(plan, { samples, calls: session.claude.record, search: { notes }, blockers }),
    }
  })
  const [reference] = graded
  return graded.map(({ plan: { head, suite }, samples, results }, index) => {
    const isCompared = index > 0 && ![results.status, reference?.results.status].includes('incomplete')
    return {
      name: head.name,
      model: head.prompt.model,
      prompt: suite.config.settings.prompt ?? null,
      results,
      difference: isCompared ? differenceOf(samples, reference?.samples ?? [], options) : undefined,
      costPer1000: costPer1000(head.prompt.model, samples, pricing),
    }
  })
}

/** With no discount for the prompt cache, which depends on the order of this run's calls. */
function costPer1000(model: string, samples: Sample[], pricing: Pricing): number | null {
  const costs = samples.map(({ tokens }) =>
    tokens ? costOf(model, { input: tokens.input, output: tokens.output }, pricing) : null,
  )
  const cost = meanOfKnown(costs)
  return cost === null ? null : cost * 1000
}
