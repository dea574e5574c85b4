import { arithmetic } from './arithmetic.js'
import { callFunction } from './builtins.js'
import {
  asField,
  Builtin,
  Cell,
  defined,
  describe,
  isTrue,
  itemsOf,
  mapOf,
  Missing,
  text,
  type Data,
  type Named,
} from './data.js'
import { applyFilter, isFilter } from './filters.js'
import { countSteps, RenderError } from './limits.js'
import { memberOf, slice } from './members.js'
import { callMethod } from './methods.js'
import { compare, keyOf } from './comparison.js'
import { applyTest } from './tests.js'
import type { Arguments, Call, Expression } from './tree.js'

/** The names that one part of a template has set. Others are looked up around it, and then in the case. */
export class Frame {
  readonly names: Named = new Map()

  constructor(
    readonly field: (name: string) => Data | undefined,
    private readonly outer?: Frame,
  ) {}

  local(name: string): Data | undefined {
    return this.names.has(name) ? this.names.get(name) : this.outer?.local(name)
  }

  inner(): Frame {
    return new Frame(this.field, this)
  }
}

export function isMet(condition: Expression, frame: Frame): boolean {
  return isTrue(evaluate(condition, frame, true))
}

/** A missing value is read as empty, such as `user.nickname`. A variable of the case must be `isOptional` for that. */
function evaluateOrEmpty(expression: Expression, frame: Frame, isOptional = false): Data {
  const value = evaluate(expression, frame, isOptional)
  const isRequired = !isOptional && expression.kind === 'name' && frame.local(expression.name) === undefined
  return value instanceof Missing && !isRequired ? new Missing(undefined) : value
}

/** Variables are optional in a condition, a choice or an assignment, and before `or` or `default`. */
export function evaluate(expression: Expression, frame: Frame, isOptional = false): Data {
  countSteps(1)
  const valueOf = (operand: Expression): Data => evaluate(operand, frame, isOptional)
  const orEmpty = (operand: Expression): Data => evaluateOrEmpty(operand, frame, isOptional)
  switch (expression.kind) {
    case 'literal':
      return expression.value
    case 'name': {
      const local = frame.local(expression.name)
      const value = local === undefined ? frame.field(expression.name) : local
      return value === undefined ? new Missing(expression.name) : value
    }
    case 'list':
      return expression.operands.map(orEmpty)
    case 'map': {
      const values = expression.operands.map(orEmpty)
      return new Map(values.flatMap((key, at) => (at % 2 ? [] : [[keyOf(key), values[at + 1] as Data]])))
    }
    case 'member': {
      const [object, key] = [valueOf(expression.operands[0]), valueOf(expression.operands[1])]
      const value = memberOf(object, key)
      if (value === undefined) return new Missing(pathTo(expression.operands[0]) + text(key))
      return typeof key === 'string' ? asField(value) : value
    }
    case 'slice': {
      const [object, ...bounds] = expression.operands
      return slice(valueOf(object), bounds.map(valueOf))
    }
    case 'not':
      return !isMet(expression.operands[0], frame)
    case 'and':
    case 'or': {
      const left = evaluate(expression.operands[0], frame, isOptional || expression.kind === 'or')
      if (isTrue(left) === (expression.kind === 'or')) return left
      const right = valueOf(expression.operands[1])
      // A cell that isMet 0 is filled in, so `count or "unknown"` prints it.
      const keepsCell = expression.kind === 'or' && left instanceof Cell
      return keepsCell ? new Cell(left.typed, left.isInTable, right) : right
    }
    case 'arithmetic': {
      const read = expression.operator === '~' ? orEmpty : valueOf
      return arithmetic(expression.operator, read(expression.operands[0]), read(expression.operands[1]))
    }
    case 'comparison': {
      let right = orEmpty(expression.operands[0])
      return expression.operators.every((operator, index) => {
        const left = right
        right = orEmpty(expression.operands[index + 1] as Expression)
        return compare(operator, left, right)
      })
    }
    case 'choice': {
      const [test, then, otherwise] = expression.operands
      return evaluate(isMet(test, frame) ? then : otherwise, frame, true)
    }
    case 'filter': {
      const hasDefault = ['default', 'd'].includes(expression.name)
      const subject = evaluateOrEmpty(expression.subject, frame, isOptional || hasDefault)
      return applyFilter(expression.name, subject, ...argumentsOf(expression, frame))
    }
    case 'test': {
      const subject = valueOf(expression.subject)
      // Not in the table of tests, which the filters import.
      if (expression.name === 'filter') return isFilter(text(subject))
      return applyTest(expression.name, subject, ...argumentsOf(expression, frame))
    }
    case 'call':
      return call(expression, frame, ...argumentsOf(expression, frame))
  }
}

export function argumentsOf({ positional, named, spread }: Arguments, frame: Frame): [Data[], Named] {
  let values = positional.map((argument) => evaluateOrEmpty(argument, frame))
  const byName: Named = new Map(named.map(([name, argument]) => [name, evaluateOrEmpty(argument, frame)]))
  for (const [stars, argument] of spread) {
    const source = evaluate(argument, frame)
    if (stars === '*') values = values.concat(itemsOf(source))
    else for (const [name, value] of mapOf(source)) byName.set(text(name), value)
  }
  return [values, byName]
}

export function call({ subject }: Call, frame: Frame, positional: Data[], named: Named): Data {
  if (subject.kind === 'name' && frame.local(subject.name) === undefined)
    return callFunction(subject.name, positional, named)
  if (subject.kind !== 'member') return invoke(evaluate(subject, frame), positional, named)
  const [object, name] = [evaluate(subject.operands[0], frame), text(evaluate(subject.operands[1], frame))]
  if (!(object instanceof Builtin)) return callMethod(object, name, positional, named)
  return invoke(object.member(name) ?? new Missing(name), positional, named)
}

function invoke(callee: Data, positional: Data[], named: Named): Data {
  if (callee instanceof Builtin && callee.call) return callee.call(positional, named)
  throw new RenderError(`${describe(defined(callee))} cannot be called`, 'template')
}

/** `user.address.`, for naming a member that is missing. */
function pathTo(expression: Expression): string {
  if (expression.kind === 'name') return `${expression.name}.`
  if (expression.kind !== 'member') return ''
  const [object, key] = expression.operands
  return key.kind === 'literal' ? `${pathTo(object)}${text(key.value)}.` : ''
}
