import { RunError } from '../input/run-error.js'
import { withMeasuredFiles } from './attachments.js'
import { costOf, type Pricing, type Tokens } from './models.js'
import { worstCaseTokens, type Call, type CallRole } from './request.js'

export interface Usage {
  calls: number
  /** Calls that the cache made unnecessary. */
  saved_calls: number
  input_tokens: number
  output_tokens: number
  /** Null when a price is unknown. */
  cost_usd: number | null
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

/** Counts tokens and dollars, and keeps them under `max-cost`. */
export class CostMeter {
  readonly usage = noUsage()
  readonly usageByAccount = new Map<string, Record<CallRole, Usage>>()
  private spent = 0
  private reserved = 0
  private reservations = 0
  private line: Promise<unknown> = Promise.resolve()
  private onSettled: (() => void) | undefined

  constructor(
    private readonly pricing: Pricing,
    private readonly maxCost: number | undefined,
  ) {}

  record(call: Call, tokens: Tokens): void {
    const cost = costOf(call.request.model, tokens, this.pricing)
    for (const usage of this.usagesOf(call)) {
      usage.calls++
      usage.input_tokens += tokens.input
      usage.output_tokens += tokens.output
      usage.cost_usd = cost === null || usage.cost_usd === null ? null : usage.cost_usd + cost
    }
    this.spent += cost ?? 0
  }

  recordSaved(call: Call): void {
    for (const usage of this.usagesOf(call)) usage.saved_calls++
  }

  /** The totals that a call counts in: the run's, and its account's. */
  private usagesOf({ role, account = '' }: Call): Usage[] {
    const own = this.usageByAccount.get(account) ?? noUsage()
    this.usageByAccount.set(account, own)
    return [this.usage[role], own[role]]
  }

  /** Waits until the call's worst case fits under the cap, and throws when it never can. */
  async reserve({ request }: Call): Promise<Reservation> {
    const cap = this.maxCost
    if (cap === undefined) return { release() {}, forfeit() {} }
    const worst =
      costOf(request.model, worstCaseTokens(await withMeasuredFiles(request)), this.pricing) ?? Infinity
    // Calls wait in line, so that a settlement wakes one of them and not thousands.
    const turn = this.line.then(() => this.takeRoom(worst, cap))
    this.line = turn
    await turn
    const settle = (kept: number): void => {
      this.spent += kept
      this.reserved = --this.reservations === 0 ? 0 : this.reserved - worst
      this.onSettled?.()
    }
    return { release: () => settle(0), forfeit: () => settle(worst) }
  }

  private async takeRoom(worst: number, cap: number): Promise<void> {
    while (this.spent + this.reserved + worst > cap) {
      if (this.reservations === 0) {
        throw new RunError(
          'cost-cap',
          `max-cost of $${cap} was reached: up to $${this.spent.toFixed(4)} is spent, and the next call could cost $${worst.toFixed(4)}. Raise max-cost.`,
        )
      }
      await new Promise<void>((resolve) => (this.onSettled = resolve))
    }
    this.reserved += worst
    this.reservations++
  }
}
