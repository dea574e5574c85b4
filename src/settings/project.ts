// A settings file, and the suites that it describes: itself, or those under its key `suites`.
import { isDeepStrictEqual } from 'node:util'
import { badInput, faultsOf, throwIfAny, type Fault, type Place } from '../input/faults.js'
import { decodeText, readText, resolveFrom, type Files } from '../input/files.js'
import type { Fields, Value } from '../input/values.js'
import { listOf, quote, suggestion } from '../input/words.js'
import { parseYaml, type YamlFile } from '../input/yaml.js'
import {
  CONFIG_FILES,
  configOf,
  readSettings,
  settingsMapIn,
  type Config,
  type Layer,
  type Written,
} from './config.js'
import { suiteName } from './kinds.js'
import type { Setting } from './schema.js'

export interface Project {
  /** The settings of the whole run. Without `suites`, they are the one suite's too. */
  root: Config
  suites: Config[]
  /** The faults of each suite that could not be read, by its name. */
  faults: Map<string, Fault[]>
}

const MAX_SUITES = 200

/** An input or flag that says what a suite is, and so cannot apply to several. */
export function replacingSetting(given: Layer): string | undefined {
  return ['dataset', 'prompt', 'function', 'command'].find((key) => key in given)
}

/** Whether the file has `suites`, however many. */
export function hasSeveral({ root }: Project): boolean {
  return root.settings.suites !== undefined
}

export async function readProject(files: Files, given: Layer): Promise<Project> {
  for (const file of given.config ? [given.config] : CONFIG_FILES) {
    const bytes = await files.read(file)
    if (bytes) return projectIn(files, given, parseYaml(decodeText(bytes, file), file), file)
  }
  if (given.config) throw badInput(`there is no settings file ${given.config}. Check the path.`)
  const root = configOf(given)
  return { root, suites: [root], faults: new Map() }
}

export const nameOf = ({ settings }: Config): string => settings.name ?? ''

export function selectedIn({ root, suites }: Project): Config[] {
  return suites.filter((own) => root.settings.suite?.includes(nameOf(own)) ?? true)
}

/** The suites that `suite` selects. Throws for a fault in any suite. */
export function selectSuites(project: Project): Config[] {
  throwIfAny([...project.faults.values()].flat())
  refuseUnknownNames(project)
  const selected = selectedIn(project)
  const replacing = replacingSetting(project.root.given)
  if (replacing && selected.length > 1)
    throw badInput(
      `${replacing} as an input or flag would replace that of every suite. Remove it, or select one suite with "suite".`,
    )
  return selected
}

function refuseUnknownNames({ root, suites }: Project): void {
  const names = suites.flatMap(({ settings }) => settings.name ?? [])
  const unknown = root.settings.suite?.find((name) => !names.includes(name))
  if (unknown === undefined) return
  const hint = root.settings.suites
    ? suggestion(unknown, names) || ` The suites are: ${listOf(names, 50)}.`
    : ' The settings have no "suites".'
  throw badInput(`suite names "${unknown}", but there is no such suite.${hint}`)
}

/** For a command that works on one suite. */
export async function loadConfig(files: Files, given: Layer): Promise<Config> {
  return onlySuite(await readProject(files, given))
}

export function onlySuite(project: Project): Config {
  const [config, ...others] = selectSuites(project)
  if (config && others.length === 0) return config
  const names = project.suites.map(({ settings }) => settings.name ?? '')
  throw badInput(
    `this command works on one suite. Choose it with --suite: ${listOf(names, 50)}.`,
    project.root.placeOf('suites'),
  )
}

async function projectIn(files: Files, given: Layer, yaml: YamlFile, file: string): Promise<Project> {
  const map = settingsMapIn(yaml, file)
  const written = readSettings(map, yaml, file)
  const root = configOf(given, written)
  const { suites: listed } = root.settings
  const place = written.entries.find(({ setting }) => setting.key === 'suites')?.place
  if (!place) return { root, suites: [root], faults: new Map() }
  if (!listed?.size || listed.size > MAX_SUITES)
    throw badInput(`suites must have from 1 to ${MAX_SUITES} suites, each under its name.`, place)

  const project: Project = { root, suites: [], faults: new Map() }
  const starts = [...listed.keys()].map((name) => yaml.lineOf(listed, name) ?? 0)
  const after = [...map.keys()]
    .map((key) => yaml.lineOf(map, key) ?? 0)
    .find((line) => line > (place.line ?? 0))
  for (const [index, [name, value]] of [...listed].entries()) {
    const at = { file, line: starts[index] ?? 1 }
    try {
      refuseBadName(name, listed, at)
      const own =
        value instanceof Map
          ? readSettings(value, yaml, file, starts[index + 1] ?? after)
          : await readSuiteFile(files, value, at)
      project.suites.push(suiteConfig(name, root, written, own))
    } catch (error) {
      project.faults.set(name, faultsOf(error))
    }
  }
  return project
}

/** A name becomes part of file names, and some disks do not tell letter cases apart. */
function refuseBadName(name: string, listed: Fields, place: Place): void {
  if (suiteName.read(name) !== name)
    throw badInput(`a suite's name must be ${suiteName.expects}, not ${quote(name)}.`, place)
  const first = [...listed.keys()].find((other) => other.toLowerCase() === name.toLowerCase())
  if (first !== name)
    throw badInput(`the names ${first} and ${name} differ only in letter case. Rename one.`, place)
}

async function readSuiteFile(files: Files, value: Value, place: Place): Promise<Written> {
  if (typeof value !== 'string' || !value.trim())
    throw badInput('a suite must be a map of settings, or the path of a settings file.', place)
  const file = resolveFrom(place.file, value.trim())
  const yaml = parseYaml(await readText(files, file, place), file)
  return readSettings(settingsMapIn(yaml, file), yaml, file)
}

/** One step has one cache, cost cap and base. */
export const belongsToRun = ({ role, key }: Setting): boolean => role === undefined || key === 'base'

function suiteConfig(name: string, root: Config, defaults: Written, own: Written): Config {
  const alone = configOf({}, own).fromFile
  const faults: Fault[] = []
  for (const { setting, place } of own.entries) {
    const { key } = setting
    if (key === 'name' && alone.name !== name)
      faults.push({ ...place, message: `name must be "${name}", as in ${root.file}. Remove it.` })
    if (belongsToRun(setting) && !(key in root.given) && !isDeepStrictEqual(alone[key], root.settings[key]))
      faults.push({
        ...place,
        message: `${setting.name} is one for all suites. Set it beside "suites" in ${root.file}.`,
      })
  }
  const entries = [...defaults.entries.filter(({ setting }) => setting.key !== 'suites'), ...own.entries]
  const lostText = [...defaults.lostText, ...own.lostText]
  const config = configOf(root.given, { file: own.file, entries, faults, lostText })
  return { ...config, settings: { ...config.settings, name }, root }
}
