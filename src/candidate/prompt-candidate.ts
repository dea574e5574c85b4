import { modelFault } from '../claude/models.js'
import { schemaForApi } from '../claude/output-schema.js'
import { exceededLimit, requestFault } from '../claude/request-faults.js'
import { buildRequest, mayRunTools, type Reply, type Request } from '../claude/request.js'
import { outputOfReply } from '../grade/output.js'
import { outputOfStored } from '../grade/stored-output.js'
import { digest } from '../input/digest.js'
import { badInput, describePlace, messageOf } from '../input/faults.js'
import { groupBy } from '../input/group.js'
import { unpackCell } from '../input/json.js'
import { RunError } from '../input/run-error.js'
import { isBlank } from '../input/values.js'
import { listOf } from '../input/words.js'
import { renderWithAttachments, withCheckedFiles } from '../prompt/attachments.js'
import { refuseMixedStyles } from '../prompt/mixed-styles.js'
import type { Prompt } from '../prompt/prompt.js'
import { scopeOf } from '../prompt/scope.js'
import { writtenSource } from '../suite/attachments/blocks.js'
import { attachmentsIn, referenceIn } from '../suite/attachments/references.js'
import type { Case } from '../suite/case.js'
import { warnOfCases, type Warn } from '../suite/cases.js'
import { describeFields, loggedRequestHint } from '../suite/fields.js'
import type { Message } from '../suite/messages.js'
import { readLog } from '../suite/read-transcript.js'
import { callsMade } from '../suite/steps.js'
import type { Suite } from '../suite/suite.js'
import type { Transcript } from '../suite/transcript.js'
import type { Answer, Candidate, CandidateIdentity } from './candidate.js'
import { checkConversation, converse, mostReplies, type Respond } from './conversation.js'

/** A prompt and its model. The rendered text is never kept: a shared document would be held once for each case. */
export function promptCandidate(prompt: Prompt, suite: Suite): Candidate {
  const shared = sharedParts(prompt, suite, 'prompt')
  const { provider, judgeModel, prompt: file } = suite.config.settings
  const { schema, warning } = apiSchema(prompt, file)
  const requestOf = (testCase: Case, messages = shared.messages(testCase)): Request =>
    buildRequest(messages, { ...prompt, schema, ...prompt.partsFor(testCase) })
  const ask: Respond = ({ testCase, rules }, context, history) => {
    const { claude, parsers, account, mayLackModel, repeat, messages, onSlowAnswer } = context
    const request = requestOf(testCase, [...messages, ...history])
    return claude.ask<Answer>({
      role: 'model',
      account,
      mayLackModel,
      request,
      repeat,
      read(reply) {
        // A truncated, empty or refused output is an output. This stop reason is the API's own failure.
        if (reply.stopReason === 'schema_enforcement_failed')
          return { invalid: 'it could not keep to the schema' }
        if (reply.stopReason === 'pause_turn')
          return { invalid: 'the API paused it before the answer. To go on from a pause, test a function' }
        if (!reply.parts && mayRunTools(request))
          return { invalid: 'it was cached without the calls that the API ran' }
        const output = outputOfReply(reply, prompt.partsFor(testCase).toolSet?.tools)
        const modelCalls = [{ model: prompt.model, tokens: reply.tokens }]
        const facts = { steps: stepsOfReply(reply), seconds: reply.seconds, modelCalls }
        return { value: { ...facts, output, isCurrent: !claude.isStale(reply, account) } }
      },
      onMiss() {
        parsers.warm(rules)
        onSlowAnswer()
      },
    })
  }
  return {
    ...shared,
    mostRounds: Infinity,
    model: prompt.model,
    settings: { ...prompt.texts, model: prompt.model, 'max-tokens': prompt.maxTokens, effort: prompt.effort },
    parameters: prompt.parameters ?? {},
    shipped: prompt.shipped,
    included: prompt.included,
    knownTools: (testCase) => prompt.partsFor(testCase).toolSet?.tools ?? [],
    forecast: (testCase) => ({ replies: mostReplies(testCase), request: requestOf(testCase) }),
    validate(cases, warn) {
      const fault = modelFault(prompt)
      if (fault) throw badInput(fault)
      refuseMixedStyles(prompt, suite)
      refuseUselessPrompt(prompt, suite, cases, shared)
      warnOfUnknownVariables(prompt, suite, warn)
      warnOfUnsentFields(prompt, cases, warn)
      if (warning) warn(warning)
    },
    key(testCase) {
      checkConversation(testCase, judgeModel)
      const messages = shared.messages(testCase)
      const request = requestOf(testCase, messages)
      const excess = exceededLimit(request, provider)
      const fault =
        messagesFault(messages, testCase) ??
        requestFault(request) ??
        (excess && `the request for this case ${excess}`)
      if (fault) throw badInput(fault, testCase.place)
      return digest(request)
    },
    answer: (planned, context) => converse(ask, planned, context),
  }
}

/** One reply is kept as a step only if the API ran a tool for it. */
function stepsOfReply({ parts = [], stopReason }: Reply): Transcript | undefined {
  const steps: Transcript = [{ role: 'assistant', parts, stopReason }]
  return callsMade({ steps }).some(({ isServer }) => isServer) ? steps : undefined
}

/** Outputs that were made elsewhere. The prompt only tells the judge what was asked, and may be empty. */
export function storedCandidate(prompt: Prompt, suite: Suite): Candidate {
  const shared = sharedParts(prompt, suite, 'stored')
  return {
    ...shared,
    mostRounds: 1,
    mayHoldSteps: true,
    model: undefined,
    settings: prompt.texts,
    // They need not come with their tools.
    knownTools: (testCase) => prompt.partsFor(testCase).toolSet?.tools,
    forecast: () => ({ replies: 0 }),
    validate: (_cases, warn) => warnOfUnknownVariables(prompt, suite, warn),
    key(testCase) {
      const { task, criteria, expected, output, place } = testCase
      if (output === undefined) throw badInput('this case has no output.', place)
      if (typeof output === 'string' && referenceIn(output)?.kind === 'file')
        throw badInput(
          'a stored output is not read from a file://. Put the output itself in the dataset.',
          place,
        )
      if (testCase.user && typeof output === 'string' && !readLog(unpackCell(output), true))
        throw badInput(
          'this case is a conversation, so its stored output must be the transcript: a list of messages with "role" and "content".',
          place,
        )
      return digest([shared.messages(testCase), task, criteria, expected, output])
    },
    async answer({ testCase, rules }) {
      const { output = '' } = testCase
      if (typeof output !== 'string') throw new RunError(output.kind, output.message)
      const tools = prompt.partsFor(testCase).toolSet?.tools
      const { steps, ...read } = outputOfStored(output, rules, tools, Boolean(testCase.user))
      return { output: read, steps, isCurrent: false }
    },
  }
}

type SharedParts = Pick<
  Candidate,
  'template' | 'variables' | 'outputSchema' | 'partsFor' | 'scopeOf' | 'messages' | 'dryRun' | 'identify'
>

function sharedParts(prompt: Prompt, suite: Suite, source: CandidateIdentity['source']): SharedParts {
  const { source: text, display, place, variables, outputSchema, partsFor } = prompt
  return {
    template: { text, display, variables, place },
    variables,
    outputSchema,
    partsFor,
    scopeOf: (testCase) => scopeOf(testCase, suite, prompt.defaults),
    messages(testCase) {
      const scope = scopeOf(testCase, suite, prompt.defaults)
      const attachments = variables.flatMap((name) => attachmentsIn(scope(name)))
      return renderWithAttachments((own) => prompt.render(testCase, own), scope, attachments, testCase.place)
        .filter(({ content }) => content.trim())
        .map((message) => withCheckedFiles(message, testCase.files))
    },
    async dryRun(cases, terminal) {
      for (const planned of cases) terminal.showMessages(planned, this.messages(planned.testCase))
    },
    identify: () => ({
      source,
      prompt: [text, prompt.maxTokens, prompt.effort, ...(prompt.parameters ? [prompt.parameters] : [])],
      layout: display,
    }),
  }
}

function apiSchema(
  { outputSchema }: Prompt,
  file: string | undefined,
): Partial<ReturnType<typeof schemaForApi>> {
  try {
    return outputSchema ? schemaForApi(outputSchema) : {}
  } catch (error) {
    throw badInput(`its output schema cannot be sent to the API: ${messageOf(error)}.`, { file })
  }
}

function messagesFault(messages: Message[], { fields }: Case): string | undefined {
  if (messages.length === 0) return `the prompt for this case is empty. ${describeFields(fields)}`
  return messages.some(({ blocks }) => blocks?.some((block) => writtenSource(block)?.startsWith('file:')))
    ? 'an image or document has a file:// URL, which the API cannot fetch. Write it as a data: URL, or name the file in a variable that the prompt uses.'
    : undefined
}

/** A case that brings no messages needs a prompt, and one that uses its fields. */
function refuseUselessPrompt(prompt: Prompt, suite: Suite, cases: Case[], shared: SharedParts): void {
  const example = cases.find(({ messages }) => !messages)
  if (!example) return
  if (!suite.config.settings.prompt) {
    throw badInput(
      `no prompt is set, and the case at ${describePlace(example.place)} brings no messages or output. Set prompt or output-field, or a command. ${describeFields(example.fields)}`,
    )
  }
  const isCaseField = (key: string): boolean =>
    suite.cases.some(({ fields, task }) => fields.has(key) || (key === 'task' && task !== undefined))
  if (prompt.variables.some(isCaseField)) return
  // If the cause is a misspelt placeholder, rendering names it.
  shared.messages(example)
  throw badInput(
    `the prompt uses no field of the cases, so all would get the same prompt. Add a placeholder such as {{task}}. The fields are: ${listOf([...example.fields.keys()], 20)}.${loggedRequestHint(example.fields)}`,
    prompt.place,
  )
}

function warnOfUnknownVariables(prompt: Prompt, suite: Suite, warn: Warn): void {
  const unknown = prompt.variables.filter(
    (key) =>
      !suite.vars.has(key) &&
      !prompt.optional.includes(key) &&
      suite.cases.every((testCase) => isBlank(scopeOf(testCase, suite, prompt.defaults)(key))),
  )
  const file = suite.config.settings.prompt ?? suite.config.settings.system
  if (unknown.length > 0) warn(`${file}: no case has a value for ${listOf(unknown)}, which the prompt names.`)
}

function warnOfUnsentFields(prompt: Prompt, cases: Case[], warn: Warn): void {
  const remarksOn = (testCase: Case): string[] => {
    const remarks = new Set<string>()
    prompt.partsFor(testCase, (text) => remarks.add(text))
    return [...remarks]
  }
  for (const [text, group] of groupBy(cases, remarksOn))
    warnOfCases(
      group.map(({ place }) => place),
      text,
      warn,
    )
}
