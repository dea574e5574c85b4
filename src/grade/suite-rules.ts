import path from 'node:path'
import { closest } from 'fastest-levenshtein'
import { badInput, describeFault, faultsOf, throwIfAny, type Fault, type Place } from '../input/faults.js'
import { groupBy } from '../input/group.js'
import { count, listOf, quote } from '../input/words.js'
import { NO_JUDGE } from '../settings/kinds.js'
import type { Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { checkNames, mergeChecks, wantedCalls, type Checks } from '../suite/checks.js'
import { toolsNamedIn, unknownArguments } from '../suite/step-checks.js'
import type { Suite } from '../suite/suite.js'
import { refuseUnknownTool, type Tool, type ToolSet } from '../suite/tools.js'
import type { CheckerContext } from './execution.js'
import { refuseMissingSteps } from './stored-output.js'
import { schemaCheckOf } from './syntax/grade-syntax.js'
import { FORMATS, FREE_TEXT } from './syntax/formats.js'
import type { Parsers } from './syntax/parsers.js'
import { rulesFor, type OutputTraits, type SyntaxRules } from './syntax/rules.js'

export interface RuledCase {
  testCase: Case
  rules: SyntaxRules
}

/** What a prompt itself requires of its outputs. */
export interface PromptRules extends OutputTraits {
  outputSchema: Record<string, unknown> | undefined
  partsFor(testCase: Case): { toolSet: ToolSet | undefined }
  /** All the tools that an output can call. Undefined if that is not known before any call. */
  knownTools(testCase: Case): Tool[] | undefined
}

function checksOf({ outputSchema }: PromptRules): Checks {
  return outputSchema ? { schema: [JSON.stringify(outputSchema)] } : {}
}

/** The syntax rules of each case, in order. */
export function syntaxRulesOf(cases: Case[], suite: Suite, prompt: PromptRules, warn: Warn): RuledCase[] {
  const { settings } = suite.config
  const faults: Fault[] = []
  const ruled = cases.flatMap((testCase) => {
    try {
      return [{ testCase, rules: rulesOfCase(testCase, suite, prompt) }]
    } catch (error) {
      faults.push(...faultsOf(error))
      return []
    }
  })
  // A fault in the suite's own checks would repeat for every case.
  throwIfAny([...new Map(faults.map((fault) => [describeFault(fault), fault])).values()])

  for (const [format, group] of groupBy(ruled, ({ rules }) => [rules.format])) {
    if (format === FREE_TEXT || FORMATS.has(format)) continue
    const effect =
      settings.judgeModel === NO_JUDGE ? 'it is graded as free text' : 'its syntax score is 10, unchecked,'
    const nearest = closest(format.slice(0, 40), [...FORMATS.keys(), FREE_TEXT])
    const ids = listOf(group.map(({ testCase }) => testCase.id))
    warn(
      `No parser knows the format ${quote(format)}, so ${effect} in ${count(group.length, 'case')}: ${ids}. The nearest known format is ${nearest}.`,
    )
  }
  const filled = cases.flatMap(({ filledChecks = {} }) => checkNames(filledChecks))
  for (const name of new Set([...checkNames(suite.checks), ...filled])) {
    if (!ruled.some(({ rules }) => rules.checks[name]))
      warn(`checks.${name} in the settings fits no case's format, so it checks nothing.`)
  }
  return ruled
}

function rulesOfCase(
  testCase: Case,
  { config, checks: suiteChecks }: Suite,
  prompt: PromptRules,
): SyntaxRules {
  const { settings } = config
  const shared = mergeChecks(suiteChecks, testCase.filledChecks ?? {})
  const all = mergeChecks(shared, testCase.checks)
  const tools = prompt.partsFor(testCase).toolSet?.tools
  const known = prompt.knownTools(testCase)
  for (const check of known ? (['calls', 'no-extra-calls', 'never-calls'] as const) : []) {
    const place = testCase.checks[check] ? testCase.place : config.placeOf('checks')
    for (const name of toolsNamedIn(all[check]))
      refuseUnknownTool(name, known ?? [], `checks.${check}`, place)
    const [fault] = check === 'never-calls' ? unknownArguments(all[check], known ?? []) : []
    if (fault) throw badInput(fault, place)
  }

  const format = testCase.format ?? settings.format ?? (prompt.outputSchema && 'json')
  // A prompt's output schema is for its text, and says nothing of a call's input.
  const checks = mergeChecks(wantedCalls(all).length > 0 ? {} : checksOf(prompt), testCase.checks)
  const { answersAfterCalls, mayHoldSteps } = prompt
  const hasTools = Boolean(tools?.length)
  const source = { ...testCase, format, checks, hasTools, answersAfterCalls, mayHoldSteps }
  const rules = rulesFor(source, shared, settings)
  refuseMissingSteps(testCase.output, rules, testCase.place, Boolean(testCase.user))
  return rules
}

export function checkerContextOf({ testCase, rules }: RuledCase, suite: Suite): CheckerContext | undefined {
  return rules.checks.command && { folder: path.dirname(suite.config.file ?? '.'), testCase }
}

/** Refuses checks that are themselves wrong, and gives warnings. It needs the parsers, which is why it is not part of planning. */
export async function validateChecks(
  { suite, candidate: prompt, cases }: { suite: Suite; candidate: PromptRules; cases: RuledCase[] },
  parsers: Parsers,
): Promise<string[]> {
  const { config, checks: suiteChecks } = suite
  for (const toolSet of new Set(cases.map(({ testCase }) => prompt.partsFor(testCase).toolSet))) {
    for (const tool of toolSet?.tools ?? []) {
      const message = await parsers.validate(schemaCheckOf(tool), `the input_schema of ${tool.name}`)
      if (message) throw badInput(message, toolSet?.place)
    }
  }
  const faults: Fault[] = []
  const note = (message: string | undefined, place: Partial<Place> | undefined): void => {
    if (message) faults.push({ ...place, message })
  }
  // Each stage stops the next, which would repeat its faults for every case.
  note(await parsers.validate(suiteChecks), config.placeOf('checks'))
  note(await parsers.validate(checksOf(prompt)), { file: config.settings.prompt })
  throwIfAny(faults)
  for (const { testCase, rules } of cases) note(await parsers.validate(rules.checks), testCase.place)
  throwIfAny(faults)
  const warned = []
  for (const { testCase, rules } of cases) {
    const { fault, warning } = await parsers.tryExpected(rules)
    note(fault, testCase.place)
    if (warning) warned.push({ warning, id: testCase.id })
  }
  throwIfAny(faults)
  return [...groupBy(warned, ({ warning }) => [warning])].map(
    ([warning, group]) =>
      `${warning} (${count(group.length, 'case')}): ${listOf(group.map(({ id }) => id))}.`,
  )
}
