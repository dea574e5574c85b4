import { InvalidArgumentError, Option, type Command } from 'commander'
import { badInput } from '../input/faults.js'
import { settingsFrom, type Setting, type SettingKey } from '../settings/schema.js'

const MAX_PLACEHOLDER_LENGTH = 16

const SUITE: SettingKey[] = ['config', 'suite', 'dataset']
const CASES: SettingKey[] = [...SUITE, 'only', 'tags']
const PROMPT: SettingKey[] = ['prompt', 'system', 'tools', 'template']
const MODEL: SettingKey[] = ['model', 'maxTokens', 'effort']
const JUDGE: SettingKey[] = ['judgeModel', 'criteria', 'checklist', 'judgeSteps']
const SYNTAX: SettingKey[] = ['format', 'dialect', 'extract', 'allowFences', 'onlyCode']
const BASE_RULES: SettingKey[] = ['maxRegression', 'maxBroken', 'maxCostIncrease']
const CACHE: SettingKey[] = ['cache', 'cacheDir', 'promptCache']
const COST: SettingKey[] = ['maxCost', 'concurrency', ...CACHE, 'batch', 'batchTimeout']
const CONNECTION: SettingKey[] = ['provider', 'baseUrl', 'workspaceId']
const SAMPLING = [...CASES, ...PROMPT, ...MODEL, ...JUDGE, ...SYNTAX, ...COST, ...CONNECTION]

/** The headings of `--help`. A flag that is under none stands with the command's own. */
const GROUPS: Record<string, SettingKey[]> = {
  'Cases:': CASES,
  'What answers:': [...PROMPT, ...MODEL, 'function', 'command', 'setup', 'commandTimeout', 'outputField'],
  'Grading:': [...JUDGE, ...SYNTAX, 'repeats'],
  'Gate:': ['minScore', 'minSyntaxRate', ...BASE_RULES, 'maxErrors', 'base', 'compare', 'reportOnly'],
  'Cost and speed:': COST,
  'Connection:': CONNECTION,
  'Output:': ['name', 'outputDir'],
}

/** These commands take every setting, as they read all of dualgrade.yml. `--help` lists those that they use. */
const USED_BY: Record<string, SettingKey[]> = {
  run: settingsFrom('flag').map(({ key }) => key),
  compare: [...SAMPLING, 'repeats', 'maxRegression', 'maxErrors', 'name', 'outputDir'],
  check: [...CASES, ...SYNTAX, 'tools', 'outputField'],
  generate: [...SUITE, ...PROMPT, 'function', 'format', 'judgeModel', ...COST, ...CONNECTION],
  audit: [...SAMPLING, 'function', 'command', 'commandTimeout', 'outputField', 'minScore'],
  accept: ['config', 'suite', 'name', 'outputDir'],
  improve: [...SAMPLING, 'minScore', 'maxErrors'],
}

/** A flag that the command has declared itself is left as it is. */
export function addSettingFlags(command: Command): void {
  const used = USED_BY[command.name()]
  if (!used) return
  const order = Object.values(GROUPS).flat()
  const settings = settingsFrom('flag')
    .filter(({ name }) => !command.options.some((own) => own.name() === name))
    .toSorted((a, b) => order.indexOf(a.key) - order.indexOf(b.key))
  for (const setting of settings) {
    const [heading = 'Options:'] = Object.entries(GROUPS).find(([, keys]) => keys.includes(setting.key)) ?? []
    command.addOption(optionFor(setting).helpGroup(heading).hideHelp(!used.includes(setting.key)))
  }
  const switches = settings.filter(({ kind }) => !kind.placeholder).map(({ name }) => name)
  for (const name of switches) command.addOption(new Option(`--no-${name}`).hideHelp())
  command.configureHelp({
    optionTerm: (option) => (switches.includes(option.name()) ? `--[no-]${option.name()}` : option.flags),
  })
}

function optionFor({ name, kind, help, default: fallback }: Setting): Option {
  const description = `${help.replaceAll('`', '')}${fallback === undefined ? '' : ` Default: ${JSON.stringify(fallback)}.`}`
  if (!kind.placeholder) return new Option(`--${name}`, description)
  // One long list of choices would push every description to the right.
  const option =
    kind.placeholder.length > MAX_PLACEHOLDER_LENGTH
      ? new Option(`--${name} <name>`, `${description} It is ${kind.expects}.`)
      : new Option(`--${name} <${kind.placeholder}>`, description)
  return option.argParser((value: string, earlier: string | undefined) =>
    earlier && kind.isRepeatable ? `${earlier}\n${notEmpty(value)}` : notEmpty(value),
  )
}

/** An unset shell variable must not quietly turn a selection or a limit off. */
export function notEmpty(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError('It is empty.')
  return value
}

/** For a flag that takes several values. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, notEmpty(value).trim()]
}

/** Commander keeps the last value of a flag, and drops the others. */
export function refuseRepeatedFlags(command: Command): void {
  const lists = settingsFrom('flag').flatMap(({ name, kind }) => (kind.isRepeatable ? [name] : []))
  for (const option of command.options) {
    const name = option.name()
    if (option.parseArg === collect || (option.parseArg && lists.includes(name))) continue
    const values = new Set<unknown>()
    command.on(`option:${name}`, (value: unknown) => {
      if (values.add(value).size > 1)
        throw badInput(`--${name} is given twice, as ${[...values].join(' and ')}. Remove one.`)
    })
  }
}
