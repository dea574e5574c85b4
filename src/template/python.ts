import { badInput } from '../input/faults.js'
import { asText, fieldKey } from '../input/values.js'
import {
  lineAt,
  MissingVariable,
  PATH,
  pathSteps,
  valueAtPath,
  type Origin,
  type Template,
} from './template.js'

// After \p, \P, \N, \x or \u the braces belong to a regex escape, as in \p{L}.
const PLACEHOLDER = String.raw`(?<!\\[pPNxu])\{(${PATH})(![rsa]|:[<>^,.\d][^{}\s"']*)?\}`
const FORMAT_STRING_TOKEN = new RegExp(String.raw`\{\{|\}\}|${PLACEHOLDER}`, 'gu')
const CALL = new RegExp(String.raw`(?<![{$=])\{${PATH}\([^{}\n]*\)\}`, 'gu')

interface Placeholder {
  typed: string
  steps: string[]
  line: number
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
    if (formatting) {
      throw badInput(`${typed} formats its value. Write {${path}}, and format it in the dataset.`, {
        ...origin,
        line,
      })
    }
    parts.push(source.slice(end, index), path ? { typed, steps: pathSteps(path), line } : typed.charAt(0))
    end = index + typed.length
  }
  parts.push(source.slice(end))

  return {
    variables: parts.flatMap((part) => (typeof part === 'string' ? [] : [fieldKey(part.steps[0] ?? '')])),
    render: (scope) =>
      parts
        .map((part) => {
          if (typeof part === 'string') return part
          const value = valueAtPath(scope, part.steps)
          if (value === undefined)
            throw new MissingVariable(part.typed, part.steps.join('.'), { ...origin, line: part.line })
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
