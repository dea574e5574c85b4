import { redact } from '../input/secrets.js'
import type { Layer } from './config.js'
import { settingsFrom, type Setting, type SettingKey } from './schema.js'

// The folders are the runner's. The others may be secret, and a terminal has them in its environment.
const LEFT_OUT: SettingKey[] = ['cacheDir', 'outputDir', 'baseUrl', 'workspaceId']

// A workflow can write any secret into these, and only the runner would know it for one.
const AS_VARIABLE: SettingKey[] = ['command', 'setup']

/** The `dualgrade run` that has these settings, for a POSIX shell. */
export function commandLine(given: Layer, secrets: Set<string>): string {
  const variables = AS_VARIABLE.filter((key) => given[key] !== undefined).map(
    (key) => `# First set ${key.toUpperCase()} to the workflow's ${key} input.`,
  )
  return [...variables, ['dualgrade run', ...flagsOf(given, secrets)].join(' ')].join('\n')
}

export function flagsOf(given: Layer, secrets: Set<string>): string[] {
  return settingsFrom('flag')
    .filter(({ key }) => given[key] !== undefined && !LEFT_OUT.includes(key))
    .flatMap((setting) => flagsFor(setting, given[setting.key], secrets))
}

function flagsFor({ key, name }: Setting, value: unknown, secrets: Set<string>): string[] {
  if (typeof value === 'boolean') return [value ? `--${name}` : `--no-${name}`]
  if (AS_VARIABLE.includes(key)) return [`--${name} "$${key.toUpperCase()}"`]
  // A later --dataset replaces an earlier one, so one flag has all the paths.
  const items = key === 'dataset' ? [[value].flat().join('\n')] : [value].flat()
  return items.map((item) => `--${name} ${shellWord(redact(String(item), secrets))}`)
}

export function shellWord(text: string): string {
  return /^[\w./:@+,-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`
}
