import { fieldKey } from '../../../input/values.js'
import { unpackCell } from '../../../suite/datasets/json.js'
import type { Template } from '../template.js'
import { asField, markWritten, type Data } from './data.js'
import { Frame } from './evaluate.js'
import { render } from './render.js'
import type { Statement } from './tree.js'
import { variablesIn } from './variables.js'

/** A Jinja template. Its tree is interpreted over plain data, so it can neither run code nor read files. */
export function jinjaTemplate(body: Statement[]): Template {
  // Many cases can share one long list, so each name keeps the last that was parsed.
  const lastLists = new Map<string, { typed: string; value: Data }>()

  function listInCell(name: string, typed: string): Data {
    const last = lastLists.get(name)
    if (last?.typed === typed) return last.value
    const value = markWritten(unpackCell(typed) as Data, typed)
    lastLists.set(name, { typed, value })
    return value
  }

  return {
    ...variablesIn(body),
    render(scope, isTable) {
      const fields = new Map<string, Data | undefined>()
      function read(name: string): Data | undefined {
        const value = scope(fieldKey(name))
        if (isTable && typeof value === 'string' && /^\s*\[/.test(value)) return listInCell(name, value)
        return value === undefined ? undefined : asField(markWritten(value))
      }
      const field = (name: string): Data | undefined =>
        (fields.has(name) ? fields : fields.set(name, read(name))).get(name)
      return render(body, new Frame(field), scope)
    },
  }
}
