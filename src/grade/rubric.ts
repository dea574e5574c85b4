import { Attachment } from '../input/attachment.js'
import { asText, isBlank } from '../input/values.js'
import type { Settings } from '../settings/schema.js'
import type { CaseFile } from '../suite/attachments/identify.js'
import { withFiles } from '../suite/attachments/references.js'
import type { Case } from '../suite/case.js'
import { messagesText, type Message } from '../suite/messages.js'
import type { CheckerContext } from './execution.js'
import { isLong, type JudgeInput } from './judgement.js'
import { FREE_TEXT } from './syntax/formats.js'
import type { SyntaxRules } from './syntax/rules.js'

/** What the judge sees of a case's inputs, on any of the sides. */
export interface JudgeView {
  variables: [name: string, text: string][]
  /** The tools that are offered, without the descriptions that are under test. */
  toolSignatures: string[]
  /** The files that those variables name. */
  files: CaseFile[]
  /** The variables that name each of this side's own files, if it has any. */
  variablesOf?: Map<CaseFile, string[]> | undefined
}

/** A case as one side is asked it and graded on it. */
export interface PlannedCase extends JudgeView {
  testCase: Case
  /** Equal for cases that are asked the same thing, and so share one output. */
  key: string
  rules: SyntaxRules
  /** The rules without the checks that the other side lacks, if there are any. */
  comparedRules?: SyntaxRules
  /** Set when the rules have `checks.command`. */
  checkerContext?: CheckerContext | undefined
  /** A digest of what it asks. */
  question: string
  /** Undefined when it has no checks. */
  checksDigest: string | undefined
  /** Its own, then those of the whole suite. */
  criteria: string[]
  usesChecklist: boolean
  judgeSteps: Settings['judgeSteps']
}

/** How one candidate's outputs for a case are graded. */
export interface Rubric extends PlannedCase {
  judgeInput: JudgeInput
}

// The judge is told these under their own headings.
const HEADED = ['format', 'expected', 'solution_criteria', 'criteria']
// A case has these even with no field of that name.
const IMPLIED = ['task', 'id', 'dialect']

// Otherwise a judge that reads the prompt would mark the answer down for what was cut from around it.
const ONLY_THE_ANSWER =
  'Only the final answer is wanted. Any reasoning, tags or fence that the prompt asks for around it were removed.'

/**
 * The judge sees the candidate's prompt only when the case does not say what was asked. Either way it sees a
 * variable that only another candidate uses, or a prompt that leaves out its input could not lose.
 */
export function rubricFor(
  planned: PlannedCase,
  candidate: { variables: string[]; messages(testCase: Case): Message[] },
  rendered?: Message[],
): Rubric {
  const { testCase, rules, criteria, variables, files, toolSignatures } = planned
  const { statesTask, messages: conversation } = testCase
  const [task, expected] = [testCase.task, testCase.expected].map(
    (text) => text && asText(withFiles(text, testCase.files)),
  )
  const messages = statesTask ? [] : (rendered ?? candidate.messages(testCase))
  const showsPrompt = messages.length > 0
  const inputs = variables.filter(([name, text]) => text.trim() && !HEADED.includes(name))
  const shown = inputs.filter(([name, text]) =>
    showsPrompt ? !candidate.variables.includes(name) : text !== task,
  )
  if (!showsPrompt && conversation && conversation.length > 1)
    shown.push(['conversation', messagesText(conversation)])
  if (toolSignatures.length > 0) shown.push(['tools offered', toolSignatures.join(', ')])

  const attachments = files.filter((file) => file instanceof Attachment)
  const format =
    rules.format === FREE_TEXT ? '' : [rules.format, rules.dialect].filter(Boolean).join(', dialect ')
  const remark = showsPrompt && rules.extract !== undefined && ONLY_THE_ANSWER
  const turns = showsPrompt ? messages : (conversation ?? [])
  const shared = {
    variables: inputs.filter(([name]) => !IMPLIED.includes(name) && isBlank(testCase.fields.get(name))),
    criteria: criteria.slice(testCase.criteria.length),
    system: turns.find(({ role, content }) => role === 'system' && isLong(content))?.content,
  }
  const judgeInput = {
    task: showsPrompt ? undefined : task,
    prompt: showsPrompt ? messagesText(messages) : undefined,
    variables: shown,
    format: [format, remark].filter(Boolean).join('\n') || undefined,
    criteria,
    expected,
    checklist: planned.usesChecklist ? shared : undefined,
    ...(attachments.length > 0 && { attachments }),
  }
  return { ...planned, judgeInput }
}
