import path from 'node:path'
import type { Files } from '../input/files.js'
import type { Place } from '../input/faults.js'
import { fieldKey, asText } from '../input/values.js'
import type { Config } from '../settings/config.js'
import type { Role, Block } from '../suite/transcript.js'
import { Text, type Variable } from './source/text.js'
import { loadJinja, type Included } from '../template/jinja/template.js'
import { hasHandlebarsSection } from '../template/jinja/tokens.js'
import {
  hasPythonPlaceholder,
  pythonTemplate,
  singleBracesIn,
  type SingleBraces,
} from '../template/python.js'
import type { WrittenPrompt } from './read.js'
import {
  MissingVariable,
  pathSteps,
  PLAIN_PATH,
  valueAtPath,
  type Template,
  type Scope,
} from '../template/template.js'
import { mediaTypeOfBase64 } from '../suite/attachments/identify.js'
import { sourceOfUrl } from '../suite/read-transcript.js'
import { listOf, oneLine } from '../input/words.js'
import { Refusal, refuse } from './source/reading.js'

export interface CompiledTurn {
  role: Role
  template: Template<string | Block[]>
  included: Included[]
  /** The variables of the strings that source code builds. */
  fromSource: Variable[]
  /** Empty when the style is set, which says that they are text. */
  singleBraces: SingleBraces[]
}

export async function compileTurns(
  files: Files,
  { turns, file, found, template: writtenStyle }: WrittenPrompt,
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
      const singleBraces: SingleBraces[] = []
      async function compileString(text: string | Text, asJinja = isJinja): Promise<Template> {
        if (typeof text !== 'string') {
          fromSource.push(...text.variables)
          refuseImported(text, role, file)
          const template = builtTemplate(text, file, mapped)
          return found === 'string' ? refusingPlaceholders(template, text, { file, line }) : template
        }
        if (!asJinja) return pythonTemplate(text, { file, line })
        const template = await loadJinja(files, text, { file, line })
        included.push(...template.included)
        if (!style) singleBraces.push(...singleBracesIn(text, { file, line }))
        return template
      }
      if (!blocks)
        return { role, template: await compileString(built ?? content), included, fromSource, singleBraces }
      // Outside a text block, braces are more often JSON than a template.
      const template = await blockTemplate(blocks, async (text, isText) => {
        if (typeof text !== 'string') return compileString(text)
        if (built) return undefined
        if (isText) return compileString(text)
        if (style !== 'python' && hasJinjaTag(text)) return compileString(text, true)
        return !isJinja && hasPythonPlaceholder(text) ? compileString(text) : undefined
      })
      return { role, template, included, fromSource, singleBraces }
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

type Render = (scope: Scope, isTable: boolean) => unknown

/** Gives no template for a string that is sent as it is. `isText` is true for that of a text block. */
type CompileString = (value: string | Text, isText: boolean) => Promise<Template | undefined>

/** Content blocks whose strings may be templates. */
async function blockTemplate(blocks: Block[], compile: CompileString): Promise<Template<Block[]>> {
  const variables: string[] = []
  const optional: string[] = []

  async function prepare(value: unknown, isText = false): Promise<Render> {
    if (typeof value === 'string' || value instanceof Text) {
      const template = await compile(value, isText)
      variables.push(...(template?.variables ?? []))
      optional.push(...(template?.optional ?? []))
      return (scope, isTable) => template?.render(scope, isTable) ?? value
    }
    // The API checks a thinking block against its signature.
    if (typeof value !== 'object' || value === null || 'signature' in value) return () => value
    const members: [string, Render][] = []
    for (const [key, item] of Object.entries(value))
      members.push([key, await prepare(item, key === 'text' && blocks.includes(value as Block))])
    return (scope, isTable) =>
      Array.isArray(value)
        ? members.map(([, render]) => render(scope, isTable))
        : Object.fromEntries(members.map(([key, render]) => [key, render(scope, isTable)]))
  }

  const render = await prepare(blocks)
  return {
    variables,
    optional,
    render: (scope, isTable) => (render(scope, isTable) as Block[]).map(withFilledSource),
  }
}

/** A placeholder in a URL may have been filled with a `data:` URL or base64. The bytes decide the type. */
function withFilledSource(block: Block): Block {
  const { url, ...rest } = (block.source ?? {}) as Record<string, unknown>
  const isBare = typeof url === 'string' && mediaTypeOfBase64(url) !== undefined
  const source = typeof url !== 'string' ? rest : isBare ? { type: 'base64', data: url } : sourceOfUrl(url)
  const mediaType = source.type === 'base64' ? mediaTypeOfBase64(String(source.data)) : undefined
  if (!mediaType) return typeof url === 'string' ? { ...block, source } : block
  const type = mediaType === 'application/pdf' ? 'document' : 'image'
  return { ...block, type, source: { ...source, media_type: mediaType } }
}

/** A string that source code builds. `mapped` has the keys of `fields` and `vars`, which can name a whole path. */
function builtTemplate(text: Text, file: string, mapped: Set<string>): Template {
  const stepsOf = ({ name }: Variable): string[] =>
    PLAIN_PATH.test(name) && !mapped.has(fieldKey(name)) ? pathSteps(name) : [name]
  return {
    variables: text.variables.map((variable) => fieldKey(stepsOf(variable)[0] ?? '')),
    render: (scope) =>
      text.fill((variable) => {
        const value = valueAtPath(scope, stepsOf(variable)) ?? variable.fallback
        if (value !== undefined) return asText(value)
        const { name, line } = variable
        const remedy = `To fill it from a field, add to dualgrade.yml: fields: {${JSON.stringify(name)}: your_field}. To have your code compute it, use "function".`
        throw new MissingVariable(`{${name}}`, stepsOf(variable).join('.'), { file, line }, remedy)
      }),
  }
}

/** A string with variables is not a template here, though code in another file may fill it. */
function refusingPlaceholders(template: Template, text: Text, place: Place): Template {
  const placeholders = [...text.fill(() => '\n').matchAll(/\{\{? *([\p{L}_][\p{L}\p{N}_]*) *\}\}?/gu)]
    .map(([written, name = '']) => ({ written, key: fieldKey(name) }))
    // Every case has an id, and a URL such as /orders/{id} is not about it.
    .filter(({ key }) => key !== 'id' && !template.variables.includes(key))
  return {
    ...template,
    render(scope, isTable) {
      const unfilled = placeholders.find(({ key }) => scope(key) !== undefined)
      if (unfilled)
        throw new Refusal(
          `${unfilled.written} names a field, and is in a string that has other variables`,
          place,
        )
      return template.render(scope, isTable)
    },
  }
}

/** With a case's value in its place, no edit to the other file would be tested. */
function refuseImported(text: Text, role: Role, file: string): void {
  for (const { name, line, code } of text.variables) {
    const imported = code?.().imported
    if (!imported) continue
    const isSystem = role === 'system' && text.shown.trim() === `{${name}}`
    const remedy = isSystem
      ? `Set "system: ${referenceTo(imported, file)}", or test it with "function".`
      : undefined
    refuse({ name, place: { file, line } }, 'comes from another file', remedy)
  }
}

/** `prompts.py#SYSTEM` for `prompts.SYSTEM`. Imports are not followed, so it is only an example. */
function referenceTo(imported: string, file: string): string {
  const [, module = imported, name = 'NAME'] = /^(.+)\.([^./]+)$/.exec(imported) ?? []
  const extension = path.extname(file)
  const written =
    extension === '.py'
      ? module.replace(/^\.+|\./g, (dots, at) => (at > 0 ? '/' : `./${'../'.repeat(dots.length - 1)}`))
      : module.replace(/\.[cm]?[jt]sx?$/, '')
  return `${written.startsWith('.') ? path.posix.join(path.posix.dirname(file), written) : written}${extension}#${name}`
}

/** A message that is one name, whose value the program makes, has no text left to test. */
function refuseComputedMessage(text: Text, file: string): void {
  const [first] = text.variables
  if (!first?.madeAt) return
  const { name, madeAt: line } = first
  if (/^[\p{L}\p{N}_$]+$/u.test(name) && text.shown.trim() === `{${name}}`)
    throw new Refusal(`${name} is a whole message, and is computed here`, { file, line })
}

/** Names the values that the program makes, and that the case's replace. */
export function untestedCodeNotes(variables: Variable[]): string[] {
  const made = variables.flatMap(({ name, madeAt }) =>
    madeAt ? [`${oneLine(name, 60)} (line ${madeAt})`] : [],
  )
  if (made.length === 0) return []
  return [
    `the case's value is sent in place of what your code makes for ${listOf([...new Set(made)])}. That code is not under test, so a change to it is unmeasured, or unseen if it is in another file. To test it, use "function".`,
  ]
}
