import { savedCalls, totalCost, type Usage } from '../claude/cost-meter.js'
import { count } from '../input/words.js'
import { dollars, seconds } from '../results/figures.js'
import type { Results } from '../results/format.js'
import type { Latency } from '../results/latency.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { joined, type Maybe } from './plain-text.js'

export function costText(results: Pick<Results, 'usage' | 'models' | 'base' | 'latency'>): string {
  const { usage, models, base, latency } = results
  const baseModel = base?.model && base.model !== models.model ? base.usage.model : undefined
  const parts = joined('; ', [
    models.model !== null && `model ${models.model}: ${usageText(usage.model, baseModel)}`,
    baseModel && `the base's model ${base?.model}: ${usageText(baseModel)}`,
    models.judge === NO_JUDGE ? 'no judge' : `judge ${models.judge}: ${usageText(usage.judge)}`,
  ])
  const spent = totalCost(usage)
  const onBase = base && totalCost(base.usage)
  return joined(' ', [
    `Cost ${spent === null ? 'unknown; add the price to dualgrade.yml' : dollars(spent)} (${parts}).`,
    spent !== null && onBase && `This side cost ${dollars(spent - onBase)}, and the base ${dollars(onBase)}.`,
    costNotes(usage),
    latency && latencyText(latency),
  ])
}

/** The short form, with no split between the model and the judge. */
export function totalCostText(usage: Results['usage']): string {
  const calls = count(usage.model.calls + usage.judge.calls, 'call')
  return joined(' ', [`Cost ${dollars(totalCost(usage))} (${calls}).`, costNotes(usage)])
}

function costNotes({ model, judge }: Results['usage']): string {
  const others = [...(model.other_models ?? []), ...(judge.other_models ?? [])]
  const abandoned = (model.abandoned_calls ?? 0) + (judge.abandoned_calls ?? 0)
  const saved = savedCalls({ model, judge })
  return joined(' ', [
    ...new Set(others.map(({ asked, answered }) => `${answered} answered in place of ${asked}.`)),
    abandoned &&
      `The cost leaves out ${count(abandoned, 'call')} that Dualgrade stopped waiting for, which may be billed.`,
    promptCacheText({ model, judge }),
    saved && `The cache saved ${count(saved, 'call')}.`,
  ])
}

function latencyText({ measures, samples, median_seconds: median, p95_seconds: p95 }: Latency): string {
  const what =
    measures === 'call'
      ? `of the model (${count(samples, 'call')})`
      : `of the ${measures === 'command' ? 'program' : measures}'s calls to Claude, summed for each output (${count(samples, 'output')})`
  return `Latency ${what}: median ${seconds(median)}, 95th percentile ${seconds(p95)}.`
}

function promptCacheText({ model, judge }: Results['usage']): Maybe<string> {
  const total = (key: Exclude<keyof Usage, 'other_models'>): number => (model[key] ?? 0) + (judge[key] ?? 0)
  const part = (size: number, what: string): Maybe<string> => size && `${count(size, 'token')} ${what}`
  const tokens = joined(', ', [
    part(total('cache_read_tokens'), 'read'),
    part(total('cache_write_tokens'), 'written for five minutes'),
    part(total('cache_write_1h_tokens'), 'written for an hour'),
  ])
  if (totalCost({ model, judge }) === null) return tokens && `Prompt caching: ${tokens}.`
  const saved = total('prompt_cache_saved_usd')
  return tokens && `Prompt caching ${saved < 0 ? 'added' : 'saved'} ${dollars(Math.abs(saved))} (${tokens}).`
}

/** `less` is a part of the usage to leave out. */
function usageText(usage: Usage, less?: Usage): string {
  const own = (key: 'calls' | 'input_tokens' | 'output_tokens'): number => usage[key] - (less?.[key] ?? 0)
  if (own('calls') === 0) return 'no calls'
  const cost = dollars(usage.cost_usd === null ? null : usage.cost_usd - (less?.cost_usd ?? 0))
  return `${cost}, ${count(own('calls'), 'call')}, ${count(own('input_tokens'), 'token')} in, ${count(own('output_tokens'), 'token')} out`
}
