import { isDeepStrictEqual } from 'node:util'
import { modelOnProvider } from '../claude/models.js'
import { shortDigest } from '../input/digest.js'
import { badInput, describePlace, type Place } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { fieldKey, type Fields } from '../input/values.js'
import { oneLine } from '../input/words.js'
import type { Config } from '../settings/config.js'
import type { Remark } from '../suite/read-transcript.js'
import { withInlinedFiles } from '../suite/attachments/blocks.js'
import type { SingleBraces } from '../template/python.js'
import { printedValues, type Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { messageOfBlocks, printsQuestion, withLastQuestion } from '../suite/conversation.js'
import { isTableFile } from '../suite/datasets/read.js'
import type { Row } from '../suite/datasets/row.js'
import { describeFields, FIELD_ALIASES } from '../suite/fields.js'
import { CLOSING_TURN_NOTE, withoutClosingTurn, type Message } from '../suite/messages.js'
import type { ToolSet } from '../suite/tools.js'
import type { Overridable } from './call-prompt.js'
import type { Variable } from './source/text.js'
import { untestedCodeNotes, compileTurns, type CompiledTurn } from './compile.js'
import { requestParts, type RequestParts } from './logged-request.js'
import { readWritten, type WrittenPrompt } from './read.js'
import { MissingVariable, UnusableValue, type Scope } from '../template/template.js'
import { describeTools, toolSetForModel, loadTools } from './tools.js'

/** A value or piece of code of the application. A change to one that is not sent cannot be measured. */
export interface Shipped {
  digest: string
  isSent: boolean
}

/** The prompt and system prompt, ready to render, with the model that they are for. */
export interface Prompt {
  /** The text of the files, joined. The history's fingerprint is made from it. */
  source: string
  /** The same with the system prompt under its own heading, for showing what changed. */
  display: string
  /** The content of each of the three settings that name a file. */
  texts: Record<'prompt' | 'system' | 'tools', string | undefined>
  /** The text of each file that its templates include. */
  included: Map<string, string>
  /** Where the prompt is written, or else the system prompt. Unlike the setting, it has no `#NAME`. */
  place: Place | undefined
  variables: string[]
  /** The variables of the last turn, if that is the user's. */
  questionVariables: string[]
  /** In a Jinja prompt, what Python would take for a placeholder. */
  singleBraces: SingleBraces[]
  /** The variables that have a default in the source, or that a template may set itself. */
  optional: string[]
  model: string
  maxTokens: number
  effort: Config['settings']['effort']
  /** The other fixed arguments of a call in source code. */
  parameters: Record<string, unknown> | undefined
  /** By the name that a user is told. Undefined unless it is read from source code. */
  shipped: Map<string, Shipped> | undefined
  outputSchema: Record<string, unknown> | undefined
  defaults: Fields
  testData: Row[]
  toolSet: ToolSet | undefined
  render(testCase: Case, scope: Scope): Message[]
  partsFor: (testCase: Case, remark?: Remark) => RequestParts
}

/** The prompt or the system prompt. */
interface Part {
  written: WrittenPrompt
  turns: CompiledTurn[]
  /** With the files that it includes, and its parameters' defaults. */
  text: string
}

export async function loadPrompt(files: Files, config: Config, warn: Warn): Promise<Prompt> {
  const { settings, given, fromFile } = config
  const prompt = await loadPart(files, config, 'prompt', warn)
  const system = await loadPart(files, config, 'system', warn)
  const [promptFile, promptText] = [prompt?.written, prompt?.text ?? '']
  const turns = [...(system?.turns ?? []), ...(prompt?.turns ?? [])]
  const main = (prompt ?? system)?.written

  const variables = [...new Set(turns.flatMap(({ template }) => template.variables))].toSorted()
  const last = turns.at(-1)
  const questionVariables = last?.role === 'user' ? last.template.variables : []
  const chosen = { ...fromFile, ...given }
  const model = chosen.model ?? modelOnProvider(promptFile?.model, settings.provider) ?? settings.model
  const written = await loadTools(files, config, promptFile?.toolSet, warn)
  const toolSet = toolSetForModel(written, model, (note) => warn(`${written?.place.file}: ${note}`))
  const tools = describeTools(written)
  const hasSystem = turns.some(({ role }) => role === 'system')
  const parts = { hasSystem, variables, model, toolSet, cacheControl: promptFile?.cacheControl }
  const maxTokens = chosen.maxTokens ?? promptFile?.maxTokens ?? settings.maxTokens
  const effort = settings.effort ?? promptFile?.effort
  const inForce = {
    model: chosen.model ?? promptFile?.model,
    max_tokens: maxTokens,
    effort,
    system: (
      system?.written.text ?? promptFile?.turns.find(({ role }) => role === 'system')?.content
    )?.trim(),
    tools: toolSet?.tools,
    tool_choice: toolSet?.choice,
  }
  const isFromSource = promptFile?.found ?? system?.written.found
  return {
    source: (system ? `${system.text.trimEnd()}\n\n${promptText}` : promptText) + tools,
    display:
      (system ? `[system]\n${system.text.trimEnd()}\n\n[prompt]\n${promptText}` : promptText) +
      (settings.tools ? tools : ''),
    included: new Map(
      [prompt, system]
        .flatMap((part) => part?.turns ?? [])
        .flatMap((turn) => turn.included)
        .map(({ path, text }) => [path, text]),
    ),
    texts: { prompt: prompt?.text, system: system?.text, tools: settings.tools && tools },
    place: main && { file: main.file, line: main.line },
    variables,
    questionVariables,
    singleBraces: turns.flatMap(({ singleBraces }) => singleBraces),
    optional: [
      ...withDefaults(turns).map(({ name }) => fieldKey(name)),
      ...turns.flatMap(({ template }) => template.optional ?? []),
    ],
    model,
    maxTokens,
    effort,
    parameters: promptFile?.parameters,
    shipped: isFromSource && shippedParts(turns, promptFile?.overridable ?? [], inForce),
    outputSchema: promptFile?.outputSchema,
    defaults: promptFile?.defaults ?? new Map(),
    testData: promptFile?.testData ?? [],
    toolSet,
    partsFor: (testCase, remark) => requestParts(parts, testCase, remark),
    render(testCase, scope) {
      const rendered = [
        ...requestParts(parts, testCase).system,
        ...turns.map((turn) => renderTurn(turn, testCase, scope)),
      ]
      const printsConversation = FIELD_ALIASES.messages.some(
        (key) => variables.includes(key) && Array.isArray(scope(key)),
      )
      return printsConversation ? rendered : withOwnMessages(rendered, testCase, questionVariables)
    },
  }
}

async function loadPart(
  files: Files,
  config: Config,
  key: 'prompt' | 'system',
  warn: Warn,
): Promise<Part | undefined> {
  const written = await readWritten(files, config, key, warn)
  if (!written) return undefined
  const sent = await Promise.all(
    withoutClosingTurn(written.turns).map((turn) =>
      withInlinedFiles(turn, files, { file: written.file, line: turn.line }),
    ),
  )
  const notes = sent.length < written.turns.length ? [CLOSING_TURN_NOTE] : []
  const turns = await compileTurns(files, { ...written, turns: sent }, config)
  notes.push(...untestedCodeNotes(turns.flatMap(({ fromSource }) => fromSource)))
  for (const note of [...written.notApplied, ...notes]) warn(`${config.settings[key]}: ${note}`)
  const included = turns
    .flatMap((turn) => turn.included)
    .map(({ path, text }) => `\n[include ${path}]\n${text}`)
  const defaults = withDefaults(turns).map(({ name, fallback }) => `\n[default of ${name}]\n${fallback}`)
  const images = sent
    .filter((turn) => !written.turns.includes(turn))
    .map(({ blocks }) => `\n[files ${shortDigest(blocks)}]`)
  return { written, turns, text: [written.text, ...new Set([...included, ...defaults, ...images])].join('') }
}

function shippedParts(
  turns: CompiledTurn[],
  overridable: Overridable[],
  inForce: Record<Overridable['name'], unknown>,
): Map<string, Shipped> {
  const shipped = new Map<string, Shipped>()
  for (const { name, value, digest } of overridable)
    shipped.set(`the call's ${name}`, {
      digest,
      isSent: value !== undefined && isDeepStrictEqual(value, inForce[name]),
    })
  const made = turns.flatMap(({ fromSource }) => fromSource).filter(({ code }) => code?.().isInput === false)
  // Quotes and spaces in an expression are only its layout.
  const nameOf = ({ name }: Variable): string => oneLine(name.replace(/\s/g, '').replaceAll("'", '"'), 60)
  for (const [name, alike] of groupBy(made, (variable) => [nameOf(variable)])) {
    const digests = new Set(alike.flatMap(({ code }) => code?.().digest ?? []))
    shipped.set(`the code for ${name}`, { digest: [...digests].toSorted().join(), isSent: false })
  }
  return shipped
}

function withDefaults(turns: CompiledTurn[]): Variable[] {
  return turns.flatMap(({ fromSource }) => fromSource).filter(({ fallback }) => fallback !== undefined)
}

/**
 * A case's conversation follows the prompt's opening turns. If the prompt's last turn prints the last question, it
 * is sent in its place. If it prints other fields, it is the next question.
 */
function withOwnMessages(rendered: Message[], testCase: Case, questionVariables: string[]): Message[] {
  const { messages: own } = testCase
  if (!own) return rendered
  const [opening, last] = [rendered.slice(0, -1), rendered.at(-1)]
  const printed = printedValues(testCase, questionVariables)
  if (!last || printed.length === 0) return [...rendered, ...withoutClosingTurn(own)]
  return printsQuestion(printed, own)
    ? [...opening, ...withLastQuestion(withoutClosingTurn(own), last)]
    : [...opening, ...own, last]
}

function renderTurn({ role, template }: CompiledTurn, testCase: Case, scope: Scope): Message {
  try {
    const content = template.render(scope, isTableFile(testCase.place.file))
    return typeof content === 'string' ? { role, content } : messageOfBlocks(role, content)
  } catch (error) {
    if (!(error instanceof MissingVariable || error instanceof UnusableValue)) throw error
    const uses = `the prompt uses ${error.placeholder} (${describePlace(error.place)})`
    if (error instanceof UnusableValue) throw badInput(`${uses}, but ${error.message}.`, testCase.place)
    throw badInput(
      `${uses}, but this case has no "${error.variable}". ${describeFields(testCase.fields)}${error.remedy ? ` ${error.remedy}` : ''}`,
      testCase.place,
    )
  }
}
