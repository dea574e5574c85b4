import type { BaseCommit } from '../candidate/base-commit.js'
import type { Snapshot } from '../candidate/snapshot.js'
import { ignoreBadInput, throwIfAny } from '../input/faults.js'
import { count, suggestion } from '../input/words.js'
import type { Accepted } from '../results/format.js'
import type { Note } from '../results/gate.js'
import { sum } from '../results/statistics.js'
import { acceptedFileBeside, newEntries, readAccepted, suiteLabel, type Entry } from '../settings/accepted.js'

/** Gives the reason why no acceptance counts in this run, if there is one. */
export type AcceptanceObstacle = () => Promise<string | undefined>

/** What is known of the base. */
export interface BaseFacts {
  commit: BaseCommit
  settingsFile?: string | undefined
  /** The id of each of its cases in the head, or its own if it is gone. */
  headIds?: Map<string, string> | undefined
}

/** What this change accepts: the sum of the entries that the base's file lacks. */
export async function planAccepted(
  entries: Entry[],
  { suite }: Snapshot,
  base: BaseFacts,
  findObstacle?: AcceptanceObstacle,
): Promise<{ accepted?: Accepted; notes: Note[] }> {
  const labels = [undefined, suiteLabel(suite.config)]
  const added = (await addedEntries(entries, base)).filter(({ acceptance }) =>
    labels.includes(acceptance.suite),
  )
  if (added.length === 0) return { notes: [] }

  const headIds = new Map([...(base.headIds ?? []), ...suite.cases.map(({ id }) => [id, id] as const)])
  const faults = added.flatMap(({ acceptance: { cases = [] }, place, casesLine }) =>
    cases
      .filter((id) => base.headIds && !headIds.has(id))
      .map((id) => ({
        ...place,
        line: casesLine ?? place.line,
        message: `neither this suite nor its base has a case "${id}".${suggestion(id, [...headIds.keys()]) || ' Check the id, or add "suite:" with the name of its suite.'}`,
      })),
  )
  throwIfAny(faults)
  const obstacle = await findObstacle?.()
  if (obstacle)
    return {
      notes: [
        {
          kind: 'caveat',
          message: `${added[0]?.place.file} gains ${count(added.length, 'acceptance')}, which cannot count: ${obstacle}`,
        },
      ],
    }

  const all = added.map(({ acceptance }) => acceptance)
  const accepted = {
    reasons: all.map(({ reason }) => reason),
    drop: Number(sum(all.map(({ drop = 0 }) => drop)).toFixed(6)),
    cases: [...new Set(all.flatMap(({ cases = [] }) => cases.map((id) => headIds.get(id) ?? id)))],
    cost_increase: sum(all.map((acceptance) => acceptance['cost-increase'] ?? 0)),
    unmeasured: all.some(({ unmeasured }) => unmeasured),
  }
  return { accepted, notes: [] }
}

export async function addedEntries(entries: Entry[], base: BaseFacts): Promise<Entry[]> {
  return entries[0] ? newEntries(entries, await entriesAtBase(entries[0].place.file, base)) : []
}

/** The file may have moved with the settings, and its old entries must not count again. */
async function entriesAtBase(file: string, { commit, settingsFile }: BaseFacts): Promise<Entry[]> {
  const read = (path: string | undefined): Promise<Entry[] | undefined> | undefined =>
    path === undefined ? undefined : readAccepted(commit.files, path, []).catch(ignoreBadInput)
  const besideSettings = settingsFile && acceptedFileBeside(settingsFile)
  const found = [await read(file), besideSettings === file ? undefined : await read(besideSettings)]
  if (found.some(Boolean)) return found.flatMap((entries) => entries ?? [])
  return (await read((await commit.renames()).get(file))) ?? []
}
