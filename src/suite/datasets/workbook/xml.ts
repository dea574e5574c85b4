import { Parser } from 'saxen'

export interface XmlElement {
  /** Without its namespace prefix, as are the names of attributes. */
  name: string
  attributes: Record<string, string | undefined>
  children: XmlElement[]
  text: string
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1)

/** Calls `visit` for each element with one of these names. Only one is in memory at a time. */
export function eachElement(xml: string, names: string[], visit: (element: XmlElement) => void): void {
  const open: XmlElement[] = []
  const addText = (text: string): void => {
    const parent = open.at(-1)
    if (parent) parent.text += text
  }
  let depth = 0
  const parser = new Parser()
  parser.on('openTag', (tag, attributes, decode) => {
    depth++
    const name = localName(tag)
    if (open.length === 0 && !names.includes(name)) return
    const element: XmlElement = { name, attributes: {}, children: [], text: '' }
    for (const [key, value] of Object.entries(attributes()))
      element.attributes[localName(key)] = decode(value)
    open.at(-1)?.children.push(element)
    open.push(element)
  })
  parser.on('closeTag', () => {
    depth--
    const element = open.pop()
    if (element && open.length === 0) visit(element)
  })
  // saxen's own decoder cuts a character reference to 16 bits, which breaks an emoji.
  parser.on('text', (text, decode) =>
    addText(
      text.replace(/&#(x?)([\da-f]+);|&\w+;/gi, (entity, hex: string, digits: string | undefined) =>
        digits ? String.fromCodePoint(Number.parseInt(digits, hex ? 16 : 10)) : decode(entity),
      ),
    ),
  )
  parser.on('cdata', addText)
  parser.parse(xml)
  if (depth > 0) throw new Error('a part of it is cut short')
}

export function elementsOf(xml: string, name: string): XmlElement[] {
  const found: XmlElement[] = []
  eachElement(xml, [name], (element) => found.push(element))
  return found
}

export const childOf = ({ children }: XmlElement, name: string): XmlElement | undefined =>
  children.find((child) => child.name === name)

export const isTrue = (text: string | undefined): boolean => text === '1' || text === 'true'
