import type { Asker } from '../claude/claude.js'
import { delimited, type Section } from '../claude/structured.js'
import { errorInfo, type ErrorInfo } from '../input/run-error.js'
import { redactAll } from '../input/secrets.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { callsMade } from '../suite/steps.js'
import type { Transcript } from '../suite/transcript.js'
import { checkerForSample, type Checker } from './execution.js'
import { askJudge } from './judge.js'
import { digestOfSteps, withSteps } from './judge-steps.js'
import type { JudgeInput, Judgement } from './judgement.js'
import { callItems, countEarlierCalls, endsInCalls, withCalls, type Output } from './output.js'
import type { Rubric } from './rubric.js'
import { gradedPart } from './syntax/extract.js'
import { gradeSyntax, type Syntax } from './syntax/grade-syntax.js'
import type { Parsers } from './syntax/parsers.js'
import type { SyntaxRules } from './syntax/rules.js'

export interface Grader {
  claude: Asker
  parsers: Parsers
  commands: { checker: Checker }
  judgeModel: string
  secrets: Set<string>
}

export interface Grade {
  /** Undefined when judge-model is none. */
  judgement: Judgement | undefined
  syntax: Syntax
  score: number
  /** The score without the checks that the other side lacks, if that is another. */
  comparedScore?: number
  /** Set when the judge or a checker read its steps. */
  stepsDigest?: string | undefined
}

/** The syntax verdict is kept when only the judge failed. */
export interface NoGrade {
  syntax?: Syntax | undefined
  error: ErrorInfo
}

/** What is known of a sample besides its output. */
interface Evidence {
  /** The output's real text, when a secret was taken out of it. */
  unredacted?: string | undefined
  steps?: Transcript | undefined
}

export async function gradeOutput(
  output: Output,
  rubric: Rubric,
  repeat: number,
  grader: Grader,
  { unredacted, steps }: Evidence = {},
): Promise<Grade | NoGrade> {
  const { checkerContext } = rubric
  const runChecker = checkerContext && checkerForSample(grader.commands.checker, checkerContext, steps ?? [])
  const syntaxUnder = (rules: SyntaxRules): Promise<Syntax> =>
    gradeRealSyntax(output.text, unredacted, (text) =>
      gradeSyntax({ ...output, text, steps }, rules, grader.parsers, runChecker),
    )
  // Both are awaited, so that a parser's failure does not abandon a judge call that is being paid for.
  const [judged, parsed] = await Promise.allSettled([
    judgeOutput(output, steps, rubric, repeat, grader),
    syntaxUnder(rubric.rules),
  ])
  if (parsed.status === 'rejected') return { error: errorInfo(parsed.reason) }
  const syntax = parsed.value
  if (judged.status === 'rejected') return { syntax, error: errorInfo(judged.reason) }
  const judgement = judged.value
  const scoreWith = ({ score }: Syntax): number => (judgement ? blend(judgement.score, score) : (score ?? 0))
  const grade = { judgement, syntax, score: scoreWith(syntax), stepsDigest: digestOfSteps(rubric, steps) }
  const { comparedRules: rules } = rubric
  if (!rules || syntax.problem?.kind !== 'check') return grade
  return { ...grade, comparedScore: scoreWith(await syntaxUnder(rules)) }
}

/** The verdict is the real text's. What is shown of it comes from the redacted text, as an excerpt could hold half a secret. */
async function gradeRealSyntax(
  redacted: string,
  unredacted: string | undefined,
  grade: (text: string) => Promise<Syntax>,
): Promise<Syntax> {
  const shown = await grade(redacted)
  if (unredacted === undefined) return shown
  const { score, isValid, problem: found } = await grade(unredacted)
  if (found?.message === shown.problem?.message) return shown
  const message =
    'The output is not valid or fails a check. The details are left out, as they could quote a secret.'
  const problem = found && { kind: found.kind, message, failed_execution: found.failed_execution }
  return { ...shown, score, isValid, problem }
}

/** For an output with nothing in it to ask the judge about. */
function lowest(justification: string): Judgement {
  return { strengths: [], weaknesses: [], justification, score: 1 }
}

async function judgeOutput(
  output: Output,
  steps: Transcript | undefined,
  { judgeInput, judgeSteps, rules }: Rubric,
  repeat: number,
  grader: Grader,
): Promise<Judgement | undefined> {
  if (grader.judgeModel === NO_JUDGE) return undefined
  // An application must discard what came before a refusal.
  if (output.stop === 'refused') return lowest('The model refused, so there is no answer to judge.')
  const part = endsInCalls(output) ? output.text : gradedPart(output.text, rules)?.code
  const evidence = { steps, calls: output.calls, earlier: output.earlier }
  const shown = steps ? redactAll(evidence, grader.secrets) : evidence
  const code = shown.calls ? withCalls(part ?? '', shown.calls) : part
  if (!code) return lowest(code === undefined ? 'The reply has no answer to judge.' : 'The output is empty.')
  const input = withSteps(withNotes(judgeInput, output, shown.steps), judgeSteps, shown.steps)
  const judged = shown.earlier?.length ? conversationText({ ...output, ...shown, text: part ?? '' }) : code
  return askJudge(grader.claude, grader.judgeModel, input, judged, repeat)
}

const CONVERSATION_NOTE =
  "A conversation, whose turns have tags that all end in the same mark as the first. The assistant's turns are the system's: grade all of them, each against what the user had said by then. Any format and reference are for the last."

function withNotes(input: JudgeInput, output: Output, steps: Transcript | undefined): JudgeInput {
  const variables = [...input.variables]
  const ran = callsMade({ steps }).flatMap(({ name, isServer }) => (isServer ? name : []))
  const note = callNote(output, ran.length > 0 ? 'only those that the API ran' : 'none')
  if (note) variables.push(['tool calls made', note])
  if (note && ran.length > 0) variables.push(['tools that the API ran', ran.join(', ')])
  if (output.earlier?.length) variables.push(['kind of output', CONVERSATION_NOTE])
  const isOneTurn = note && endsInCalls(output) && countEarlierCalls(output) === 0
  return { ...input, variables, format: isOneTurn ? undefined : input.format }
}

/** Tells the judge which calls are real, as a model can write text that looks like one. */
function callNote(output: Output, none: string): string | undefined {
  const { calls = [], tools } = output
  if (countEarlierCalls(output) > 0)
    return 'each has a "call" tag in the conversation, at the point where the system made it. Anything else that looks like a call is only text.'
  if (calls.length === 0)
    return tools && `${none}. Anything in the output that looks like a call is only text.`
  const meaning = endsInCalls(output)
    ? 'The output is one turn, and their results would come after it. Grade the choice of tools and their arguments.'
    : 'The system ran them before it wrote the rest of the output.'
  return `${calls.length}, one on each of the last lines of the output. ${meaning}`
}

/** The turns have marked tags of their own, so that a reply cannot write a turn of the user's. */
function conversationText(output: Output): string {
  const { earlier = [], text, calls = [] } = output
  const made = countEarlierCalls(output)
  const last =
    made > 0
      ? [{ role: 'assistant', content: text }, ...callItems(calls.slice(made))]
      : [{ role: 'assistant', content: withCalls(text, calls) }]
  return delimited([...earlier, ...last].map(({ role, content }): Section => [role, content]))
}

export function blend(judgeScore: number, syntaxScore: number | null): number {
  return syntaxScore === null ? judgeScore : (judgeScore + syntaxScore) / 2
}
