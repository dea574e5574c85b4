import os from 'node:os'

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

export const describeMachine = () =>
  `Node ${process.versions.node}, ${os.type()} ${os.arch()}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`

export function printTable(header, rows) {
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`)
}

/** Numbers from 0 up to 1, the same for the same seed (Park and Miller's generator). */
export function seededRandom(seed) {
  let state = seed
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}
