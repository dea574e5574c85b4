import { fieldKey } from '../../input/values.js'
import type { Target } from './frame.js'
import type { Tag } from './tokens.js'

/** `{{ user.name }}` or `{{ First Name }}`: a field of the case, unless the template has set one of `names`. */
export interface FieldPath {
  names: string[]
  steps: string[]
}

/** What a tag reads, and the sets of names that the template has set there. */
interface Use extends Pick<Tag, 'variables' | 'structured'> {
  field: FieldPath | undefined
  locals: Set<string>[]
}

/** The names that are set at one place of a template, while it is parsed. */
export class Names {
  constructor(
    readonly locals = new Set<string>(),
    /** A macro also sees the names that are set after it, so these sets still grow. */
    private readonly aroundMacro: Set<string>[] = [],
    private readonly found = { uses: [] as Use[], declared: new Set<string>() },
  ) {}

  inner(target: Target = [], aroundMacro = this.aroundMacro): Names {
    return new Names(new Set([...this.locals, ...namesOf(target)]), aroundMacro, this.found)
  }

  macro(parameters: string[]): Names {
    return this.inner(parameters, [...this.aroundMacro, this.locals])
  }

  declare(target: Target): void {
    for (const name of namesOf(target)) {
      this.locals.add(name)
      this.found.declared.add(fieldKey(name))
    }
  }

  /** Takes the names that a tag has read since the last call. */
  read({ variables, structured }: Tag, field?: FieldPath): this {
    const locals = [new Set(this.locals), ...this.aroundMacro]
    this.found.uses.push({ variables: variables.splice(0), structured: structured.splice(0), field, locals })
    return this
  }

  /** The keys of those that it may read before it has set them, that it sets, and that it uses as a list or map. */
  ofTemplate(): Record<'variables' | 'optional' | 'structured', string[]> {
    const uses = this.found.uses.map(({ variables, structured, field, locals }) => {
      const isFromCase = (name: string): boolean => !locals.some((names) => names.has(name))
      if (field?.names.every(isFromCase)) return { variables: field.steps.slice(0, 1), structured: [] }
      return { variables: variables.filter(isFromCase), structured }
    })
    const keys = (kind: 'variables' | 'structured'): string[] => [
      ...new Set(uses.flatMap((use) => use[kind].map(fieldKey))),
    ]
    return {
      variables: keys('variables'),
      optional: [...this.found.declared],
      structured: keys('structured'),
    }
  }
}

function namesOf(target: Target): string[] {
  if (Array.isArray(target)) return target.flatMap(namesOf)
  return typeof target === 'string' ? [target] : []
}
