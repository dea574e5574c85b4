import type { PlannedCase } from '../grade/rubric.js'
import { fieldKey } from '../input/values.js'
import { withoutFileText } from './file-text.js'

const MAX_LENGTH = 1000

/** What tells a case with no task or label from the others. The suite's shared variables do not. */
export function ownVariables({
  testCase,
  variables,
  files,
}: PlannedCase): Record<string, string> | undefined {
  if ((testCase.task ?? testCase.label) !== undefined) return undefined
  const isOwn = (name: string): boolean =>
    [name, name.replace(/[.[].*/s, '')].some((key) => testCase.fields.has(fieldKey(key)))
  const own = variables.filter(([name, text]) => text && name !== 'format' && isOwn(name))
  if (own.length === 0) return undefined
  return Object.fromEntries(own.map(([name, text]) => [name, startOf(withoutFileText(text, files))]))
}

/** It ends before a word that would be cut, since half of a secret could not be redacted. */
function startOf(text: string): string {
  if (text.length <= MAX_LENGTH) return text
  return `${text
    .slice(0, MAX_LENGTH)
    .replace(/[!-~]+$/, '')
    .toWellFormed()}…`
}
