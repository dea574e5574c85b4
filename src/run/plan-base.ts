import { has, loadBaseConfig, movedFrom, type BaseCommit } from '../candidate/base-config.js'
import { baseCandidate, type Today } from '../candidate/base.js'
import { isUnchanged, type Candidate, type Prepared } from '../candidate/candidate.js'
import { priceOf } from '../claude/prices.js'
import { ignoreBadInput, InputError, messageOf } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { count, listOf, oneLine } from '../input/words.js'
import { notCompared, type Note } from '../results/comparison.js'
import type { Config } from '../settings/config.js'
import { baseExtraction } from './base-extract.js'
import { refuseOversizedRequests } from './case-files.js'
import { casesFor, type Against, type Plan } from './plan.js'
import { reviewChanges, reviewFiles, wantsComparison } from './pull-request-rules.js'

/** Reads and checks the base commit, before anything is sampled. `files` are today's. */
export async function withBase(plan: Plan, base: BaseCommit, files: Files): Promise<Plan> {
  const config = loadBaseConfig(base, files, plan.suite)
  // Also when dualgrade.yml turns the comparison off: that is one of the changes to point out.
  const changes = await config.then(
    (own) => reviewChanges(base.files, own, plan.suite, plan.head.prompt.variables),
    () => [],
  )
  const against = await config.then((own) => readBase(plan, base, own, files)).catch(explain)
  // By now the files that only the base uses have been read too.
  const edits = against.failure ? [] : await reviewFiles(base, files, plan.cases)
  const cases = against.base ? casesFor([plan.head, against.base.candidate], plan.cases) : plan.cases
  if (against.base) refuseOversizedRequests(cases, plan.head, plan.suite.config.settings)
  return { ...plan, cases, against: { ...against, notes: [...changes, ...edits, ...against.notes] } }
}

async function readBase(plan: Plan, base: BaseCommit, config: Config, files: Files): Promise<Against> {
  const { suite, head } = plan
  if (!wantsComparison(suite.config)) return notCompared('compare is false in the settings file.')

  const cases = plan.cases.map(({ testCase }) => testCase)
  const { prepared, notes } = await prepareBase(base, config, { suite, head, cases, files })
  const { candidate } = prepared
  const { maxCost, prices } = suite.config.settings
  const { model } = candidate.prompt
  if (candidate.source.kind === 'prompt' && maxCost !== undefined && !priceOf(model, prices))
    return {
      failure: `The base cannot be run under max-cost: give the price of ${model} in dualgrade.yml.`,
      notes: [],
    }
  const extraction = baseExtraction(config, suite.config)
  const own = { ...candidate, extraction }
  const areSame = isUnchanged(candidate, head)
  return {
    base:
      suite.config.given.extract === undefined
        ? { ref: base.ref, candidate: own }
        : { ref: base.ref, candidate, withOwnExtract: extraction && own },
    notes: [
      ...hiddenByInputs(config, suite.config, areSame),
      ...assumedModel(config, suite.config, candidate, areSame),
      ...newInputFiles(config, suite.config),
      ...notes,
      ...heldToOwnChecks(prepared),
      ...leftOut(prepared),
    ],
  }
}

/** Only bad input in a commit that was read shows that there is nothing to compare with. */
function explain(error: unknown): Against {
  if (!(error instanceof InputError))
    return { failure: `The base commit could not be read: ${messageOf(error)}`, notes: [] }
  const reason = oneLine(error.message.split('\n')[0] ?? '', 300)
  return notCompared(`the suite is new, or its base version cannot run today's cases. At the base: ${reason}`)
}

/** An input or flag applies to both sides, so the comparison cannot see a change to it. */
function hiddenByInputs({ given, fromFile }: Config, today: Config, areSame: boolean): Note[] {
  const notes = (['prompt', 'system', 'tools', 'model'] as const)
    .filter((key) => given[key] && fromFile[key] && given[key] !== fromFile[key])
    // A matrix over models overrides the file's model on every run.
    .filter((key) => key !== 'model' || fromFile.model !== today.fromFile.model)
    .map((key): Note => {
      const effect = areSame ? 'so nothing was compared' : 'so that was not compared'
      return {
        kind: areSame ? 'not-compared' : 'caveat',
        message: `The base's settings name ${fromFile[key]}, but both sides used ${given[key]} from the ${key} input or flag, ${effect}. Set ${key} in dualgrade.yml to compare the two.`,
      }
    })
  if (given.model === undefined || given.command || fromFile.command) return notes
  const message =
    'The model comes from a workflow input or a flag, so a change of model cannot be seen. Set it in dualgrade.yml.'
  return [...notes, { kind: 'caveat', message }]
}

/** The base's workflow cannot be seen, and may have named a model. */
function assumedModel(config: Config, today: Config, base: Candidate, areSame: boolean): Note[] {
  if (!today.placeOf('model') || config.placeOf('model') || base.source.kind !== 'prompt') return []
  const ran = `The base's settings name no model, so it ran on ${base.prompt.model}`
  const isTodays = config.fromFile.model !== undefined
  const message = isTodays
    ? `${ran} too, and a change of model cannot be seen.`
    : `${ran}. If a workflow input named another there, the comparison is not a fair one.`
  return [{ kind: isTodays && areSame ? 'not-compared' : 'caveat', message }]
}

function newInputFiles({ settings }: Config, { given }: Config): Note[] {
  return (['system', 'tools'] as const)
    .filter((key) => given[key] && !settings[key])
    .map((key) => ({
      kind: 'caveat',
      message: `The base has no ${given[key]}, and ran without that. If the ${key} input or flag named another file there, the comparison is not a fair one.`,
    }))
}

/**
 * The base may have a system prompt or tools that only today's settings name. Its workflow probably named them, so
 * it gets its version. If the sides are then the same, naming the file may be the change, and that is measured.
 */
async function prepareBase(
  base: BaseCommit,
  config: Config,
  today: Today,
): Promise<{ prepared: Prepared; notes: Note[] }> {
  const settings = { ...config.settings }
  const unnamed: string[] = []
  for (const key of ['system', 'tools'] as const) {
    const named = today.suite.config.fromFile[key]
    if (!named || settings[key]) continue
    const file = (await has(base.files, named)) ? named : await movedFrom(named, base, today.files)
    if (!file || file === settings.prompt) continue
    settings[key] = file
    unnamed.push(file)
  }
  if (unnamed.length === 0) return { prepared: await baseCandidate(base, config, today), notes: [] }

  const withFiles = await baseCandidate(base, { ...config, settings }, today).catch(ignoreBadInput)
  const isUsed = withFiles && !isUnchanged(withFiles.candidate, today.head)
  const effect = isUsed ? 'with its version. Unless' : 'without that. If'
  const message = `The base has ${listOf(unnamed)}, which its settings do not name, and ran ${effect} a workflow input named it there, the comparison is not a fair one.`
  return {
    prepared: isUsed ? withFiles : await baseCandidate(base, config, today),
    notes: [{ kind: 'caveat', message }],
  }
}

function heldToOwnChecks({ candidate: { ownChecks } }: Prepared): Note[] {
  if (!ownChecks?.size) return []
  const message = `The base was graded with its own checks, as it has a tool under another name (${count(ownChecks.size, 'case')}): ${listOf([...ownChecks.keys()])}.`
  return [{ kind: 'caveat', message }]
}

function leftOut({ faults }: Prepared): Note[] {
  const [first] = [...faults.values()].flat()
  if (!first) return []
  const message = `Left out of the comparison, as the base cannot answer them (${count(faults.size, 'case')}): ${listOf([...faults.keys()])}. At the base, ${oneLine(first.message, 200)}`
  return [{ kind: 'partly-compared', message }]
}
