import { badInput } from '../input/faults.js'
import type { Config } from '../settings/config.js'
import { SETTINGS, type SettingKey } from '../settings/schema.js'
import type { Warn } from '../suite/cases.js'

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
