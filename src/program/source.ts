import path from 'node:path'
import { quote } from '../input/words.js'
import type { Config } from '../settings/config.js'
import type { SettingKey } from '../settings/schema.js'
import type { Suite } from '../suite/suite.js'
import type { MakeCopy } from './copy/base-copy.js'
import type { Prompt } from '../prompt/prompt.js'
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
