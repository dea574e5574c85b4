import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
  type Node,
  type Document,
  type Scalar,
} from 'yaml'
import { badInput, throwIfAny } from './faults.js'
import { asText, Numeral, numberAsTyped, type Fields, type Value } from './values.js'
import { oneLine, quote } from './words.js'

export interface YamlFile {
  documents: Value[]
  /** The line on which a key of a map, or an item of a list, starts. */
  lineOf: (parent: Value, key: string | number) => number | undefined
  /** Where legal syntax dropped what was probably meant as text. */
  lostText: { line: number; message: string }[]
}

const MAX_ALIASED_CHARACTERS = 100_000_000

/** Reads YAML (and so JSON) with line numbers, keeping numbers as they were typed. */
export function parseYaml(text: string, file: string): YamlFile {
  const lineCounter = new LineCounter()
  const lineAt = (node: unknown): number =>
    lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line
  const documents = parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: isSameKey })
  const faults = documents.flatMap(({ errors }) =>
    errors.map(({ pos: [offset], message }) => {
      const { line } = lineCounter.linePos(offset)
      const source = text.slice(lineCounter.lineStarts[line - 1], lineCounter.lineStarts[line])
      return { file, line, message: `not valid YAML: ${oneLine(message, 100)}. ${remedyFor(source)}` }
    }),
  )
  // One slip sets off an error for each token after it, so a line keeps its first.
  throwIfAny(faults.filter(({ line }, index) => line !== faults[index - 1]?.line))

  const lines = new WeakMap<object, Map<string | number, number>>()
  const anchors = new Map<string, { value: Value; size: number }>()
  // Aliases share their value, so a bomb costs nothing here. Its expanded size is what would hurt later.
  let size = 0

  function convert(node: unknown): Value {
    if (!isNode(node)) return null
    const place = { file, line: lineAt(node) }
    if (isAlias(node)) {
      const anchor = anchors.get(node.source)
      if (!anchor)
        throw badInput(`*${node.source} names no earlier anchor. Quote text that starts with "*".`, place)
      size += anchor.size
      if (size > text.length * 10 + MAX_ALIASED_CHARACTERS) {
        throw badInput(
          'the YAML aliases expand to over 100 MB (an alias bomb). Use fewer nested aliases.',
          place,
        )
      }
      return anchor.value
    }
    const sizeBefore = size
    const value = convertContent(node)
    size += typeof value === 'string' ? value.length + 10 : 10
    if (node.anchor) anchors.set(node.anchor, { value, size: size - sizeBefore })
    return value
  }

  function convertContent(node: Node): Value {
    if (isSeq(node)) {
      const items = node.items.map(convert)
      lines.set(items, new Map(node.items.map((item, index) => [index, lineAt(item)])))
      return items
    }
    if (isMap(node)) {
      const fields: Fields = new Map()
      const keyLines = new Map<string, number>()
      for (const pair of node.items) {
        const [key, value] = [asText(convert(pair.key)), convert(pair.value)]
        keyLines.set(key, lineAt(pair.key))
        if (isMergeKey(pair.key) && [value].flat().every((item) => item instanceof Map))
          mergeInto(fields, value)
        else fields.set(key, value)
      }
      lines.set(fields, keyLines)
      return fields
    }
    if (!isScalar(node) || node.value === null) return null
    if (typeof node.value === 'boolean') return node.value
    const typed = node.source ?? ''
    const number = typeof node.value === 'number' ? numberAsTyped(typed) : typed
    return number instanceof Numeral && Number.isNaN(Number(typed)) ? typed : number
  }

  return {
    documents: documents.map(({ contents }) => convert(contents)).filter((value) => value !== null),
    lostText: documents
      .flatMap((document) => findLostText(document, text))
      .map(({ node, message }) => ({ line: lineAt(node), message })),
    lineOf: (parent, key) => (typeof parent === 'object' && parent ? lines.get(parent)?.get(key) : undefined),
  }
}

function remedyFor(line: string): string {
  if (/^ *\t/.test(line)) return 'Indent with spaces, not tabs.'
  if (/(?:^|[:-]) *\u00a0/.test(line)) return 'Replace the no-break space with an ordinary one.'
  if (line.startsWith('```')) return 'Remove the ``` lines.'
  return 'Check the indentation, and quote text that has ": " or "#" in it.'
}

const isMergeKey = (key: unknown): boolean => isScalar(key) && key.source === '<<'

/** js-yaml, which promptfoo uses, and PyYAML allow several merge keys in one map. */
function isSameKey(a: Node, b: Node): boolean {
  return isScalar(a) && isScalar(b) && a.value === b.value && !isMergeKey(a)
}

function mergeInto(fields: Fields, merged: Value): void {
  for (const source of [merged].flat()) {
    if (source instanceof Map) for (const [key, value] of source) if (!fields.has(key)) fields.set(key, value)
  }
}

interface LostText {
  node: Scalar
  message: string
}

/** Finds legal YAML that drops what was probably meant as part of a text. */
function findLostText(document: Document, text: string): LostText[] {
  const found: LostText[] = []
  const anchored: Scalar[] = []
  const aliases = new Set<string>()
  const add = (node: Scalar, lost: string, readAs: string): void =>
    void found.push({
      node,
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
        found.push({ node, message })
      }
    },
  })
  for (const node of anchored) if (!aliases.has(node.anchor ?? '')) add(node, `&${node.anchor}`, 'an anchor')
  return found.toSorted((a, b) => (a.node.range?.[0] ?? 0) - (b.node.range?.[0] ?? 0))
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
