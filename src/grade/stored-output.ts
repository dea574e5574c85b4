// Logs hold replies in the shapes of many APIs and libraries, so calls are looked for at any depth.
import { asFields, asList, asText, valueAt, type Value } from '../input/values.js'
import { unpackCell } from '../input/json.js'
import { readCall, type Tool } from '../suite/tools.js'
import { outputOfReply, outputOfText, type Output } from './output.js'

const CALL = /^(tool[_-]?(use|calls?)|function_?call|invalid_tool_calls)$/i
const RESULT = /^(tool|function|tool_result|function_call_output)$/
const DEFINITIONS = ['tools', 'tool_choice', 'functions']
const STOP_PATHS = ['stop_reason', 'finish_reason', 'choices.0.finish_reason', 'incomplete_details.reason']

/** Where calls are expected, a stored output may be a reply or a transcript. Elsewhere such JSON is the text to grade. */
export function outputOfStored(stored: string, tools: Tool[] | undefined, checksCalls: boolean): Output {
  const value = tools || checksCalls ? unpackCell(stored) : undefined
  const items = itemsOf(value)
  const hasResults = items.some(isResult)
  const found = items.flatMap((item, index) => {
    const reply = hasResults ? items.slice(0, index).filter(isResult).length : undefined
    return isResult(item) ? [] : callsIn(item).map((call) => ({ ...readCall(call), reply }))
  })
  // LangChain gives each call twice, under one id.
  const calls = found
    .filter((call, index) => !call.id || isFirst(found, index))
    .map(({ id: _id, ...call }) => call)
  if (calls.length === 0 && !items.some((item) => /^(assistant|ai|text)$/.test(kindOf(item))))
    return { ...outputOfText(stored), tools }

  const last = items.slice(items.findLastIndex(isResult) + 1)
  const text = last.flatMap(partsOf).map(textOf).join('')
  const holders = [value, items.at(-1), valueAt(items.at(-1), ['response_metadata'])]
  const stops = holders.flatMap((holder) => STOP_PATHS.map((path) => valueAt(holder, path.split('.'))))
  const stopReason = asText(stops.find(Boolean))
  return outputOfReply({ text, stopReason, calls: calls.length > 0 ? calls : undefined }, tools)
}

function isFirst(calls: ReturnType<typeof readCall>[], index: number): boolean {
  const { id, name } = calls[index] ?? {}
  return calls.findIndex((call) => call.id === id && call.name === name) === index
}

/** The messages or blocks of a reply. Those of a transcript are the ones after its last question. */
function itemsOf(value: Value | undefined): Value[] {
  const list = [valueAt(value, ['output']), valueAt(value, ['messages'])].find(Array.isArray)
  const items = asList(valueAt(value, ['choices', '0', 'message']) ?? list ?? value)
  return items.slice(
    items.findLastIndex((item) => /^(user|human)$/.test(kindOf(item)) && !isResult(item)) + 1,
  )
}

function kindOf(item: Value): string {
  return asText(valueAt(item, ['role']) ?? valueAt(item, ['type']))
}

function partsOf(item: Value): Value[] {
  return asFields(item).has('content') ? asList(valueAt(item, ['content'])) : [item]
}

function textOf(part: Value): string {
  return typeof part === 'string' ? part : asText(valueAt(part, ['text']))
}

function isResult(item: Value): boolean {
  // `function` is the role of a result, and also the type of a call.
  if (valueAt(item, ['type']) === 'function' && !asFields(item).has('content')) return false
  return [item, ...partsOf(item)].some((part) => RESULT.test(kindOf(part)))
}

function callsIn(value: Value, key = ''): Value[] {
  if (Array.isArray(value)) return value.flatMap((item) => callsIn(item, key))
  if (!(value instanceof Map) || DEFINITIONS.includes(key)) return []
  const isCall = CALL.test(key) || CALL.test(kindOf(value)) || kindOf(value) === 'function'
  return isCall && readCall(value).name ? [value] : [...value].flatMap(([name, item]) => callsIn(item, name))
}
