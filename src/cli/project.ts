import { validateChecks } from '../grade/suite-rules.js'
import { diskFiles, type Files } from '../input/files.js'
import type { Plan } from '../run/plan.js'
import { withParsers } from '../run/syntax-only.js'
import { loadConfig, withRelativePaths, type Config } from '../settings/config.js'
import { readLayer } from '../settings/layer.js'
import { settingsFrom, type SettingKey, type Settings } from '../settings/schema.js'
import { warn } from './terminal.js'

export type Flags = Partial<Record<SettingKey, string | boolean>>

export function outputFolder({ outputDir }: Settings): string {
  return outputDir ?? 'dualgrade-results'
}

export async function openProject(flags: Flags): Promise<{ files: Files; config: Config }> {
  const given = readLayer(settingsFrom('flag').map((setting) => ({ setting, value: flags[setting.key] })))
  const files = diskFiles(process.cwd())
  return { files, config: await loadConfig(files, withRelativePaths(given, process.cwd())) }
}

/** Refuses checks that are themselves wrong, before a session is open or when none will be. */
export function validatePlans(plans: Plan[]): Promise<void> {
  return withParsers(async (parsers) => {
    const warnings = []
    for (const { cases, suite, head } of plans)
      warnings.push(...(await validateChecks(cases, suite, head, parsers)))
    for (const warning of new Set(warnings)) warn(warning)
  })
}
