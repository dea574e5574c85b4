import type { JSX } from 'preact'
import { oneLine } from '../../input/words.js'
import { passageLabel, type SharedTexts } from '../shared-texts.js'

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

/** A case's text, with a link in place of each passage that many cases share. */
export function linkPassages(text: string, shared: SharedTexts): (string | JSX.Element)[] {
  return shared
    .partsOf(text)
    .map((part) =>
      typeof part === 'string' ? part : <a href={`#shared-${part.number}`}>[{passageLabel(part)}]</a>,
    )
}
