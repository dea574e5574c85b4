import { isDeepStrictEqual } from 'node:util'
import { modelOnProvider } from '../claude/models.js'
import { shortDigest } from '../input/digest.js'
import { badInput, describePlace, type Place } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { fieldKey } from '../input/values.js'
import { listOf, oneLine } from '../input/words.js'
import type { Config } from '../settings/config.js'
import { withInlinedFiles } from '../suite/attachments/blocks.js'
import type { SingleBraces } from '../template/python.js'
import { printedValues, type Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { isTableFile } from '../suite/datasets/read.js'
import { describeFields, FIELD_ALIASES } from '../suite/fields.js'
import {
  CLOSING_TURN_NOTE,
  printsQuestion,
  withLastQuestion,
  withoutClosingTurn,
  type Message,
} from '../suite/messages.js'
import type { Remark } from '../suite/read-transcript.js'
import type { Overridable, PromptContent } from './prompt-file.js'
import type { Variable } from './source/reading.js'
import { compileTurns, type Compiled, type CompiledTurn } from './compile.js'
import { requestParts, type RequestParts } from './logged-request.js'
import { readWritten, type Key, type WrittenPrompt } from './read.js'
import { MissingVariable, UnusableValue, type Scope } from '../template/template.js'
import { describeTools, toolSetForModel, loadTools } from './tools.js'

/** A value or piece of code of the application. A change to one that is not sent cannot be measured. */
export interface Shipped {
  digest: string
  isSent: boolean
}

/** The prompt and system prompt, ready to render, with the model that they are for. */
export interface Prompt
  extends
    Pick<PromptContent, 'effort' | 'parameters' | 'outputSchema' | 'toolSet'>,
    Required<Pick<PromptContent, 'model' | 'maxTokens' | 'defaults' | 'testData'>> {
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
  /** By the name that a user is told. Undefined unless it is read from source code. */
  shipped: Map<string, Shipped> | undefined
  render(testCase: Case, scope: Scope): Message[]
  partsFor: (testCase: Case, remark?: Remark) => RequestParts
}

/** The prompt or the system prompt. Its `text` has the files that it includes, and its parameters' defaults. */
type Part = Omit<WrittenPrompt, 'turns'> & { turns: CompiledTurn[]; written: WrittenPrompt }

export async function loadPrompt(files: Files, config: Config, warn: Warn): Promise<Prompt> {
  const { settings } = config
  const prompt = await loadPart(files, config, 'prompt', warn)
  const system = await loadPart(files, config, 'system', warn)
  const turns = [...(system?.turns ?? []), ...(prompt?.turns ?? [])]
  const [main, last, text] = [prompt ?? system, turns.at(-1), prompt?.text ?? '']
  const fromSource = all(turns, 'fromSource')
  const variables = [...new Set(all(turns, 'variables'))].toSorted()
  const questionVariables = last?.role === 'user' ? all([last], 'variables') : []

  const chosen = { ...config.fromFile, ...config.given }
  const model = chosen.model ?? modelOnProvider(prompt?.model, settings.provider) ?? settings.model
  const maxTokens = chosen.maxTokens ?? prompt?.maxTokens ?? settings.maxTokens
  const effort = settings.effort ?? prompt?.effort
  const writtenTools = await loadTools(files, config, prompt?.toolSet, warn)
  const toolSet = toolSetForModel(writtenTools, model, (note) => warn(`${writtenTools?.place.file}: ${note}`))
  const tools = describeTools(writtenTools)
  const hasSystem = turns.some(({ role }) => role === 'system')
  const parts = { hasSystem, variables, model, toolSet, cacheControl: prompt?.cacheControl }
  const ownSystem = prompt?.written.turns.find(({ role }) => role === 'system')?.content
  const inForce = {
    model: chosen.model ?? prompt?.model,
    max_tokens: maxTokens,
    effort,
    system: (system?.written.text ?? ownSystem)?.trim(),
    tools: toolSet?.tools,
    tool_choice: toolSet?.choice,
  }
  const included = all([...(prompt?.turns ?? []), ...(system?.turns ?? [])], 'included')
  const display = system ? `[system]\n${system.text.trimEnd()}\n\n[prompt]\n${text}` : text
  return {
    source: (system ? `${system.text.trimEnd()}\n\n${text}` : text) + tools,
    display: settings.tools ? display + tools : display,
    included: new Map(included.map((file) => [file.path, file.text])),
    texts: { prompt: prompt?.text, system: system?.text, tools: settings.tools && tools },
    place: main && { file: main.file, line: main.line },
    variables,
    questionVariables,
    singleBraces: all(turns, 'singleBraces'),
    optional: [...fromSource.filter(hasDefault).map(({ name }) => fieldKey(name)), ...all(turns, 'optional')],
    model,
    maxTokens,
    effort,
    parameters: prompt?.parameters,
    shipped: (prompt?.found ?? system?.found) && shippedParts(fromSource, prompt?.overridable ?? [], inForce),
    outputSchema: prompt?.outputSchema,
    defaults: prompt?.defaults ?? new Map(),
    testData: prompt?.testData ?? [],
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

async function loadPart(files: Files, config: Config, key: Key, warn: Warn): Promise<Part | undefined> {
  const notes = new Set<string>()
  const written = await readWritten(files, config, key, (note) => notes.add(note))
  if (!written) return undefined
  const sent = await Promise.all(
    withoutClosingTurn(written.turns).map((turn) =>
      withInlinedFiles(turn, files, { file: written.file, line: turn.line }),
    ),
  )
  if (sent.length < written.turns.length) notes.add(CLOSING_TURN_NOTE)
  const turns = await compileTurns(files, { ...written, turns: sent }, config)
  const fromSource = all(turns, 'fromSource')
  const made = fromSource
    .filter(({ madeAt }) => madeAt)
    .map(({ name, madeAt }) => `${oneLine(name, 60)} (line ${madeAt})`)
  if (made.length > 0)
    notes.add(
      `the case's value is sent in place of what your code makes for ${listOf([...new Set(made)])}. That code is not under test, so a change to it is unmeasured, or unseen if it is in another file. To test it, use "function".`,
    )
  for (const note of notes) warn(`${config.settings[key]}: ${note}`)

  const additions = new Set([
    ...all(turns, 'included').map(({ path, text }) => `\n[include ${path}]\n${text}`),
    ...fromSource.filter(hasDefault).map(({ name, fallback }) => `\n[default of ${name}]\n${fallback}`),
    ...sent
      .filter((turn) => !written.turns.includes(turn))
      .map(({ blocks }) => `\n[files ${shortDigest(blocks)}]`),
  ])
  return { ...written, written, turns, text: [written.text, ...additions].join('') }
}

/** One list from those of every string in these turns. */
function all<List extends Exclude<keyof Compiled, 'render'>>(
  turns: CompiledTurn[],
  list: List,
): Required<Compiled>[List] {
  return turns.flatMap(({ templates }) => templates.flatMap<unknown>((own) => own[list] ?? [])) as never
}

const hasDefault = ({ fallback }: Variable): boolean => fallback !== undefined

function shippedParts(
  variables: Variable[],
  overridable: Overridable[],
  inForce: Record<string, unknown>,
): Map<string, Shipped> {
  const shipped = new Map<string, Shipped>()
  for (const { name, value, digest } of overridable) {
    const isSent = value !== undefined && isDeepStrictEqual(value, inForce[name])
    shipped.set(`the call's ${name}`, { digest, isSent })
  }
  const made = variables.filter(({ code }) => code?.().isInput === false)
  // Quotes and spaces in an expression are only its layout.
  const nameOf = ({ name }: Variable): string => oneLine(name.replace(/\s/g, '').replaceAll("'", '"'), 60)
  for (const [name, alike] of groupBy(made, (variable) => [nameOf(variable)])) {
    const digests = new Set(alike.flatMap(({ code }) => code?.().digest ?? []))
    shipped.set(`the code for ${name}`, { digest: [...digests].toSorted().join(), isSent: false })
  }
  return shipped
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

function renderTurn(turn: CompiledTurn, testCase: Case, scope: Scope): Message {
  try {
    return turn.render(scope, isTableFile(testCase.place.file))
  } catch (error) {
    if (!(error instanceof MissingVariable || error instanceof UnusableValue)) throw error
    const uses = `the prompt uses ${error.placeholder} (${describePlace(error.place)})`
    if (error instanceof UnusableValue) throw badInput(`${uses}, but ${error.message}.`, testCase.place)
    const advice = describeFields(testCase.fields) + (error.remedy ? ` ${error.remedy}` : '')
    throw badInput(`${uses}, but this case has no "${error.variable}". ${advice}`, testCase.place)
  }
}
