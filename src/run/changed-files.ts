// The files that a suite's cases and checker name, and that a pull request changes.
import path from 'node:path'
import { ignoreBadInput } from '../input/faults.js'
import { groupBy } from '../input/group.js'
import { count } from '../input/words.js'
import { wordsIn } from '../program/copy/command-words.js'
import { countFileUsers, pathsIn } from '../suite/shared-files.js'
import type { Versions } from './plan.js'
import { withoutEdits } from './step-edits.js'

/** The files that several cases name, and of those the ones that the pull request edits or that only one side names. */
export async function findSharedFiles(
  versions: Pick<Versions, 'commit' | 'base' | 'head'>,
): Promise<Record<'shared' | 'changed', Set<string>>> {
  const sides = [...new Set([versions.base, versions.head])]
  const variables = [...new Set(sides.flatMap(({ candidate }) => candidate.variables))]
  const users = sides.map(({ suite }) => countFileUsers(suite.cases, variables))
  const shared = users.flatMap((counts) => [...counts].flatMap(([file, size]) => (size > 1 ? file : [])))
  const onOneSide = shared.filter((file) => users.some((counts) => !counts.has(file)))
  return {
    shared: new Set(shared),
    changed: new Set([...onOneSide, ...(await editedAmong(versions, shared))]),
  }
}

/** `onBothSides` names those whose change is not compared, in all cases or in some. */
export async function changedCaseFiles(
  versions: Versions,
): Promise<Record<'files' | 'onBothSides', string[]>> {
  const { head, earlier, cases, changedFiles, ownFileIds } = versions
  const paired = (changedFiles.size > 0 ? head.suite.cases : []).flatMap((is) => {
    const was = earlier.get(is.id)
    return was ? { id: is.id, files: [was, is].flatMap((row) => pathsIn(row, changedFiles)) } : []
  })
  const compared = new Set(paired.flatMap(({ id, files }) => (ownFileIds.has(id) ? files : [])))
  const named = cases.flatMap(({ testCase }) => [...testCase.files.values()].map(({ facts }) => facts.name))
  const uncompared = (await editedAmong(versions, named)).filter((file) => !compared.has(file))
  const others = groupBy(paired, ({ id, files }) => (ownFileIds.has(id) ? [] : [...new Set(files)]))
  const partly = [...others].flatMap(([file, { length }]) =>
    compared.has(file) ? `${file} in ${count(length, 'case')}` : [],
  )
  return { files: [...compared, ...uncompared], onBothSides: [...uncompared, ...partly] }
}

/** Both sides get the head's checker, so the scores cannot show an edit to a file that its command names. */
export function editedCheckerFiles(versions: Versions): Promise<string[]> {
  const { cases } = versions
  const folder = cases.find(({ checkerContext }) => checkerContext)?.checkerContext?.folder ?? '.'
  const commands = new Set(cases.flatMap(({ rules }) => rules.checks.command ?? []))
  const files = [...wordsIn([...commands])].flatMap((word) => {
    const [, variable, name = ''] = /^(?:\$\{?DUALGRADE_(HEAD|ROOT)\}?\/)?(.*)/.exec(word) ?? []
    return path.isAbsolute(name) ? [] : path.posix.join(variable === 'HEAD' ? '.' : folder, name)
  })
  return editedAmong(versions, files)
}

/** Those of these files that the pull request edits or deletes. */
async function editedAmong(
  { commit, head }: Pick<Versions, 'commit' | 'head'>,
  files: string[],
): Promise<string[]> {
  const edited: string[] = []
  const committed = withoutEdits(head.files, await commit.stepEdits())
  for (const file of new Set(files)) {
    const bytes = await committed.read(file).then((own) => own ?? new Uint8Array(), ignoreBadInput)
    if (bytes && (await commit.differs(file, bytes))) edited.push(file)
  }
  return edited
}
