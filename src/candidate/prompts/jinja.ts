import { readFileSync } from 'node:fs'
import type * as MiniJinja from 'minijinja-js/dist/web/minijinja_js.js'
import { bundlePath } from '../../input/bundle-path.js'
import { badInput, messageOf } from '../../input/faults.js'
import { asBoolean, asText, fieldKey, Numeral, type Value } from '../../input/values.js'
import { importVendored } from '../../input/vendored.js'
import { unpackCell } from '../../suite/datasets/json.js'
import type { Expanded } from './includes.js'
import { analyseJinja, type JinjaSource, type Slot } from './jinja-source.js'
import { MissingVariable, valueAtPath, type Origin, type Scope, type Template } from './template.js'

// About a million instructions: ample for a prompt, and the end of a runaway loop.
const FUEL = 1_000_000

async function loadEngine(): Promise<typeof MiniJinja> {
  const engine = await importVendored<typeof MiniJinja>('minijinja/minijinja_js.js')
  engine.initSync({ module: readFileSync(bundlePath('vendor/minijinja/minijinja_js_bg.wasm')) })
  return engine
}

/** A Jinja template. The engine is WebAssembly with no loader, so it can neither run code nor read files. */
export async function jinjaTemplate(expanded: Expanded): Promise<Template> {
  const analysis = analyseJinja(expanded.source)
  const environment = new (await loadEngine()).Environment()
  environment.undefinedBehavior = 'semi_strct'
  environment.keepTrailingNewline = true
  environment.fuel = FUEL
  environment.enablePyCompat()
  environment.removeGlobal('debug')

  // The engine sorts keys, so an object that comes back from it is looked up to print it as it was typed.
  let typedObjects = new Map<string, string>()
  const toJson = (value: unknown, indent?: unknown): string =>
    typeof indent === 'number'
      ? sortedJson(value, indent)
      : (typedObjects.get(sortedJson(value)) ?? sortedJson(value))
  environment.addFilter('as_text', (value: unknown) =>
    typeof value === 'string' ? value : value === undefined ? '' : toJson(value),
  )
  // The built-in filter escapes for HTML. `dump` is its name in promptfoo.
  for (const name of ['tojson', 'dump']) {
    environment.addFilter(name, (value: unknown, indent: unknown) =>
      toJson(value, indent instanceof Map ? indent.get('indent') : indent),
    )
  }

  try {
    environment.addTemplate('prompt', analysis.rewritten)
  } catch (error) {
    const { reason, place } = readEngineError(error, expanded)
    throw badInput(
      `${reason}. Put literal braces between {% raw %} and {% endraw %}, or set "template: python".`,
      place,
    )
  }

  return {
    variables: [...analysis.names, ...analysis.slots.flatMap(({ needs }) => needs)].map(fieldKey),
    render(scope) {
      typedObjects = new Map()
      const context = new Map<string, unknown>()
      for (const name of [...analysis.names, ...analysis.locals]) {
        const written = scope(fieldKey(name))
        const value = analysis.structured.has(fieldKey(name)) ? unpackCell(written) : written
        if (value !== undefined) context.set(name, forEngine(value, fieldKey(name), analysis, typedObjects))
      }
      analysis.slots.forEach((slot, index) => {
        const text = slotText(slot, scope)
        if (text !== undefined) context.set(`_slot${index}`, text)
      })
      try {
        return environment.renderTemplate('prompt', Object.fromEntries(context))
      } catch (error) {
        throw explain(error, expanded, analysis, scope)
      }
    },
  }
}

function slotText({ steps, needs }: Slot, scope: Scope): string | undefined {
  if (needs.some((name) => scope(fieldKey(name)) === undefined)) return undefined
  if (!steps) return ''
  const value = valueAtPath(scope, steps)
  return value === undefined ? undefined : asText(value)
}

function forEngine(
  value: Value,
  key: string,
  analysis: JinjaSource,
  typedObjects: Map<string, string>,
): unknown {
  if (typeof value === 'string' || value instanceof Numeral) {
    const text = asText(value)
    const wantsNumber =
      analysis.numeric.has(key) ||
      (analysis.conditions.has(key) && /^0(\.0+)?$/.test(text)) ||
      (analysis.computes && value instanceof Numeral && /^-?\d+\./.test(text))
    if (wantsNumber && /^\s*-?\d*\.?\d+(e[+-]?\d+)?\s*$/i.test(text)) return Number(text)
    return analysis.conditions.has(key) && /^(true|false)$/i.test(text) ? asBoolean(text) : text
  }
  if (!Array.isArray(value) && !(value instanceof Map)) return value
  const converted = Array.isArray(value)
    ? value.map((item) => forEngine(item, key, analysis, typedObjects))
    : Object.fromEntries(
        [...value].map(([name, item]) => [name, forEngine(item, fieldKey(name), analysis, typedObjects)]),
      )
  typedObjects.set(sortedJson(converted), asText(value))
  return converted
}

function sortedJson(value: unknown, indent?: number): string {
  const replacer = (_key: string, item: unknown): unknown => {
    if (typeof item === 'object' && item !== null && !Array.isArray(item)) {
      const entries = item instanceof Map ? [...item] : Object.entries(item)
      return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)))
    }
    return typeof item === 'bigint' ? Number(item) : (item ?? null)
  }
  return JSON.stringify(value, replacer, indent)
}

function readEngineError(
  error: unknown,
  { places }: Expanded,
): { reason: string; line: number; place: Origin } {
  const [, reason = messageOf(error), line = 1] = /^(.*) \(in prompt:(\d+)\)/.exec(messageOf(error)) ?? []
  return { reason, line: Number(line), place: places[Math.min(Number(line), places.length) - 1] as Origin }
}

function explain(error: unknown, expanded: Expanded, analysis: JinjaSource, scope: Scope): Error {
  const { reason, line, place } = readEngineError(error, expanded)
  if (!reason.startsWith('undefined value'))
    return badInput(`the prompt cannot be rendered: ${reason}.`, place)
  const isMissing = (name: string): boolean => scope(fieldKey(name)) === undefined
  const slot = analysis.slots.find(
    (candidate) => candidate.line === line && slotText(candidate, scope) === undefined,
  )
  if (slot)
    return new MissingVariable(slot.typed, slot.steps?.join('.') ?? slot.needs.find(isMissing) ?? '', place)
  const code = expanded.source.split('\n')[line - 1]?.trim() ?? ''
  const name = analysis.names.find((candidate) => isMissing(candidate) && code.includes(candidate))
  return new MissingVariable(code, name ?? /\w+(?:\.\w+)+/.exec(code)?.[0] ?? 'value for it', place)
}
