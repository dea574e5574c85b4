import { isDeepStrictEqual } from 'node:util'
import { filesOf, type Candidate } from '../candidate/candidate.js'
import type { Snapshot } from '../candidate/snapshot.js'
import type { JudgeView, PlannedCase } from '../grade/rubric.js'
import { checkerContextOf, syntaxRulesOf, type RuledCase } from '../grade/suite-rules.js'
import { isChecked } from '../grade/syntax/rules.js'
import { digest, shortDigest } from '../input/digest.js'
import { describePlace, faultsOf, throwIfAny, type Fault } from '../input/faults.js'
import { groupBy } from '../input/group.js'
import { asText } from '../input/values.js'
import { count, listOf } from '../input/words.js'
import { NO_JUDGE } from '../settings/kinds.js'
import type { Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { checkNames } from '../suite/checks.js'
import { describeFields } from '../suite/fields.js'
import { fixedCriteria } from '../suite/filled-settings.js'
import { questionOf } from '../suite/pairing.js'
import { signatureOf } from '../suite/tools.js'
import type { CaseFile } from '../suite/attachments/identify.js'

/** Settles how each case is asked and graded, or reports all of their faults at once. */
export function planCases(snapshot: Snapshot, cases: Case[], warn: Warn): PlannedCase[] {
  const { suite, candidate } = snapshot
  candidate.validate(cases, warn)
  const keys = keysOf(candidate, cases)
  const ruled = syntaxRulesOf(cases, suite, candidate, warn)
  const planned = ruled.map((own, index) => planCase(snapshot, own, keys[index] ?? ''))
  warnOfIdenticalCases(planned, warn)
  if (suite.config.settings.judgeModel === NO_JUDGE) checkCasesWithoutJudge(planned, warn)
  else if (!candidate.template?.place) refuseUnexplainedCases(planned, candidate)
  return planned
}

export function planCase(
  { suite, candidate }: Snapshot,
  { testCase, rules }: RuledCase,
  key: string,
): PlannedCase {
  const { checklist, judgeSteps } = suite.config.settings
  return {
    testCase,
    rules,
    checkerContext: checkerContextOf({ testCase, rules }, suite),
    key: testCase.user ? digest([key, testCase.user]) : key,
    question: questionOf(testCase, candidate.variables),
    checksDigest: checkNames(rules.checks).length > 0 ? shortDigest(rules.checks) : undefined,
    criteria: testCase.criteria.concat(fixedCriteria(suite.config)),
    usesChecklist: checklist,
    judgeSteps,
    ...ownView(testCase, candidate),
  }
}

function keysOf(candidate: Candidate, cases: Case[]): string[] {
  const faults: Fault[] = []
  const keys = cases.map((testCase) => {
    try {
      return candidate.key(testCase)
    } catch (error) {
      const { file, line } = testCase.place
      // A fault of the template itself would only repeat for every case.
      if (faultsOf(error).some((fault) => fault.file !== file || fault.line !== line)) throw error
      faults.push(...faultsOf(error))
      return ''
    }
  })
  throwIfAny(faults)
  return keys
}

function ownView(testCase: Case, candidate: Candidate): JudgeView {
  const scope = candidate.scopeOf(testCase)
  const files = distinctFiles(filesOf(testCase, candidate))
  const filesIn = (name: string): CaseFile[] => filesOf(testCase, { variables: [name], scopeOf: () => scope })
  return {
    variables: inJudgeOrder(testCase, candidate.variables).map((name) => [name, asText(scope(name))]),
    files,
    variablesOf: files.length > 0 ? groupBy(candidate.variables, filesIn) : undefined,
    toolSignatures: candidate.partsFor(testCase).toolSet?.tools.map(signatureOf).toSorted() ?? [],
  }
}

/** Each variable, file and tool of these views once. The first that has it counts. */
function mergeViews(testCase: Case, views: JudgeView[]): JudgeView {
  const values = new Map(views.toReversed().flatMap(({ variables }) => variables))
  const furtherFiles = ({ files, variablesOf }: JudgeView, index: number): CaseFile[] => {
    const shown = views.slice(0, index).flatMap(({ variables }) => variables.map(([name]) => name))
    return files.filter((file) => !variablesOf?.get(file)?.every((name) => shown.includes(name)))
  }
  return {
    variables: inJudgeOrder(testCase, [...values.keys()]).map((name) => [name, values.get(name) ?? '']),
    files: distinctFiles(views.flatMap(furtherFiles)),
    toolSignatures: [...new Set(views.flatMap(({ toolSignatures }) => toolSignatures))].toSorted(),
  }
}

function distinctFiles(files: CaseFile[]): CaseFile[] {
  return files.filter(
    (file, index) => files.findIndex(({ facts }) => facts.name === file.facts.name) === index,
  )
}

/** Also shows the judge what only the other sides use, or a prompt that leaves out its input could not lose. */
export function withViewsOf(planned: PlannedCase, others: PlannedCase[]): PlannedCase {
  const shown = { ...planned, ...mergeViews(planned.testCase, [planned, ...others]) }
  // They are nearly always the same, and a large suite should not be held twice.
  return isDeepStrictEqual(shown, planned) ? planned : shown
}

function inJudgeOrder({ statesTask, fields }: Case, names: string[]): string[] {
  const first = statesTask && fields.has('task_description') ? ['task_description'] : []
  return [...new Set([...first, ...names.toSorted()])]
}

function warnOfIdenticalCases(cases: PlannedCase[], warn: Warn): void {
  const copies = [...groupBy(cases, ({ key }) => [key]).values()].flatMap((group) =>
    group.slice(1).map(({ testCase }) => describePlace(testCase.place)),
  )
  if (copies.length > 0) {
    warn(
      `Identical to an earlier case: ${listOf(copies)}. Identical cases share one output. Each counts in the score, but together they count once as evidence of a drop. To sample a case again, use repeats.`,
    )
  }
}

function refuseCases(cases: PlannedCase[], fault: string): void {
  const rows = cases.map(({ testCase }) => testCase)
  throwIfAny(rows.map(({ place, fields }) => ({ ...place, message: `${fault} ${describeFields(fields)}` })))
}

function refuseUnexplainedCases(cases: PlannedCase[], { template }: Candidate): void {
  const unexplained = cases.filter(
    ({ testCase: { task, messages, expected }, criteria }) =>
      task === undefined && expected === undefined && !messages && criteria.length === 0,
  )
  const alternative = template ? 'prompt' : 'criteria for all cases'
  refuseCases(
    unexplained,
    `the judge cannot tell what this case asked for. Give it a task or criteria, or set ${alternative}.`,
  )
}

/** Refuses a case that could not fail, and names what only a judge would read. */
function checkCasesWithoutJudge(cases: PlannedCase[], warn: Warn): void {
  refuseCases(
    cases.filter(({ rules }) => !isChecked(rules)),
    'judge-model is none, and this case has nothing to check. Give it "expected", checks, or a format with a parser.',
  )
  const warnOf = (what: string, test: (planned: PlannedCase) => boolean): void => {
    const ids = cases.filter(test).map(({ testCase }) => testCase.id)
    if (ids.length > 0)
      warn(`judge-model is none, so ${what} (${count(ids.length, 'case')}): ${listOf(ids)}.`)
  }
  warnOf('criteria are not applied', ({ criteria }) => criteria.length > 0)
  warnOf(
    '"expected" is compared only with free text. Use checks.equals or checks.fields for code, data and calls',
    ({ testCase, rules }) =>
      testCase.expected !== undefined && (rules.reference ?? rules.expected) === undefined,
  )
}
