// Both sides get the head's checker, so the scores cannot show that it was weakened or broken.
import path from 'node:path'
import type { BaseCommit } from '../candidate/base-commit.js'
import type { PlannedCase } from '../grade/rubric.js'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { wordsIn } from '../program/copy/command-words.js'
import type { Note } from '../results/gate.js'
import { isGraded, type Sample } from '../results/sample.js'

/** The files that a checker's command names, and that the head edits or deletes. */
export async function editedCheckerFiles(
  commit: BaseCommit,
  files: Files,
  cases: PlannedCase[],
): Promise<string[]> {
  const folder = cases.find(({ checkerContext }) => checkerContext)?.checkerContext?.folder ?? '.'
  const commands = new Set(cases.flatMap(({ rules }) => rules.checks.command ?? []))
  const edited = new Set<string>()
  for (const word of wordsIn([...commands])) {
    const [, variable, name = ''] = /^(?:\$\{?DUALGRADE_(HEAD|ROOT)\}?\/)?(.*)/.exec(word) ?? []
    if (path.isAbsolute(name)) continue
    const file = path.posix.join(variable === 'HEAD' ? '.' : folder, name)
    const bytes = await files.read(file).then((own) => own ?? new Uint8Array(), ignoreBadInput)
    if (bytes && (await commit.differs(file, bytes))) edited.add(file)
  }
  return [...edited]
}

/** A checker that lacks its script or a module exits as it does for a wrong output, and both sides then tie. */
export function checkerPassedNothing(cases: PlannedCase[], samples: Sample[]): Note[] {
  const checked = new Set(cases.flatMap(({ testCase, rules }) => (rules.checks.command ? [testCase.id] : [])))
  const problems = samples
    .filter(isGraded)
    .flatMap(({ caseId, syntax }) => (checked.has(caseId) ? [syntax.problem] : []))
  const failure = problems.find((problem) => problem?.message.startsWith('The command check failed'))
  if (!failure || problems.includes(null)) return []
  const message = `checks.command passed no output of either side, so it could not show a drop. Check that it passes a correct output. ${failure.message}`
  return [{ kind: 'unmeasured', message }]
}
