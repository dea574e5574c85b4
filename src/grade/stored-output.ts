import { unpackCell } from '../input/json.js'
import { readLog } from '../suite/read-transcript.js'
import type { Tool } from '../suite/tools.js'
import { outputOfText, outputOfTranscript, type Output } from './output.js'

/** Where calls are expected, a stored output may be a reply or a transcript. Elsewhere such JSON is the text to grade. */
export function outputOfStored(stored: string, tools: Tool[] | undefined, checksCalls: boolean): Output {
  const transcript = tools || checksCalls ? readLog(unpackCell(stored)) : undefined
  return transcript ? outputOfTranscript(transcript, tools) : { ...outputOfText(stored), tools }
}
