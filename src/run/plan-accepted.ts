// What a pull request accepts: the entries of dualgrade-accepted.yml that the base's file lacks.
import type { BaseCommit } from '../candidate/base-commit.js'
import type { Snapshot } from '../candidate/snapshot.js'
import { badInput, ignoreBadInput, throwIfAny } from '../input/faults.js'
import { count, suggestion } from '../input/words.js'
import type { Removed } from '../results/outcome.js'
import { sum } from '../results/statistics.js'
import {
  acceptedFileBeside,
  acceptedFileOf,
  newEntries,
  readAccepted,
  suiteLabel,
  type Entry,
} from '../settings/accepted.js'
import { datasetPaths, type Config } from '../settings/config.js'
import { hasSeveral, type Project } from '../settings/project.js'
import { rulesNeedingBase } from '../settings/schema.js'
import type { OtherSide, PlanOptions } from './plan.js'

/** The entries that this change adds, and the base's suites that it removes or deselects. */
export interface Acceptable {
  added: Entry[]
  removed: Config[]
}

/** `files` are the head's and then the base's, as a file that moves with the settings must not count again. */
export async function addedEntries(entries: Entry[], commit: BaseCommit, files: string[]): Promise<Entry[]> {
  if (entries.length === 0) return []
  const read = async (file: string | undefined): Promise<Entry[] | undefined> =>
    file === undefined ? undefined : readAccepted(commit.files, file, []).catch(ignoreBadInput)
  const found = await Promise.all([...new Set(files)].map(read))
  if (!found.some(Boolean)) found.push(await read((await commit.renames()).get(files[0] ?? '')))
  const earlier = found.flatMap((list) => list ?? [])
  return newEntries(entries, earlier)
}

/** A file of acceptances that this change writes in a likely, but wrong, place. */
export async function findUnread(
  { files, suite }: Snapshot,
  commit: BaseCommit,
): Promise<string | undefined> {
  const { config } = suite
  const beside = ['', '.github/workflows', config.root?.file, config.file, ...datasetPaths(config.settings)]
  const paths = beside.map(acceptedFileBeside).flatMap((file) => [file, file.replace(/yml$/, 'yaml')])
  for (const file of new Set(paths)) {
    const bytes = file !== acceptedFileOf(config) && (await files.read(file))
    if (bytes && ((await commit.differs(file, bytes)) || !(await commit.files.read(file)))) return file
  }
  return undefined
}

/** With several suites, an entry must name its own. */
export function refuseUnknownSuites({ added, removed }: Acceptable, project: Project): void {
  if (!hasSeveral(project) || project.root.settings.suite) return
  const names = [...project.suites, ...removed].map(labelOf)
  const faults = added.flatMap(({ acceptance: { suite }, place }) => {
    const message = suite
      ? `there is no suite "${suite}", here or at the base.${suggestion(suite, names)}`
      : 'this entry must say which suite it is for. Add "suite:" with its name.'
    return names.includes(suite ?? '') ? [] : [{ ...place, message }]
  })
  throwIfAny(faults)
}

const labelOf = ({ settings }: Config): string => settings.name ?? 'unnamed'

/** The sum of a suite's new entries. `headIds` gives the head's id for that of a case on either side, if the base was read. */
export async function planAccepted(
  added: Entry[],
  config: Config,
  headIds: Map<string, string> | undefined,
  { findObstacle }: PlanOptions,
): Promise<OtherSide> {
  const entries = added.filter(({ acceptance: { suite } }) => [undefined, suiteLabel(config)].includes(suite))
  if (entries.length === 0) return { notes: [] }
  if (headIds) refuseUnknownCases(entries, [...headIds.keys()])
  const obstacle = await findObstacle?.()
  const message = `${acceptedFileOf(config)} gains ${count(entries.length, 'acceptance')}, which cannot count: ${obstacle}`
  if (obstacle) return { notes: [{ kind: 'caveat', message }] }

  const all = entries.map(({ acceptance }) => acceptance)
  const accepted = {
    reasons: all.map(({ reason }) => reason),
    drop: Number(sum(all.map(({ drop = 0 }) => drop)).toFixed(6)),
    cases: [...new Set(all.flatMap(({ cases = [] }) => cases.map((id) => headIds?.get(id) ?? id)))],
    cost_increase: sum(all.map((acceptance) => acceptance['cost-increase'] ?? 0)),
    unmeasured: all.some(({ unmeasured }) => unmeasured),
  }
  return { accepted, notes: [] }
}

function refuseUnknownCases(entries: Entry[], ids: string[]): void {
  for (const { acceptance, place } of entries) {
    const id = acceptance.cases?.find((own) => !ids.includes(own))
    if (id === undefined) continue
    const hint = suggestion(id, ids) || ' Check the id, or add "suite:" with the name of its suite.'
    throw badInput(`neither this suite nor its base has a case "${id}".${hint}`, place)
  }
}

/** Nothing measures what a removed suite tested, so it needs an acceptance if a rule needed its base. */
export async function describeRemoved(
  { added, removed }: Acceptable,
  { root, suites }: Project,
  { findObstacle }: PlanOptions,
  unread: string | undefined,
): Promise<Removed[]> {
  if (removed.length === 0) return []
  const file = acceptedFileOf(root)
  const obstacle = await findObstacle?.()
  const counted = obstacle ? [] : added.map(({ acceptance }) => acceptance)
  return removed.map((own) => {
    const name = labelOf(own)
    const reason = counted.find(({ suite, unmeasured }) => suite === name && unmeasured)?.reason
    const isNeeded = !reason && [own, root].some(({ settings }) => rulesNeedingBase(settings).length > 0)
    const offer = { entry: { suite: name, unmeasured: true }, file, unread, obstacle }
    const isDeselected = suites.map(labelOf).includes(name) || undefined
    return { name, reason, is_deselected: isDeselected, offer: isNeeded ? offer : undefined }
  })
}
