import { badInput, faultsOf } from '../input/faults.js'
import { isTableFile } from '../suite/datasets/read.js'
import type { CompileTemplate } from '../suite/promptfoo/fill.js'
import { MissingVariable, UnusableValue } from '../template/template.js'
import { loadJinja } from '../template/jinja/template.js'

/** The value of a promptfoo assertion is a Jinja template, as a prompt is. */
export const assertionTemplate: CompileTemplate = async (files, source, { file, line = 1 }) => {
  const template = await loadJinja(files, source, { file, line }).catch((error: unknown) => {
    // The parser's own advice is about prompts.
    faultsOf(error)
    throw badInput('its value is not valid Jinja. Put literal braces between {% raw %} and {% endraw %}.')
  })
  return {
    variables: template.variables,
    render(scope) {
      try {
        return template.render(scope, isTableFile(file))
      } catch (error) {
        if (error instanceof UnusableValue)
          throw badInput(`its value uses ${error.placeholder}, but ${error.message}.`)
        if (!(error instanceof MissingVariable)) throw error
        throw badInput(`its value uses "${error.variable}", which the case lacks. Add it to vars.`)
      }
    },
  }
}
