import { badInput } from '../input/faults.js'
import { asText, fieldKey } from '../input/values.js'
import { MissingVariable, PATH, pathSteps, UnusableValue, valueAtPath } from './template.js'
import type { Origin, Scope, Template } from './template.js'

// After \p, \P, \N, \x or \u the braces belong to a regex escape, as in \p{L}.
const PLACEHOLDER = String.raw`(?<!\\[pPNxu])\{(${PATH})(![rsa]|:[<>^,.\d][^{}\s"']*)?\}`
const FORMAT_STRING_TOKEN = new RegExp(String.raw`\{\{|\}\}|${PLACEHOLDER}`, 'gu')
/** `!r`, `:>10`, `:.2f` and `:03d`, which no object literal has. */
const ONLY_A_FORMAT = /^!|^:[,.]|^:\d?[<>^]|^:[\d,.]*[a-z%,]$/i
const CALL = new RegExp(String.raw`(?<![{$=])\{${PATH}\([^{}\n]*\)\}`, 'gu')

/** A prompt pasted from Python: `{task}`, `{test_case["task"]}`. Any other brace is text. */
export function pythonTemplate(source: string, origin: Origin): Template {
  // Only in an f-string. Beside other bare braces it is more likely a piece of example code.
  const [call] = isFormatString(source.replace(CALL, '')) ? source.matchAll(CALL) : []
  if (call)
    throw badInput(
      `${call[0]} is Python code, which is never run. Put its value in a field of the dataset. If it is meant as text, write the prompt as Jinja, with {{task}}.`,
      placeOf(call, origin),
    )
  const pattern = isFormatString(source) ? FORMAT_STRING_TOKEN : new RegExp(PLACEHOLDER, 'gu')
  const parts: ((scope: Scope) => string)[] = []
  const variables: string[] = []
  let end = 0
  for (const match of source.matchAll(pattern)) {
    const [typed, path, formatting] = match
    const before = source.slice(end, match.index)
    parts.push(() => before, path ? placeholder(match, placeOf(match, origin)) : () => typed.charAt(0))
    if (path && !formatting) variables.push(keyOf(path))
    end = match.index + typed.length
  }
  return { variables, render: (scope) => parts.map((part) => part(scope)).join('') + source.slice(end) }
}

function placeholder(
  [typed, path = '', formatting]: RegExpExecArray,
  place: Origin,
): (scope: Scope) => string {
  if (formatting && ONLY_A_FORMAT.test(formatting))
    throw badInput(
      `${typed} formats its value. Write {${path}}, and format it in the dataset. If it is meant as text, write the prompt as Jinja.`,
      place,
    )
  const steps = pathSteps(path)
  return (scope) => {
    const value = valueAtPath(scope, steps)
    // It may be an object in a code sample, as `{default:0}` is.
    if (formatting && value === undefined) return typed
    if (formatting)
      throw new UnusableValue(typed, 'a value is not formatted here. Format it in the dataset', place)
    if (value === undefined) throw new MissingVariable(typed, steps.join('.'), place)
    return asText(value)
  }
}

const keyOf = (path = ''): string => fieldKey(pathSteps(path)[0] ?? '')

function placeOf({ input, index }: RegExpExecArray, { file, line }: Origin): Origin {
  return { file, line: line + input.slice(0, index).split('\n').length - 1 }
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
  const matches = [...text.matchAll(new RegExp(PLACEHOLDER, 'gu'))]
  return matches.map((match) => ({ typed: match[0], key: keyOf(match[1]), place: placeOf(match, origin) }))
}
