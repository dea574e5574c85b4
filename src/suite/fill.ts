import { badInput, faultsOf, type Place } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { isBlank, type Fields, type Value } from '../input/values.js'
import { loadJinja } from '../template/jinja/template.js'
import { MissingVariable, UnusableValue, type Template } from '../template/template.js'
import { readReference } from './attachments/identify.js'
import { contentOf, referenceIn } from './attachments/references.js'
import { isTableFile } from './datasets/read.js'

export type FillTemplate = (source: string, fields: Fields, place: Place) => Promise<string>

/** An assertion, or a criterion or check of the settings, is a Jinja template. It is filled from a case's fields, then from the suite's `vars`. */
export function templateFiller(files: Files, vars: Fields): FillTemplate {
  const templates = new Map<string, Promise<Template>>()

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
    try {
      return template.render((key) => values.get(key), isTableFile(place.file))
    } catch (error) {
      if (error instanceof UnusableValue)
        throw badInput(`its value uses ${error.placeholder}, but ${error.message}.`)
      if (!(error instanceof MissingVariable)) throw error
      throw badInput(`its value uses "${error.variable}", which the case lacks. Add it to vars.`)
    }
  }
}

function compile(files: Files, source: string, { file, line = 1 }: Place): Promise<Template> {
  return loadJinja(files, source, { file, line }).catch((error: unknown) => {
    // The parser's own advice is about prompts.
    faultsOf(error)
    throw badInput('its value is not valid Jinja. Put literal braces between {% raw %} and {% endraw %}.')
  })
}
