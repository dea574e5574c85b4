import { badInput, throwIfAny, type Fault, type Place } from '../input/faults.js'
import { resolveFrom, relativeTo } from '../input/files.js'
import { asText, fieldKey, isBlank, type Fields, type Value } from '../input/values.js'
import { quote, suggestion } from '../input/words.js'
import type { YamlFile } from '../input/yaml.js'
import type { Kind } from './kinds.js'
import { SETTINGS, settingsFrom, type Setting, type SettingKey, type Settings } from './schema.js'

export const CONFIG_FILE = 'dualgrade.yml'
export const CONFIG_FILES = [CONFIG_FILE, 'dualgrade.yaml']

const PATH_SETTINGS = ['config', 'dataset', 'prompt', 'system', 'tools', 'function', 'fixture'] as const

const TEXT_SETTINGS: (SettingKey | undefined)[] = ['criteria', 'vars', 'checks']

/** The settings that one source gives. */
export type Layer = Partial<Settings>

export interface RawSetting<S = Setting> {
  setting: S
  value: Value | undefined
  place?: Place
}

/** Validates raw values, and adds to `faults`. A blank one is unset, as an action input that was left out is. */
export function readValues(
  entries: RawSetting<{ key: string; name: string; kind: Kind<unknown> }>[],
  faults: Fault[],
): object {
  const values: Record<string, unknown> = {}
  for (const { setting, value = null, place } of entries) {
    if (isBlank(value)) continue
    const { key, name, kind } = setting
    const read = kind.read(value)
    const shown = (): string => quote(kind.shown?.(asText(value)) ?? asText(value))
    if (read === undefined)
      faults.push({ ...place, message: `${name} must be ${kind.expects}, not ${shown()}.` })
    else values[key] = read
  }
  return values
}

export function readLayer(entries: RawSetting[], faults: Fault[] = []): Layer {
  const layer = readValues(entries, faults)
  throwIfAny(faults)
  return layer
}

/** The settings in force, and where each came from. */
export interface Config {
  settings: Settings
  /** The settings file, if there is one. */
  file?: string | undefined
  /** From inputs or flags. */
  given: Layer
  fromFile: Layer
  /** Where the file's YAML dropped what was probably meant as text. */
  lostText: Fault[]
  /** Where dualgrade.yml sets a setting, unless an input or flag overrides it. */
  placeOf: (key: SettingKey) => Place | undefined
  /** For one of several suites, the settings of the whole run. */
  root?: Config
}

/** Makes the paths among inputs or flags relative to the root, as `Files` wants them. */
export function withRelativePaths(given: Layer, root: string): Layer {
  return mapPaths(given, (file) => relativeTo(root, file))
}

function mapPaths(layer: Layer, change: (file: string, key: SettingKey) => string): Layer {
  const changed: Record<string, unknown> = { ...layer }
  for (const key of PATH_SETTINGS) {
    const paths = layer[key]
    if (paths)
      changed[key] = Array.isArray(paths) ? paths.map((file) => change(file, key)) : change(paths, key)
  }
  return changed
}

export function datasetPaths({ dataset = [] }: Layer): string[] {
  return [dataset].flat()
}

/** The settings that one map of a file holds. */
export interface Written {
  file?: string
  entries: RawSetting[]
  faults: Fault[]
  lostText: Fault[]
}

/** Of two entries for one setting, the later counts. A path is relative to the file that has it. */
export function configOf(
  given: Layer,
  { file, entries, faults, lostText }: Written = { entries: [], faults: [], lostText: [] },
): Config {
  const writtenAt = (key: SettingKey): Place | undefined =>
    entries.findLast(({ setting }) => setting.key === key)?.place
  const inForce = entries.filter(({ setting, place }) => writtenAt(setting.key) === place)
  const fromFile = mapPaths(readLayer(inForce, [...faults]), (written, key) =>
    resolveFrom(writtenAt(key)?.file ?? '', written),
  )
  const defaults = Object.fromEntries(SETTINGS.map((setting) => [setting.key, setting.default]))
  return {
    settings: { ...(defaults as Settings), ...fromFile, ...given },
    file,
    given,
    fromFile,
    lostText,
    placeOf: (key) => (key in given ? undefined : writtenAt(key)),
  }
}

export function settingsMapIn({ documents: [root = new Map(), ...others] }: YamlFile, file: string): Fields {
  if (root instanceof Map && others.length === 0) return root
  throw badInput('the settings must be one YAML map, such as "dataset: cases.json".', { file, line: 1 })
}

export function settingNamed(name: string): Setting | undefined {
  return SETTINGS.find((known) => fieldKey(known.name) === fieldKey(name) || known.key === name)
}

/** `end` is the first line after the map. */
export function readSettings(map: Fields, yaml: YamlFile, file: string, end = Infinity): Written {
  const names = settingsFrom('file').map(({ name }) => name)
  const entries: RawSetting[] = []
  const faults: Fault[] = []
  for (const [name, value] of map) {
    const place = { file, line: yaml.lineOf(map, name) }
    const setting = settingNamed(name)
    const refuse = (message: string): number => faults.push({ ...place, message })
    if (!setting) refuse(`"${name}" is not a setting.${suggestion(name, names)}`)
    else if (!names.includes(setting.name))
      refuse(
        `${setting.name} is never read from this file, which a pull request can edit. Set it in the workflow or on the command line.`,
      )
    else if (entries.some((entry) => entry.setting === setting))
      refuse(`${setting.name} is set twice. Remove one.`)
    else entries.push({ setting, value, place })
  }
  const inText = (line: number): boolean =>
    line < end &&
    TEXT_SETTINGS.includes(entries.findLast(({ place }) => (place?.line ?? 0) <= line)?.setting.key)
  const lostText = yaml.lostText.filter(({ line }) => inText(line)).map((lost) => ({ file, ...lost }))
  return { file, entries, faults, lostText }
}
