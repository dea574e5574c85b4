import { RunError } from '../input/run-error.js'
import { withMeasuredFiles } from './attachments.js'
import { costOfReply, type Pricing, type Tokens } from './prices.js'
import { markLifetime, type Call, type CallRole, type Request } from './request.js'
import { worstCaseTokens } from './tokens.js'

export interface OtherModel {
  asked: string
  answered: string
}

export interface Usage {
  calls: number
  /** Those of `calls` that a stop or a time limit ended before the reply. Their tokens and cost are unknown. */
  abandoned_calls?: number | undefined
  /** Calls that the cache made unnecessary. */
  saved_calls: number
  /** With those that the prompt cache read and wrote. */
  input_tokens: number
  output_tokens: number
  /** Null when a price is unknown. */
  cost_usd: number | null
  /** These are absent until the prompt cache is used. The two kinds of write do not overlap. */
  cache_read_tokens?: number | undefined
  cache_write_tokens?: number | undefined
  cache_write_1h_tokens?: number | undefined
  /** What the same tokens would have cost without it, less what they did. Writes alone make it negative. */
  prompt_cache_saved_usd?: number | undefined
  /** Absent unless a reply, fresh or cached, came from another model than was asked for. */
  other_models?: OtherModel[] | undefined
}

/** Money held back for a call in flight. `forfeit` keeps it held, for a call that may have been billed unseen. */
export interface Reservation {
  release(): void
  forfeit(): void
}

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

/** The input of a marked request may all be plain, read or written, so the dearest of those counts. */
function worstCost(request: Request, answeredBy: string | undefined, pricing: Pricing): number {
  const tokens = worstCaseTokens(request)
  const lifetime = markLifetime(JSON.stringify(request))
  const outcomes = [
    tokens,
    lifetime && { ...tokens, cacheRead: tokens.input },
    lifetime && { ...tokens, cacheWrite: tokens.input },
    lifetime === '1h' && { ...tokens, cacheWriteHour: tokens.input },
  ]
  return Math.max(
    ...outcomes.map((each) =>
      each ? (costOfReply(request.model, answeredBy, each, pricing) ?? Infinity) : 0,
    ),
  )
}

function addCacheUse(usage: Usage, tokens: Tokens, saved: number | undefined): void {
  usage.cache_read_tokens = (usage.cache_read_tokens ?? 0) + (tokens.cacheRead ?? 0)
  usage.cache_write_tokens = (usage.cache_write_tokens ?? 0) + (tokens.cacheWrite ?? 0)
  usage.cache_write_1h_tokens = (usage.cache_write_1h_tokens ?? 0) + (tokens.cacheWriteHour ?? 0)
  if (saved !== undefined) usage.prompt_cache_saved_usd = (usage.prompt_cache_saved_usd ?? 0) + saved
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

  record(call: Call, tokens: Tokens, answeredBy?: string): void {
    const { model } = call.request
    if (answeredBy)
      this.substitutes.set(model, (this.substitutes.get(model) ?? new Set<string>()).add(answeredBy))
    this.noteModel(call, answeredBy)
    const cost = costOfReply(model, answeredBy, tokens, this.pricing)
    const uncached = costOfReply(
      model,
      answeredBy,
      { input: tokens.input, output: tokens.output },
      this.pricing,
    )
    const saved = cost === null || uncached === null ? undefined : uncached - cost
    for (const usage of this.usagesOf(call)) {
      if (tokens.cacheRead !== undefined) addCacheUse(usage, tokens, saved)
      usage.calls++
      usage.input_tokens += tokens.input
      usage.output_tokens += tokens.output
      usage.cost_usd = cost === null || usage.cost_usd === null ? null : usage.cost_usd + cost
    }
    this.spent += cost ?? 0
  }

  recordAbandoned(call: Call): void {
    for (const usage of this.usagesOf(call)) {
      usage.calls++
      usage.abandoned_calls = (usage.abandoned_calls ?? 0) + 1
    }
  }

  recordSaved(call: Call, answeredBy?: string): void {
    this.noteModel(call, answeredBy)
    for (const usage of this.usagesOf(call)) usage.saved_calls++
  }

  private noteModel(call: Call, answered: string | undefined): void {
    if (!answered) return
    const asked = call.request.model
    for (const usage of this.usagesOf(call)) {
      const others = (usage.other_models ??= [])
      if (!others.some((other) => other.asked === asked && other.answered === answered))
        others.push({ asked, answered })
    }
  }

  /** The totals that a call counts in: the run's, its account's, and for `sql/base` those of `sql` too. */
  private usagesOf({ role, account = '' }: Call): Usage[] {
    const accounts = [...new Set([account.replace(/\/.*/s, ''), account])].map((name) => {
      const own = this.usageByAccount.get(name) ?? noUsage()
      this.usageByAccount.set(name, own)
      return own[role]
    })
    return [this.usage[role], ...accounts]
  }

  /** Waits until the call's worst case fits under the cap, and throws when it never can. */
  async reserve({ request }: Call): Promise<Reservation> {
    const cap = this.maxCost
    if (cap === undefined) return { release() {}, forfeit() {} }
    const measured = await withMeasuredFiles(request)
    // Calls wait in line, so that a settlement wakes one of them and not thousands.
    const turn = this.line.then(() => this.takeRoom(measured, cap))
    this.line = turn
    const worst = await turn
    const settle = (kept: number): void => {
      this.spent += kept
      this.reserved = --this.reservations === 0 ? 0 : this.reserved - worst
      this.onSettled?.()
    }
    return { release: () => settle(0), forfeit: () => settle(worst) }
  }

  private async takeRoom(request: Request, cap: number): Promise<number> {
    let worst = this.worstOfAnyModel(request)
    while (this.spent + this.reserved + worst > cap) {
      if (this.reservations === 0) {
        throw new RunError(
          'cost-cap',
          `max-cost of $${cap} was reached: up to $${this.spent.toFixed(4)} is spent, and the next call could cost $${worst.toFixed(4)}. Raise max-cost.`,
        )
      }
      await new Promise<void>((resolve) => (this.onSettled = resolve))
      worst = this.worstOfAnyModel(request)
    }
    this.reserved += worst
    this.reservations++
    return worst
  }

  /** A model that has answered in place of the request's may do so again. */
  private worstOfAnyModel(request: Request): number {
    let worst = worstCost(request, undefined, this.pricing)
    for (const model of this.substitutes.get(request.model) ?? []) {
      worst = Math.max(worst, worstCost(request, model, this.pricing))
      if (worst === Infinity)
        throw new RunError(
          'cost-cap',
          `max-cost is set, but the price of ${model}, which answered in place of ${request.model}, is unknown. Give it in dualgrade.yml, in dollars per million tokens: prices: {"${model}": {input: 2, output: 10}}`,
        )
    }
    return worst
  }
}
