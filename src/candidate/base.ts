import { isDeepStrictEqual } from 'node:util'
import { isRetired } from '../claude/models.js'
import { absentTool } from '../suite/checks.js'
import { badInput, ignoreBadInput, InputError } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { configOf, type Config } from '../settings/config.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import type { Case } from '../suite/case.js'
import { mergeChecks } from '../suite/checks.js'
import { earlierVersions, questionOf } from '../suite/pairing.js'
import { readVars, type Suite } from '../suite/suite.js'
import { loadBaseProject, withRenames } from './base-columns.js'
import type { BaseCommit } from './base-config.js'
import {
  prepareCandidate,
  promptSource,
  storedSource,
  toolsFor,
  type Candidate,
  type Prepared,
} from './candidate.js'
import { baseCommand, commandPrompt } from '../program/source.js'
import { loadPrompt } from '../prompt/prompt.js'

export const BASE = 'base'

export interface Today {
  suite: Suite
  head: Candidate
  cases: Case[]
  files: Files
}

/** The base's prompt and model, command or stored outputs, on today's cases. Bad input at the base is an InputError. */
export async function baseCandidate(base: BaseCommit, config: Config, today: Today): Promise<Prepared> {
  const { files } = base
  const { suite, cases } = today
  // Today's values win. The base keeps its own for a variable that has since been removed.
  const ownVars = (await readVars(files, config).catch(ignoreBadInput)) ?? []
  const context = { config: suite.config, vars: new Map([...ownVars, ...suite.vars]) }
  const parts =
    (await commandAt(base, config, { ...context, cases })) ??
    (await (config.settings.outputField === undefined ? promptAt : outputsAt)(files, config, today))
  // Both sides get today's files, also for a variable that only the base uses.
  const unread = await readCaseFiles(today.files, cases, parts.prompt.variables, () => {})
  const readable = cases.filter(({ id }) => !unread.has(id))
  const prepared = prepareCandidate({ name: BASE, ...parts }, readable, context)
  for (const [id, faults] of unread) prepared.faults.set(id, faults)
  await settleNewTools(prepared, files, config, today)
  if (prepared.candidate.inputs.size > 0) return prepared
  throw new InputError([...prepared.faults.values()].flat())
}

/**
 * The base would score 0 on a case that needs a tool that it lacks, and that gain would hide a drop. If the tool
 * was only renamed, the base is held to its own checks. Otherwise the case is left out.
 */
async function settleNewTools(
  { candidate, faults }: Prepared,
  files: Files,
  config: Config,
  { suite, head, cases }: Today,
): Promise<void> {
  const needNew = cases.flatMap((testCase) => {
    if (!candidate.inputs.has(testCase.id)) return []
    const tools = toolsFor(candidate, testCase) ?? (candidate.source.kind === 'prompt' ? [] : undefined)
    const absent = tools && absentTool(mergeChecks(suite.checks, testCase.checks), tools)
    return absent ? [{ testCase, tools, absent }] : []
  })
  if (needNew.length === 0) return
  const base = (await loadBaseProject(files, config, suite.cases).catch(ignoreBadInput))?.suite
  const { variables } = head.prompt
  const earlier = earlierVersions(suite.cases, base?.cases ?? [], variables)
  const asked = (own: Case): unknown[] => [questionOf(own, variables), own.criteria, own.expected]
  candidate.ownChecks = new Map()
  for (const { testCase, tools, absent } of needNew) {
    const before = earlier.get(testCase.id)
    const isSame = base && before && isDeepStrictEqual(asked(before), asked(testCase))
    const checks = isSame ? mergeChecks(base.checks, before.checks) : {}
    if (absentTool(checks, toolsFor(head, testCase) ?? []) && !absentTool(checks, tools)) {
      candidate.ownChecks.set(testCase.id, { checks })
      continue
    }
    candidate.inputs.delete(testCase.id)
    faults.set(testCase.id, [{ message: `there is no tool named ${absent}, which checks.calls asks for.` }])
  }
}

type Parts = Pick<Candidate, 'prompt' | 'source'>

async function commandAt(
  base: BaseCommit,
  config: Config,
  today: Pick<Suite, 'cases' | 'vars' | 'config'>,
): Promise<Parts | undefined> {
  const { settings, fromFile } = config
  // A command that is new in the workflow is compared with what the base's file names.
  const hasOwnSource = !fromFile.command && (fromFile.prompt ?? fromFile.outputField)
  if (settings.command === undefined || hasOwnSource) return undefined
  if (today.config.settings.batch) throw badInput('a command cannot run under batch.')
  const prompt = commandPrompt(await loadPrompt(base.files, configOf({}), () => {}), today)
  return { prompt, source: baseCommand(settings.command, config, today.config, base.copy) }
}

async function promptAt(files: Files, config: Config, { suite, head, cases }: Today): Promise<Parts> {
  const needsNoPrompt = config.settings.dataset && cases.every(({ messages }) => messages)
  if (!config.settings.prompt && !needsNoPrompt) throw badInput('no prompt is set.')
  const prompt = await loadPrompt(files, config, () => {})
  if (isRetired(prompt.model, config.settings.provider))
    throw badInput(`the model ${prompt.model} is retired.`)
  const source = promptSource(prompt, config.settings.prompt)
  const isGone = (key: string): boolean =>
    cases.every((testCase) => head.scopeOf(testCase)(key) === undefined)
  if (!prompt.variables.some(isGone)) return { prompt, source }
  const base = await loadBaseProject(files, config, suite.cases).catch(ignoreBadInput)
  return { prompt: base ? withRenames(prompt, base.renames) : prompt, source }
}

async function outputsAt(files: Files, config: Config, { suite, head, cases }: Today): Promise<Parts> {
  const base = await loadBaseProject(files, config, suite.cases)
  const earlier = earlierVersions(suite.cases, base.suite.cases, head.prompt.variables)
  const prompt = { ...head.prompt, partsFor: base.prompt.partsFor }
  return { prompt, source: storedSource(cases, ({ id }) => earlier.get(id)?.output) }
}
