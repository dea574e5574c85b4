import { badInput, type Place } from '../../input/faults.js'
import type { Files } from '../../input/files.js'
import { isBlank, type Fields, type Value } from '../../input/values.js'
import { readReference } from '../attachments/read.js'
import { contentOf, referenceIn } from '../attachments/references.js'

export interface TextTemplate {
  variables: string[]
  render(scope: (key: string) => Value | undefined): string
}

/** The template engine belongs to a later layer, which passes it in. Its faults are InputErrors. */
export type CompileTemplate = (files: Files, source: string, place: Place) => Promise<TextTemplate>

export type FillTemplate = (source: string, fields: Fields, place: Place) => Promise<string>

/** Fills the templates in assertions from a case's fields, then from the suite's `vars`. */
export function templateFiller(compile: CompileTemplate, files: Files, vars: Fields): FillTemplate {
  const templates = new Map<string, Promise<TextTemplate>>()

  async function valueOf(key: string, fields: Fields, place: Place): Promise<Value | undefined> {
    const own = fields.get(key)
    if (isBlank(own)) return vars.get(key) ?? own
    const reference = referenceIn(own)
    if (!reference || reference.kind === 'absolute') return own
    const content = contentOf(await readReference(files, reference, place))
    if (typeof content === 'string') return content
    throw badInput(`its value uses "${key}", which is an image or PDF.`)
  }

  return async (source, fields, place) => {
    const cacheKey = `${place.file} ${source}`
    const compiled = templates.get(cacheKey) ?? compile(files, source, place)
    templates.set(cacheKey, compiled)
    const template = await compiled
    const values = new Map<string, Value | undefined>()
    for (const key of template.variables) values.set(key, await valueOf(key, fields, place))
    return template.render((key) => values.get(key))
  }
}
