import type { Data, Named } from './data.js'
import { RenderError } from './limits.js'

/** A filter, test or method: what it is applied to, and its arguments. */
export type Operation<Subject = Data> = (subject: Subject, positional: Data[], named: Named) => Data

/**
 * Binds arguments as Python does. `parameters` has their names, with `?` after an optional one.
 * `run` gives each a default, which also spares a check for undefined on the required ones.
 */
export function takes<Subject = Data>(
  parameters: string,
  run: (subject: Subject, ...values: (Data | undefined)[]) => Data,
): Operation<Subject> {
  const typed = parameters.split(' ').filter(Boolean)
  const names = typed.map((name) => name.replace('?', ''))
  return (subject, positional, named) => {
    const values = names.map((name, index) =>
      index < positional.length ? positional[index] : named.get(name),
    )
    if (
      positional.length > names.length ||
      [...named.keys()].some((name) => names.indexOf(name) < positional.length) ||
      values.some((value, index) => value === undefined && !typed[index]?.endsWith('?'))
    )
      throw new RenderError(`the arguments do not fit (${names.join(', ')})`, 'template')
    return run(subject, ...values)
  }
}

/** Looks in own properties only, so that `constructor` is no filter. */
export function operationIn<Subject>(
  table: Record<string, Operation<Subject>>,
  name: string,
  kind: string,
): Operation<Subject> {
  const operation = Object.hasOwn(table, name) ? table[name] : undefined
  if (operation) return operation
  throw new RenderError(`the ${kind} "${name}" is unknown or not supported`, 'template')
}
