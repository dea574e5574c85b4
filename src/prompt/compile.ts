import type { Files } from '../input/files.js'
import { fieldKey } from '../input/values.js'
import type { Config } from '../settings/config.js'
import type { Role } from '../suite/transcript.js'
import type { Text, Variable } from './source/text.js'
import { blockTemplate, type BlockTemplate } from './block-template.js'
import { builtTemplate, refuseComputedMessage } from './built.js'
import { parseWithIncludes, type Included } from '../template/includes.js'
import { hasHandlebarsSection } from '../template/jinja/handlebars.js'
import { jinjaTemplate } from '../template/jinja/template.js'
import { hasPythonPlaceholder, pythonTemplate } from '../template/python.js'
import type { WrittenPrompt } from './read.js'
import type { Template } from '../template/template.js'

export interface CompiledTurn {
  role: Role
  template: Template | BlockTemplate
  included: Included[]
  /** The variables of the strings that source code builds. */
  fromSource: Variable[]
}

export async function compileTurns(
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
