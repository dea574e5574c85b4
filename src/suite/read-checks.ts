import { badInput, type Place } from '../input/faults.js'
import { decodeText, readBytes, resolveFrom, type Files } from '../input/files.js'
import { fieldKey, isBlank, type Value } from '../input/values.js'
import { suggestion } from '../input/words.js'
import { parseYaml } from '../input/yaml.js'
import { CHECK_NAMES, CHECKS, mergeChecks, type Checks, type CheckSource } from './checks.js'

/** A check as it is written in a file. */
export interface RawCheck {
  name: string
  value: Value
}

export type CheckReader = (raw: RawCheck[], place: Place) => Promise<Checks>

/** Reads checks, and the files that they name, each file once. */
export function checkReader(files: Files): CheckReader {
  const fromFiles = new Map<string, string>()

  const pathFrom = (place: Place, path: string): string =>
    resolveFrom(place.file, path.trim().replace(/^file:\/\//, ''))

  const sourceOf = (name: string, place: Place): CheckSource => ({
    place,
    hasContent: async (path) => Boolean((await files.read(pathFrom(place, path)))?.length),
    async readFile(path, convert) {
      const file = pathFrom(place, path)
      let check = fromFiles.get(`${name} ${file}`)
      if (check === undefined) {
        const bytes = await readBytes(files, file, place)
        const text = (): string => decodeText(bytes, file)
        check = convert({ bytes, text, yaml: () => parseYaml(text(), file).documents[0] })
        fromFiles.set(`${name} ${file}`, check)
      }
      return check
    },
  })

  return async (raw, place) => {
    let checks: Checks = {}
    for (const { name: typedName, value } of raw) {
      const name = CHECK_NAMES.find((known) => fieldKey(known) === fieldKey(typedName))
      if (!name) {
        const hint = suggestion(typedName, CHECK_NAMES) || ` The checks are: ${CHECK_NAMES.join(', ')}.`
        throw badInput(`"${typedName}" is not a check.${hint}`, place)
      }
      const values = isBlank(value) ? [] : await CHECKS[name].read(value, sourceOf(name, place))
      if (values.length > 0) checks = mergeChecks(checks, { [name]: values })
    }
    return checks
  }
}
