import type { Origin } from '../template.js'
import type { Data } from './data.js'

export interface Arguments {
  positional: Expression[]
  named: [string, Expression][]
  /** `*list` and `**map`. */
  spread: [stars: string, Expression][]
}

/** A filter or test with its arguments. */
export interface Step extends Arguments {
  name: string
}

export type Expression =
  | { kind: 'literal'; value: Data }
  | { kind: 'name'; name: string }
  | { kind: 'list'; operands: Expression[] }
  /** Keys and values in turn. */
  | { kind: 'map'; operands: Expression[] }
  | { kind: 'member'; operands: [object: Expression, key: Expression] }
  | { kind: 'slice'; operands: [object: Expression, ...bounds: Expression[]] }
  | { kind: 'not'; operands: [Expression] }
  | { kind: 'and' | 'or'; operands: [Expression, Expression] }
  | { kind: 'arithmetic'; operator: string; operands: [Expression, Expression] }
  | { kind: 'comparison'; operators: string[]; operands: [Expression, ...Expression[]] }
  | { kind: 'choice'; operands: [test: Expression, then: Expression, otherwise: Expression] }
  | ({ kind: 'filter' | 'test'; subject: Expression } & Step)
  | Call

export interface Call extends Arguments {
  kind: 'call'
  subject: Expression
}

/** What is assigned to: a name, several to unpack into, or `namespace.name`. */
export type Target = string | Target[] | { namespace: string; name: string }

export interface Macro {
  parameters: [name: string, fallback: Expression | undefined][]
  body: Statement[]
}

/** `{{ user.name }}` or `{{ First Name }}`: a field of the case, unless the template has set one of `names`. */
export interface FieldPath {
  names: string[]
  steps: string[]
}

export interface Loop {
  kind: 'for'
  target: Target
  items: Expression
  condition: Expression | undefined
  isRecursive: boolean
  body: Statement[]
  otherwise: Statement[]
}

export interface Include {
  kind: 'include'
  path: string
  isOptional: boolean
  /** Filled when the file has been read. */
  body: Statement[]
}

export type Content =
  | { kind: 'text'; text: string }
  | { kind: 'print'; value: Expression; field: FieldPath | undefined }
  | { kind: 'if'; test: Expression; body: Statement[]; otherwise: Statement[] }
  | { kind: 'set'; target: Target; value: Expression }
  /** A filter block, or with a target, a set block. */
  | { kind: 'capture'; target: Target | undefined; filters: Step[]; body: Statement[] }
  | { kind: 'autoescape'; test: Expression; body: Statement[] }
  | { kind: 'with'; bindings: [Target, Expression][]; body: Statement[] }
  | ({ kind: 'macro'; name: string } & Macro)
  | ({ kind: 'call'; call: Call } & Macro)
  | { kind: 'do'; value: Expression }
  | { kind: 'break' | 'continue' }
  | Loop
  | Include

/** Where a tag is, and how it was typed. */
export interface Written {
  place: Origin
  typed: string
}

export type Statement = Content & { tag: Written }
