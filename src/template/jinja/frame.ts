import type { Scope } from '../template.js'
import { describe, itemsOf, Missing, Namespace, type Data, type Named } from './data.js'
import { countSteps, RenderError } from './limits.js'

/** The state of one render. */
interface Rendering {
  scope: Scope
  field(name: string): Data | undefined
  isEscaping: boolean
  /** Set from the tag until its loop has seen it. */
  jump?: 'break' | 'continue' | undefined
}

/** What is assigned to: a name, several to unpack into, or `namespace.name`. */
export type Target = string | Target[] | { namespace: string; name: string }

/** The names that one part of a template has set. Others are looked up around it, and then in the case. */
export class Frame {
  private readonly names: Named = new Map()

  constructor(
    readonly rendering: Rendering,
    private readonly outer?: Frame,
  ) {}

  inner(): Frame {
    return new Frame(this.rendering, this)
  }

  local(name: string): Data | undefined {
    return this.names.has(name) ? this.names.get(name) : this.outer?.local(name)
  }

  lookUp(name: string): Data {
    countSteps(1)
    const local = this.local(name)
    const value = local === undefined ? this.rendering.field(name) : local
    return value === undefined ? new Missing(name) : value
  }

  assign(target: Target, value: Data): this {
    if (typeof target === 'string') this.names.set(target, value)
    else if (Array.isArray(target)) {
      if (typeof value === 'string' && !value.startsWith('['))
        throw new RenderError(
          `${describe(value)} cannot be unpacked. For a map's keys and values, add .items()`,
        )
      const items = itemsOf(value)
      if (items.length !== target.length)
        throw new RenderError(`${describe(value)} does not have ${target.length} items to unpack`)
      target.forEach((part, index) => this.assign(part, items[index] as Data))
    } else {
      const namespace = this.local(target.namespace)
      if (!(namespace instanceof Namespace))
        throw new RenderError(`${target.namespace} must be made with namespace()`, 'template')
      namespace.values.set(target.name, value)
    }
    return this
  }
}
