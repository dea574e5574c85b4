import { distance } from 'fastest-levenshtein'
import { badInput, type Place } from '../input/faults.js'
import { asBoolean } from '../input/values.js'
import { quote } from '../input/words.js'

const MAY_MEAN_FALSE =
  /^([^\p{L}\d]+|0\.0+|f|no\w|nope|none|null|nan|n\/a|never|run|keep|nein|falsch|faux|onwaar)$/iu

/** `skip` is a switch or a reason. A text that may mean false is refused, or the case would quietly not run. */
export function readSkip(
  text: string | undefined,
  place: Place,
): { skip: boolean; skipReason: string | undefined } {
  const written = text?.trim() ?? 'false'
  const skip = asBoolean(written)
  if (skip !== undefined) return { skip, skipReason: undefined }
  if (MAY_MEAN_FALSE.test(written) || (/^f/i.test(written) && distance(written.toLowerCase(), 'false') <= 2))
    throw badInput(`"skip" must be true, false or a reason, not ${quote(written)}.`, place)
  return { skip: true, skipReason: written }
}
