import { closest } from 'fastest-levenshtein'
import type { JudgeInput } from './judge.js'
import { FORMATS, FREE_TEXT } from './syntax/formats.js'
import type { Parsers } from './syntax/parsers.js'
import { rulesFor, type SyntaxRules } from './syntax/rules.js'
import { badInput, faultsOf, throwIfAny, type Fault } from '../input/faults.js'
import { asText } from '../input/values.js'
import { count, listOf, quote } from '../input/words.js'
import { describeFields, type Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { checkNames, mergeChecks } from '../suite/checks.js'
import type { Message } from '../suite/messages.js'
import { scopeOf } from '../candidate/render.js'
import type { Suite } from '../suite/suite.js'
import { groupBy } from '../results/case-results.js'

export interface RuledCase {
  testCase: Case
  rules: SyntaxRules
}

/** The syntax rules of each case, in order. */
export function syntaxRulesOf(cases: Case[], { config, prompt, checks }: Suite, warn: Warn): RuledCase[] {
  const { settings } = config
  const structured = prompt.outputSchema ? { schema: [JSON.stringify(prompt.outputSchema)] } : undefined
  const faults: Fault[] = []
  const planned = cases.flatMap((testCase) => {
    const format = testCase.format ?? settings.format ?? (structured && 'json')
    try {
      const own = { ...testCase, format, checks: mergeChecks(structured ?? {}, testCase.checks) }
      return [{ testCase, rules: rulesFor(own, checks, settings) }]
    } catch (error) {
      faults.push(...faultsOf(error))
      return []
    }
  })
  throwIfAny(faults)

  for (const [format, group] of groupBy(planned, ({ rules }) => [rules.format])) {
    if (format === FREE_TEXT || FORMATS.has(format)) continue
    const nearest = closest(format.slice(0, 40), [...FORMATS.keys(), FREE_TEXT])
    const ids = listOf(group.map(({ testCase }) => testCase.id))
    warn(
      `No parser knows the format ${quote(format)}, so its syntax score is 10, unchecked, in ${count(group.length, 'case')}: ${ids}. The nearest known format is ${nearest}.`,
    )
  }
  for (const name of checkNames(checks)) {
    if (!planned.some(({ rules }) => rules.checks[name]))
      warn(`checks.${name} in the settings fits no case's format, so it checks nothing.`)
  }
  return planned
}

/** Refuses checks that are themselves wrong. It needs the parsers, which is why it is not part of planning. */
export async function validateChecks(cases: RuledCase[], suite: Suite, parsers: Parsers): Promise<void> {
  const { config, prompt } = suite
  const shared = [
    { checks: suite.checks, place: config.placeOf('checks') },
    {
      checks: { schema: prompt.outputSchema && [JSON.stringify(prompt.outputSchema)] },
      place: { file: config.settings.prompt },
    },
  ]
  const own = cases.map(({ testCase, rules }) => ({ checks: rules.checks, place: testCase.place }))
  for (const group of [shared, own]) {
    const faults: Fault[] = []
    for (const { checks, place } of group) {
      const message = await parsers.validate(checks)
      if (message) faults.push({ ...place, message })
    }
    throwIfAny(faults)
  }
}

// The judge is told these under their own headings.
const HEADED = ['format', 'expected', 'solution_criteria', 'criteria']

/** What the judge sees. It sees the prompt only when the case does not say what was asked. */
export function judgeInputFor(
  testCase: Case,
  messages: Message[],
  rules: SyntaxRules,
  suite: Suite,
): JudgeInput {
  const { prompt, config } = suite
  const { task, expected, statesTask, fields, place } = testCase
  const criteria = [...testCase.criteria, ...(config.settings.criteria ?? [])]
  if (task === undefined && criteria.length === 0 && messages.length === 0 && expected === undefined) {
    throw badInput(
      `the judge cannot tell what this case asked for. Give it a task or criteria, or set prompt. ${describeFields(fields)}`,
      place,
    )
  }

  const scope = scopeOf(testCase, suite, prompt)
  const names = new Set([
    ...(fields.has('task_description') ? ['task_description'] : []),
    ...prompt.variables,
  ])
  const variables = [...names]
    .map((name): [string, string] => [name, asText(scope(name))])
    .filter(([name, text]) => text.trim() && text !== task && !HEADED.includes(name))
  if (testCase.messages && testCase.messages.length > 1)
    variables.push(['conversation', transcript(testCase.messages)])

  const showsPrompt = !statesTask && messages.length > 0
  return {
    task: showsPrompt ? undefined : task,
    prompt: showsPrompt ? transcript(messages) : undefined,
    variables: showsPrompt ? [] : variables,
    format:
      rules.format === FREE_TEXT
        ? undefined
        : [rules.format, rules.dialect].filter(Boolean).join(', dialect '),
    criteria,
    expected,
  }
}

export function transcript(messages: { role: string; content: string }[]): string {
  if (messages.length === 1) return messages[0]?.content ?? ''
  return messages.map(({ role, content }) => `[${role}]\n${content}`).join('\n\n')
}
