import { expect, it } from 'vitest'
import { costText } from '../../src/report/cost.js'
import { latencyOf } from '../../src/results/latency.js'
import { resultsOf } from '../support/results.js'

it.each([
  [[2], 2, 2],
  [[10, 1, 2], 2, 10],
  [[4, 1, 2, 3], 2.5, 4],
  [Array.from({ length: 100 }, (_, index) => 100 - index), 50.5, 95],
])('gives the median and the 95th percentile (%#)', (times, median, p95) => {
  const samples = times.map((seconds) => ({ seconds }))
  expect(latencyOf(samples, 'call')).toMatchObject({ median_seconds: median, p95_seconds: p95 })
})

it('shows the latency beside the cost, of the samples that have one', async () => {
  expect(costText(await resultsOf([{ seconds: 0.2 }, {}, { seconds: 1.6 }]))).toContain(
    'Latency of the model (2 calls): median 900 ms, 95th percentile 1.6 s.',
  )
  expect(costText(await resultsOf([{}]))).not.toContain('Latency')
})
