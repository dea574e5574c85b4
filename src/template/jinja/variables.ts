import { fieldKey } from '../../input/values.js'
import type { Arguments, Expression, Macro, Statement, Target } from './tree.js'

const FILTERS_OF_LISTS = ['join', 'map', 'max', 'min', 'sort', 'sum']

/** The keys of a template's names. */
export interface Names {
  /** Those that it may read before it has set them. */
  variables: string[]
  /** Those that it sets. */
  optional: string[]
  /** Those that it uses as only a list or map can be used. */
  structured: Set<string>
}

export function namesUsedBy(template: Statement[]): Names {
  const found = new Set<string>()
  const assigned = new Set<string>()
  const structured = new Set<string>()
  // A macro sees the names that are set after it, so its body is read last.
  const macros: [Macro, Set<string>][] = []

  function noteStructured(expression: Expression): void {
    if (expression.kind === 'name') structured.add(fieldKey(expression.name))
  }

  function read(expression: Expression | undefined, locals: Set<string>): void {
    if (!expression || expression.kind === 'literal') return
    if (expression.kind === 'filter' && FILTERS_OF_LISTS.includes(expression.name))
      noteStructured(expression.subject)
    if (expression.kind === 'member' && isTextLiteral(expression.operands[1]))
      noteStructured(expression.operands[0])
    if (expression.kind === 'name') {
      if (!locals.has(expression.name)) found.add(fieldKey(expression.name))
    } else if ('operands' in expression) {
      for (const operand of expression.operands) read(operand, locals)
    } else {
      const { kind, subject } = expression
      // What is called is no variable, and a method is no key of a map.
      if (kind === 'call' && subject.kind === 'member')
        for (const part of subject.operands) read(part, locals)
      else if (kind !== 'call' || subject.kind !== 'name') read(subject, locals)
      readArguments(expression, locals)
    }
  }

  function readArguments({ positional, named, spread }: Arguments, locals: Set<string>): void {
    for (const argument of [...positional, ...[...named, ...spread].map(([, value]) => value)])
      read(argument, locals)
  }

  function walk(body: Statement[], locals: Set<string>): void {
    for (const statement of body) visit(statement, locals)
  }

  function visit(statement: Statement, locals: Set<string>): void {
    const inner = (...targets: Target[]): Set<string> => new Set([...locals, ...namesOf(targets)])
    function declare(target: Target): void {
      for (const name of namesOf(target)) {
        locals.add(name)
        assigned.add(fieldKey(name))
      }
    }
    switch (statement.kind) {
      case 'print': {
        const { field, value } = statement
        if (!field || field.names.some((name) => locals.has(name))) return read(value, locals)
        return void found.add(fieldKey(field.steps[0] ?? ''))
      }
      case 'if': {
        read(statement.test, locals)
        const [ifTrue, ifFalse] = [inner(), inner()]
        walk(statement.body, ifTrue)
        walk(statement.otherwise, ifFalse)
        return declare([...ifTrue].filter((name) => ifFalse.has(name) && !locals.has(name)))
      }
      case 'for':
        noteStructured(statement.items)
        read(statement.items, locals)
        read(statement.condition, inner(statement.target))
        walk(statement.body, inner(statement.target, 'loop'))
        return walk(statement.otherwise, inner())
      case 'set':
        read(statement.value, locals)
        return declare(statement.target)
      case 'capture':
        walk(statement.body, inner())
        for (const filter of statement.filters) readArguments(filter, locals)
        return declare(statement.target ?? [])
      case 'with':
        for (const [, value] of statement.bindings) read(value, locals)
        return walk(statement.body, inner(statement.bindings.map(([target]) => target)))
      case 'autoescape':
        read(statement.test, locals)
        return walk(statement.body, inner())
      case 'include':
        return walk(statement.body, inner())
      case 'macro':
        declare(statement.name)
        return void macros.push([statement, locals])
      case 'call':
        read(statement.call, locals)
        return void macros.push([statement, inner()])
      case 'do':
        return read(statement.value, locals)
    }
  }

  walk(template, new Set())
  for (const [{ parameters, body }, outer] of macros) {
    const locals = new Set([...outer, ...parameters.map(([name]) => name), 'caller', 'varargs', 'kwargs'])
    for (const [, fallback] of parameters) read(fallback, locals)
    walk(body, locals)
  }
  return { variables: [...found], optional: [...assigned], structured }
}

function isTextLiteral(expression: Expression): boolean {
  return expression.kind === 'literal' && typeof expression.value === 'string'
}

function namesOf(target: Target): string[] {
  if (Array.isArray(target)) return target.flatMap(namesOf)
  return typeof target === 'string' ? [target] : []
}
