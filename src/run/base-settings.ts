// The settings that the base had: its own file, under its own workflow's inputs.
import { COVERAGE, type BaseCommit, type BaseStep } from '../candidate/base-commit.js'
import { InputError, messageOf, throwIfAny } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { listOf, oneLine } from '../input/words.js'
import { notCompared, unmeasured, type Note } from '../results/gate.js'
import { acceptedFileOf, type Entry } from '../settings/accepted.js'
import type { Config } from '../settings/config.js'
import { hasSeveral, nameOf, type Project } from '../settings/project.js'
import { programSetting, SIDE_SETTINGS, type Settings } from '../settings/schema.js'
import { readBaseSuites } from './base-suites.js'
import { findSplits, pairSuites } from './pair-suites.js'
import { addedEntries, type Acceptable } from './plan-accepted.js'
import { isSameSuite } from './suite-runs.js'

export interface BaseSuite {
  /** Undefined when `notes` say why there is no comparison. */
  own?: Config
  notes: Note[]
  /** The variables that its workflow set otherwise. */
  environment?: BaseStep['environment'] | undefined
  computed?: BaseStep['computed']
  /** The ids of its cases that have moved to other suites. */
  movedIds?: Set<string> | undefined
}

export interface BaseProject extends Acceptable {
  commit: BaseCommit
  /** The base's version of a suite. Throws if it is bad input. */
  suiteFor(config: Config): BaseSuite
}

const NEW_SUITE = notCompared('the suite is new.')
const SEVERAL_STEPS = unmeasured(
  'Several steps of the base ran this suite, with different inputs, so it has no one base. To measure a change, join the steps in a pull request of their own.',
)
const SEVERAL_ORIGINS = unmeasured(
  'This suite takes its cases from several suites of the base, so it has no one base. To measure a change, move the cases in a pull request of their own.',
)

/** `entries` are the head's acceptances. Whatever goes wrong becomes a note on each suite. */
export async function readBaseProject(
  commit: BaseCommit,
  head: Project,
  files: Files,
  entries: Entry[],
): Promise<BaseProject> {
  try {
    const { suites, ...paired } = await pairWithBase(commit, head, files)
    const added = await addedEntries(entries, commit, [head.root, ...suites].map(acceptedFileOf))
    return { ...paired, commit, added }
  } catch (error) {
    return { commit, added: [], removed: [], suiteFor: () => ({ notes: [whyUnusable(error)] }) }
  }
}

/** Only bad input in a commit that was read shows that there is nothing to compare with. */
export function whyUnusable(error: unknown): Note {
  if (!(error instanceof InputError))
    return { kind: 'baseline', message: `The base commit could not be read: ${messageOf(error)}` }
  const reason = oneLine(error.message.split('\n')[0] ?? '', 300)
  return notCompared(`the suite is new, or cannot run at the base. There, ${reason}`)
}

type Paired = Pick<BaseProject, 'removed' | 'suiteFor'> & { suites: Config[] }

async function pairWithBase(commit: BaseCommit, head: Project, files: Files): Promise<Paired> {
  const ran = await readBaseSuites(commit, head, files)
  const { project, notes, stepOf } = ran
  const suites = [...stepOf.keys()]
  const earlier = await pairSuites(commit, head, ran)
  const { suite: selection } = head.root.settings
  // Cases that move to a suite which checks no pull request are removed.
  const checking: Config[] = []
  for (const one of head.suites) {
    const coverage =
      selection && !earlier.has(nameOf(one)) ? await ran.runs?.coverageOf(one, 'head') : undefined
    if (coverage === undefined || coverage > COVERAGE.never) checking.push(one)
  }
  const splits = await findSplits({ files, suites: checking }, { files: commit.files, suites }, earlier)
  const laterOf = (own: Config): Config[] => {
    const parts = splits.find(({ from, isWhole }) => from === own && isWhole)?.movedIds
    return head.suites.filter(
      (one) => earlier.get(nameOf(one)) === own || parts?.has(nameOf(one)) || isSameSuite(one, own),
    )
  }
  const removed: Config[] = []
  // A base with no dataset had no suite. A job with no `suites` does not report another such job as removed.
  for (const own of suites.filter(({ settings, root }) => settings.dataset && (root ?? hasSeveral(head)))) {
    const later = laterOf(own)
    if (later.length > 0 && !selection) continue
    if (ran.runs ? await ran.runs.isDropped(own, later) : !selection) removed.push(own)
  }
  return {
    suites: [...suites, ...earlier.values()],
    removed: [...new Map(removed.map((own) => [nameOf(own), own])).values()],
    suiteFor(config) {
      const name = nameOf(config)
      throwIfAny(project?.faults.get(name) ?? [])
      const [split, ...others] = splits.filter(({ movedIds }) => movedIds.has(name))
      if (others.length > 0) return { notes: [SEVERAL_ORIGINS] }
      const own = earlier.get(name) ?? split?.from
      if (!own && suites.some((other) => isSameSuite(config, other))) return { notes: [SEVERAL_STEPS] }
      if (!own) return { notes: project || notes.length === 0 ? [NEW_SUITE] : notes }
      const movedIds = split?.movedIds.get(name)
      const ranBy = stepOf.get(own) ?? ran.step
      if (!ranBy) return { own: withOwnFlags(config, own), notes, movedIds }
      const unknown = unknownsOf(ranBy, own).map(unmeasured)
      return unknown.length > 0
        ? { notes: unknown }
        : {
            own,
            notes: computedNotes(ranBy, own),
            computed: ranBy.computed,
            environment: ranBy.environment,
            movedIds,
          }
    },
  }
}

/** With no step, the base also gets the flags that only this suite has. Its name there is known only after pairing. */
function withOwnFlags({ given }: Config, base: Config): Config {
  const further = Object.fromEntries(Object.entries(given).filter(([key]) => !(key in base.given)))
  return { ...base, settings: { ...base.settings, ...further } }
}

function unknownsOf({ unknown, unknownVariables }: BaseStep, { settings }: Config): string[] {
  if (unknown.length > 0 || unknownVariables.length === 0 || !programSetting(settings)) return unknown
  return [
    `The workflow's env has changed ${listOf(unknownVariables)}, whose value at the base cannot be known. To measure the change, first merge a pull request that writes that value in the workflow.`,
  ]
}

function computedNotes({ computed = [], computedVariables = [] }: BaseStep, { settings }: Config): Note[] {
  const names = [...computed, ...(programSetting(settings) ? computedVariables : [])]
  if (names.length === 0) return []
  const message = `An earlier step or job gives ${listOf(names)}, so the base ran with this run's value. A change there is measured only if the workflow has it as a literal.`
  return [{ kind: 'borrowed-inputs', message }]
}

/** The base's own side, under the head's judge, gate and limits. */
export function configForBase(own: Config, { settings: head }: Config): Config {
  const side = Object.fromEntries(SIDE_SETTINGS.map(({ key }) => [key, own.settings[key]])) as Settings
  const settings = {
    ...head,
    ...side,
    // What a copy lacks is first noticed in a pull request, which must be able to supply it.
    setup: side.setup ?? head.setup,
    // Under the stricter reading the base could score 0 on every case, and that gain would hide a drop.
    allowFences: side.allowFences || head.allowFences,
    onlyCode: side.onlyCode && head.onlyCode,
  }
  return { ...own, settings }
}
