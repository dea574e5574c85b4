// What a pull request accepts: the entries of dualgrade-accepted.yml that the base's file lacks.
import type { BaseCommit } from '../candidate/base-commit.js'
import { badInput, ignoreBadInput, throwIfAny } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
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
import type { Config } from '../settings/config.js'
import { hasSeveral, type Project } from '../settings/project.js'
import { rulesNeedingBase } from '../settings/schema.js'
import type { Suite } from '../suite/suite.js'
import type { OtherSide, PlanOptions } from './plan.js'

/** The entries that this change adds, and the base's suites that it removes. */
export interface Acceptable {
  added: Entry[]
  removed: Config[]
}

/** Also reads the file beside each suite's own settings, where an entry is easily put by mistake. */
export async function readEntries(files: Files, configs: Config[]): Promise<Entry[]> {
  const paths = new Set(configs.flatMap((own) => [acceptedFileOf(own), acceptedFileBeside(own.file)]))
  const entries = await Promise.all([...paths].map((file) => readAccepted(files, file)))
  return entries.flatMap((own) => own ?? [])
}

/** The run's file may have moved with the settings, and its old entries must not count again. */
export async function addedEntries(
  entries: Entry[],
  commit: BaseCommit,
  root: Config,
  baseSuites: Config[],
): Promise<Entry[]> {
  const read = async (file: string | undefined): Promise<Entry[] | undefined> =>
    file === undefined ? undefined : readAccepted(commit.files, file, []).catch(ignoreBadInput)
  const added: Entry[] = []
  for (const [file, own] of groupBy(entries, ({ place }) => [place.file])) {
    const others = file === acceptedFileOf(root) ? baseSuites.map(acceptedFileOf) : []
    const found = await Promise.all([...new Set([file, ...others])].map(read))
    if (!found.some(Boolean)) found.push(await read((await commit.renames()).get(file)))
    const earlier = found.flatMap((list) => list ?? [])
    added.push(...newEntries(own, earlier))
  }
  return added
}

function entriesFor(added: Entry[], config: Config, file = acceptedFileOf(config)): Entry[] {
  const labels = [undefined, suiteLabel(config)]
  return added.filter(({ acceptance, place }) => place.file === file && labels.includes(acceptance.suite))
}

/** With several suites, an entry must be in the one file that serves all, and name its suite. */
export function refuseMisplacedEntries(
  { added, removed }: Acceptable,
  project: Project,
  configs: Config[],
): void {
  if (!hasSeveral(project)) return
  const file = acceptedFileOf(project.root)
  for (const config of configs) {
    // Another job may run the suite's file by itself, and then needs the entry in both places.
    const [stray] = entriesFor(added, config, acceptedFileBeside(config.file))
    const message = `this entry cannot count here, as all suites share ${file}. Add it there, with "suite: ${nameOf(config)}".`
    if (stray && entriesFor(added, config).length === 0) throw badInput(message, stray.place)
  }
  if (project.root.settings.suite) return
  const names = [...project.suites, ...removed].map(nameOf)
  const faults = added.flatMap(({ acceptance: { suite }, place }) => {
    const message = suite
      ? `there is no suite "${suite}", here or at the base.${suggestion(suite, names)}`
      : 'this entry must say which suite it is for. Add "suite:" with its name.'
    return place.file !== file || names.includes(suite ?? '') ? [] : [{ ...place, message }]
  })
  throwIfAny(faults)
}

const nameOf = ({ settings }: Config): string => settings.name ?? 'unnamed'

/** The sum of a suite's new entries. `headIds` gives the head's id for that of a case on either side, if the base was read. */
export async function planAccepted(
  added: Entry[],
  { config }: Suite,
  headIds: Map<string, string> | undefined,
  { findObstacle }: PlanOptions,
): Promise<OtherSide> {
  const entries = entriesFor(added, config)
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
  for (const { acceptance, place, casesLine = place.line } of entries) {
    const id = acceptance.cases?.find((own) => !ids.includes(own))
    if (id === undefined) continue
    const hint = suggestion(id, ids) || ' Check the id, or add "suite:" with the name of its suite.'
    throw badInput(`neither this suite nor its base has a case "${id}".${hint}`, {
      ...place,
      line: casesLine,
    })
  }
}

/** Nothing measures what a removed suite tested, so it needs an acceptance if a rule needed its base. */
export async function describeRemoved(
  { added, removed }: Acceptable,
  { root }: Project,
  { findObstacle }: PlanOptions,
): Promise<Removed[]> {
  if (removed.length === 0 || root.settings.suite) return []
  const file = acceptedFileOf(root)
  const obstacle = await findObstacle?.()
  const counted = added.flatMap(({ acceptance, place }) =>
    place.file === file && !obstacle ? acceptance : [],
  )
  return removed.map((own) => {
    const name = nameOf(own)
    const reason = counted.find(({ suite, unmeasured }) => suite === name && unmeasured)?.reason
    const isNeeded = !reason && [own, root].some(({ settings }) => rulesNeedingBase(settings).length > 0)
    const offer = { entry: { suite: name, unmeasured: true }, file, obstacle }
    return { name, reason, offer: isNeeded ? offer : undefined }
  })
}
