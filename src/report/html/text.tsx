import type { ComponentChildren, JSX } from 'preact'
import { oneLine } from '../../input/words.js'

/** A case's own words, in their own direction and with their line breaks. The search reads the class `text`. */
export function Text({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="text" dir="auto">
      {children}
    </p>
  )
}

export function Lines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </>
  )
}

export function Callout({
  tone,
  title,
  lines,
}: {
  tone: string
  title: string
  lines: string[]
}): JSX.Element | null {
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
