import { diffLines, diffWordsWithSpace } from 'diff'
import type { JSX } from 'preact'
import { DIFF_OPTIONS } from '../diff-text.js'

export function Diff({ before, after }: { before: string; after: string }): JSX.Element {
  const byWord = !before.trim().includes('\n') && !after.trim().includes('\n')
  const [old, current] = [`${before.trimEnd()}\n`, `${after.trimEnd()}\n`]
  const changes = (byWord
    ? diffWordsWithSpace(old, current, DIFF_OPTIONS)
    : diffLines(old, current, DIFF_OPTIONS)) ?? [
    { value: old, removed: true, added: false },
    { value: current, removed: false, added: true },
  ]
  return (
    <pre class={byWord ? 'diff' : 'diff lines'}>
      {changes.map(({ value, added, removed }) =>
        added ? <ins>{value}</ins> : removed ? <del>{value}</del> : <span>{value}</span>,
      )}
    </pre>
  )
}
