// The renderer is our own because no library renders as Jinja2 does. Of 393 generated templates, minijinja got 173
// right, @huggingface/jinja 86 and nunjucks 70. Jinja2 in Pyodide got all, but costs 1.4 s and 100 MB, and a
// template could then run code. The renderer gets fixes, and no new syntax.
import { fieldKey } from '../../input/values.js'
import { unpackCell } from '../../input/json.js'
import type { Template, Origin } from '../template.js'
import { asField, markFromCase, type Data } from './data.js'
import { Frame } from './evaluate.js'
import { render } from './render.js'
import type { Statement, Include } from './tree.js'
import { namesUsedBy } from './variables.js'
import { badInput, type Place } from '../../input/faults.js'
import { decodeText, resolveFrom, type Files } from '../../input/files.js'
import { parseTemplate } from './parse.js'

/** A Jinja template. Its tree is interpreted over plain data, so it can neither run code nor read files. */
export function jinjaTemplate(body: Statement[]): Template {
  const { structured, ...names } = namesUsedBy(body)
  // Many cases can share one long list, so each name keeps the last that was parsed.
  const lastParsed = new Map<string, { typed: string; value: Data }>()

  function parsed(name: string, typed: string): Data {
    const last = lastParsed.get(name)
    if (last?.typed === typed) return last.value
    const value = asField(markFromCase(unpackCell(typed) as Data, typed))
    lastParsed.set(name, { typed, value })
    return value
  }

  return {
    ...names,
    render(scope, isTable) {
      const fields = new Map<string, Data | undefined>()
      function read(name: string): Data | undefined {
        const value = scope(fieldKey(name))
        if (
          typeof value === 'string' &&
          (structured.has(fieldKey(name)) || (isTable && /^\s*\[/.test(value)))
        )
          return parsed(name, value)
        return value === undefined ? undefined : asField(markFromCase(value), isTable)
      }
      const field = (name: string): Data | undefined =>
        (fields.has(name) ? fields : fields.set(name, read(name))).get(name)
      return render(body, new Frame(field), scope)
    },
  }
}

const MAX_INCLUDES = 200

export interface Included {
  /** As the tag has it, which is the same from any working folder. */
  path: string
  text: string
}

/** Parses a template, with the tree of each included file inside its tag. */
export async function loadJinja(
  files: Files,
  template: string,
  start: Origin,
): Promise<Template & { included: Included[] }> {
  const included: Included[] = []

  async function parse(source: string, origin: Origin, chain: string[]): Promise<Statement[]> {
    const { body, includes } = parseTemplate(source, origin)
    for (const include of includes) {
      const { place } = include.tag
      const { file, text } = await readIncluded(files, include, place, chain)
      if (included.push({ path: include.path, text }) > MAX_INCLUDES)
        throw badInput(`a prompt may include ${MAX_INCLUDES} files at most. Join some.`, place)
      // Jinja drops a file's last line end.
      include.body = await parse(text.replace(/\n$/, ''), { file, line: 1 }, [...chain, file])
    }
    return body
  }

  return { ...jinjaTemplate(await parse(template, start, [start.file])), included }
}

async function readIncluded(
  files: Files,
  { path, isOptional }: Include,
  place: Place,
  chain: string[],
): Promise<{ file: string; text: string }> {
  const beside = resolveFrom(place.file, path)
  const own = await files.read(beside)
  // Jinja2's loader reads every path from one folder, usually that of the top template.
  const file = own ? beside : resolveFrom(chain[0] ?? place.file, path)
  if (chain.includes(file))
    throw badInput(`the includes form a circle: ${[...chain, file].join(' > ')}. Remove one.`, place)
  const bytes = own ?? (await files.read(file))
  if (!bytes && !isOptional)
    throw badInput(
      `there is no file ${[...new Set([beside, file])].join(' or ')} to include. Its path is relative to this template, or to the top one.`,
      place,
    )
  return { file, text: bytes ? decodeText(bytes, file) : '' }
}
