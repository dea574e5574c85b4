import type { PlannedCase } from '../grade/rubric.js'
import { digest } from '../input/digest.js'
import { groupBy } from '../input/group.js'
import type { Plan } from '../run/plan.js'
import type { CaseFile } from '../suite/attachments/identify.js'
import { messagesText } from '../suite/messages.js'
import { inputsOf, spaced } from './case-text.js'

export interface Split {
  training: PlannedCase[]
  /** Each group is a case with its duplicates, and counts as one piece of evidence. */
  heldOut: PlannedCase[][]
}

/** Halves the cases by a hash of their ids. Duplicates stay together, and a case that `wording` quotes is not held out. */
export function splitCases(plan: Plan, wording: string): Split {
  const groups = duplicateGroups(plan)
  const isQuoted = quotationTest(groups, wording)
  const heldOut = groups
    .filter((group) => !group.some(isQuoted))
    .map((group) => ({ group, hash: digest(group.map(({ testCase }) => testCase.id).toSorted()[0]) }))
    .toSorted((a, b) => (a.hash < b.hash ? -1 : 1))
    .slice(0, Math.floor(groups.length / 2))
    .map(({ group }) => group)
  const hidden = new Set(heldOut.flat())
  return { training: plan.cases.filter((planned) => !hidden.has(planned)), heldOut }
}

/** Whether a held-out case uses this file, or is quoted in it. */
export function touchesHeldOut(file: CaseFile, { heldOut }: Split): boolean {
  const words = 'text' in file ? spaced(file.text) : ''
  return heldOut
    .flat()
    .some(
      (planned) =>
        planned.files.some(({ facts }) => facts.sha256 === file.facts.sha256) ||
        inputsOf(planned).some(([, text]) => words.includes(spaced(text))),
    )
}

/** Whether the prompt, or the earlier turns of a conversation, hold the longest text that tells a case apart. */
function quotationTest(groups: PlannedCase[][], wording: string): (planned: PlannedCase) => boolean {
  const textsOf = (planned: PlannedCase): string[] => inputsOf(planned).map(([, text]) => text)
  const users = groupBy(groups, (group) => [...new Set(group.flatMap(textsOf))])
  const earlierTurns = groups
    .flat()
    .map(({ testCase }) => messagesText(testCase.messages?.slice(0, -1) ?? []))
  const quoting = spaced([wording, ...new Set(earlierTurns)].join('\n'))
  const sharers = (text: string): number => users.get(text)?.length ?? 0
  return (planned) => {
    const [own] = textsOf(planned).toSorted((a, b) => sharers(a) - sharers(b) || b.length - a.length)
    return own !== undefined && quoting.includes(spaced(own))
  }
}

/** Cases are duplicates when they send the same request, or ask the same but for letter case and white space. */
function duplicateGroups({ cases }: Plan): PlannedCase[][] {
  const joinedTo = new Map<string, string>()
  const rootOf = (key: string): string => {
    const next = joinedTo.get(key)
    return next === undefined ? key : rootOf(next)
  }
  for (const planned of cases) {
    const asked = inputsOf(planned).map(([, text]) => text.toLowerCase().replace(/\s+/g, ' ').trim())
    const [request, question] = [rootOf(planned.key), rootOf(digest(asked))]
    if (request !== question) joinedTo.set(request, question)
  }
  return [...groupBy(cases, (planned) => [rootOf(planned.key)]).values()]
}
