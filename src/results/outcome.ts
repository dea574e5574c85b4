// What one step or command gives: the results of its one suite, or of several.
import * as z from 'zod/mini'
import { totalCost } from '../claude/cost-meter.js'
import { offerSchema, statusSchema, type Results, type Status } from './format.js'
import { failsCheck } from './gate.js'
import { sum } from './statistics.js'

/** A suite of the base that the head lacks or deselects. With an `offer` it is an unmeasured change; `reason` has accepted one. */
const removed = z.object({
  name: z.string(),
  is_deselected: z.optional(z.boolean()),
  reason: z.optional(z.string()),
  offer: z.optional(offerSchema),
})

/** suites.json. Its paths are relative to it. New fields must be optional. */
export const suitesFile = z.object({
  version: z.literal(1),
  status: statusSchema,
  name: z.nullable(z.string()),
  /** The shell command that repeats a run of the action in a terminal, without `--suite`. */
  local_command: z.optional(z.string()),
  suites: z.array(
    z.object({
      name: z.string(),
      status: statusSchema,
      score: z.nullable(z.number()),
      results: z.optional(z.string()),
      junit: z.optional(z.string()),
    }),
  ),
  removed: z.array(removed),
  /** The suites that the settings have, and this run left out. */
  not_run: z.optional(z.array(z.string())),
})

export type SuitesFile = z.infer<typeof suitesFile>
export type Removed = z.infer<typeof removed>

export interface Outcome extends Pick<SuitesFile, 'name' | 'removed' | 'not_run' | 'local_command'> {
  suites: Results[]
  /** Whether the settings have `suites`. That decides which files are written. */
  isSeveral: boolean
}

/** The results that stand for the whole outcome, if nothing else needs showing. */
export function loneSuite({ suites: [first], isSeveral, removed: gone }: Outcome): Results | undefined {
  return isSeveral || gone.length > 0 ? undefined : first
}

export function overallStatus({ suites, removed: gone }: Outcome): Status {
  const statuses = suites.map(({ status }) => status)
  if (statuses.includes('skipped')) return 'skipped'
  return gone.some(({ offer }) => offer) ? 'incomplete' : worstStatus(statuses)
}

export function worstStatus(statuses: Status[]): Status {
  return (['incomplete', 'failed'] as const).find((status) => statuses.includes(status)) ?? 'passed'
}

export function isRed(outcome: Outcome): boolean {
  return overallStatus(outcome) === 'incomplete' || outcome.suites.some(failsCheck)
}

/** The item with the lowest figure. Undefined when none has one. */
export function lowest<T>(items: T[], figureOf: (item: T) => number | null | undefined): T | undefined {
  const known = items.filter((item) => typeof figureOf(item) === 'number')
  return known.toSorted((a, b) => (figureOf(a) ?? 0) - (figureOf(b) ?? 0))[0]
}

export function overallCost({ suites }: Outcome): number | null {
  const costs = suites.map(({ usage }) => totalCost(usage))
  return costs.every((cost) => cost !== null) ? sum(costs) : null
}
