import type { Files } from '../input/files.js'
import type { CommandSource } from '../program/host.js'
import { loadPrompt } from '../prompt/prompt.js'
import type { Config } from '../settings/config.js'
import type { Warn } from '../suite/cases.js'
import { loadSuite, type Suite } from '../suite/suite.js'
import type { Candidate } from './candidate.js'
import { checkProgramSettings, programCandidate } from './program-candidate.js'
import { promptCandidate, storedCandidate } from './prompt-candidate.js'

/** A suite and its candidate as one tree of files has them: the head's or the base's. */
export interface Snapshot {
  files: Files
  suite: Suite
  candidate: Candidate
}

interface LoadOptions {
  warn?: Warn
  /** For a dataset that is about to get its first cases. */
  allowEmpty?: boolean
  /** Where a program runs, if not in the working tree. */
  copy?: CommandSource['copy']
}

export async function loadSnapshot(
  files: Files,
  config: Config,
  { warn = () => {}, allowEmpty, copy }: LoadOptions = {},
): Promise<Snapshot> {
  const { command, setup, outputField } = config.settings
  if (command !== undefined) checkProgramSettings(config, warn)
  else if (setup !== undefined) warn("setup is set without command. It runs only before the base's command.")

  const prompt = await loadPrompt(files, config, warn)
  const suite = await loadSuite(files, config, prompt, warn, allowEmpty)
  if (command !== undefined) return { files, suite, candidate: programCandidate(command, suite, copy) }
  return {
    files,
    suite,
    candidate: (outputField === undefined ? promptCandidate : storedCandidate)(prompt, suite),
  }
}
