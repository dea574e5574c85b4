import { throwIfAny, type Fault, type Place } from '../input/faults.js'
import { asText, isBlank, type Value } from '../input/values.js'
import { quote } from '../input/words.js'
import type { Setting, Settings } from './schema.js'

/** The settings that one source gives. */
export type Layer = Partial<Settings>

export interface RawSetting {
  setting: Setting
  value: Value | undefined
  place?: Place
}

/** Validates raw values. A blank one is unset, as an action input that was left out is. */
export function readLayer(entries: RawSetting[], faults: Fault[] = []): Layer {
  const layer: Record<string, unknown> = {}
  for (const { setting, value, place } of entries) {
    if (value === undefined || isBlank(value)) continue
    const parsed = setting.kind.read(value)
    if (parsed !== undefined) layer[setting.key] = parsed
    else
      faults.push({
        ...place,
        message: `${setting.name} must be ${setting.kind.expects}, not ${quote(setting.kind.shown?.(asText(value)) ?? asText(value))}.`,
      })
  }
  throwIfAny(faults)
  return layer
}
