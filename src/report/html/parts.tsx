// The small parts that a page is made of. The search reads the elements of class `text`.
import { oneLine } from '../../input/words.js'
import { h, type Html } from '../markup.js'
import { present, type Maybe } from '../plain-text.js'
import { passageLabel, type SharedTexts } from './shared-texts.js'

export type Direction = 'ltr' | 'auto'

export const TONES = { passed: 'good', failed: 'bad', worse: 'bad', incomplete: 'unsure' }
/** A run with no verdict has no colour. */
export const RUN_TONES = { ...TONES, incomplete: 'muted', skipped: 'muted' }

export function muted(content: Html): Html {
  return <span class="muted">{content}</span>
}

export function paragraphs(lines: Maybe<Html>[]): Html {
  return present(lines).map((line) => <p>{line}</p>)
}

/** Untrusted text, which may read from the right. */
export function text(tag: string, content: Html, dir: Direction = 'auto', kind = 'text'): Html {
  return h(tag, { class: kind, dir }, content)
}

/** One line under a case's name. */
export function subtitle(content: string): Html {
  return (
    <span class="why" dir="auto">
      {oneLine(content, 200)}
    </span>
  )
}

export function section(kind: string, title: Html, content: Html): Html {
  return (
    <section class={kind}>
      <h2>{title}</h2>
      {content}
    </section>
  )
}

/** Those of kind `printed` are unfolded on paper. */
export function folded(summary: Html, content: Html, kind?: string, isOpen?: boolean): Html {
  return (
    <details class={kind} open={isOpen}>
      <summary>{summary}</summary>
      {content}
    </details>
  )
}

/** The first items, and the rest folded. */
export function foldedAfter(items: Html[], inView: number, summary: string, kind = 'printed'): Html {
  return [items.slice(0, inView), items.length > inView && folded(summary, items.slice(inView), kind)]
}

export function table(headings: Html, rows: Html[], kind?: string, caption?: string): Html {
  return (
    <table class={kind}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>{headings}</tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  )
}

export function cells(tag: 'th' | 'td', contents: Html[], kind?: string): Html[] {
  return contents.map((content) => h(tag, { class: kind }, content))
}

/** A row whose first cell names it. */
export function namedRow(name: Html, others: Html, kind?: string): Html {
  return (
    <tr class={kind}>
      <th scope="row">{name}</th>
      {others}
    </tr>
  )
}

export function anchorOf(id: string): string {
  return `case-${encodeURIComponent(id.toWellFormed())}`
}

export function caseLinks(ids: string[], most: number): Html {
  const links = ids.slice(0, most).map((id) => [
    <a href={`#${anchorOf(id)}`} dir="auto">
      {oneLine(id, 40)}
    </a>,
    ' ',
  ])
  return (
    <span class="links">
      {links}
      {ids.length > most && `and ${ids.length - most} more`}
    </span>
  )
}

/** A case's text, with a link in place of each passage that many cases share. */
export function linkPassages(content: string, shared: SharedTexts): Html[] {
  const parts = shared.partsOf(content)
  return parts.map((part) =>
    typeof part === 'string' ? part : <a href={`#shared-${part.number}`}>[{passageLabel(part)}]</a>,
  )
}
