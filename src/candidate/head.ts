import { badInput, describePlace, throwIfAny } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { isBlank } from '../input/values.js'
import { listOf } from '../input/words.js'
import type { Config } from '../settings/config.js'
import type { Case } from '../suite/case.js'
import { warnOfCases, type Warn } from '../suite/cases.js'
import { loadSuite, type Suite } from '../suite/suite.js'
import { prepareCandidate, promptSource, storedSource, type Candidate, type Source } from './candidate.js'
import { commandPrompt, headCommand } from '../program/source.js'
import { loadPrompt, type Prompt } from '../prompt/prompt.js'

/** All that a settings file names. */
export interface Project {
  suite: Suite
  prompt: Prompt
}

export async function loadProject(
  files: Files,
  config: Config,
  warn: Warn,
  allowEmpty = false,
): Promise<Project> {
  const prompt = await loadPrompt(files, config, warn)
  const suite = await loadSuite(files, config, prompt, warn, allowEmpty)
  return { suite, prompt: config.settings.command === undefined ? prompt : commandPrompt(prompt, suite) }
}

/** The candidate of today's files. It must be able to answer every case. */
export function headCandidate({ suite, prompt }: Project, cases: Case[], warn: Warn): Candidate {
  const { settings } = suite.config
  const needsPrompt =
    !settings.command && cases.find(({ messages, output }) => !messages && output === undefined)
  if (needsPrompt && !settings.prompt) {
    throw badInput(
      `no prompt is set, and the case at ${describePlace(needsPrompt.place)} brings no messages or output. Set prompt or output-field, or a command.`,
    )
  }
  const source = sourceOf(suite.config, prompt, cases)
  const { candidate, faults } = prepareCandidate({ name: 'head', prompt, source }, cases, suite)
  throwIfAny([...faults.values()].flat())

  if (needsPrompt) refuseConstantPrompt(prompt, suite, needsPrompt)
  if (!settings.command) warnOfUnknownVariables(candidate, suite, warn)
  warnOfIdenticalCases(candidate, cases, warn)
  if (source.kind === 'prompt') warnOfUnsentFields(prompt, cases, warn)
  return candidate
}

function sourceOf(config: Config, prompt: Prompt, cases: Case[]): Source {
  const { settings } = config
  if (settings.command !== undefined) return headCommand(settings.command, config)
  return settings.outputField === undefined
    ? promptSource(prompt, settings.prompt)
    : storedSource(cases, ({ output }) => output)
}

function refuseConstantPrompt(prompt: Prompt, { cases }: Suite, example: Case): void {
  const isCaseField = (key: string): boolean =>
    cases.some(({ fields, task }) => fields.has(key) || (key === 'task' && task !== undefined))
  if (prompt.variables.some(isCaseField)) return
  const fields = listOf([...example.fields.keys()], 20)
  throw badInput(
    `the prompt uses no field of the cases, so all would get the same prompt. Add a placeholder such as {{task}}. The fields are: ${fields}.`,
    prompt.place,
  )
}

function warnOfUnknownVariables(candidate: Candidate, { cases, vars, config }: Suite, warn: Warn): void {
  const unknown = candidate.prompt.variables.filter(
    (key) =>
      !vars.has(key) &&
      !candidate.prompt.optional.includes(key) &&
      cases.every((testCase) => isBlank(candidate.scopeOf(testCase)(key))),
  )
  const file = config.settings.prompt ?? config.settings.system
  if (unknown.length > 0) warn(`${file}: no case has a value for ${listOf(unknown)}, which the prompt names.`)
}

function warnOfIdenticalCases({ inputs }: Candidate, cases: Case[], warn: Warn): void {
  const groups = groupBy(cases, ({ id }) => [inputs.get(id) ?? id])
  const copies = [...groups.values()].flatMap((group) =>
    group.slice(1).map(({ place }) => describePlace(place)),
  )
  if (copies.length > 0) {
    warn(
      `Identical to an earlier case: ${listOf(copies)}. Identical cases share one output. Each counts in the score, but together they count once as evidence of a drop. To sample a case again, use repeats.`,
    )
  }
}

function warnOfUnsentFields(prompt: Prompt, cases: Case[], warn: Warn): void {
  const remarksOn = (testCase: Case): string[] => {
    const remarks = new Set<string>()
    prompt.partsFor(testCase, (text) => remarks.add(text))
    return [...remarks]
  }
  for (const [text, group] of groupBy(cases, remarksOn))
    warnOfCases(
      group.map(({ place }) => place),
      text,
      warn,
    )
}
