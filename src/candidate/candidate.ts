import type { Claude } from '../claude/claude.js'
import type { Tokens } from '../claude/prices.js'
import type { Request } from '../claude/request.js'
import type { Output } from '../grade/output.js'
import type { PlannedCase } from '../grade/rubric.js'
import type { PromptRules } from '../grade/suite-rules.js'
import type { Syntax } from '../grade/syntax/grade-syntax.js'
import type { Parsers } from '../grade/syntax/parsers.js'
import type { Place } from '../input/faults.js'
import type { RunError } from '../input/run-error.js'
import type { Commands } from '../program/commands.js'
import type { Workspace } from '../program/fixture.js'
import type { Signature } from '../program/function/signature.js'
import type { Launcher } from '../program/launcher.js'
import type { Exchange } from '../program/relay/recorder.js'
import type { Shipped } from '../prompt/prompt.js'
import { inlineFiles } from '../suite/attachments/blocks.js'
import type { CaseFile } from '../suite/attachments/identify.js'
import { writtenFiles } from '../suite/attachments/read.js'
import { attachmentsIn } from '../suite/attachments/references.js'
import type { Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import type { Message } from '../suite/messages.js'
import type { Transcript } from '../suite/transcript.js'
import type { Scope } from '../template/template.js'

/** What answers the cases: a prompt and its model, a program, or outputs that were made elsewhere. */
export interface Candidate extends PromptRules {
  /** The most samples of a case that are worth drawing, as any further one would repeat them. */
  mostRounds: number
  /** Undefined unless it is known before any call. */
  model: string | undefined
  /** The prompt's text, for diffs and for writing cases. */
  template: { text: string; display: string; variables: string[]; place: Place | undefined } | undefined
  /** The value in force of each setting that it was made from, by the setting's name. A file gives its content. */
  settings: Record<string, unknown>
  /** The other fields that all of its requests have, such as `stop_sequences`. */
  parameters?: Record<string, unknown> | undefined
  /** The application's code and values that it was read from, by name, if it was. */
  shipped?: Map<string, Shipped> | undefined
  /** The text of each file that its templates include. */
  included?: Map<string, string>
  /** The variables that it reads. */
  variables: string[]
  /** The copy of the repository that it runs in, with the names of the variables that are set otherwise there. */
  copy?: { environment: string[]; setup: string | undefined } | undefined

  scopeOf(testCase: Case): Scope
  /** Throws for faults of the whole candidate, and warns of likely mistakes. */
  validate(cases: Case[], warn: Warn): void
  /** A digest of all that decides its output for a case. Throws if it cannot answer the case. */
  key(testCase: Case): string
  /** What the judge is shown for a case that does not say what was asked. */
  messages: (testCase: Case) => Message[]
  forecast(testCase: Case): Forecast
  /** That of a conversation is its last reply, with the calls and costs of all. */
  answer(planned: PlannedCase, context: AnswerContext): Promise<Answer>
  /** Shows what it would send, and sends nothing. */
  dryRun(cases: PlannedCase[], terminal: DryRunTerminal): Promise<void>
  /** `commit` is the one under test. */
  identify(samples: { testCase: Case; exchanges: Exchange[] }[], commit?: string): CandidateIdentity

  /** Loads a function, and gives its parameters. It is bad input if one of the cases cannot call it. */
  prepare?(cases: PlannedCase[], launcher: Launcher): Promise<Signature | undefined>
  /** A copy of its fixture for one sample, if it has one. The caller removes it once the sample is graded. */
  openWorkspace?(testCase: Case, repeat: number, services: Services): Promise<Workspace | undefined>
  /** Runs a case up to its first request, which is not sent. */
  rehearse?(testCase: Case, launcher: Launcher): Promise<Rehearsal>
  /** What a reader should know about these samples. */
  review?(samples: Answered[], services: Services): Promise<string[]>
  /** Why these samples would have been different in a copy such as a base runs in: of `commit`, or the tracked files. */
  checkCopy?(samples: Answered[], services: Services, commit?: string): Promise<string | undefined>
}

/** What is known of an answer before any call. */
export interface Forecast {
  /** The most replies that have yet to be made. */
  replies: number
  /** The request for the first of them, if it is known. */
  request?: Request
  /** The steps that the answer starts with, if its judge should expect any. */
  steps?: Transcript
}

/** What results.json and the history keep, to tell a change from drift. It must not change between releases. */
export interface CandidateIdentity {
  source: 'prompt' | 'stored' | 'command'
  prompt: unknown
  layout: string
  /** It stands for code that the other fields cannot describe. */
  commit?: string | undefined
}

export interface DryRunTerminal {
  showMessages(planned: PlannedCase, messages: Message[]): void
  showRehearsal(planned: PlannedCase, rehearsal: Rehearsal): void
  withLauncher<T>(use: (launcher: Launcher) => Promise<T>): Promise<T>
}

export interface Services {
  claude: Claude
  commands: Commands
  parsers: Parsers
}

export interface AnswerContext extends Services {
  /** Whose cost it is. */
  account: string
  /** The base's model may be retired or forbidden, which must not stop the run. */
  mayLackModel: boolean
  /** It plays a simulated user. */
  judgeModel: string
  /** Whether a judge model that the API refuses must leave other suites running. */
  isShared: boolean
  repeat: number
  workspace?: Workspace | undefined
  /** Gives the model to use in place of one that a program asks for. */
  replaceModel?: ((asked: string) => string) | undefined
  /** What `messages` gave for the case. */
  messages: Message[]
  /** Called when the answer is not simply in the cache. */
  onSlowAnswer: () => void
}

/** How an output came about. */
export interface AnswerFacts {
  /** The latency of the model's call, or the sum of those of a program's calls. */
  seconds?: number | undefined
  /** Its calls to a model, also those that the cache answered. Undefined for an output that was made elsewhere. */
  modelCalls?: { model: string; tokens: Tokens | undefined }[]
  /** A program's calls to Claude, in the order of their arrival. */
  exchanges?: Exchange[]
  /** Every reply of a program, a conversation or a stored transcript, with what led to it. */
  steps?: Transcript | undefined
  /** In a conversation, those of its last run. */
  lastExchanges?: Exchange[]
  /** Whether the output is a program's standard output. */
  isPrinted?: boolean
  /** Whether a secret was taken out of the output. */
  isRedacted?: boolean
}

export type Answer = AnswerFacts &
  (
    | {
        output: Output
        /** The output's real text, when a secret was taken out of it. */
        unredacted?: string | undefined
        /** Whether it was made since the model last drifted. */
        isCurrent: boolean
      }
    | { error: RunError }
  )

/** The first sample of a case, graded. */
export interface Answered extends AnswerFacts {
  planned: PlannedCase
  output: Output
  syntax: Syntax
}

export interface Rehearsal {
  /** Says what `input` is. */
  heading: string
  input: string
  request: string | undefined
  /** Set when it ended without a request. */
  output: string | undefined
  error: RunError | undefined
  stderr: string
}

/** The case's files that a candidate uses, and the images and PDFs that it uses of `vars`. */
export function filesOf(testCase: Case, candidate: Pick<Candidate, 'variables' | 'scopeOf'>): CaseFile[] {
  const scope = candidate.scopeOf(testCase)
  return [
    ...[...writtenFiles(testCase, candidate.variables), ...inlineFiles(testCase.messages)].flatMap(
      (written) => testCase.files.get(written) ?? [],
    ),
    ...candidate.variables.flatMap((name) => attachmentsIn(scope(name))),
  ]
}
