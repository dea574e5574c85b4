import { badInput, type Place } from '../input/faults.js'
import { resolveFrom, readText, type Files } from '../input/files.js'
import { asJson, asList, asPlain, asText, fieldKey, isBlank, type Value } from '../input/values.js'
import { suggestion } from '../input/words.js'
import { parseYaml } from '../input/yaml.js'
import { CHECK_NAMES, mergeChecks, NO_CALLS, type CheckName, type Checks } from './checks.js'
import { unpackCell } from '../input/json.js'

/** A check as it is written in a file. */
export interface RawCheck {
  name: string
  value: Value
}

const LOOKS_LIKE_PATH: Partial<Record<CheckName, RegExp>> = {
  schema: /^[^\n{]+\.(json|ya?ml)$/i,
  ddl: /^[^\n(;]+$/,
}

export type CheckReader = (raw: RawCheck[], place: Place) => Promise<Checks>

/** Reads checks, and the schema files that they name, each file once. */
export function checkReader(files: Files): CheckReader {
  const fromFiles = new Map<string, string>()

  async function readFileCheck(name: CheckName, path: string, place: Place): Promise<string> {
    const file = resolveFrom(place.file, path.trim().replace(/^file:\/\//, ''))
    let check = fromFiles.get(`${name} ${file}`)
    if (check === undefined) {
      const text = await readText(files, file, place)
      check = name === 'ddl' ? text : objectCheck(name, parseYaml(text, file).documents[0], place)
      fromFiles.set(`${name} ${file}`, check)
    }
    return check
  }

  async function readCheck(name: CheckName, value: Value, place: Place): Promise<string[]> {
    if (typeof value === 'string' && LOOKS_LIKE_PATH[name]?.test(value.trim())) {
      return [await readFileCheck(name, value, place)]
    }
    if (name.endsWith('-any'))
      return asList(value).length > 0 ? [JSON.stringify(asList(value).map(asText))] : []
    if (name === 'calls') return callsCheck(value, place)
    if (name === 'schema' || name === 'fields') return [objectCheck(name, unpackCell(value), place)]
    return name === 'ddl' || name === 'equals' ? [asText(value)] : asList(value).map(asText)
  }

  return async (raw, place) => {
    let checks: Checks = {}
    for (const { name: typedName, value } of raw) {
      const name = CHECK_NAMES.find((known) => fieldKey(known) === fieldKey(typedName))
      if (!name) {
        const hint = suggestion(typedName, CHECK_NAMES) || ` The checks are: ${CHECK_NAMES.join(', ')}.`
        throw badInput(`"${typedName}" is not a check.${hint}`, place)
      }
      const values = isBlank(value) ? [] : await readCheck(name, value, place)
      if (values.length > 0) checks = mergeChecks(checks, { [name]: values })
    }
    return checks
  }
}

function callsCheck(value: Value, place: Place): string[] {
  const items = asList(unpackCell(value))
  const names = items.flatMap((item) => asText(item).match(/[^\s,;[\]'"]+/g) ?? [])
  const isNone = names.some((name) => name.toLowerCase() === NO_CALLS)
  if ((isNone && names.length > 1) || names.some((name) => !/^[\w-]+$/.test(name))) {
    throw badInput(
      "checks.calls must be a tool's name, a list of names, or none. Put the arguments in checks.fields.",
      place,
    )
  }
  return isNone || names.length === 0 ? [NO_CALLS] : names
}

function objectCheck(name: CheckName, value: Value | undefined, place: Place): string {
  if (value instanceof Map) return name === 'fields' ? asJson(value) : JSON.stringify(asPlain(value))
  throw badInput(
    `checks.${name} must be a JSON object${name === 'schema' ? ', or a .json or .yml file' : ''}.`,
    place,
  )
}
