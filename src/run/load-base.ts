// Loads the base's version of a suite, unless the work of an earlier step keeps that from being known.
import type { BaseCommit } from '../candidate/base-commit.js'
import { loadSnapshot, wouldLoadSame, type Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import { InputError } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { listOf } from '../input/words.js'
import { unmeasured, type Note } from '../results/gate.js'
import { datasetPaths, type Config } from '../settings/config.js'
import { programSetting } from '../settings/schema.js'
import { configForBase, type BaseProject, type BaseSuite } from './base-settings.js'
import { findSharedFiles } from './changed-files.js'
import {
  generatedAmong,
  instructionsAmong,
  settingsFilesOf,
  unknownAtBase,
  withGenerated,
} from './generated-files.js'
import type { Versions } from './plan.js'
import { editedByStep, findEditThatMatters } from './step-edits.js'

interface LoadedBase extends BaseSuite {
  own: Config
  /** Its own side, under the head's judge, gate and limits. */
  config: Config
  /** The head's own snapshot, if that is the same. */
  loaded: Snapshot
  files: Files
  /** The head's files that it was given. */
  generated: Set<string>
  changedFiles: Versions['changedFiles']
}

/** Notes in its place say why there is no comparison. Throws if the base is bad input by itself. */
export async function loadBase(
  project: BaseProject,
  head: Snapshot,
  cases: PlannedCase[],
): Promise<LoadedBase | Note[]> {
  const { commit } = project
  const uncommitted = (files: string[]): Note[] => [unknownAtBase('No commit has', files, head.suite.config)]
  const generatedSettings = await generatedAmong(commit, settingsFilesOf(head.suite.config))
  if (generatedSettings.length > 0) return uncommitted(generatedSettings)
  const edit = await findEditThatMatters(await commit.stepEdits(), head, cases)
  if (edit?.isNeeded) return [edit.note]

  const suite = project.suiteFor(head.suite.config)
  const { own, environment = {} } = suite
  if (!own) return suite.notes
  const config = configForBase(own, head.suite.config)
  const program = programSetting(config.settings)
  if (config.settings.batch && program)
    return [
      unmeasured(
        `The base has a ${program}, which cannot run under batch. Turn batch on in a later pull request.`,
      ),
    ]

  const generated = new Set<string>()
  // Outputs in a generated dataset are the head's own.
  const isShared = config.settings.outputField === undefined
  const files = isShared ? withGenerated(commit, head.files, generated) : commit.files
  let loaded = head
  try {
    // Most pull requests leave the suite alone.
    if (!(await wouldLoadSame(head, files, config)))
      loaded = await loadSnapshot(files, config, { copy: { make: commit.copy, environment } })
  } catch (error) {
    const note = error instanceof InputError && isShared && (await whatBaseLacks(commit, head, suite))
    if (note) return [note]
    throw error
  }
  if (edit) return [edit.note]
  const instructions = await instructionsAmong(generated, files, loaded)
  if (instructions.length > 0) return uncommitted(instructions)

  return withSharedFiles(commit, head, { ...suite, own, config, loaded, files, generated })
}

/** A suite that the base had may fail to load only because it lacks what a step gave it there. */
async function whatBaseLacks(
  commit: BaseCommit,
  head: Snapshot,
  { own, computed }: BaseSuite,
): Promise<Note | undefined> {
  if (!own?.fromFile.dataset && !computed) return undefined
  const patterns = own ? datasetPaths(own.settings) : []
  const ofBase = new Set([
    ...patterns,
    ...(await Promise.all(patterns.map((one) => head.files.match(one)))).flat(),
  ])
  const generated = (await generatedAmong(commit, head.fileNames)).filter((file) => !ofBase.has(file))
  if (generated.length > 0) return unknownAtBase('No commit has', generated, head.suite.config)
  return (
    computed &&
    unmeasured(
      `An earlier step or job gives ${listOf(computed)}, and the base cannot run with this run's value. Write it as a literal in the workflow, in a pull request of its own.`,
    )
  )
}

async function withSharedFiles(
  commit: BaseCommit,
  head: Snapshot,
  base: Omit<LoadedBase, 'changedFiles'>,
): Promise<LoadedBase | Note[]> {
  const { shared, changed } = await findSharedFiles({ commit, base: base.loaded, head })
  // The head's requests cannot show whether an edit to these matters.
  const ofBaseAlone = [...base.loaded.fileNames].filter((file) => !head.fileNames.has(file))
  const edited = await editedByStep(commit, head.files, new Set([...shared, ...ofBaseAlone]))
  if (edited.length > 0) return [unknownAtBase('An earlier step edits', edited, base.config)]
  const generated = new Set([...base.generated, ...(await generatedAmong(commit, shared))])
  return { ...base, generated, changedFiles: changed }
}
