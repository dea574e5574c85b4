import { SIGNIFICANCE } from './significance.js'
import { isBelow } from './statistics.js'

/** A number with as few decimals as keep it on its true side of the threshold: 7.96 against 8 is not "8.0". */
export function formatNearThreshold(value: number, threshold: number, minDecimals = 1): string {
  for (let decimals = minDecimals; ; decimals++) {
    const shown = value.toFixed(decimals)
    if (isBelow(Number(shown), threshold) === isBelow(value, threshold) || decimals === 10) return shown
  }
}

/** A share as a percentage. Anything short of all is never "100%". */
export function percent(share: number, threshold = 1): string {
  const shown = formatNearThreshold(share * 100, threshold * 100, 0)
  const ofAll = formatNearThreshold(share * 100, 100, 0)
  return `${shown.length > ofAll.length ? shown : ofAll}%`
}

/** The size of a drop, which fails only when it is strictly over the limit. */
export function formatDrop(delta: number, limit: number | null): string {
  return formatNearThreshold(delta, -(limit ?? 0)).replace('-', '')
}

export function signed(delta: number, limit: number | null = null): string {
  if (!isBelow(0, Math.abs(delta))) return '±0'
  return delta < 0 ? `−${formatDrop(delta, limit)}` : `+${formatDrop(-delta, null)}`
}

/** A p-value just over the significance level is never shown as equal to it. */
export function formatPValue(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${formatNearThreshold(-p, -SIGNIFICANCE, 3).slice(1)}`
}

export function seconds(time: number): string {
  return time < 0.9995 ? `${Math.round(time * 1000)} ms` : `${time.toFixed(1)} s`
}

export function dollars(amount: number | null): string {
  if (amount === null) return 'unknown'
  return amount > 0 && amount < 0.00005
    ? 'under $0.0001'
    : `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`
}
