import { fieldKey } from '../../input/values.js'
import { unpackCell } from '../../input/json.js'
import type { Template } from '../template.js'
import { asField, markFromCase, type Data } from './data.js'
import { Frame } from './evaluate.js'
import { render } from './render.js'
import type { Statement } from './tree.js'
import { namesUsedBy } from './variables.js'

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
