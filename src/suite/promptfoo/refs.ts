import { unescape } from 'node:querystring'
import { badInput } from '../../input/faults.js'
import { MAX_FILE_BYTES } from '../../input/files.js'
import { asFields, type Fields, type Value } from '../../input/values.js'

const MAX_CHAIN = 100

/**
 * Gives a function that replaces each `$ref: '#/a/b'` with what it names in `root`. One that names nothing there
 * stays, since a JSON Schema has references of its own.
 */
export function refResolver(root: Fields, file: string): (value: Value | undefined) => Value {
  const targets = new Map<Value, { value: Value; size: number }>()
  const open = new Set<Value>()
  // References share their value, so this counts what they would be if written out.
  let size = 0

  function follow(pointer: string, target: Value): Value {
    if (open.has(target) || open.size > MAX_CHAIN)
      throw badInput(`the $ref to ${pointer} leads back to itself. Remove one step.`, { file })
    const known = targets.get(target)
    const sizeBefore = size
    open.add(target)
    const value = known ? known.value : resolve(target)
    open.delete(target)
    if (known) size += known.size
    else targets.set(target, { value, size: size - sizeBefore })
    if (size > 10 * MAX_FILE_BYTES)
      throw badInput('the $ref keys expand to over 1 GB. Use fewer nested references.', { file })
    return value
  }

  function resolve(value: Value | undefined = null): Value {
    size += typeof value === 'string' ? value.length + 100 : 100
    if (!Array.isArray(value) && !(value instanceof Map)) return value
    const items = [...value.values()].map(resolve)
    // What has no reference is kept, since its lines are known by its identity.
    const isSame = [...value.values()].every((item, index) => item === items[index])
    if (Array.isArray(value)) return isSame ? value : items
    const pointer = value.get('$ref')
    const own = isSame ? value : new Map([...value.keys()].map((key, index) => [key, items[index] ?? null]))
    const target = typeof pointer === 'string' ? valueAtPointer(root, pointer) : undefined
    if (typeof pointer !== 'string' || target === undefined) return own
    const named = follow(pointer, target)
    return named instanceof Map ? new Map([...named, ...[...own].filter(([key]) => key !== '$ref')]) : named
  }
  return resolve
}

function valueAtPointer(root: Fields, pointer: string): Value | undefined {
  if (!pointer.startsWith('#/')) return undefined
  return unescape(pointer)
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce<Value | undefined>(
      (value, step) => (Array.isArray(value) ? value[Number(step)] : asFields(value).get(step)),
      root,
    )
}
