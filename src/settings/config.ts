import { badInput, type Fault, type Place } from '../input/faults.js'
import { resolveFrom, decodeText, relativeTo, type Files } from '../input/files.js'
import { fieldKey } from '../input/values.js'
import { suggestion } from '../input/words.js'
import { parseYaml } from '../input/yaml.js'
import { readLayer, type RawSetting, type Layer } from './layer.js'
import { SETTINGS, settingsFrom, type SettingKey, type Settings } from './schema.js'

export const CONFIG_FILE = 'dualgrade.yml'
export const CONFIG_FILES = [CONFIG_FILE, 'dualgrade.yaml']

const SINGLE_PATHS = ['config', 'prompt', 'system', 'tools', 'function'] as const

const TEXT_SETTINGS: (SettingKey | undefined)[] = ['criteria', 'vars', 'checks']

/** The settings in force, and where each came from. */
export interface Config {
  settings: Settings
  /** The settings file, if there is one. */
  file?: string
  /** From inputs or flags. */
  given: Layer
  fromFile: Layer
  /** Where the file's YAML dropped what was probably meant as text. */
  lostText: Fault[]
  /** Where dualgrade.yml sets a setting, unless an input or flag overrides it. */
  placeOf: (key: SettingKey) => Place | undefined
}

/** Makes the paths among inputs or flags relative to the root, as `Files` wants them. */
export function withRelativePaths(given: Layer, root: string): Layer {
  return mapPaths(given, (file) => relativeTo(root, file))
}

function mapPaths(layer: Layer, change: (file: string) => string): Layer {
  const { dataset } = layer
  const changed = { ...layer }
  for (const key of SINGLE_PATHS) if (layer[key]) changed[key] = change(layer[key])
  if (dataset) changed.dataset = Array.isArray(dataset) ? dataset.map(change) : change(dataset)
  return changed
}

export function datasetPaths({ dataset = [] }: Layer): string[] {
  return [dataset].flat()
}

export async function loadConfig(files: Files, given: Layer): Promise<Config> {
  for (const file of given.config ? [given.config] : CONFIG_FILES) {
    const bytes = await files.read(file)
    if (bytes) return { ...configOf(given, readSettingsFile(decodeText(bytes, file), file)), file }
  }
  if (given.config) throw badInput(`there is no settings file ${given.config}. Check the path.`)
  return configOf(given)
}

export function configOf(
  given: Layer,
  { entries, faults, lostText }: SettingsFile = { entries: [], faults: [], lostText: [] },
): Config {
  const file = entries[0]?.place?.file ?? ''
  const fromFile = mapPaths(readLayer(entries, faults), (written) => resolveFrom(file, written))
  const placeOf = (key: SettingKey): Place | undefined =>
    key in given ? undefined : entries.find(({ setting }) => setting.key === key)?.place
  const defaults = Object.fromEntries(SETTINGS.map((setting) => [setting.key, setting.default]))
  return {
    settings: { ...(defaults as Settings), ...fromFile, ...given },
    given,
    fromFile,
    lostText,
    placeOf,
  }
}

interface SettingsFile {
  entries: RawSetting[]
  faults: Fault[]
  lostText: Fault[]
}

function readSettingsFile(text: string, file: string): SettingsFile {
  const yaml = parseYaml(text, file)
  const [root = new Map(), ...others] = yaml.documents
  if (!(root instanceof Map) || others.length > 0) {
    throw badInput('the settings must be one YAML map, such as "dataset: cases.json".', { file, line: 1 })
  }
  const allowed = settingsFrom('file')
  const entries: RawSetting[] = []
  const faults: Fault[] = []
  for (const [name, value] of root) {
    const place = { file, line: yaml.lineOf(root, name) }
    const setting = SETTINGS.find((known) => fieldKey(known.name) === fieldKey(name) || known.key === name)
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
    TEXT_SETTINGS.includes(entries.findLast(({ place }) => (place?.line ?? 0) <= line)?.setting.key)
  return {
    entries,
    faults,
    lostText: yaml.lostText.filter(({ line }) => inText(line)).map((lost) => ({ file, ...lost })),
  }
}
