import { printParseErrorCode, visit } from 'jsonc-parser'
import { badInput, throwIfAny, type Fault } from './faults.js'
import { numberAsTyped, type Fields, type Value } from './values.js'

const MAX_NESTING = 200

const REMEDIES: Record<string, string> = {
  InvalidSymbol: 'Text goes in straight double quotes, and true, false and null in lower case.',
  UnexpectedEndOfString: 'Close the string, and write a line break in it as \\n.',
  InvalidEscapeCharacter: 'Write a backslash in a string as \\\\.',
  InvalidCharacter: 'Write a tab in a string as \\t.',
}

interface ParsedJson {
  value: Value | undefined
  /** For the outer lists, the line of each item. */
  itemLines: Map<Value[], number[]>
  /** For the outermost object, the line of each key. */
  keyLines: Map<string, number>
}

/**
 * JSON with line numbers and numbers as typed. Comments and trailing commas are allowed.
 * `checkLength` sees the outer list grow, and may throw.
 */
export function parseJson(
  text: string,
  file: string,
  firstLine = 1,
  checkLength?: (items: number) => void,
): ParsedJson {
  const top: Value[] = []
  const open: (Value[] | Fields)[] = [top]
  const itemLines = new Map<Value[], number[]>()
  const keyLines = new Map<string, number>()
  const faults = new Map<number, Fault>()
  let key = ''

  function fault(line: number, message: string): void {
    if (!faults.has(line)) faults.set(line, { file, line: firstLine + line, message })
    if (faults.size > 1000) throwIfAny([...faults.values()])
  }
  function add(value: Value, line: number): void {
    const parent = open.at(-1) ?? top
    if (parent instanceof Map) {
      if (parent.has(key)) fault(line, `"${key}" appears twice in one object. Remove one.`)
      parent.set(key, value)
      if (open.length === 2) keyLines.set(key, firstLine + line)
    } else {
      parent.push(value)
      itemLines.get(parent)?.push(firstLine + line)
      if (open.length === 2) checkLength?.(parent.length)
    }
  }
  function begin(container: Value[] | Fields, line: number): void {
    if (open.length > MAX_NESTING) {
      throw badInput(`the JSON is nested over ${MAX_NESTING} levels deep.`, {
        file,
        line: firstLine + line,
      })
    }
    add(container, line)
    if (Array.isArray(container) && open.length <= 2) itemLines.set(container, [])
    open.push(container)
  }

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin(new Map(), line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name) => void (key = name),
      onLiteralValue: (value: Value, offset, length, line) =>
        add(typeof value === 'number' ? numberAsTyped(text.slice(offset, offset + length)) : value, line),
      onError(code, _offset, _length, line, column) {
        const name = printParseErrorCode(code)
        const words = name.replace(/\B[A-Z]/g, ' $&').toLowerCase()
        const remedy = REMEDIES[name] ?? 'Check the commas, quotes and brackets there.'
        fault(line, `not valid JSON: ${words} at column ${column + 1}. ${remedy}`)
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  )
  throwIfAny([...faults.values()])
  return { value: top[0], itemLines, keyLines }
}

/** A table has only text, so lists and objects are written in it as JSON. Other text stays as it is. */
export function unpackCell(value: Value | undefined): Value | undefined {
  if (typeof value !== 'string' || !/^\s*(\[|\{)/.test(value)) return value
  try {
    return parseJson(value, '').value
  } catch {
    return value
  }
}
