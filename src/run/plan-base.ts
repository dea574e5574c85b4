import type { BaseCommit } from '../candidate/base-commit.js'
import type { Candidate } from '../candidate/candidate.js'
import { loadSnapshot, wouldLoadSame, type Snapshot } from '../candidate/snapshot.js'
import { isRetired } from '../claude/models.js'
import { priceOf } from '../claude/prices.js'
import type { PlannedCase } from '../grade/rubric.js'
import { InputError, messageOf } from '../input/faults.js'
import { count, listOf, oneLine } from '../input/words.js'
import { notCompared, type Note } from '../results/gate.js'
import { MIN_CASES_FOR_TEST } from '../results/statistics.js'
import type { Config } from '../settings/config.js'
import { programSetting } from '../settings/schema.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import { pairCases } from '../suite/pairing.js'
import type { Suite } from '../suite/suite.js'
import { planBaseCases, type BaseCases } from './base-cases.js'
import { configForBase, type BaseSettings } from './base-settings.js'
import { describeChanges, droppedRequired, unsentChanges } from './changes.js'
import { planCases } from './plan-cases.js'
import { ALLOW_COMMAND, unallowedCode, wantsComparison } from './pull-request-rules.js'
import type { BaseFacts } from './plan-accepted.js'

/** The base as it shipped, with its version of each of the head's cases that it can answer. */
export interface Base extends Pick<BaseCases, 'cases' | 'newIds' | 'editedIds' | 'unchangedIds'> {
  suite: Suite
  candidate: Candidate
}

interface PlannedBase {
  base?: Base
  /** The head's cases, with what the judge must see of the base's. */
  cases?: PlannedCase[]
  changes?: string[]
  droppedRequired?: string[]
  facts?: Omit<BaseFacts, 'commit'>
  notes: Note[]
}

/** Reads and checks the base commit. Whatever goes wrong there becomes a note. */
export async function planBase(
  commit: BaseCommit,
  settings: Promise<BaseSettings>,
  head: Snapshot,
  cases: PlannedCase[],
  isInWorkflow: boolean,
): Promise<PlannedBase> {
  const { config } = head.suite
  const planned = await readBase(commit, settings, head, cases, isInWorkflow).catch(
    (error: unknown): PlannedBase => ({
      notes: [whyUnusable(error)],
    }),
  )
  if (wantsComparison(config)) return planned
  // What else the pull request changed is still pointed out.
  const changed = planned.notes.filter(({ kind }) => kind === 'suite-changed')
  return {
    changes: planned.changes ?? [],
    notes: [notCompared('compare is false in the settings file.'), ...changed],
  }
}

/** Only bad input in a commit that was read shows that there is nothing to compare with. */
export function whyUnusable(error: unknown): Note {
  if (!(error instanceof InputError))
    return { kind: 'baseline', message: `The base commit could not be read: ${messageOf(error)}` }
  const reason = oneLine(error.message.split('\n')[0] ?? '', 300)
  return notCompared(`the suite is new, or cannot run at the base. There, ${reason}`)
}

async function readBase(
  commit: BaseCommit,
  settings: Promise<BaseSettings>,
  head: Snapshot,
  cases: PlannedCase[],
  isInWorkflow: boolean,
): Promise<PlannedBase> {
  const { own, notes, environment = {}, movedIds } = (await settings).of(head.suite.config)
  if (!own) return { notes }
  const config = configForBase(own, head.suite.config)
  const program = programSetting(config.settings)
  if (config.settings.batch && program)
    return {
      notes: [
        unmeasured(
          `The base has a ${program}, which cannot run under batch. Turn batch on in a later pull request.`,
        ),
      ],
    }

  // Most pull requests leave the suite alone.
  const loaded = (await wouldLoadSame(head, commit.files, config))
    ? head
    : await loadSnapshot(commit.files, config, { copy: { make: commit.copy, environment } })
  const base = movedIds ? withoutCases(loaded, movedIds) : loaded
  const earlier = pairCases(head, base)
  const versions = { commit, own, environment, base, head, earlier }
  const headIds = new Map(base.suite.cases.map(({ id }) => [id, id]))
  for (const [id, row] of earlier) headIds.set(row.id, id)
  const known = {
    droppedRequired: droppedRequired(versions),
    facts: { settingsFile: (own.root ?? own).file, headIds },
  }
  const obstacle = whyNotRunnable(base.candidate, config, isInWorkflow)
  if (obstacle) {
    const { changes, notes: edits } = await describeChanges({ ...versions, cases })
    return { ...known, changes, notes: [obstacle, ...edits] }
  }

  const { headCases, faults, ...baseCases } = await planBaseCases(base, head, cases, earlier)
  const review = {
    ...known,
    ...(await describeChanges({ ...versions, cases: [...cases, ...baseCases.cases] })),
  }
  const compared = baseCases.cases.length
  const isTooFew =
    faults.size > 0 && compared < Math.min(MIN_CASES_FOR_TEST, base.suite.cases.length, cases.length)
  if (!isTooFew) {
    const { suite, candidate } = base
    const all = [
      ...notSent(unsentChanges(versions)),
      ...review.notes,
      ...notes,
      ...leftOut(faults, 'partly-compared'),
    ]
    return { ...review, base: { ...baseCases, suite, candidate }, cases: headCases, notes: all }
  }
  await refuseBadBase(base)
  return { ...review, notes: [...leftOut(faults, 'unmeasured'), ...review.notes] }
}

function withoutCases(snapshot: Snapshot, ids: Set<string>): Snapshot {
  const { suite } = snapshot
  return { ...snapshot, suite: { ...suite, cases: suite.cases.filter(({ id }) => !ids.has(id)) } }
}

const unmeasured = (message: string): Note => ({ kind: 'unmeasured', message })

function notSent(names: string[]): Note[] {
  const message = `This changes ${listOf(names)}, which a setting or a case's value replaces, so the change was not tested. To measure it, first merge a pull request that tests the code with "function".`
  return names.length > 0 ? [unmeasured(message)] : []
}

function whyNotRunnable({ model }: Candidate, config: Config, isInWorkflow: boolean): Note | undefined {
  const { maxCost, prices, provider } = config.settings
  if (model && isRetired(model, provider)) return notCompared(`the base's model ${model} is retired.`)
  if (model && maxCost !== undefined && !priceOf(model, prices))
    return unmeasured(`The base cannot be run under max-cost: give the price of ${model} in dualgrade.yml.`)
  if (isInWorkflow && unallowedCode(config))
    return unmeasured(
      `The base could not be graded: its settings file has a ${programSetting(config.settings)} or setup. ${ALLOW_COMMAND}`,
    )
  return undefined
}

/** Throws if the base could not have run its own cases either. */
async function refuseBadBase(base: Snapshot): Promise<void> {
  const cases = base.suite.cases.filter(({ skip }) => !skip)
  const [faults] = (await readCaseFiles(base.files, cases, base.candidate.variables, () => {})).values()
  if (faults) throw new InputError(faults)
  planCases(base, cases, () => {})
}

function leftOut(faults: Map<string, string>, kind: 'partly-compared' | 'unmeasured'): Note[] {
  const [first] = faults.values()
  if (first === undefined) return []
  const which = `the base cannot answer ${count(faults.size, 'case')}: ${listOf([...faults.keys()])}. There, ${oneLine(first, 200)}`
  const message =
    kind === 'unmeasured'
      ? `Too few cases can be compared, as ${which} Give the cases ids first, or change them in a pull request of their own.`
      : `Left out of the comparison, as ${which}`
  return [{ kind, message }]
}
