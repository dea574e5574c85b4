import { badInput } from '../input/faults.js'
import { asText, fieldKey } from '../input/values.js'
import {
  lineAt,
  MissingVariable,
  PATH,
  UnusableValue,
  pathSteps,
  valueAtPath,
  type Origin,
  type Template,
} from './template.js'

// After \p, \P, \N, \x or \u the braces belong to a regex escape, as in \p{L}.
const PLACEHOLDER = String.raw`(?<!\\[pPNxu])\{(${PATH})(![rsa]|:[<>^,.\d][^{}\s"']*)?\}`
const FORMAT_STRING_TOKEN = new RegExp(String.raw`\{\{|\}\}|${PLACEHOLDER}`, 'gu')
/** `!r`, `:>10`, `:.2f` and `:03d`, which no object literal has. */
const ONLY_A_FORMAT = /^!|^:[,.]|^:\d?[<>^]|^:[\d,.]*[a-z%,]$/i
const CALL = new RegExp(String.raw`(?<![{$=])\{${PATH}\([^{}\n]*\)\}`, 'gu')

interface Placeholder {
  typed: string
  steps: string[]
  line: number
  /** It may be an object in a code sample, as `{default:0}` is. */
  mayBeText: boolean
}

/** A prompt pasted from Python: `{task}`, `{test_case["task"]}`. Any other brace is text. */
export function pythonTemplate(source: string, origin: Origin): Template {
  // Only in an f-string. Beside other bare braces it is more likely a piece of example code.
  const [call] = isFormatString(source.replace(CALL, '')) ? source.matchAll(CALL) : []
  if (call) {
    const place = { ...origin, line: lineAt(source, call.index, origin) }
    throw badInput(
      `${call[0]} is Python code, which is never run. Put its value in a field of the dataset. If it is meant as text, write the prompt as Jinja, with {{task}}.`,
      place,
    )
  }
  const pattern = isFormatString(source) ? FORMAT_STRING_TOKEN : new RegExp(PLACEHOLDER, 'gu')
  const parts: (string | Placeholder)[] = []
  let end = 0
  for (const { 0: typed, 1: path, 2: formatting, index } of source.matchAll(pattern)) {
    const line = lineAt(source, index, origin)
    const mayBeText = formatting !== undefined && !ONLY_A_FORMAT.test(formatting)
    if (formatting && !mayBeText) {
      throw badInput(
        `${typed} formats its value. Write {${path}}, and format it in the dataset. If it is meant as text, write the prompt as Jinja.`,
        { ...origin, line },
      )
    }
    parts.push(
      source.slice(end, index),
      path ? { typed, steps: pathSteps(path), line, mayBeText } : typed.charAt(0),
    )
    end = index + typed.length
  }
  parts.push(source.slice(end))

  return {
    variables: parts.flatMap((part) =>
      typeof part === 'string' || part.mayBeText ? [] : [fieldKey(part.steps[0] ?? '')],
    ),
    render: (scope) =>
      parts
        .map((part) => {
          if (typeof part === 'string') return part
          const value = valueAtPath(scope, part.steps)
          const place = { ...origin, line: part.line }
          if (value === undefined && part.mayBeText) return part.typed
          if (value === undefined) throw new MissingVariable(part.typed, part.steps.join('.'), place)
          if (part.mayBeText)
            throw new UnusableValue(
              part.typed,
              'a value is not formatted here. Format it in the dataset',
              place,
            )
          return asText(value)
        })
        .join(''),
  }
}

/** True when every brace is doubled or part of a placeholder; only then does `{{` stand for `{`. */
export function isFormatString(source: string): boolean {
  return !/[{}]/.test(source.replace(FORMAT_STRING_TOKEN, ''))
}

export function hasPythonPlaceholder(source: string): boolean {
  return [...source.matchAll(FORMAT_STRING_TOKEN)].some(([, path]) => path)
}

export interface SingleBraces {
  typed: string
  key: string
  place: Origin
}

const JINJA_TAG = /\{%[-+]?\s*raw\b.*?endraw\s*[-+]?%\}|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs

/** The placeholders in Python's style that a Jinja template would send as text. */
export function singleBracesIn(source: string, origin: Origin): SingleBraces[] {
  const text = source.replace(JINJA_TAG, (tag) => tag.replace(/[^\n]/g, ' '))
  return [...text.matchAll(new RegExp(PLACEHOLDER, 'gu'))].map(({ 0: typed, 1: path = '', index }) => ({
    typed,
    key: fieldKey(pathSteps(path)[0] ?? ''),
    place: { ...origin, line: lineAt(text, index, origin) },
  }))
}
