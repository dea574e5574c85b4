import { badInput, throwIfAny, type Fault, type Place } from '../input/faults.js'
import { resolveFrom, relativeTo } from '../input/files.js'
import { asText, fieldKey, isBlank, type Fields, type Value } from '../input/values.js'
import { quote, suggestion } from '../input/words.js'
import type { YamlFile } from '../input/yaml.js'
import { SETTINGS, settingsFrom, type Setting, type SettingKey, type Settings } from './schema.js'

export const CONFIG_FILE = 'dualgrade.yml'
export const CONFIG_FILES = [CONFIG_FILE, 'dualgrade.yaml']

const SINGLE_PATHS = ['config', 'prompt', 'system', 'tools', 'function', 'fixture'] as const

const TEXT_SETTINGS: (SettingKey | undefined)[] = ['criteria', 'vars', 'checks']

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
  const { dataset } = layer
  const changed = { ...layer }
  for (const key of SINGLE_PATHS) if (layer[key]) changed[key] = change(layer[key], key)
  if (dataset)
    changed.dataset = Array.isArray(dataset)
      ? dataset.map((file) => change(file, 'dataset'))
      : change(dataset, 'dataset')
  return changed
}

export function datasetPaths({ dataset = [] }: Layer): string[] {
  return [dataset].flat()
}

/** The settings that one map of a file holds. */
export interface Written {
  entries: RawSetting[]
  faults: Fault[]
  lostText: Fault[]
}

/** Of two entries for one setting, the later counts. A path is relative to the file that has it. */
export function configOf(
  given: Layer,
  { entries, faults, lostText }: Written = { entries: [], faults: [], lostText: [] },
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
  const allowed = settingsFrom('file')
  const entries: RawSetting[] = []
  const faults: Fault[] = []
  for (const [name, value] of map) {
    const place = { file, line: yaml.lineOf(map, name) }
    const setting = settingNamed(name)
    if (!setting) {
      const hint = suggestion(
        name,
        allowed.map((known) => known.name),
      )
      faults.push({ ...place, message: `"${name}" is not a setting.${hint}` })
    } else if (!allowed.includes(setting)) {
      const message = `${setting.name} is never read from this file, which a pull request can edit. Set it in the workflow or on the command line.`
      faults.push({ ...place, message })
    } else if (entries.some((entry) => entry.setting === setting)) {
      faults.push({ ...place, message: `${setting.name} is set twice. Remove one.` })
    } else entries.push({ setting, value, place })
  }
  const inText = (line: number): boolean =>
    line < end &&
    TEXT_SETTINGS.includes(entries.findLast(({ place }) => (place?.line ?? 0) <= line)?.setting.key)
  return {
    entries,
    faults,
    lostText: yaml.lostText.filter(({ line }) => inText(line)).map((lost) => ({ file, ...lost })),
  }
}

/** The settings that one source gives. */
export type Layer = Partial<Settings>

export interface RawSetting {
  setting: Setting
  value: Value | undefined
  place?: Place
}

/** Validates raw values. A blank one is unset, as an action input that was left out is. */
export function readLayer(entries: RawSetting[], faults: Fault[] = []): Layer {
  const layer: Record<string, unknown> = {}
  for (const { setting, value, place } of entries) {
    if (value === undefined || isBlank(value)) continue
    const parsed = setting.kind.read(value)
    if (parsed !== undefined) layer[setting.key] = parsed
    else
      faults.push({
        ...place,
        message: `${setting.name} must be ${setting.kind.expects}, not ${quote(setting.kind.shown?.(asText(value)) ?? asText(value))}.`,
      })
  }
  throwIfAny(faults)
  return layer
}
