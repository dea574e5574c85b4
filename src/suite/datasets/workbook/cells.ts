import { dateToSerial, format, getFormatFromId, isDateFormat } from 'numfmt'
import { childOf, eachElement, elementsOf, isTrue, type XmlElement } from './xml.js'

const DAYS_FROM_1900_TO_1904 = 1462
const GENERAL = 'General'

/** Gives a function from a cell to the text that a spreadsheet shows for it. A part that the workbook lacks is empty. */
export function cellReader(
  workbook: string,
  sharedStrings: string,
  styles: string,
): (cell: XmlElement) => string {
  const countsFrom1904 = isTrue(elementsOf(workbook, 'workbookPr')[0]?.attributes.date1904)
  const strings: string[] = []
  if (sharedStrings) eachElement(sharedStrings, ['si'], (item) => strings.push(richText(item)))
  const patterns = styles ? patternsOfStyles(styles) : []

  return (cell) => {
    const { t: type = 'n', s: style = 0 } = cell.attributes
    const value = childOf(cell, 'v')?.text ?? ''
    const pattern = patterns[Number(style)] ?? GENERAL
    if (type === 'inlineStr') return richText(childOf(cell, 'is') ?? cell)
    if (value === '') return ''
    if (type === 's') return strings[Number(value)] ?? ''
    if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE'
    if (type === 'd' && isDateFormat(pattern))
      return numberText(dateToSerial(value.match(/\d+/g)?.map(Number) ?? []) ?? 0, pattern)
    if (type !== 'n') return unescaped(value)
    const offset = countsFrom1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern)
    return numberText(Number(value) + (offset ? DAYS_FROM_1900_TO_1904 : 0), pattern)
  }
}

function numberText(value: number, pattern: string): string {
  // Excel would show an order number of twelve digits as 1.23457E+11.
  if (/^(general|@)$/i.test(pattern) && Number.isSafeInteger(value)) return String(value)
  return format(pattern, value, { nbsp: false, throws: false, invalid: String(value) }).trim()
}

function patternsOfStyles(styles: string): string[] {
  const childrenOf = (name: string): XmlElement[] => elementsOf(styles, name)[0]?.children ?? []
  const custom = new Map(
    childrenOf('numFmts').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  )
  return childrenOf('cellXfs').map(
    ({ attributes: { numFmtId = '0' } }) =>
      custom.get(numFmtId) || getFormatFromId(Number(numFmtId), 'en-US') || GENERAL,
  )
}

/** Joins the runs of a text. Its phonetic guide, `rPh`, is not part of it. */
function richText({ children }: XmlElement): string {
  const runs = children.map((child) => (child.name === 'r' ? childOf(child, 't') : child))
  return unescaped(runs.map((run) => (run?.name === 't' ? run.text : '')).join(''))
}

function unescaped(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n')
}
