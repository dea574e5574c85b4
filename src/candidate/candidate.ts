import { modelFault } from '../claude/models.js'
import { schemaForApi } from '../claude/output-schema.js'
import { buildRequest, type Request } from '../claude/request.js'
import { exceededLimit } from '../claude/size-limits.js'
import type { SyntaxRules } from '../grade/syntax/rules.js'
import { requestFault } from '../claude/request-faults.js'
import type { Attachment } from '../input/attachment.js'
import { digest } from '../input/digest.js'
import { badInput, faultsOf, messageOf, type Fault } from '../input/faults.js'
import { asText, type Fields } from '../input/values.js'
import { inlineFiles, writtenSource } from '../suite/attachments/blocks.js'
import type { CaseFile } from '../suite/attachments/identify.js'
import { writtenFiles } from '../suite/attachments/read.js'
import { attachmentsIn, referenceIn } from '../suite/attachments/references.js'
import type { Case } from '../suite/case.js'
import { describeFields } from '../suite/fields.js'
import type { Message } from '../suite/messages.js'
import type { Suite } from '../suite/suite.js'
import type { Tool } from '../suite/tools.js'
import type { CommandDraw } from '../program/commands.js'
import { commandInput, digestOfInput } from '../program/input.js'
import type { CommandSource } from '../program/source.js'
import { renderWithAttachments, withCheckedFiles } from '../prompt/attachments.js'
import type { Prompt } from '../prompt/prompt.js'
import type { Scope } from '../template/template.js'
import { scopeOf } from '../prompt/scope.js'

/** Where a candidate's outputs come from. */
export type Source =
  | { kind: 'prompt'; requestFor(messages: Message[], testCase: Case): Request }
  | { kind: 'stored'; outputs: Map<string, NonNullable<Case['output']>> }
  | CommandSource

/** What answers the cases: a prompt and model, a command, or outputs that were made elsewhere. */
export interface Candidate {
  name: string
  /** With stored outputs, it only tells the judge what was asked, and may be empty. A command's is empty. */
  prompt: Prompt
  source: Source
  /** For each case that it can answer, by id, a digest of all that decides its output, but for a command's code. */
  inputs: Map<string, string>
  scopeOf(testCase: Case): Scope
  /** What a command reads for a case. */
  commandInput(testCase: Case): Fields
  /** Whose prompt the judge sees for a case that does not say what was asked, if not its own. */
  judgedAgainst?: Candidate
  /** Set when its outputs are not read as today's settings say. */
  extraction?: Pick<SyntaxRules, 'extract' | 'extractIsOptional'> | undefined
  /** By case id, for the cases whose checks today name a tool that it has under another name. */
  ownChecks?: Map<string, Pick<SyntaxRules, 'checks'>>
}

export interface Prepared {
  candidate: Candidate
  /** The cases that it cannot answer, each with the reason. */
  faults: Map<string, Fault[]>
}

/** Renders every case once, to find its faults. The text is not kept: a shared document would be held once a case. */
export function prepareCandidate(
  parts: Pick<Candidate, 'name' | 'prompt' | 'source'>,
  cases: Case[],
  suite: Pick<Suite, 'vars' | 'config'>,
): Prepared {
  const inputs = new Map<string, string>()
  const faults = new Map<string, Fault[]>()
  const candidate: Candidate = {
    ...parts,
    inputs,
    scopeOf: (testCase) => scopeOf(testCase, suite, parts.prompt),
    commandInput: (testCase) => commandInput(testCase, candidate.scopeOf(testCase), suite),
  }
  for (const testCase of cases) {
    try {
      inputs.set(testCase.id, inputOf(candidate, testCase))
    } catch (error) {
      const { file, line } = testCase.place
      // A fault of the template itself would only repeat for every case.
      if (faultsOf(error).some((fault) => fault.file !== file || fault.line !== line)) throw error
      faults.set(testCase.id, faultsOf(error))
    }
  }
  return { candidate, faults }
}

function inputOf(candidate: Candidate, testCase: Case): string {
  const { source } = candidate
  if (source.kind === 'command') return digestOfInput(candidate.commandInput(testCase))
  const messages = messagesFor(candidate, testCase)
  if (source.kind === 'stored') {
    const output = source.outputs.get(testCase.id)
    if (output === undefined) throw badInput('this case has no output.', testCase.place)
    if (typeof output === 'string' && referenceIn(output)?.kind === 'file')
      throw badInput(
        'a stored output is not read from a file://. Put the output itself in the dataset.',
        testCase.place,
      )
    return digest([messages, testCase.task, testCase.criteria, testCase.expected, output])
  }
  if (messages.length === 0)
    throw badInput(`the prompt for this case is empty. ${describeFields(testCase.fields)}`, testCase.place)
  if (messages.some(({ blocks }) => blocks?.some((block) => writtenSource(block)?.startsWith('file:')))) {
    throw badInput(
      'an image or document has a file:// URL, which the API cannot fetch. Write it as a data: URL, or name the file in a variable that the prompt uses.',
      testCase.place,
    )
  }
  const request = source.requestFor(messages, testCase)
  const fault = requestFault(request)
  if (fault) throw badInput(fault, testCase.place)
  const excess = filesOf(testCase, [candidate]).length > 0 && exceededLimit(request)
  if (excess) throw badInput(`the request for this case ${excess}`, testCase.place)
  return digest(request)
}

/** The tools that a candidate offers for a case. */
export function toolsFor({ prompt }: Pick<Candidate, 'prompt'>, testCase: Case): Tool[] | undefined {
  return prompt.partsFor(testCase).toolSet?.tools
}

export function messagesFor(candidate: Candidate, testCase: Case): Message[] {
  return renderWithAttachments(
    (scope) => candidate.prompt.render(testCase, scope),
    candidate.scopeOf(testCase),
    attachmentsOf(testCase, candidate),
    testCase.place,
  )
    .filter(({ content }) => content.trim())
    .map((message) => withCheckedFiles(message, testCase.files))
}

export function commandDraw(
  candidate: Candidate,
  source: CommandSource,
  testCase: Case,
  repeat: number,
): CommandDraw {
  return {
    source,
    account: candidate.name,
    caseId: testCase.id,
    input: candidate.commandInput(testCase),
    repeat,
  }
}

/** Whether the base would give today's outputs on every case that it can answer. A command must be run to tell. */
export function isUnchanged(base: Candidate, head: Candidate): boolean {
  return (
    base.source.kind !== 'command' && [...base.inputs].every(([id, input]) => head.inputs.get(id) === input)
  )
}

export function promptSource(prompt: Prompt, file: string | undefined): Source {
  const fault = modelFault(prompt)
  if (fault) throw badInput(fault)
  try {
    const options = { ...prompt, schema: prompt.outputSchema && schemaForApi(prompt.outputSchema).schema }
    return {
      kind: 'prompt',
      requestFor: (messages, testCase) =>
        buildRequest(messages, { ...options, ...prompt.partsFor(testCase) }),
    }
  } catch (error) {
    throw badInput(`its output schema cannot be sent to the API: ${messageOf(error)}.`, { file })
  }
}

/** `outputOf` gives undefined for a case that has none. */
export function storedSource(cases: Case[], outputOf: (testCase: Case) => Case['output']): Source {
  const outputs = cases.flatMap((testCase) => {
    const output = outputOf(testCase)
    return output === undefined ? [] : [[testCase.id, output] as const]
  })
  return { kind: 'stored', outputs: new Map(outputs) }
}

/** The variables that any of the candidates uses, each with its value for the first that has one. */
export function variablesOf(testCase: Case, candidates: Candidate[]): [name: string, text: string][] {
  const scopes = candidates.map((candidate) => candidate.scopeOf(testCase))
  const names = new Set([
    ...(testCase.statesTask && testCase.fields.has('task_description') ? ['task_description'] : []),
    ...candidates.flatMap(({ prompt }) => prompt.variables).toSorted(),
  ])
  return [...names].map((name) => [name, scopes.map((scope) => asText(scope(name))).find(Boolean) ?? ''])
}

function attachmentsOf(testCase: Case, candidate: Candidate): Attachment[] {
  const scope = candidate.scopeOf(testCase)
  return candidate.prompt.variables.flatMap((name) => attachmentsIn(scope(name)))
}

/** The case's files that any of the candidates uses, and the images and PDFs that they use of `vars`. */
export function filesOf(testCase: Case, candidates: Candidate[]): CaseFile[] {
  const files = candidates.flatMap((candidate) => [
    ...[...writtenFiles(testCase, candidate.prompt.variables), ...inlineFiles(testCase.messages)].flatMap(
      (written) => testCase.files.get(written) ?? [],
    ),
    ...attachmentsOf(testCase, candidate),
  ])
  return [...new Map(files.map((file) => [file.facts.name, file])).values()]
}
