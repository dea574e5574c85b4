import { validateChecks } from '../grade/suite-rules.js'
import { diskFiles, type Files } from '../input/files.js'
import type { Plan } from '../run/plan.js'
import { withParsers } from '../run/syntax-only.js'
import { readLayer, withRelativePaths, type Config, type Layer } from '../settings/config.js'
import { onlySuite, readProject, type Project } from '../settings/project.js'
import { settingsFrom, type SettingKey, type Settings } from '../settings/schema.js'
import { warn } from './terminal.js'

export type Flags = Partial<Record<SettingKey | 'dryRun' | 'json', string | boolean | undefined>>

export function outputFolder({ outputDir }: Settings): string {
  return outputDir ?? 'dualgrade-results'
}

export function givenBy(flags: Flags): Layer {
  const given = readLayer(settingsFrom('flag').map((setting) => ({ setting, value: flags[setting.key] })))
  return withRelativePaths(given, process.cwd())
}

export async function openSuites(flags: Flags): Promise<{ files: Files; project: Project }> {
  const files = diskFiles(process.cwd())
  return { files, project: await readProject(files, givenBy(flags)) }
}

/** For a command that works on one suite. */
export async function openProject(flags: Flags): Promise<{ files: Files; config: Config }> {
  const { files, project } = await openSuites(flags)
  return { files, config: onlySuite(project) }
}

/** Refuses checks that are themselves wrong, before a session is open or when none will be. */
export function validatePlans(plans: Plan[]): Promise<void> {
  return withParsers(async (parsers) => {
    const warnings = []
    for (const plan of plans) warnings.push(...(await validateChecks(plan, parsers)))
    for (const warning of new Set(warnings)) warn(warning)
  })
}
