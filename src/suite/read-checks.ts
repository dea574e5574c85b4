import { badInput, rethrowAt, type Place } from '../input/faults.js'
import { decodeText, readBytes, resolveFrom, type Files } from '../input/files.js'
import { fieldKey, isBlank, type Value } from '../input/values.js'
import { suggestion } from '../input/words.js'
import { parseYaml } from '../input/yaml.js'
import type { CheckFiles } from './check.js'
import { CHECK_NAMES, CHECKS, mergeChecks, type Checks } from './checks.js'

/** A check as it is written in a file. */
export interface RawCheck {
  name: string
  value: Value
}

export type CheckReader = (raw: RawCheck[], place: Place) => Promise<Checks>

/** Reads checks, and the files that they name, each file once. */
export function checkReader(files: Files): CheckReader {
  const converted = new Map<string, string>()

  async function readCheck({ name: typed, value }: RawCheck, place: Place): Promise<Checks> {
    const name = CHECK_NAMES.find((known) => fieldKey(known) === fieldKey(typed))
    if (!name) {
      const hint = suggestion(typed, CHECK_NAMES) || ` The checks are: ${CHECK_NAMES.join(', ')}.`
      throw badInput(`"${typed}" is not a check.${hint}`)
    }
    const resolve = (path: string): string => resolveFrom(place.file, path.trim().replace(/^file:\/\//, ''))
    const hasContent: CheckFiles['hasContent'] = async (path) =>
      Boolean((await files.read(resolve(path)))?.length)
    const read: CheckFiles['read'] = async (path, convert) => {
      const file = resolve(path)
      let check = converted.get(`${name} ${file}`)
      if (check === undefined) {
        const bytes = await readBytes(files, file)
        const text = (): string => decodeText(bytes, file)
        check = convert({ bytes, text, yaml: () => parseYaml(text(), file).documents[0] })
        converted.set(`${name} ${file}`, check)
      }
      return check
    }
    const values = isBlank(value) ? [] : await CHECKS[name].read(value, { read, hasContent })
    return values.length > 0 ? { [name]: values } : {}
  }

  return async (raw, place) => {
    let checks: Checks = {}
    for (const check of raw)
      checks = mergeChecks(checks, await readCheck(check, place).catch(rethrowAt(place)))
    return checks
  }
}
