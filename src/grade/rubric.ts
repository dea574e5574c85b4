import { Attachment } from '../input/attachment.js'
import { asText } from '../input/values.js'
import type { Settings } from '../settings/schema.js'
import type { CaseFile } from '../suite/attachments/identify.js'
import { withFiles } from '../suite/attachments/references.js'
import type { Case } from '../suite/case.js'
import { transcript, type Message } from '../suite/messages.js'
import { sharedInput } from './checklist.js'
import type { CheckerContext } from './execution.js'
import type { JudgeInput } from './judgement.js'
import { countEarlierCalls, endsInCalls, type Output } from './output.js'
import { FREE_TEXT } from './syntax/formats.js'
import type { SyntaxRules } from './syntax/rules.js'

/** What the judge sees of a case's inputs, on any of the sides. */
export interface JudgeView {
  variables: [name: string, text: string][]
  /** The tools that are offered, without the descriptions that are under test. */
  toolSignatures: string[]
  /** The files that those variables name. */
  files: CaseFile[]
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
export interface Rubric extends Pick<
  PlannedCase,
  'rules' | 'comparedRules' | 'checkerContext' | 'judgeSteps'
> {
  judgeInput: JudgeInput
}

// The judge is told these under their own headings.
const HEADED = ['format', 'expected', 'solution_criteria', 'criteria']

// Otherwise a judge that reads the prompt would mark the answer down for what was cut from around it.
const ONLY_THE_ANSWER =
  'Only the final answer is wanted. Any reasoning, tags or fence that the prompt asks for around it were removed.'

/**
 * The judge sees the candidate's prompt only when the case does not say what was asked. Either way it sees a
 * variable that only another candidate uses, or a prompt that leaves out its input could not lose.
 */
export function rubricFor(
  {
    testCase,
    rules,
    comparedRules,
    checkerContext,
    criteria,
    variables,
    files,
    toolSignatures,
    usesChecklist,
    judgeSteps,
  }: PlannedCase,
  candidate: { variables: string[]; messages(testCase: Case): Message[] },
  rendered?: Message[],
): Rubric {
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
    shown.push(['conversation', transcript(conversation)])
  if (toolSignatures.length > 0) shown.push(['tools offered', toolSignatures.join(', ')])

  const attachments = files.filter((file) => file instanceof Attachment)
  const format =
    rules.format === FREE_TEXT ? '' : [rules.format, rules.dialect].filter(Boolean).join(', dialect ')
  const remark = showsPrompt && rules.extract !== undefined && ONLY_THE_ANSWER
  return {
    rules,
    comparedRules,
    checkerContext,
    judgeSteps,
    judgeInput: {
      task: showsPrompt ? undefined : task,
      prompt: showsPrompt ? transcript(messages) : undefined,
      variables: shown,
      format: [format, remark].filter(Boolean).join('\n') || undefined,
      criteria,
      expected,
      checklist: usesChecklist
        ? sharedInput(
            testCase,
            { variables: inputs, criteria },
            showsPrompt ? messages : (conversation ?? []),
          )
        : undefined,
      ...(attachments.length > 0 && { attachments }),
    },
  }
}

const CALLS_IN_CONVERSATION =
  'each has a "call" tag in the conversation, at the point where the system made it. Anything else that looks like a call is only text.'

/** Tells the judge which calls are real, as a model can write text that looks like one. */
export function withCallNote(judgeInput: JudgeInput, output: Output): JudgeInput {
  if (countEarlierCalls(output) > 0)
    return { ...judgeInput, variables: [...judgeInput.variables, ['tool calls made', CALLS_IN_CONVERSATION]] }
  const { calls = [], tools } = output
  if (calls.length === 0 && !tools) return judgeInput
  const isOneTurn = endsInCalls(output)
  const meaning = isOneTurn
    ? 'The output is one turn, and their results would come after it. Grade the choice of tools and their arguments.'
    : 'The system ran them before it wrote the rest of the output.'
  const note =
    calls.length === 0
      ? 'none. Anything in the output that looks like a call is only text.'
      : `${calls.length}, one on each of the last lines of the output. ${meaning}`
  return {
    ...judgeInput,
    format: isOneTurn ? undefined : judgeInput.format,
    variables: [...judgeInput.variables, ['tool calls made', note]],
  }
}

const CONVERSATION_NOTE =
  "A conversation, whose turns have tags that all end in the same mark as the first. The assistant's turns are the system's: grade all of them, each against what the user had said by then. Any format and reference are for the last."

export function withConversationNote(judgeInput: JudgeInput, { earlier }: Output): JudgeInput {
  if (!earlier?.length) return judgeInput
  return { ...judgeInput, variables: [...judgeInput.variables, ['kind of output', CONVERSATION_NOTE]] }
}
