// JSX straight to text. A library that builds a tree first is slower, and every run renders a report.

/** Text that is already markup. Any other text is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Html = Markup | string | number | false | null | undefined | Html[]

type Attributes = Record<string, string | number | boolean | null | undefined>

const VOID_TAGS = new Set(['img', 'input', 'meta'])
const SPECIAL = /[&<"]/

/** tsconfig.json has each JSX element call this. Names of tags and attributes are never untrusted. */
export function h(tag: string, attributes: Attributes | null, ...children: Html[]): Markup {
  let start = `<${tag}`
  for (const name in attributes) {
    const value = attributes[name] ?? false
    if (value !== false) start += value === true ? ` ${name}` : ` ${name}="${render(value)}"`
  }
  return new Markup(VOID_TAGS.has(tag) ? `${start}>` : `${start}>${render(children)}</${tag}>`)
}

export declare namespace h.JSX {
  type Element = Markup
  type IntrinsicElements = Record<keyof HTMLElementTagNameMap | keyof SVGElementTagNameMap, Attributes>
}

export function render(html: Html): string {
  if (typeof html === 'string') return escape(html)
  if (html instanceof Markup) return html.text
  if (!Array.isArray(html)) return typeof html === 'number' ? String(html) : ''
  let text = ''
  for (const child of html) text += render(child)
  return text
}

function escape(text: string): string {
  // Most texts have nothing to escape, and a test is much faster than a replacement.
  if (!SPECIAL.test(text)) return text
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')
}

/** Marks the place for the pieces that `fill` is given. */
export const SLOT = new Markup('<slot>')

/** The text of `html` in pieces, so that a large page is never in memory whole. */
export function* fill(html: Html, pieces: Iterable<string>): Generator<string> {
  const [before = '', after = ''] = render(html).split(SLOT.text)
  yield before
  yield* pieces
  yield after
}
