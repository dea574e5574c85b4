import type { Settings } from './schema.js'

/** The setting by which a suite runs the user's own code, if it does. */
export function programSetting(
  settings: Pick<Settings, 'function' | 'command'> | undefined,
): 'function' | 'command' | undefined {
  return (['function', 'command'] as const).find((key) => settings?.[key] !== undefined)
}
