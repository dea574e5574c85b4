import { count, listOf, quote } from '../input/words.js'
import { classify, type Classification } from '../results/classification.js'
import { percent } from '../results/figures.js'
import type { Results } from '../results/format.js'

const MAX_CONFUSIONS = 5

export function accuracyOf({ correct, total }: Classification): string {
  return percent(correct / total)
}

/** It names only the dataset's labels, and never a model's own text. */
export function confusionsText(results: Results): string | undefined {
  const { labels = [], correct = 0, total = 0 } = classify(results) ?? {}
  const names = [...labels.map(({ label }) => quote(label, 30)), 'something that is no label']
  const confusions = labels
    .flatMap(({ outputs }, wanted) => outputs.map((times, given) => ({ wanted, given, times })))
    .filter(({ wanted, given, times }) => wanted !== given && times > 0)
    .toSorted((a, b) => b.times - a.times)
    .map(({ wanted, given, times }) => `${names[wanted]} answered as ${names[given]} (${times})`)
  if (confusions.length === 0) return undefined
  return `Wrong label in ${total - correct} of ${count(total, 'output')}. Commonest confusions: ${listOf(confusions, MAX_CONFUSIONS)}.`
}
