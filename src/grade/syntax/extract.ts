import { CODE_BLOCK } from '../../settings/kinds.js'
import { insideFence, strip, type Code } from './code.js'
import type { SyntaxRules } from './rules.js'

/** The part of an output that is graded. Undefined when `extract` finds none. */
export function gradedPart(output: string, rules: SyntaxRules): Code | undefined {
  const { extract, extractIsOptional, allowFences } = rules
  const whole = strip(output)
  const part = extract === undefined ? whole : (extracted(output, extract) ?? (extractIsOptional && whole))
  if (!part) return undefined
  return (allowFences && !part.indent ? insideFence(part) : undefined) ?? part
}

export function describePart(extract: string): string {
  return extract === CODE_BLOCK ? 'closed Markdown code fence' : `<${extract}>…</${extract}> element`
}

function extracted(output: string, extract: string): Code | undefined {
  return extract === CODE_BLOCK ? lastFence(output) : lastElement(output, extract)
}

/** Searches back from the last closing tag, as the reasoning before the element often names the tag. */
function lastElement(text: string, name: string): Code | undefined {
  const pattern = new RegExp(String.raw`<(/?)${name.replaceAll('.', '\\.')}(?:\s[^<>]*)?(?<!/)>`, 'g')
  const tags = [...text.matchAll(pattern)]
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

const FENCE_LINE = /(?<![^\n])([ \t]*)(`{3,}(?!`)|~{3,}(?!~))([^`\n]*)(?![^\n])/g

function lastFence(text: string): Code | undefined {
  let open: { indent: number; fence: string; start: number } | undefined
  let last: Code | undefined
  for (const { 0: line, 1: indent = '', 2: fence = '', 3: info = '', index } of text.matchAll(FENCE_LINE)) {
    if (!open) open = { indent: indent.length, fence, start: index + line.length }
    else if (fence.startsWith(open.fence) && !info.trim() && indent.length < open.indent + 4) {
      last = dedent(strip(text.slice(open.start, index), open.start), open.indent)
      open = undefined
    }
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

const LAST_CLOSING_TAG = /<\/([A-Za-z_][\w.-]{0,63})>[^<]*$/

/** The value of `extract` that would find a part in this output, if there is one. */
export function likelyExtract(output: string): string | undefined {
  const [tag, fence] = [LAST_CLOSING_TAG.exec(output)?.[1], lastFence(output)]
  const element = tag === undefined ? undefined : lastElement(output, tag)
  // A tag inside the fence is part of the code.
  if (element && !(fence && fence.start < element.start && element.end < fence.end)) return tag
  return fence && CODE_BLOCK
}
