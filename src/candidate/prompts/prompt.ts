import { badInput, describePlace } from '../../input/faults.js'
import { readText, type Files } from '../../input/files.js'
import type { Fields } from '../../input/values.js'
import type { Config } from '../../settings/config.js'
import { describeFields, FIELD_ALIASES, type Case } from '../../suite/case.js'
import type { Warn } from '../../suite/cases.js'
import type { Row } from '../../suite/datasets/row.js'
import { CLOSING_TURN_NOTE, withoutClosingTurn, type Message, type Role } from '../../suite/messages.js'
import { jinjaTemplate } from './jinja.js'
import { readPromptFile, type Turn } from './prompt-file.js'
import { hasPythonPlaceholder, pythonTemplate } from './python.js'
import { MissingVariable, type Scope, type Template } from './template.js'

/** The prompt and system prompt, ready to render, with the model that they are for. */
export interface Prompt {
  /** The text of the files, joined. The history's fingerprint is made from it. */
  source: string
  /** The same with the system prompt under its own heading, for showing what changed. */
  display: string
  variables: string[]
  model: string
  maxTokens: number
  effort: Config['settings']['effort']
  outputSchema: Record<string, unknown> | undefined
  defaults: Fields
  testData: Row[]
  render(testCase: Case, scope: Scope): Message[]
}

interface CompiledTurn {
  role: Role
  file: string
  template: Template
}

export async function loadPrompt(files: Files, config: Config, warn: Warn): Promise<Prompt> {
  const { settings, given, fromFile } = config
  const read = async (key: 'prompt' | 'system'): Promise<string> =>
    settings[key] ? readText(files, settings[key], config.placeOf(key)) : ''
  const [promptText, systemText] = await Promise.all([read('prompt'), read('system')])

  if (settings.prompt && !promptText.trim())
    throw badInput('the prompt is empty. Write one, with a placeholder such as {{task}}.', {
      file: settings.prompt,
      line: 1,
    })

  const turns: CompiledTurn[] = []
  if (settings.system) {
    turns.push(
      ...(await compile(
        [{ role: 'system', content: systemText, line: 1 }],
        settings.system,
        settings.template,
      )),
    )
  }
  const promptFile = settings.prompt ? readPromptFile(promptText, settings.prompt) : undefined
  if (settings.prompt && promptFile) {
    const sent = withoutClosingTurn(promptFile.turns)
    const notes = sent.length < promptFile.turns.length ? [CLOSING_TURN_NOTE] : []
    for (const note of [...promptFile.notApplied, ...notes]) warn(`${settings.prompt}: ${note}`)
    turns.push(...(await compile(sent, settings.prompt, settings.template)))
  }

  const variables = [...new Set(turns.flatMap(({ template }) => template.variables))].toSorted()
  const chosen = { ...fromFile, ...given }
  return {
    source: settings.system ? `${systemText.trimEnd()}\n\n${promptText}` : promptText,
    display: settings.system ? `[system]\n${systemText.trimEnd()}\n\n[prompt]\n${promptText}` : promptText,
    variables,
    model: chosen.model ?? promptFile?.model ?? settings.model,
    maxTokens: chosen.maxTokens ?? promptFile?.maxTokens ?? settings.maxTokens,
    effort: settings.effort,
    outputSchema: promptFile?.outputSchema,
    defaults: promptFile?.defaults ?? new Map(),
    testData: promptFile?.testData ?? [],
    render(testCase, scope) {
      const rendered = turns.map((turn) => ({ role: turn.role, content: renderTurn(turn, testCase, scope) }))
      const printsConversation = FIELD_ALIASES.messages.some(
        (key) => variables.includes(key) && Array.isArray(scope(key)),
      )
      return printsConversation
        ? rendered
        : withOwnMessages(rendered, testCase.messages ?? [], variables.length > 0)
    },
  }
}

/** A case's conversation follows the prompt's opening turns. A prompt with a user turn words the last question. */
function withOwnMessages(rendered: Message[], own: Message[], usesFields: boolean): Message[] {
  const last = rendered.at(-1)
  if (last?.role !== 'user' || !usesFields) return [...rendered, ...own]
  return [...rendered.slice(0, -1), ...own.slice(0, -1), last]
}

function renderTurn({ template, file }: CompiledTurn, testCase: Case, scope: Scope): string {
  try {
    return template.render(scope)
  } catch (error) {
    if (!(error instanceof MissingVariable)) throw error
    const uses = `the prompt uses ${error.placeholder} (${describePlace({ file, line: error.line })})`
    throw badInput(
      `${uses}, but this case has no "${error.variable}". ${describeFields(testCase.fields)}`,
      testCase.place,
    )
  }
}

async function compile(
  turns: Turn[],
  file: string,
  style: 'jinja' | 'python' | undefined,
): Promise<CompiledTurn[]> {
  const isJinja = style ? style === 'jinja' : hasJinjaTag(turns.map(({ content }) => content).join('\n'))
  return Promise.all(
    turns.map(async ({ role, content, line }) => ({
      role,
      file,
      template: isJinja
        ? await jinjaTemplate(content, { file, line })
        : pythonTemplate(content, { file, line }),
    })),
  )
}

/** `{{ name ...` and `{% word` open Jinja tags. `{{"key": 1}}` and `{{key: 1}}` are Python's doubled braces. */
function hasJinjaTag(source: string): boolean {
  if (/\{%[-+]?\s*[a-z]|\{\{[-+]?\s*[\p{L}_][^{}:]*\}\}|\{#.*?#\}/su.test(source)) return true
  return (
    /\{\{[^{}]*\}\}/.test(source) && !hasPythonPlaceholder(source) && /\{\{[-+]?\s*[\p{L}_(]/u.test(source)
  )
}
