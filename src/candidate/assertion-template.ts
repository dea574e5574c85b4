import { badInput, faultsOf } from '../input/faults.js'
import type { CompileTemplate } from '../suite/promptfoo/fill.js'
import { jinjaTemplate } from './prompts/jinja/template.js'
import { MissingVariable } from './prompts/template.js'

/** The value of a promptfoo assertion is a Jinja template, as a prompt is. */
export const assertionTemplate: CompileTemplate = async (source, { file, line = 1 }) => {
  const places = source.split('\n').map(() => ({ file, line }))
  const template = await jinjaTemplate({ source, places, included: [] }).catch((error: unknown) => {
    // The engine's own advice is about prompts.
    faultsOf(error)
    throw badInput('its value is not valid Jinja. Put literal braces between {% raw %} and {% endraw %}.')
  })
  return {
    variables: template.variables,
    render(scope) {
      try {
        return template.render(scope)
      } catch (error) {
        if (!(error instanceof MissingVariable)) throw error
        throw badInput(`its value uses "${error.variable}", which the case lacks. Add it to vars.`)
      }
    },
  }
}
