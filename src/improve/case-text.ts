import type { PlannedCase } from '../grade/rubric.js'
import { asText } from '../input/values.js'
import { messagesText } from '../suite/messages.js'

// Chinese and Japanese have no spaces, so each character counts as a word.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu')

const NOT_ASKED = ['id', 'format', 'dialect']

export function wordsOf(text: string): string[] {
  return text.normalize('NFKC').toLowerCase().match(WORD) ?? []
}

/** A text's words between spaces, so that `includes` finds whole words whatever their case and punctuation. */
export function spaced(text: string): string {
  return ` ${wordsOf(text).join(' ')} `
}

/** What a case itself asks. The suite's shared `vars` are not in it. Without `readsFiles`, a file is only named. */
export function inputsOf({ testCase, variables }: PlannedCase, readsFiles = true): [string, string][] {
  const { task, messages, fields } = testCase
  const own = variables
    .filter(([name]) => !NOT_ASKED.includes(name) && (fields.has(name) || name === 'task'))
    .map(([name, text]): [string, string] => [name, readsFiles ? text : asText(fields.get(name) ?? task)])
  const inputs = new Map([['task', task ?? ''], ...own, ['conversation', messagesText(messages ?? [])]])
  return [...inputs].filter(([, text]) => text.trim())
}
