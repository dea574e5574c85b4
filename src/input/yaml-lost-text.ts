import { isScalar, visit, type Document, type Scalar } from 'yaml'
import { quote } from './words.js'

export interface LostText {
  offset: number
  message: string
}

/** Finds legal YAML that drops what was probably meant as part of a text. */
export function findLostText(document: Document, text: string): LostText[] {
  const found: LostText[] = []
  const anchored: Scalar[] = []
  const aliases = new Set<string>()
  const add = ({ range }: Scalar, lost: string, readAs: string): void =>
    void found.push({
      offset: range?.[0] ?? 0,
      message: `${quote(lost)} was read as ${readAs}, and is not part of the text. Put the whole text in quotes.`,
    })

  visit(document, {
    Alias: (_key, { source }) => void aliases.add(source),
    Pair(_key, { key, value }) {
      // Only in braces can a key have no colon: {task: Hello, world}.
      if (value === null && isScalar(key) && key.type === 'PLAIN')
        add(key, key.source ?? '', 'a key, since it follows a comma')
    },
    Scalar(key, node) {
      if (key === 'key' || node.type !== 'PLAIN') return
      const comment = commentMeantAsText(node, text)
      if (comment) add(node, comment, 'a comment')
      if (node.tag?.startsWith('!')) add(node, node.tag, 'a tag')
      if (node.anchor) anchored.push(node)
      if (/^[\w-]+:\u00a0/.test(node.source ?? '')) {
        const message = `${quote(node.source ?? '')} was read as one text, not as a key and its value. Replace the no-break space after the colon with an ordinary one.`
        found.push({ offset: node.range?.[0] ?? 0, message })
      }
    },
  })
  for (const node of anchored) if (!aliases.has(node.anchor ?? '')) add(node, `&${node.anchor}`, 'an anchor')
  return found.toSorted((a, b) => a.offset - b.offset)
}

/** People put a space after the # of a comment, and none in an order number, a colour or a channel. */
function commentMeantAsText({ range, source = '', value }: Scalar, text: string): string | undefined {
  if (typeof value === 'boolean') return undefined
  const end = range?.[1] ?? 0
  const [, comment] = /^ ?(#(?:[^\s#]| of ).*)/.exec(text.slice(end, end + 200)) ?? []
  const isRemark = /^#(todo|fixme|note|noqa)\b/i.test(comment ?? '')
  const followsNumber = typeof value === 'number' && source !== ''
  return isRemark || followsNumber ? undefined : comment
}
