// The renderer is our own because no library renders as Jinja2 does. Of 393 generated templates, minijinja got 173
// right, @huggingface/jinja 86 and nunjucks 70. Jinja2 in Pyodide got all, but costs 1.4 s and 100 MB, and a
// template could then run code. The renderer gets fixes, and no new syntax.
import { badInput } from '../../input/faults.js'
import { decodeText, resolveFrom, type Files } from '../../input/files.js'
import { unpackCell } from '../../input/json.js'
import { fieldKey, type Value } from '../../input/values.js'
import type { Origin, Template } from '../template.js'
import { asField, markFromCase, type Data } from './data.js'
import { Frame } from './frame.js'
import { resetSteps } from './limits.js'
import { Names } from './names.js'
import { parseUpTo, type Block, type Render } from './statements.js'
import { Tag, tokenize } from './tokens.js'

const MAX_INCLUDES = 200

export interface Jinja extends Template {
  /** The keys of the names that it may set itself. */
  optional: string[]
  /** Each path is as its tag has it, which is the same from any working folder. */
  included: { path: string; text: string }[]
}

/** A Jinja template with its includes. It works on plain data, so rendering can neither run code nor read files. */
export async function loadJinja(files: Files, template: string, start: Origin): Promise<Jinja> {
  const included: Jinja['included'] = []

  /** `chain` has the files that led here. */
  async function parse(source: string, origin: Origin, names: Names, chain: string[]): Promise<Render> {
    const include: Block['include'] = async (path, isOptional, place, inner) => {
      const beside = resolveFrom(origin.file, path)
      const own = await files.read(beside)
      // Jinja2's loader reads every path from one folder, usually that of the top template.
      const file = own ? beside : resolveFrom(start.file, path)
      if (chain.includes(file))
        throw badInput(`the includes form a circle: ${[...chain, file].join(' > ')}. Remove one.`, place)
      const bytes = own ?? (await files.read(file))
      if (!bytes && !isOptional)
        throw badInput(
          `there is no file ${[...new Set([beside, file])].join(' or ')} to include. Its path is relative to this template, or to the top one.`,
          place,
        )
      const text = bytes ? decodeText(bytes, file) : ''
      if (included.push({ path, text }) > MAX_INCLUDES)
        throw badInput(`a prompt may include ${MAX_INCLUDES} files at most. Join some.`, place)
      // Jinja drops a file's last line end.
      return parse(text.replace(/\n$/, ''), { file, line: 1 }, inner, [...chain, file])
    }
    const block = { pieces: tokenize(source, origin), names, isInLoop: false, include }
    return (await parseUpTo(block, new Tag(origin, ''), []))[0]
  }

  const top = new Names()
  const body = await parse(template, start, top, [start.file])
  const { variables, optional, structured } = top.ofTemplate()
  // Many cases can share one long list, so each name keeps the last that was parsed.
  const lastParsed = new Map<string, { typed: string; data: Data }>()

  function dataOf(key: string, value: Value | undefined, isTable: boolean): Data | undefined {
    if (value === undefined) return undefined
    if (typeof value !== 'string' || !(structured.includes(key) || (isTable && /^\s*\[/.test(value))))
      return asField(markFromCase(value), isTable)
    if (lastParsed.get(key)?.typed !== value)
      lastParsed.set(key, { typed: value, data: asField(markFromCase(unpackCell(value) as Data, value)) })
    return lastParsed.get(key)?.data
  }

  return {
    variables,
    optional,
    included,
    render(scope, isTable) {
      const fields = new Map<string, Data | undefined>()
      function field(name: string): Data | undefined {
        if (!fields.has(name)) fields.set(name, dataOf(fieldKey(name), scope(fieldKey(name)), isTable))
        return fields.get(name)
      }
      resetSteps()
      return body(new Frame({ scope, field, isEscaping: false }))
    },
  }
}
