import { modelOnProvider } from '../../claude/providers/model-ids.js'
import { badInput, describePlace, type Place } from '../../input/faults.js'
import { type Files } from '../../input/files.js'
import { fieldKey, type Fields } from '../../input/values.js'
import type { Config } from '../../settings/config.js'
import type { Remark } from '../../suite/blocks.js'
import { describeFields, FIELD_ALIASES, type Case } from '../../suite/case.js'
import type { Warn } from '../../suite/cases.js'
import { messageOfBlocks, withLastQuestion } from '../../suite/conversation.js'
import { isTableFile } from '../../suite/datasets/read.js'
import type { Row } from '../../suite/datasets/row.js'
import { CLOSING_TURN_NOTE, withoutClosingTurn, type Message, type Role } from '../../suite/messages.js'
import type { ToolSet } from '../../suite/tools.js'
import type { Text, Variable } from '../source/text.js'
import { blockTemplate, type BlockTemplate } from './block-template.js'
import { builtTemplate, refuseComputedMessage, untestedCodeNotes } from './built.js'
import { parseWithIncludes, type Included } from './includes.js'
import { hasHandlebarsSection } from './jinja/handlebars.js'
import { jinjaTemplate } from './jinja/template.js'
import { requestParts, type RequestParts } from './logged-request.js'
import { hasPythonPlaceholder, pythonTemplate } from './python.js'
import { readWritten, type WrittenPrompt } from './read.js'
import { MissingVariable, UnusableValue, type Scope, type Template } from './template.js'
import { describeTools, forModel, loadTools } from './tools.js'

/** The prompt and system prompt, ready to render, with the model that they are for. */
export interface Prompt {
  /** The text of the files, joined. The history's fingerprint is made from it. */
  source: string
  /** The same with the system prompt under its own heading, for showing what changed. */
  display: string
  /** Where the prompt is written, or else the system prompt. Unlike the setting, it has no `#NAME`. */
  place: Place | undefined
  variables: string[]
  /** The variables that have a default in the source, or that a template may set itself. */
  optional: string[]
  model: string
  maxTokens: number
  effort: Config['settings']['effort']
  outputSchema: Record<string, unknown> | undefined
  defaults: Fields
  testData: Row[]
  toolSet: ToolSet | undefined
  render(testCase: Case, scope: Scope): Message[]
  partsFor: (testCase: Case, remark?: Remark) => RequestParts
}

interface CompiledTurn {
  role: Role
  template: Template | BlockTemplate
  included: Included[]
  /** The variables of the strings that source code builds. */
  fromSource: Variable[]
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
  const chosen = { ...fromFile, ...given }
  const model = chosen.model ?? modelOnProvider(promptFile?.model, settings.provider) ?? settings.model
  const written = await loadTools(files, config, promptFile?.toolSet, warn)
  const toolSet = forModel(written, model, (note) => warn(`${written?.place.file}: ${note}`))
  const tools = describeTools(written)
  const hasSystem = turns.some(({ role }) => role === 'system')
  const parts = { hasSystem, variables, model, toolSet, cacheControl: promptFile?.cacheControl }
  return {
    source: (system ? `${system.text.trimEnd()}\n\n${promptText}` : promptText) + tools,
    display:
      (system ? `[system]\n${system.text.trimEnd()}\n\n[prompt]\n${promptText}` : promptText) +
      (settings.tools ? tools : ''),
    place: main && { file: main.file, line: main.line },
    variables,
    optional: [
      ...withDefaults(turns).map(({ name }) => fieldKey(name)),
      ...turns.flatMap(({ template }) => template.optional ?? []),
    ],
    model,
    maxTokens: chosen.maxTokens ?? promptFile?.maxTokens ?? settings.maxTokens,
    effort: settings.effort,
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
      return printsConversation
        ? rendered
        : withOwnMessages(rendered, testCase.messages ?? [], variables.length > 0)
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
  const sent = withoutClosingTurn(written.turns)
  const notes = sent.length < written.turns.length ? [CLOSING_TURN_NOTE] : []
  const turns = await compile(files, { ...written, turns: sent }, config)
  notes.push(...untestedCodeNotes(turns.flatMap(({ fromSource }) => fromSource)))
  for (const note of [...written.notApplied, ...notes]) warn(`${config.settings[key]}: ${note}`)
  const included = turns
    .flatMap((turn) => turn.included)
    .map(({ path, text }) => `\n[include ${path}]\n${text}`)
  const defaults = withDefaults(turns).map(({ name, fallback }) => `\n[default of ${name}]\n${fallback}`)
  return { written, turns, text: [written.text, ...new Set([...included, ...defaults])].join('') }
}

function withDefaults(turns: CompiledTurn[]): Variable[] {
  return turns.flatMap(({ fromSource }) => fromSource).filter(({ fallback }) => fallback !== undefined)
}

/** A case's conversation follows the prompt's opening turns. A prompt with a user turn words the last question. */
function withOwnMessages(rendered: Message[], own: Message[], usesFields: boolean): Message[] {
  const last = rendered.at(-1)
  if (last?.role !== 'user' || !usesFields) return [...rendered, ...own]
  return [...rendered.slice(0, -1), ...withLastQuestion(own, last)]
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

async function compile(
  files: Files,
  { turns, file, template: writtenStyle }: WrittenPrompt,
  { settings }: Config,
): Promise<CompiledTurn[]> {
  const style = writtenStyle ?? settings.template
  const isJinja = style ? style === 'jinja' : hasJinjaTag(turns.map(({ content }) => content).join('\n'))
  const mapped = new Set(
    [...Object.keys(settings.fields ?? {}), ...(settings.vars?.keys() ?? [])].map(fieldKey),
  )
  return Promise.all(
    turns.map(async ({ role, content, blocks, line, built }) => {
      if (built) refuseComputedMessage(built, file)
      const included: Included[] = []
      const fromSource: Variable[] = []
      async function compileString(text: string | Text, asJinja = isJinja): Promise<Template> {
        if (typeof text !== 'string') {
          fromSource.push(...text.variables)
          return builtTemplate(text, file, mapped)
        }
        if (!asJinja) return pythonTemplate(text, { file, line })
        const parsed = await parseWithIncludes(files, text, { file, line })
        included.push(...parsed.included)
        return jinjaTemplate(parsed.body)
      }
      if (!blocks) return { role, template: await compileString(built ?? content), included, fromSource }
      // Outside a text block, braces are more often JSON than a template.
      const template = await blockTemplate(blocks, async (text, isText) => {
        if (typeof text !== 'string') return compileString(text)
        if (built) return undefined
        if (isText) return compileString(text)
        if (style !== 'python' && hasJinjaTag(text)) return compileString(text, true)
        return !isJinja && hasPythonPlaceholder(text) ? compileString(text) : undefined
      })
      return { role, template, included, fromSource }
    }),
  )
}

/** `{{ [a, b] | max }}` and `{{ "Hi " ~ name }}`: a filter, method or operator outside quotes. */
const EXPRESSION = /\{\{(?:"[^"\n]*"|'[^'\n]*'|[^{}:"'])*?(?:\|\s*[a-z]|\.[a-z]+\(| (?:[~%*+]|if) )/

/** `{{ name ...` and `{% word` open Jinja tags. `{{"key": 1}}` and `{{key: 1}}` are Python's doubled braces. */
function hasJinjaTag(source: string): boolean {
  // The Jinja parser names Handlebars, and says what to write.
  if (hasHandlebarsSection(source)) return true
  if (EXPRESSION.test(source) && !hasPythonPlaceholder(source)) return true
  if (/\{%[-+]?\s*[a-z]|\{\{[-+]?\s*[\p{L}_][^{}:]*\}\}|\{#.*?#\}/su.test(source)) return true
  return (
    /\{\{[^{}]*\}\}/.test(source) && !hasPythonPlaceholder(source) && /\{\{[-+]?\s*[\p{L}_(]/u.test(source)
  )
}
