import { savedCalls, totalCost, type Usage } from '../claude/cost-meter.js'
import { count } from '../input/words.js'
import { dollars, seconds } from '../results/figures.js'
import type { Results } from '../results/format.js'
import type { Latency } from '../results/latency.js'
import { NO_JUDGE } from '../settings/kinds.js'

export function costText({
  usage,
  models,
  base,
  latency,
}: Pick<Results, 'usage' | 'models' | 'base' | 'latency'>): string {
  const baseModel = base?.model && base.model !== models.model ? base : undefined
  const parts = [
    models.model !== null &&
      `model ${models.model}: ${usageText(without(usage.model, baseModel?.usage.model))}`,
    baseModel && `the base's model ${baseModel.model}: ${usageText(baseModel.usage.model)}`,
    models.judge === NO_JUDGE ? 'no judge' : `judge ${models.judge}: ${usageText(usage.judge)}`,
  ].filter(Boolean)
  const spent = totalCost(usage)
  const onBase = base ? totalCost(base.usage) : null
  return [
    `Cost ${spent === null ? 'unknown; add the price to dualgrade.yml' : dollars(spent)} (${parts.join('; ')}).`,
    spent !== null && onBase && `This side cost ${dollars(spent - onBase)}, and the base ${dollars(onBase)}.`,
    ...otherModelsText(usage),
    abandonedCallsText(usage),
    promptCacheText(usage),
    savedCallsText(usage),
    latency && latencyText(latency),
  ]
    .filter(Boolean)
    .join(' ')
}

/** The short form, with no split between the model and the judge. */
export function totalCostText(usage: Results['usage']): string {
  const calls = count(usage.model.calls + usage.judge.calls, 'call')
  return [
    `Cost ${dollars(totalCost(usage))} (${calls}).`,
    ...otherModelsText(usage),
    abandonedCallsText(usage),
    savedCallsText(usage),
  ]
    .filter(Boolean)
    .join(' ')
}

function otherModelsText({ model, judge }: Results['usage']): Set<string> {
  const others = [...(model.other_models ?? []), ...(judge.other_models ?? [])]
  return new Set(others.map(({ asked, answered }) => `${answered} answered in place of ${asked}.`))
}

function abandonedCallsText({ model, judge }: Results['usage']): string | undefined {
  const abandoned = (model.abandoned_calls ?? 0) + (judge.abandoned_calls ?? 0)
  return abandoned > 0
    ? `The cost leaves out ${count(abandoned, 'call')} that Dualgrade stopped waiting for, which may be billed.`
    : undefined
}

function savedCallsText(usage: Results['usage']): string | undefined {
  const saved = savedCalls(usage)
  return saved > 0 ? `The cache saved ${count(saved, 'call')}.` : undefined
}

function latencyText({ measures, samples, median_seconds: median, p95_seconds: p95 }: Latency): string {
  const what =
    measures === 'call'
      ? `of the model (${count(samples, 'call')})`
      : `of the ${measures === 'command' ? 'program' : measures}'s calls to Claude, summed for each output (${count(samples, 'output')})`
  return `Latency ${what}: median ${seconds(median)}, 95th percentile ${seconds(p95)}.`
}

function promptCacheText({ model, judge }: Results['usage']): string | undefined {
  const total = (key: Exclude<keyof Usage, 'other_models'>): number => (model[key] ?? 0) + (judge[key] ?? 0)
  const kinds: [number, string][] = [
    [total('cache_read_tokens'), 'read'],
    [total('cache_write_tokens'), 'written for five minutes'],
    [total('cache_write_1h_tokens'), 'written for an hour'],
  ]
  const tokens = kinds.flatMap(([size, kind]) => (size > 0 ? `${count(size, 'token')} ${kind}` : []))
  if (tokens.length === 0) return undefined
  if (totalCost({ model, judge }) === null) return `Prompt caching: ${tokens.join(', ')}.`
  const saved = total('prompt_cache_saved_usd')
  return `Prompt caching ${saved < 0 ? 'added' : 'saved'} ${dollars(Math.abs(saved))} (${tokens.join(', ')}).`
}

function usageText({ calls, input_tokens: input, output_tokens: output, cost_usd: cost }: Usage): string {
  if (calls === 0) return 'no calls'
  return `${dollars(cost)}, ${count(calls, 'call')}, ${count(input, 'token')} in, ${count(output, 'token')} out`
}

function without(total: Usage, part: Usage | undefined): Usage {
  if (!part) return total
  return {
    calls: total.calls - part.calls,
    saved_calls: total.saved_calls - part.saved_calls,
    input_tokens: total.input_tokens - part.input_tokens,
    output_tokens: total.output_tokens - part.output_tokens,
    cost_usd: total.cost_usd === null ? null : total.cost_usd - (part.cost_usd ?? 0),
  }
}
