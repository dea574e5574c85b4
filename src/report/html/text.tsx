import type { JSX } from 'preact'
import { oneLine } from '../../input/words.js'

export function Lines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </>
  )
}

interface CalloutProps {
  tone: string
  title: string
  lines: string[]
}

export function Callout({ tone, title, lines }: CalloutProps): JSX.Element | null {
  if (lines.length === 0) return null
  return (
    <section class={`callout ${tone}`}>
      <h2>{title}</h2>
      <Lines lines={lines} />
    </section>
  )
}

export function anchorOf(id: string): string {
  return `case-${encodeURIComponent(id.toWellFormed())}`
}

export function CaseLinks({ ids, most = 4 }: { ids: string[]; most?: number }): JSX.Element {
  return (
    <span class="links">
      {ids.slice(0, most).map((id) => (
        <>
          <a href={`#${anchorOf(id)}`} dir="auto">
            {oneLine(id, 40)}
          </a>{' '}
        </>
      ))}
      {ids.length > most && `and ${ids.length - most} more`}
    </span>
  )
}
