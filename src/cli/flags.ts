import { InvalidArgumentError, Option, type Command } from 'commander'
import { diskFiles, type Files } from '../input/files.js'
import { loadConfig, withRelativePaths, type Config } from '../settings/config.js'
import { readLayer } from '../settings/layer.js'
import { settingsFrom, type Setting, type SettingKey } from '../settings/schema.js'

export type Flags = Partial<Record<SettingKey, string | boolean>>

export const SUITE_FLAGS: SettingKey[] = [
  'config',
  'dataset',
  'prompt',
  'system',
  'tools',
  'template',
  'format',
]

export const API_FLAGS: SettingKey[] = [
  'judgeModel',
  'maxCost',
  'concurrency',
  'cache',
  'cacheDir',
  'batch',
  'provider',
  'baseUrl',
  'workspaceId',
]

export const SYNTAX_FLAGS: SettingKey[] = [
  'outputField',
  'dialect',
  'extract',
  'allowFences',
  'onlyCode',
  'only',
  'tags',
]

const REPEATABLE: SettingKey[] = ['dataset', 'criteria', 'only', 'tags']

/** Every command takes every setting, as it reads all of dualgrade.yml. `--help` lists those that it uses. */
export function withSettingFlags(command: Command, used?: SettingKey[]): Command {
  for (const setting of settingsFrom('flag')) {
    for (const option of optionsFor(setting))
      command.addOption(option.hideHelp(used?.includes(setting.key) === false))
  }
  return command
}

function optionsFor({ key, name, kind, help, default: fallback }: Setting): Option[] {
  const description = `${help.replaceAll('`', '')}${fallback === undefined ? '' : ` Default: ${JSON.stringify(fallback)}.`}`
  if (!kind.placeholder)
    return [new Option(`--${name}`, description), new Option(`--no-${name}`, `The opposite of --${name}.`)]
  const option = new Option(`--${name} <${kind.placeholder}>`, description)
  return [
    option.argParser((value: string, earlier: string | undefined) => {
      // An unset shell variable must not quietly turn a selection or a limit off.
      if (!value.trim()) throw new InvalidArgumentError('It is empty.')
      return earlier && REPEATABLE.includes(key) ? `${earlier}\n${value}` : value
    }),
  ]
}

export async function openProject(flags: Flags): Promise<{ files: Files; config: Config }> {
  const given = readLayer(settingsFrom('flag').map((setting) => ({ setting, value: flags[setting.key] })))
  const files = diskFiles(process.cwd())
  return { files, config: await loadConfig(files, withRelativePaths(given, process.cwd())) }
}
