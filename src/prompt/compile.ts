import path from 'node:path'
import type { Files } from '../input/files.js'
import { asText, fieldKey } from '../input/values.js'
import type { Config } from '../settings/config.js'
import { mediaTypeOfBase64 } from '../suite/attachments/identify.js'
import { messageOfBlocks, type Message } from '../suite/messages.js'
import { sourceOfUrl } from '../suite/read-transcript.js'
import type { Block, Role } from '../suite/transcript.js'
import { loadJinja, type Jinja } from '../template/jinja/template.js'
import { hasHandlebarsSection } from '../template/jinja/tokens.js'
import {
  hasPythonPlaceholder,
  pythonTemplate,
  singleBracesIn,
  type SingleBraces,
} from '../template/python.js'
import { MissingVariable, pathSteps, PLAIN_PATH, valueAtPath } from '../template/template.js'
import type { Origin, Scope, Template } from '../template/template.js'
import type { WrittenTurn } from './prompt-file.js'
import type { WrittenPrompt } from './read.js'
import { Refusal, refuse, Text, type Variable } from './source/reading.js'

/** One string of a turn. */
export interface Compiled extends Template, Partial<Pick<Jinja, 'optional' | 'included'>> {
  /** Its variables, if source code builds it. */
  fromSource?: Variable[]
  /** Empty when the style is set, which says that they are text. */
  singleBraces?: SingleBraces[]
}

export interface CompiledTurn {
  role: Role
  templates: Compiled[]
  render: Template<Message>['render']
}

type Render = (scope: Scope, isTable: boolean) => unknown

export async function compileTurns(
  files: Files,
  written: WrittenPrompt,
  { settings }: Config,
): Promise<CompiledTurn[]> {
  const { turns, file } = written
  const style = written.template ?? settings.template
  const isJinja = style ? style === 'jinja' : hasJinjaTag(turns.map(({ content }) => content).join('\n'))
  const mapped = [...Object.keys(settings.fields ?? {}), ...(settings.vars?.keys() ?? [])].map(fieldKey)

  async function compileTurn({ role, content, blocks, line, built }: WrittenTurn): Promise<CompiledTurn> {
    const place = { file, line }
    const templates: Compiled[] = []

    async function templateOf(text: string | Text, asJinja: boolean): Promise<Compiled> {
      if (text instanceof Text) {
        refuseImported(text, role, file)
        return builtTemplate(text, place, mapped, written.found === 'string')
      }
      if (!asJinja) return pythonTemplate(text, place)
      return {
        ...(await loadJinja(files, text, place)),
        singleBraces: style ? [] : singleBracesIn(text, place),
      }
    }

    async function compileText(text: string | Text, asJinja = isJinja): Promise<Render> {
      const template = await templateOf(text, asJinja)
      templates.push(template)
      return template.render
    }

    /** A part of the blocks. `isText` is true for the string of a text block. */
    async function compilePart(value: unknown, isText = false): Promise<Render> {
      if (value instanceof Text) return compileText(value)
      if (typeof value === 'string' && !built) {
        if (isText) return compileText(value)
        // Outside a text block, braces are more often JSON than a template.
        if (style !== 'python' && hasJinjaTag(value)) return compileText(value, true)
        if (!isJinja && hasPythonPlaceholder(value)) return compileText(value)
      }
      // The API checks a thinking block against its signature.
      if (typeof value !== 'object' || value === null || 'signature' in value) return () => value
      const members: [string, Render][] = []
      for (const [key, item] of Object.entries(value))
        members.push([key, await compilePart(item, key === 'text' && blocks?.includes(value as Block))])
      if (Array.isArray(value)) return (...given) => members.map(([, render]) => render(...given))
      return (...given) => Object.fromEntries(members.map(([key, render]) => [key, render(...given)]))
    }

    if (built) refuseComputedMessage(built, file)
    const fill = await (blocks ? compilePart(blocks) : compileText(built ?? content))
    function render(scope: Scope, isTable: boolean): Message {
      const filled = fill(scope, isTable) as string | Block[]
      return typeof filled === 'string'
        ? { role, content: filled }
        : messageOfBlocks(role, filled.map(withFilledSource))
    }
    return { role, templates, render }
  }

  return Promise.all(turns.map(compileTurn))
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

/**
 * A string that source code builds. `mapped` has the keys of `fields` and `vars`, which can name a whole path.
 * It is not a template here, though code in another file may fill one that `isOutsideCall`.
 */
function builtTemplate(text: Text, place: Origin, mapped: string[], isOutsideCall: boolean): Compiled {
  const stepsOf = ({ name }: Variable): string[] =>
    PLAIN_PATH.test(name) && !mapped.includes(fieldKey(name)) ? pathSteps(name) : [name]
  const variables = text.variables.map((variable) => fieldKey(stepsOf(variable)[0] ?? ''))
  const placeholders = [...text.fill(() => '\n').matchAll(/\{\{? *([\p{L}_][\p{L}\p{N}_]*) *\}\}?/gu)]
    .map(([typed, name = '']) => ({ typed, key: fieldKey(name) }))
    // Every case has an id, and a URL such as /orders/{id} is not about it.
    .filter(({ key }) => isOutsideCall && key !== 'id' && !variables.includes(key))

  function render(scope: Scope): string {
    const { typed } = placeholders.find(({ key }) => scope(key) !== undefined) ?? {}
    if (typed) throw new Refusal(`${typed} names a field, and is in a string that has other variables`, place)
    return text.fill((variable) => {
      const value = valueAtPath(scope, stepsOf(variable)) ?? variable.fallback
      if (value !== undefined) return asText(value)
      const { name, line } = variable
      const remedy = `To fill it from a field, add to dualgrade.yml: fields: {${JSON.stringify(name)}: your_field}. To have your code compute it, use "function".`
      throw new MissingVariable(`{${name}}`, stepsOf(variable).join('.'), { ...place, line }, remedy)
    })
  }
  return { variables, fromSource: text.variables, render }
}

/** With a case's value in its place, no edit to the other file would be tested. */
function refuseImported(text: Text, role: Role, file: string): void {
  for (const { name, line, code } of text.variables) {
    const imported = code?.().imported
    if (!imported) continue
    const isSystem = role === 'system' && text.shown.trim() === `{${name}}`
    const remedy = `Set "system: ${referenceTo(imported, file)}", or test it with "function".`
    refuse({ name, place: { file, line } }, 'comes from another file', isSystem ? remedy : undefined)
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
