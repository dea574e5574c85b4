// The user's side of a conversation: a case's `user_turns` and `simulated_user`.
import { badInput, type Place } from '../input/faults.js'
import { unpackCell } from '../input/json.js'
import { asText, isBlank, type Fields, type Value } from '../input/values.js'
import { quote } from '../input/words.js'
import type { Message } from './messages.js'

export const USER_FIELDS = ['user_turns', 'simulated_user']

/** What the user says after the candidate's first reply. */
export interface User {
  turns: string[]
  /** For the simulated user, who speaks after `turns`. */
  brief: string | undefined
  /** The most replies that the candidate gives. */
  maxReplies: number
}

interface Opening {
  task: string | undefined
  /** The case's `messages`, as written. */
  history: Message[]
  place: Place
}

/** Gives the conversation up to the first question, and who goes on from there. A field that the prompt uses is a variable. */
export function readUser(
  own: Fields,
  { task, history, place }: Opening,
  { variables, maxTurns }: { variables: string[]; maxTurns: number },
): { user: User; messages: Message[] } | undefined {
  const [written, brief] = USER_FIELDS.map((key) =>
    variables.includes(key) || isBlank(own.get(key)) ? undefined : own.get(key),
  )
  const all = written === undefined ? [] : readTurns(written, place)
  if (all.length === 0 && brief === undefined) return undefined
  if (brief !== undefined && typeof brief !== 'string')
    throw badInput('"simulated_user" must be a text that says who the user is, and what they want.', place)

  const isAsked = history.at(-1)?.role === 'user'
  const first = isAsked ? undefined : (task ?? all[0])
  const turns = first === all[0] ? all.slice(1) : all
  return {
    user: { turns, brief, maxReplies: brief === undefined ? turns.length + 1 : maxTurns },
    messages: first === undefined ? history : [...history, { role: 'user', content: first }],
  }
}

function readTurns(written: Value, place: Place): string[] {
  const list = unpackCell(written)
  const isText = (turn: Value): boolean => !isBlank(turn) && !Array.isArray(turn) && !(turn instanceof Map)
  if (Array.isArray(list) && list.every(isText)) return list.map(asText)
  throw badInput(
    `"user_turns" must be a list of texts, none of them empty, not ${quote(asText(written))}. In a table, write it as JSON: ["Hello", "Cancel my order"]. If the field means something else, rename it.`,
    place,
  )
}
