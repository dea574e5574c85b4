import * as z from 'zod/mini'
import { RunError } from '../input/run-error.js'
import { withMeasuredFiles } from './attachments.js'
import { costOf, type Pricing } from './prices.js'
import { markLifetime, type Call, type CallRole, type Reply, type Request } from './request.js'
import { worstCaseTokens } from './tokens.js'

export const usageSchema = z.object({
  calls: z.number(),
  /** Those of `calls` that a stop or a time limit ended before the reply. Their tokens and cost are unknown. */
  abandoned_calls: z.optional(z.number()),
  /** Calls that the cache made unnecessary. */
  saved_calls: z.number(),
  /** With those that the prompt cache read and wrote. */
  input_tokens: z.number(),
  output_tokens: z.number(),
  /** Null when a price is unknown. */
  cost_usd: z.nullable(z.number()),
  /** These are absent until the prompt cache is used. The two kinds of write do not overlap. */
  cache_read_tokens: z.optional(z.number()),
  cache_write_tokens: z.optional(z.number()),
  cache_write_1h_tokens: z.optional(z.number()),
  /** What the same tokens would have cost without it, less what they did. Writes alone make it negative. */
  prompt_cache_saved_usd: z.optional(z.number()),
  /** Absent unless a reply, fresh or cached, came from another model than was asked for. */
  other_models: z.optional(z.array(z.object({ asked: z.string(), answered: z.string() }))),
})

export type Usage = z.infer<typeof usageSchema>

export function noUsage(): Record<CallRole, Usage> {
  const none = { calls: 0, saved_calls: 0, input_tokens: 0, output_tokens: 0, cost_usd: 0 }
  return { model: { ...none }, judge: { ...none } }
}

export function totalCost({ model, judge }: Record<CallRole, Usage>): number | null {
  return model.cost_usd === null || judge.cost_usd === null ? null : model.cost_usd + judge.cost_usd
}

export function savedCalls({ model, judge }: Record<CallRole, Usage>): number {
  return model.saved_calls + judge.saved_calls
}

/** Counts tokens and dollars, and keeps them under `max-cost`. */
export class CostMeter {
  readonly usage = noUsage()
  readonly usageByAccount = new Map<string, Record<CallRole, Usage>>()
  /** The other models that have answered this run's calls, by the model that was asked for. */
  private readonly substitutes = new Map<string, Set<string>>()
  private spent = 0
  private reserved = 0
  private reservations = 0
  private line: Promise<unknown> = Promise.resolve()
  private onSettled: (() => void) | undefined

  constructor(
    private readonly pricing: Pricing,
    private readonly maxCost: number | undefined,
  ) {}

  record(call: Call, { tokens, answeredBy }: Pick<Reply, 'tokens' | 'answeredBy'>): void {
    const { model } = call.request
    const { input, output, cacheRead, cacheWrite = 0, cacheWriteHour = 0 } = tokens
    if (answeredBy) this.substitutes.set(model, new Set(this.substitutes.get(model)).add(answeredBy))
    const cost = costOf(model, tokens, this.pricing, answeredBy)
    const uncached = costOf(model, { input, output }, this.pricing, answeredBy)
    this.spent += cost ?? 0
    for (const usage of this.usagesOf(call, answeredBy)) {
      add(usage, { calls: 1, input_tokens: input, output_tokens: output })
      usage.cost_usd = cost === null || usage.cost_usd === null ? null : usage.cost_usd + cost
      if (cacheRead === undefined) continue
      add(usage, {
        cache_read_tokens: cacheRead,
        cache_write_tokens: cacheWrite,
        cache_write_1h_tokens: cacheWriteHour,
      })
      if (cost !== null && uncached !== null) add(usage, { prompt_cache_saved_usd: uncached - cost })
    }
  }

  recordAbandoned(call: Call): void {
    for (const usage of this.usagesOf(call)) add(usage, { calls: 1, abandoned_calls: 1 })
  }

  recordSaved(call: Call, answeredBy: string | undefined): void {
    for (const usage of this.usagesOf(call, answeredBy)) usage.saved_calls++
  }

  /**
   * The totals that a call counts in: the run's, its account's, and for `sql/base` those of `sql` too.
   * Another model that `answered` is noted in each.
   */
  private usagesOf({ role, account = '', request: { model: asked } }: Call, answered?: string): Usage[] {
    const usages = [this.usage[role]]
    for (const name of new Set([account.replace(/\/.*/s, ''), account])) {
      const own = this.usageByAccount.get(name) ?? noUsage()
      this.usageByAccount.set(name, own)
      usages.push(own[role])
    }
    for (const usage of usages) {
      if (
        answered &&
        !usage.other_models?.some((other) => other.asked === asked && other.answered === answered)
      )
        (usage.other_models ??= []).push({ asked, answered })
    }
    return usages
  }

  /**
   * Waits until the call's worst case fits under the cap, and throws when it never can. The result gives the
   * money back, unless the call may have been billed unseen.
   */
  async reserve({ request }: Call): Promise<(mayBeBilled?: boolean) => void> {
    const cap = this.maxCost
    if (cap === undefined) return () => {}
    const measured = await withMeasuredFiles(request)
    // Calls wait in line, so that a settlement wakes one of them and not thousands.
    const turn = this.line.then(() => this.takeRoom(measured, cap))
    this.line = turn
    const worst = await turn
    return (mayBeBilled) => {
      if (mayBeBilled) this.spent += worst
      this.reserved = --this.reservations === 0 ? 0 : this.reserved - worst
      this.onSettled?.()
    }
  }

  private async takeRoom(request: Request, cap: number): Promise<number> {
    let worst: number
    while (this.spent + this.reserved + (worst = this.worstCost(request)) > cap) {
      if (this.reservations === 0)
        throw new RunError(
          'cost-cap',
          `max-cost of $${cap} was reached: up to $${this.spent.toFixed(4)} is spent, and the next call could cost $${worst.toFixed(4)}. Raise max-cost.`,
        )
      await new Promise<void>((resolve) => (this.onSettled = resolve))
    }
    this.reserved += worst
    this.reservations++
    return worst
  }

  /** A marked request's input may all be plain, read or written. A model that has answered in place of its own may do so again. */
  private worstCost(request: Request): number {
    const tokens = worstCaseTokens(request)
    const lifetime = markLifetime(JSON.stringify(request))
    const outcomes = [tokens]
    if (lifetime)
      outcomes.push({ ...tokens, cacheRead: tokens.input }, { ...tokens, cacheWrite: tokens.input })
    if (lifetime === '1h') outcomes.push({ ...tokens, cacheWriteHour: tokens.input })
    const costs = [undefined, ...(this.substitutes.get(request.model) ?? [])].flatMap((model) => {
      const each = outcomes.map((outcome) => costOf(request.model, outcome, this.pricing, model) ?? Infinity)
      if (!model || !each.includes(Infinity)) return each
      throw new RunError('cost-cap', unpriced(model, `answered in place of ${request.model}`))
    })
    return Math.max(...costs)
  }
}

export function unpriced(model: string, which: string): string {
  return `max-cost is set, but the price of ${model}, which ${which}, is unknown. Give it in dualgrade.yml, in dollars per million tokens: prices: {"${model}": {input: 2, output: 10}}`
}

type Counter = Exclude<keyof Usage, 'cost_usd' | 'other_models'>

function add(usage: Usage, amounts: Partial<Record<Counter, number>>): void {
  for (const [key, amount] of Object.entries(amounts) as [Counter, number][])
    usage[key] = (usage[key] ?? 0) + amount
}
