import path from 'node:path'
import { badInput } from '../../input/faults.js'
import { quote } from '../../input/words.js'
import type { Config } from '../../settings/config.js'
import { SETTINGS, type SettingKey } from '../../settings/schema.js'
import type { Warn } from '../../suite/cases.js'
import type { Suite } from '../../suite/suite.js'
import type { MakeCopy } from '../copy/base-copy.js'
import type { Prompt } from '../prompts/prompt.js'
import { variableKeys } from './input.js'

/** The user's program. */
export interface CommandSource {
  kind: 'command'
  command: string
  /** The settings file's folder, relative to the root of the files. */
  folder: string
  /** Set for the base, which runs in a copy of its commit. */
  base?: { copy: MakeCopy; setup: string | undefined; hasOtherSetup: boolean }
  /** Whether a settings file chose any of what is run. */
  isFromFile: boolean
}

export function headCommand(command: string, config: Config): CommandSource {
  const isFromFile = isInFile(config, 'command') || isInFile(config, 'setup')
  return { kind: 'command', command, folder: path.dirname(config.file ?? '.'), isFromFile }
}

/** The base runs its own command and setup, or today's setup if it has none. */
export function baseCommand(command: string, config: Config, today: Config, copy: MakeCopy): CommandSource {
  const withSetup = config.settings.setup === undefined ? today : config
  return {
    kind: 'command',
    command,
    folder: path.dirname(config.file ?? today.file ?? '.'),
    base: {
      copy,
      setup: withSetup.settings.setup,
      hasOtherSetup: withSetup.settings.setup !== today.settings.setup,
    },
    isFromFile: isInFile(config, 'command') || isInFile(withSetup, 'setup'),
  }
}

/** A sentence to add to a failure of the base, when editing today's setup cannot mend it. */
export function ownSetupHint({ base }: Pick<CommandSource, 'base'>): string {
  return base?.hasOtherSetup
    ? ` The base runs its own setup, ${quote(base.setup ?? '')}, and not today's. To merge a change to setup, set "compare: false" for that one pull request.`
    : ''
}

function isInFile(config: Config, key: SettingKey): boolean {
  return config.placeOf(key) !== undefined
}

/** A command has no prompt that we could show the judge. It uses every variable of the cases. */
export function commandPrompt(empty: Prompt, suite: Pick<Suite, 'cases' | 'vars' | 'config'>): Prompt {
  const keys = suite.cases.length > 0 ? suite.cases.flatMap((own) => variableKeys(own, suite)) : ['task']
  return {
    ...empty,
    variables: [...new Set(keys)].toSorted(),
    render: () => [],
    partsFor: () => ({ system: [], toolSet: undefined, cacheControl: undefined }),
  }
}

const CONFLICTS: Partial<Record<SettingKey, string>> = {
  prompt: 'the program builds its own prompt',
  system: 'the program builds its own prompt',
  tools: 'the program offers its own tools',
  outputField: 'one grades stored outputs, and the other makes new ones',
  batch: 'the program waits for each reply, and a batch can take hours',
}

const CHOSEN_BY_PROGRAM: SettingKey[] = ['model', 'maxTokens', 'effort']

export function checkCommandSettings(config: Config, warn: Warn): void {
  const { settings, given, fromFile } = config
  if (settings.command === undefined) {
    if (settings.setup !== undefined)
      warn("setup is set without command. It runs only before the base's command.")
    return
  }
  for (const { key, name } of SETTINGS) {
    if (CONFLICTS[key] && settings[key]) {
      const message = `${name} and command cannot both be set: ${CONFLICTS[key]}. Remove one.`
      throw badInput(message, config.placeOf(key) ?? config.placeOf('command'))
    }
    if (CHOSEN_BY_PROGRAM.includes(key) && (key in given || key in fromFile))
      warn(`${name} has no effect on command, whose requests are sent as the program makes them.`)
  }
}
