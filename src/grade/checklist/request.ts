import { delimited, type Section } from '../../claude/sections.js'
import { labelOf, type Attachment } from '../../input/attachment.js'
import { count } from '../../input/words.js'
import type { Block } from '../../suite/transcript.js'
import type { Message } from '../../suite/messages.js'
import { withAttachments } from '../judge-attachments.js'
import type { JudgeInput } from '../judgement.js'
import { CHECKLIST_INSTRUCTIONS } from './instructions.js'
import { withoutRepeats, type SharedInput } from './shared.js'

/**
 * What more cases share comes earlier, and only the last block holds the output. Each block has its own
 * mark, so its bytes depend on nothing after it, and the API's prompt cache can keep it.
 */
export function checklistMessages(input: JudgeInput, shared: SharedInput, output: string): Message[] {
  const { variables, criteria, system } = shared
  const ownCriteria = input.criteria.slice(0, input.criteria.length - criteria.length)
  const ownVariables = input.variables.filter(([name]) => !variables.some(([other]) => other === name))
  const own = delimited([
    ['task', input.task],
    ['prompt', input.prompt && withoutRepeats(input.prompt, shared)],
    ...ownVariables.map(([name, text]) => variableSection([name, withoutRepeats(text, { system })])),
    ['format', input.format],
    criteriaSection(ownCriteria, criteria.length),
    ['reference', input.expected],
    ['output', output],
  ])
  const blocks = [
    textBlock(delimited([...variables.map(variableSection), criteriaSection(criteria, 0)])),
    textBlock(delimited([['system', system && withoutRepeats(system, { variables })]])),
    textBlock(`${own}\n\nYour list of criteria must have exactly ${count(input.criteria.length, 'item')}.`),
  ]
  const isShared = ({ facts }: Attachment): number =>
    Number(variables.some(([, text]) => text.includes(labelOf(facts))))
  return withAttachments(
    [
      { role: 'system', content: CHECKLIST_INSTRUCTIONS },
      { role: 'user', content: own, blocks },
    ],
    input.attachments?.toSorted((a, b) => isShared(b) - isShared(a)),
  )
}

function textBlock(text: string): Block {
  return { type: 'text', text }
}

function variableSection([name, text]: [string, string]): Section {
  return ['variable', `${name}: ${text}`]
}

/** Further lines of a criterion are indented, so that a list inside one is not taken for more criteria. */
function criteriaSection(criteria: string[], before: number): Section {
  const lines = criteria.map((text, index) => `${before + index + 1}. ${text.replaceAll('\n', '\n    ')}`)
  return ['criteria', lines.join('\n') || undefined]
}
