import { unpackCell } from '../input/json.js'
import { readLog } from '../suite/read-transcript.js'
import type { Tool } from '../suite/tools.js'
import type { Transcript } from '../suite/transcript.js'
import { outputOfText, outputOfTranscript, type Output } from './output.js'

/**
 * Where steps are expected, a stored output may be a reply or a transcript. Elsewhere such JSON is the text to grade.
 * Unless it `isWhole`, what came before the last question is not graded.
 */
export function outputOfStored(
  stored: string,
  tools: Tool[] | undefined,
  readsSteps: boolean,
  isWhole = false,
): Output & { steps?: Transcript } {
  const steps = tools || readsSteps ? readLog(unpackCell(stored), isWhole) : undefined
  return steps ? { ...outputOfTranscript(steps, tools), steps } : { ...outputOfText(stored), tools }
}
