import { InvalidArgumentError, Option, type Command } from 'commander'
import { settingsFrom, type Setting, type SettingKey } from '../settings/schema.js'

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

const MAX_PLACEHOLDER_LENGTH = 16

const REPEATABLE: SettingKey[] = ['criteria', 'only', 'tags']

/** The headings of `--help`. A flag that is under none stands with the command's own. */
const GROUPS: Record<string, SettingKey[]> = {
  'Cases:': ['config', 'dataset', 'only', 'tags'],
  'What answers:': [
    'prompt',
    'system',
    'tools',
    'template',
    'model',
    'maxTokens',
    'effort',
    'command',
    'setup',
    'commandTimeout',
    'outputField',
  ],
  'Grading:': [
    'judgeModel',
    'criteria',
    'checklist',
    'format',
    'dialect',
    'extract',
    'allowFences',
    'onlyCode',
    'repeats',
  ],
  'Gate:': ['minScore', 'minSyntaxRate', 'maxRegression', 'maxErrors', 'base', 'compare', 'reportOnly'],
  'Cost and speed:': ['maxCost', 'concurrency', 'cache', 'cacheDir', 'promptCache', 'batch', 'batchTimeout'],
  'Connection:': ['provider', 'baseUrl', 'workspaceId'],
  'Output:': ['name', 'outputDir'],
}

/**
 * Every command takes every setting, as it reads all of dualgrade.yml. `--help` lists those that it uses.
 * A flag that the command has declared itself is left as it is.
 */
export function withSettingFlags(command: Command, used?: SettingKey[]): Command {
  const order = Object.values(GROUPS).flat()
  const settings = settingsFrom('flag')
    .filter(({ name }) => !command.options.some((own) => own.name() === name))
    .toSorted((a, b) => order.indexOf(a.key) - order.indexOf(b.key))
  for (const setting of settings) {
    const [heading = 'Options:'] = Object.entries(GROUPS).find(([, keys]) => keys.includes(setting.key)) ?? []
    const isUsed = used?.includes(setting.key) ?? true
    command.addOption(optionFor(setting).helpGroup(heading).hideHelp(!isUsed))
    if (!setting.kind.placeholder) command.addOption(new Option(`--no-${setting.name}`).hideHelp())
  }
  const isSwitch = (option: Option): boolean =>
    settings.some(({ name, kind }) => name === option.name() && !kind.placeholder)
  return command.configureHelp({
    optionTerm: (option) => (isSwitch(option) ? `--[no-]${option.name()}` : option.flags),
  })
}

function optionFor({ key, name, kind, help, default: fallback }: Setting): Option {
  const description = `${help.replaceAll('`', '')}${fallback === undefined ? '' : ` Default: ${JSON.stringify(fallback)}.`}`
  if (!kind.placeholder) return new Option(`--${name}`, description)
  // One long list of choices would push every description to the right.
  const option =
    kind.placeholder.length > MAX_PLACEHOLDER_LENGTH
      ? new Option(`--${name} <name>`, `${description} It is ${kind.expects}.`)
      : new Option(`--${name} <${kind.placeholder}>`, description)
  return option.argParser((value: string, earlier: string | undefined) =>
    earlier && REPEATABLE.includes(key) ? `${earlier}\n${notEmpty(value)}` : notEmpty(value),
  )
}

/** An unset shell variable must not quietly turn a selection or a limit off. */
export function notEmpty(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError('It is empty.')
  return value
}
