// Whether an earlier step's edits to tracked files change how the head answers. The base's commit lacks such edits.
import { isDeepStrictEqual } from 'node:util'
import type { BaseCommit, StepEdits } from '../candidate/base-commit.js'
import { loadSnapshot, type Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import { digest } from '../input/digest.js'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import type { Note } from '../results/gate.js'
import { nameOf, readProject } from '../settings/project.js'
import { SIDE_SETTINGS } from '../settings/schema.js'
import { hasInstructions, instructionsOf } from '../suite/pairing.js'
import { settingsFilesOf, unknownAtBase } from './generated-files.js'

/** With `isNeeded`, the suite does not load without the edits, so no later base will either. */
export async function findEditThatMatters(
  edits: StepEdits | undefined,
  head: Snapshot,
  cases: PlannedCase[],
): Promise<{ note: Note; isNeeded: boolean } | undefined> {
  const { config } = head.suite
  const edited = edits?.files.filter(
    (file) => head.fileNames.has(file) || settingsFilesOf(config).includes(file),
  )
  if (!edits || !edited?.length) return undefined
  const unedited = await loadUnedited(edits, head).catch(ignoreBadInput)
  if (unedited && answersAlike(unedited, head, cases)) return undefined
  return { note: unknownAtBase('An earlier step edits', edited, config), isNeeded: !unedited }
}

/** The head's files as the pull request has them. */
export function withoutEdits(files: Files, edits: StepEdits | undefined): Files {
  return {
    read: async (file) => (edits?.files.includes(file) ? edits.readCommitted(file) : files.read(file)),
    match: (pattern) => files.match(pattern),
  }
}

async function loadUnedited(
  edits: StepEdits,
  { files, suite: { config } }: Snapshot,
): Promise<Snapshot | undefined> {
  const committed = withoutEdits(files, edits)
  const { suites } = await readProject(committed, (config.root ?? config).given)
  const own = suites.find((other) => nameOf(other) === nameOf(config))
  return own && loadSnapshot(committed, own)
}

function answersAlike(unedited: Snapshot, head: Snapshot, cases: PlannedCase[]): boolean {
  // A variable counts even if the head does not use it, as the base may.
  const [before, after] = [unedited, head].map(({ suite }) => [
    suite.vars,
    SIDE_SETTINGS.map(({ key }) => suite.config.settings[key]),
  ])
  if (!isDeepStrictEqual(before, after)) return false
  const committed = new Set(unedited.suite.cases.map((own) => digest(instructionsOf(own))))
  const isAlike = ({ testCase }: PlannedCase): boolean =>
    unedited.candidate.key(testCase) === head.candidate.key(testCase) &&
    (!hasInstructions(testCase) || committed.has(digest(instructionsOf(testCase))))
  try {
    return cases.every(isAlike)
  } catch (error) {
    return ignoreBadInput(error) ?? false
  }
}

/** Those of these files that a step has edited. Git also lists one whose line ends it would convert. */
export async function editedByStep(commit: BaseCommit, head: Files, files: Set<string>): Promise<string[]> {
  const edits = await commit.stepEdits()
  if (!edits) return []
  const edited: string[] = []
  for (const file of edits.files.filter((own) => files.has(own))) {
    const [was, is] = [edits.readCommitted(file), await head.read(file)]
    if (!was || !is || Buffer.compare(was, is) !== 0) edited.push(file)
  }
  return edited
}
