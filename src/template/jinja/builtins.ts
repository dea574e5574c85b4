import { Builtin, callable, itemsOf, Missing, Namespace, unpacked, type Data, type Named } from './data.js'
import { RenderError } from './limits.js'
import { whole } from './numbers.js'
import { equals, keyOf, range } from './operators.js'
import { operationIn, type Operation } from './signature.js'

function dict([first = []]: Data[], named: Named): Map<Data, Data> {
  const source = unpacked(first)
  const pairs = source instanceof Map ? [...source] : source
  const entries = itemsOf(pairs).map(itemsOf)
  return new Map([...entries.map(([key = null, value = null]) => [keyOf(key), value] as const), ...named])
}

const FUNCTIONS: Record<string, Operation<null>> = {
  range(_, given) {
    const [start = 0, end = 0, step = 1] = (given.length === 1 ? [0, ...given] : given).map(whole)
    if (step === 0) throw new RenderError('the step of a range cannot be zero')
    return range(start, end, step)
  },
  dict: (_, positional, named) => dict(positional, named),
  namespace: (_, positional, named) => new Namespace(dict(positional, named)),
  joiner(_, [separator = ', '], named) {
    let calls = 0
    return callable(() => (calls++ === 0 ? '' : (named.get('sep') ?? separator)))
  },
  cycler(_, items) {
    let position = 0
    const next = callable(() => items[position++ % items.length] ?? null)
    return new Builtin((name) => {
      if (name === 'current') return items[position % items.length]
      return name === 'next' ? next : undefined
    })
  },
}

export function callFunction(name: string, positional: Data[], named: Named): Data {
  return operationIn(FUNCTIONS, name, 'function')(null, positional, named)
}

/**
 * Gives each item that passes a loop's condition, with `loop`.
 * The condition can depend on what the body sets, so an item is tested only when it is needed.
 */
export function* iterate(
  all: Data[],
  passes: (item: Data) => boolean,
  depth: number,
  recurse: Builtin['call'],
): Generator<[item: Data, loop: Builtin]> {
  const items: Data[] = []
  let [index, tested] = [0, 0]
  let lastSeen: Data = new Missing(undefined)

  function has(position: number): boolean {
    while (items.length <= position && tested < all.length) {
      const item = all[tested++] as Data
      if (passes(item)) items.push(item)
    }
    return position < items.length
  }
  function changed(values: Data[]): boolean {
    const isChanged = !equals(lastSeen, values)
    lastSeen = values
    return isChanged
  }
  const length = (): number => (has(Infinity), items.length)
  const members: Record<string, () => Data | undefined> = {
    index: () => index + 1,
    index0: () => index,
    revindex: () => length() - index,
    revindex0: () => length() - index - 1,
    first: () => index === 0,
    last: () => !has(index + 1),
    length,
    depth: () => depth + 1,
    depth0: () => depth,
    previtem: () => items[index - 1],
    nextitem: () => (has(index + 1) ? items[index + 1] : undefined),
    cycle: () => callable((values) => values[index % values.length] ?? null),
    changed: () => callable(changed),
  }
  const loop = new Builtin((name) => (Object.hasOwn(members, name) ? members[name]?.() : undefined), recurse)
  for (; has(index); index++) yield [items[index] as Data, loop]
}
