import { fieldKey } from '../../../input/values.js'
import type { Arguments, Expression, Macro, Statement, Target } from './tree.js'

/** The keys of the names that a template may read before it has set them, and of all that it sets. */
export function variablesIn(template: Statement[]): { variables: string[]; optional: string[] } {
  const found = new Set<string>()
  const assigned = new Set<string>()
  // A macro sees the names that are set after it, so its body is read last.
  const macros: [Macro, Set<string>][] = []

  function read(expression: Expression | undefined, locals: Set<string>): void {
    if (!expression || expression.kind === 'literal') return
    if (expression.kind === 'name') {
      if (!locals.has(expression.name)) found.add(fieldKey(expression.name))
    } else if ('operands' in expression) {
      for (const operand of expression.operands) read(operand, locals)
    } else {
      if (expression.kind !== 'call' || expression.subject.kind !== 'name') read(expression.subject, locals)
      readArguments(expression, locals)
    }
  }

  function readArguments({ positional, named }: Arguments, locals: Set<string>): void {
    for (const argument of [...positional, ...named.map(([, value]) => value)]) read(argument, locals)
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
  return { variables: [...found], optional: [...assigned] }
}

function namesOf(target: Target): string[] {
  if (Array.isArray(target)) return target.flatMap(namesOf)
  return typeof target === 'string' ? [target] : []
}
