import { badInput } from '../../input/faults.js'
import { asText } from '../../input/values.js'
import { MissingVariable, UnusableValue, valueAtPath, type Scope } from '../template.js'
import { iterate, Namespace } from './builtins.js'
import {
  callable,
  describe,
  itemsOf,
  Markup,
  Missing,
  MissingError,
  printed,
  text,
  type Data,
} from './data.js'
import { argumentsOf, call, evaluate, isMet, type Frame } from './evaluate.js'
import { applyFilter } from './filters.js'
import { countCharacters, countSteps, RenderError, resetSteps } from './limits.js'
import { escape } from './text.js'
import type { Loop, Macro, Statement, Target, Written } from './tree.js'

type Jump = 'break' | 'continue' | undefined

export function render(template: Statement[], top: Frame, scope: Scope): string {
  let output = ''
  let isEscaping = false

  function write(piece: string): undefined {
    countCharacters(piece.length)
    output += piece
  }

  function print(value: Data): undefined {
    write(isEscaping && !(value instanceof Markup) ? escape(printed(value)) : printed(value))
  }

  function withEscaping(isOn: boolean, action: () => Jump): Jump {
    const outer = isEscaping
    isEscaping = isOn
    const jump = action()
    isEscaping = outer
    return jump
  }

  function capture(action: () => unknown): Data {
    const before = output
    output = ''
    action()
    const captured = output
    output = before
    return isEscaping ? new Markup(captured) : captured
  }

  function run(body: Statement[], frame: Frame): Jump {
    for (const statement of body) {
      try {
        countSteps(1)
        const jump = execute(statement, frame)
        if (jump) return jump
      } catch (error) {
        throw withPlace(error, statement.tag)
      }
    }
    return undefined
  }

  function execute(statement: Statement, frame: Frame): Jump {
    switch (statement.kind) {
      case 'text':
        return write(statement.text)
      case 'print': {
        const { field, value } = statement
        if (!field || field.names.some((name) => frame.local(name) !== undefined))
          return print(evaluate(value, frame))
        const found = valueAtPath(scope, field.steps)
        if (found === undefined) throw new MissingError(field.steps.join('.'))
        return print(asText(found))
      }
      case 'if':
        return run(isMet(statement.test, frame) ? statement.body : statement.otherwise, frame)
      case 'for':
        return runLoop(statement, evaluate(statement.items, frame), frame, 0)
      case 'set':
        return assign(statement.target, evaluate(statement.value, frame, true), frame)
      case 'capture': {
        const value = statement.filters.reduce<Data>(
          (subject, filter) => applyFilter(filter.name, subject, ...argumentsOf(filter, frame)),
          capture(() => run(statement.body, frame.inner())),
        )
        return statement.target ? assign(statement.target, value, frame) : write(text(value))
      }
      case 'with': {
        const inner = frame.inner()
        for (const [target, value] of statement.bindings) assign(target, evaluate(value, frame, true), inner)
        return run(statement.body, inner)
      }
      case 'autoescape':
        return withEscaping(isMet(statement.test, frame), () => run(statement.body, frame.inner()))
      case 'include':
        return run(statement.body, frame.inner())
      case 'macro':
        return assign(statement.name, macroOf(statement, frame), frame)
      case 'call': {
        const [positional, named] = argumentsOf(statement.call, frame)
        return write(
          text(call(statement.call, frame, positional, named.set('caller', macroOf(statement, frame)))),
        )
      }
      case 'do':
        return void evaluate(statement.value, frame)
      default:
        return statement.kind
    }
  }

  function runLoop(loop: Loop, source: Data, frame: Frame, depth: number): Jump {
    const frameFor = (item: Data): Frame => {
      const inner = frame.inner()
      assign(loop.target, item, inner)
      return inner
    }
    const passes = (item: Data): boolean => !loop.condition || isMet(loop.condition, frameFor(item))
    const recurse = ([items = null]: Data[]): Data => capture(() => runLoop(loop, items, frame, depth + 1))
    // As in Jinja2, `else` runs unless the body has once run to its end.
    let hasFinished = false
    for (const [item, state] of iterate(
      itemsOf(source),
      passes,
      depth,
      loop.isRecursive ? recurse : undefined,
    )) {
      const inner = frameFor(item)
      inner.names.set('loop', state)
      const jump = run(loop.body, inner)
      if (jump === 'break') break
      hasFinished ||= !jump
    }
    return hasFinished ? undefined : run(loop.otherwise, frame.inner())
  }

  function macroOf({ parameters, body }: Macro, frame: Frame): Data {
    const escapesBody = isEscaping
    return callable((positional, named) => {
      const [inner, others] = [frame.inner(), new Map(named)]
      inner.names.set('caller', others.get('caller') ?? new Missing('caller'))
      others.delete('caller')
      parameters.forEach(([name, fallback], index) => {
        const given = index < positional.length ? positional[index] : others.get(name)
        others.delete(name)
        if (given !== undefined) inner.names.set(name, given)
        else inner.names.set(name, fallback ? evaluate(fallback, inner) : new Missing(name))
      })
      inner.names.set('varargs', positional.slice(parameters.length)).set('kwargs', others)
      return capture(() => withEscaping(escapesBody, () => run(body, inner)))
    })
  }

  resetSteps()
  run(template, top)
  return output
}

function assign(target: Target, value: Data, frame: Frame): undefined {
  if (typeof target === 'string') frame.names.set(target, value)
  else if (Array.isArray(target)) {
    if (typeof value === 'string' && !value.startsWith('['))
      throw new RenderError(
        `${describe(value)} cannot be unpacked. For a map's keys and values, add .items()`,
      )
    const items = itemsOf(value)
    if (items.length !== target.length)
      throw new RenderError(`${describe(value)} does not have ${target.length} items to unpack`)
    target.forEach((part, index) => assign(part, items[index] as Data, frame))
  } else {
    const namespace = frame.local(target.namespace)
    if (!(namespace instanceof Namespace))
      throw new RenderError(`${target.namespace} must be made with namespace()`, 'template')
    namespace.values.set(target.name, value)
  }
}

/** Adds the place of the innermost tag to an error. */
function withPlace(error: unknown, { typed, place }: Written): unknown {
  if (error instanceof MissingError) return new MissingVariable(typed, error.variable, place)
  if (error instanceof RenderError && error.kind === 'case')
    return new UnusableValue(typed, error.message, place)
  if (error instanceof RenderError) return badInput(`the prompt cannot be rendered: ${error.message}.`, place)
  if (error instanceof RangeError)
    return badInput('the prompt cannot be rendered: it nests too deeply, or makes too large a value.', place)
  return error
}
