import { inspect } from 'node:util'
import { badInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { logReads } from '../input/read-log.js'
import type { CommandSource } from '../program/prepare.js'
import { loadPrompt } from '../prompt/prompt.js'
import type { Config } from '../settings/config.js'
import { programSetting, SETTINGS } from '../settings/schema.js'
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
  /** The files that it was loaded from, apart from the settings. */
  fileNames: Set<string>
  /** Whether another tree has the same content in every file that this depends on. */
  isSameIn: (other: Files) => Promise<boolean>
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
  const { setup, outputField } = config.settings
  const program = programSetting(config.settings)
  if (program) checkProgramSettings(program, config, warn)
  else if (config.settings.fixture !== undefined)
    throw badInput(
      'fixture is the folder that a program runs in. Set command or function, or remove fixture.',
      config.placeOf('fixture'),
    )
  else if (setup !== undefined)
    warn("setup is set without command or function. It runs only before the base's program.")

  const logged = logReads(files)
  const prompt = await loadPrompt(logged, config, warn)
  const suite = await loadSuite(logged, config, prompt, warn, allowEmpty)
  const loaded = { files, suite, fileNames: logged.names }
  // A program can read any file.
  if (program) return { ...loaded, candidate: programCandidate(suite, copy), isSameIn: async () => false }
  const candidate = (outputField === undefined ? promptCandidate : storedCandidate)(prompt, suite)
  return { ...loaded, candidate, isSameIn: logged.isSameIn }
}

/** Whether loading these files and settings would give this snapshot again. */
export async function wouldLoadSame(snapshot: Snapshot, files: Files, config: Config): Promise<boolean> {
  return printSettings(snapshot.suite.config) === printSettings(config) && snapshot.isSameIn(files)
}

/** Unlike a deep comparison, this shows the order of a map, which a prompt can depend on. */
function printSettings({ settings, file, placeOf }: Config): string {
  const values = SETTINGS.map(({ key }) => [settings[key], placeOf(key)?.file])
  return inspect([file, values], { depth: null, maxArrayLength: null, maxStringLength: null })
}
