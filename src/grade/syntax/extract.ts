import { strip } from '../../input/words.js'
import { CODE_BLOCK } from '../../settings/kinds.js'
import type { SyntaxRules } from './rules.js'

/** A part of an output, and the offsets at which it starts and ends. */
export interface Code {
  code: string
  start: number
  end: number
  /** How many columns were taken from each line but the first. */
  indent?: number
}

/** The part of an output that is graded. Undefined when `extract` finds none. */
export function gradedPart(output: string, { extract, allowFences, format }: SyntaxRules): Code | undefined {
  const part = extracted(output, extract)
  const mayHaveFence = allowFences && part && !part.indent
  return (mayHaveFence ? insideFence(part, format) : undefined) ?? part
}

export function describePart(extract: string): string {
  return extract === CODE_BLOCK ? 'closed Markdown code fence' : `<${extract}>…</${extract}> element`
}

function extracted(output: string, extract: string | undefined): Code | undefined {
  if (extract === undefined) return strip(output)
  return extract === CODE_BLOCK ? lastFence(output) : lastElement(output, extract)
}

/** An empty element counts only if there is no other, as a remark after the answer may name the tags. */
function lastElement(text: string, name: string): Code | undefined {
  const pattern = new RegExp(String.raw`<(/?)${name.replaceAll('.', '\\.')}(?:\s[^<>]*)?(?<!/)>`, 'g')
  const tags = [...text.matchAll(pattern)]
  const opensEmpty = (index: number): boolean => {
    const [tag, next] = [tags[index], tags[index + 1]]
    return Boolean(tag && !tag[1] && next?.[1] && !text.slice(tag.index + tag[0].length, next.index).trim())
  }
  const others = tags.filter((_, index) => !opensEmpty(index) && !opensEmpty(index - 1))
  return insideLast(text, others) ?? insideLast(text, tags)
}

/** Searches back from the last closing tag, as the reasoning before the element often names the tag. */
function insideLast(text: string, tags: RegExpExecArray[]): Code | undefined {
  const last = tags.findLastIndex(([, slash]) => slash)
  const earlier = tags.slice(0, Math.max(last, 0))
  let depth = 1
  const opening =
    earlier.findLast(([, slash]) => (depth += slash ? 1 : -1) === 0) ??
    earlier.findLast(([, slash]) => !slash)
  if (!opening) return undefined
  const start = opening.index + opening[0].length
  return strip(text.slice(start, tags[last]?.index), start)
}

// What a pattern has where it takes whatever stands between two delimiters.
const ANY_TEXT = /\.[*+]\?|\(\.[*+]\)|^\.[*+]$|\[\\s\\S\]|\[\^[`<]|\\n/

/** Whether the backticks or tags around this text are a part of a pattern, as in `<b>(.*?)</b>`. */
export function isDelimitedPattern(inside: string): boolean {
  return !inside.startsWith('^') && !inside.includes('\n') && ANY_TEXT.test(inside)
}

/** The inside of a text that is one Markdown code fence and nothing else. A fence on one line has no language tag. */
export function insideFence({ code, start }: Code, format?: string): Code | undefined {
  const [opening, fence] = /^(`{3,}(?!`)|~{3,}(?!~))(?:[^`\n]*\n)?/.exec(code) ?? []
  if (!opening || !fence || !code.endsWith(fence) || code.length < opening.length + fence.length)
    return undefined
  const inside = code.slice(opening.length, -fence.length)
  // An unindented fence line inside would have closed this one, so there are several.
  if (inside.split('\n').some((line) => line.startsWith(fence))) return undefined
  if (format === 'regex' && opening === fence && isDelimitedPattern(inside)) return undefined
  return strip(inside, start + opening.length)
}

const FENCE = /((?<!`)`{3,}(?!`)|(?<!~)~{3,}(?!~))([^`~\n]*)(?![^\n])/g
const MARGIN = /^[ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?/

interface Fence {
  marks: string
  info: string
  /** The text before it on its line, and how much of that is an indent or a list marker. */
  before: string
  indent: number
  start: number
  end: number
}

function fencesIn(text: string): Fence[] {
  return [...text.matchAll(FENCE)].map(({ 0: whole, 1: marks = '', 2: info = '', index }) => {
    const before = text.slice(text.lastIndexOf('\n', index) + 1, index)
    const indent = MARGIN.exec(before)?.[0].length ?? 0
    return { marks, info: info.trim(), before, indent, start: index, end: index + whole.length }
  })
}

const isInMidLine = ({ before, indent }: Fence): boolean => before.length > indent

/** After other words, a fence opens only with a language or after a colon, as prose may just mention one. */
function opens(fence: Fence): boolean {
  const { before, marks, info } = fence
  if (!isInMidLine(fence)) return true
  if (before.includes(marks) || before.trimStart().startsWith('>')) return false
  return info ? /^\w[\w+#-]*$/.test(info) : before.trimEnd().endsWith(':')
}

function closes({ marks, info, before, indent }: Fence, open: Fence): boolean {
  return marks.startsWith(open.marks) && !info && !before.trim() && indent < open.indent + 4
}

function lastFence(text: string): Code | undefined {
  let open: Fence | undefined
  let last: Code | undefined
  for (const fence of fencesIn(text)) {
    if (open && closes(fence, open)) {
      const inside = dedent(strip(text.slice(open.end, fence.start), open.end), open.indent)
      if (inside.code || !last) last = inside
      open = undefined
    } else if (opens(fence) && (!open || (isInMidLine(open) && fence.marks === open.marks))) open = fence
  }
  return last ?? insideFence(strip(text))
}

/** A fence in a list item is indented, and so is each line in it. */
function dedent(part: Code, indent: number): Code {
  const [, ...rest] = part.code.split('\n')
  const margin = rest.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    indent,
  )
  if (margin === 0) return part
  return { ...part, code: part.code.replace(new RegExp(`\n[ \t]{1,${margin}}`, 'g'), '\n'), indent: margin }
}

/** `strip` takes the indent of the first line alone. Where indents carry meaning, the other lines lose it too. */
export function alignedPart(part: Code, output: string): Code {
  const before = output.slice(output.lastIndexOf('\n', part.start) + 1, part.start)
  const taken = part.indent ?? 0
  if (before.trim() || before.length <= taken) return part
  const { code, indent = 0 } = dedent({ ...part, indent: 0 }, before.length - taken)
  return { ...part, code, indent: taken + indent }
}

const LAST_CLOSING_TAG = /<\/([A-Za-z_][\w.-]{0,63})>[^<]*$/

/** The value of `extract` that would find a part in this output, if there is one. */
export function likelyExtract(output: string): string | undefined {
  const [tag, fence] = [LAST_CLOSING_TAG.exec(output)?.[1], lastFence(output)]
  const element = tag === undefined ? undefined : lastElement(output, tag)
  // A tag inside the fence is part of the code.
  if (element && !(fence && fence.start < element.start && element.end < fence.end)) return tag
  return fence && CODE_BLOCK
}
