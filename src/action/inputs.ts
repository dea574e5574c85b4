import * as core from '@actions/core'
import { readLayer, withRelativePaths, type Layer, type RawSetting } from '../settings/config.js'
import { settingsFrom, type SettingKey } from '../settings/schema.js'

function entriesOf(keys?: SettingKey[]): RawSetting[] {
  return settingsFrom('input')
    .filter(({ key }) => keys?.includes(key) ?? true)
    .map((setting) => ({ setting, value: core.getInput(setting.name) }))
}

export function readInputs(workspace: string): Layer {
  return withRelativePaths(readLayer(entriesOf()), workspace)
}

/** What it takes to say on the pull request that another input is wrong. If one of these is, nothing is said there. */
export function readReportingInputs(): Layer {
  try {
    return readLayer(entriesOf(['name', 'suite', 'comment']))
  } catch {
    return { comment: false }
  }
}
