import { isBlank } from '../../input/values.js'
import type { Case } from '../../suite/case.js'
import type { Message } from '../../suite/messages.js'

/**
 * What the checklist judge is told first, because other cases share it. It goes by where a text comes from,
 * and not by comparing cases, so that adding or selecting cases changes no other case's request.
 */
export interface SharedInput {
  variables: [name: string, text: string][]
  /** The suite's. They are the last of a case's criteria. */
  criteria: string[]
  /** A long system prompt, when the judge sees the prompt or the conversation. */
  system: string | undefined
}

// A shorter text is easier to read where it stands, and costs little there.
const MIN_LENGTH_TO_MOVE = 1000

// A case has these even with no field of that name.
const IMPLIED = ['task', 'id', 'dialect']

export function sharedInput(
  testCase: Case,
  { variables, criteria }: Omit<SharedInput, 'system'>,
  shownMessages: Message[],
): SharedInput {
  return {
    variables: variables.filter(([name]) => !IMPLIED.includes(name) && isBlank(testCase.fields.get(name))),
    criteria: criteria.slice(testCase.criteria.length),
    system: shownMessages.find(({ role, content }) => role === 'system' && isLong(content))?.content,
  }
}

function isLong(text: string): boolean {
  return text.length >= MIN_LENGTH_TO_MOVE
}

/** Replaces each long text that the judge has already been given with a pointer to it. */
export function withoutRepeats(text: string, { system, variables }: Partial<SharedInput>): string {
  const rest = system === undefined ? text : text.replace(system, '[the system section above]')
  return (variables ?? [])
    .filter(([, value]) => isLong(value))
    .reduce((shorter, [name, value]) => shorter.replaceAll(value, () => `[the variable ${name} above]`), rest)
}
