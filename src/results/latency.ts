import type { Results } from './format.js'

export type Latency = NonNullable<Results['latency']>

/** Of the samples that have a latency. The 95th percentile is by nearest rank, so it is a time that one of them took. */
export function latencyOf(
  samples: { seconds?: number | undefined }[],
  measures: Latency['measures'],
): Latency | undefined {
  const sorted = samples.flatMap(({ seconds }) => seconds ?? []).toSorted((a, b) => a - b)
  if (sorted.length === 0) return undefined
  const atRank = (rank: number): number => sorted[Math.ceil(rank) - 1] ?? 0
  return {
    measures,
    samples: sorted.length,
    median_seconds: (atRank(sorted.length / 2) + atRank((sorted.length + 1) / 2)) / 2,
    p95_seconds: atRank((sorted.length * 95) / 100),
  }
}
