// What the base is asked for each of the head's cases, and how its answer is graded.
import { isDeepStrictEqual } from 'node:util'
import type { Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import { syntaxRulesOf } from '../grade/suite-rules.js'
import type { SyntaxRules } from '../grade/syntax/rules.js'
import { faultsOf, InputError } from '../input/faults.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import type { Case } from '../suite/case.js'
import { checkNames, filterChecks, type Checks } from '../suite/checks.js'
import { asksTheSame, mergeRows } from '../suite/pairing.js'
import { planCase, withViewsOf } from './plan-cases.js'

export interface BaseCases {
  /** Under the head's ids. */
  cases: PlannedCase[]
  headCases: PlannedCase[]
  /** Why the base cannot answer a case, by its id. */
  faults: Map<string, string>
  /** The cases that the base has no row for, and those whose row asked something else. */
  newIds: Set<string>
  editedIds: Set<string>
  /** The cases for which the base would give the head's own samples. */
  unchangedIds: Set<string>
}

/** `earlier` has the base's row of each case that it had, by the head's id. */
export async function planBaseCases(
  base: Snapshot,
  head: Snapshot,
  cases: PlannedCase[],
  earlier: Map<string, Case>,
): Promise<BaseCases> {
  if (base === head) {
    const unchangedIds = new Set(cases.map(({ testCase }) => testCase.id))
    return {
      cases,
      headCases: cases,
      faults: new Map(),
      newIds: new Set(),
      editedIds: new Set(),
      unchangedIds,
    }
  }
  const read = [...new Set([...base.candidate.variables, ...head.candidate.variables])]
  const idsWhere = (test: (testCase: Case, own?: Case) => boolean): Set<string> =>
    new Set(cases.flatMap(({ testCase }) => (test(testCase, earlier.get(testCase.id)) ? [testCase.id] : [])))
  const editedIds = idsWhere((testCase, own) => own !== undefined && !asksTheSame(own, testCase, read))
  // With another question and another answer, the base may fail it for a feature that it never had.
  const newIds = idsWhere(
    ({ id, checks, expected }, own) =>
      !own || (editedIds.has(id) && !isDeepStrictEqual([own.checks, own.expected], [checks, expected])),
  )

  // A file of a field that both rows have is the head's. So is any file of a new case.
  const rows = cases.map(({ testCase }) => ({ ...testCase }))
  const unread = await readCaseFiles(head.files, rows, base.candidate.variables, () => {})
  const merged = rows.map((row) => rowForBase(row, earlier.get(row.id), editedIds.has(row.id)))
  for (const entry of await readCaseFiles(base.files, merged, base.candidate.variables, () => {}))
    unread.set(...entry)

  const planned: BaseCases = {
    cases: [],
    headCases: [],
    faults: new Map(),
    newIds,
    editedIds,
    unchangedIds: new Set(),
  }
  for (const [index, own] of cases.entries()) {
    const { id } = own.testCase
    try {
      if (unread.has(id)) throw new InputError(unread.get(id) ?? [])
      const reference = editedIds.has(id) || newIds.has(id) ? own.testCase : earlier.get(id)
      const row = planRow(base, merged[index] as Case, reference)
      const other = withCheckerOf(own, reference === own.testCase ? withHeadReference(row, own) : row)
      const isSame = !base.candidate.runsCode && !head.candidate.runsCode && isReadAlike(own, other)
      const [onHead, onBase] = isSame ? [own, other] : withSharedChecks(own, other)
      planned.headCases.push(withViewsOf(onHead, [onBase]))
      planned.cases.push(isSame ? own : withViewsOf(onBase, [onHead]))
      if (isSame) planned.unchangedIds.add(id)
    } catch (error) {
      planned.faults.set(id, faultsOf(error)[0]?.message ?? '')
      planned.headCases.push(own)
    }
  }
  return planned
}

/** The base's own checks and stored output belong to the question that it had. */
function rowForBase(row: Case, own: Case | undefined, isEdited: boolean): Case {
  if (!own) return { ...row, output: undefined }
  const merged = { ...mergeRows(own, row), files: row.files }
  return isEdited
    ? { ...merged, checks: row.checks, filledChecks: row.filledChecks, output: undefined }
    : merged
}

/** The judge always gets the head's reference. That of `reference` is compared with the output. */
function planRow(base: Snapshot, row: Case, reference: Case | undefined): PlannedCase {
  const { expected, isExpectedText = false } = reference ?? {}
  const key = base.candidate.key(row)
  const [ruled] = syntaxRulesOf([{ ...row, expected, isExpectedText }], base.suite, base.candidate, () => {})
  return planCase(base, { testCase: row, rules: ruled?.rules as SyntaxRules }, key)
}

/** A check that runs `expected` goes with it: the head's query may not run on the base's database. */
function withHeadReference(base: PlannedCase, { rules: head }: PlannedCase): PlannedCase {
  if (!('expected' in base.rules)) return base
  const checks = {
    ...filterChecks(base.rules.checks, ({ usesExpected }) => !usesExpected),
    ...filterChecks(head.checks, ({ usesExpected }, name) => usesExpected && base.rules.checks[name]),
  }
  return { ...base, rules: { ...base.rules, checks, expected: head.expected } }
}

/** The checker runs in the head's tree, so the base gets the head's, or none if the head has none. */
function withCheckerOf({ rules, checkerContext }: PlannedCase, base: PlannedCase): PlannedCase {
  const { command } = rules.checks
  const checks = {
    ...filterChecks(base.rules.checks, (_, name) => name !== 'command'),
    ...(command && { command }),
  }
  return { ...base, rules: { ...base.rules, checks }, checkerContext }
}

function isReadAlike(head: PlannedCase, base: PlannedCase): boolean {
  return (
    head.key === base.key &&
    head.rules.extract === base.rules.extract &&
    head.rules.allowFences === base.rules.allowFences
  )
}

/**
 * A check that a change only adds or removes would count as a change of the output, so it is left out of the
 * difference. Where one check replaces another, each side is held to its own.
 */
function withSharedChecks(head: PlannedCase, base: PlannedCase): [PlannedCase, PlannedCase] {
  const limit = (own: PlannedCase, { rules: other }: PlannedCase): PlannedCase => {
    const { rules } = own
    if (hasCheckLackingIn(other, rules)) return own
    const checks = sharedChecks(rules.checks, other.checks)
    const reference = other.reference === undefined ? undefined : rules.reference
    const isWhole = reference === rules.reference && isDeepStrictEqual(checks, rules.checks)
    return isWhole ? own : { ...own, comparedRules: { ...rules, checks, reference } }
  }
  return [limit(head, base), limit(base, head)]
}

function hasCheckLackingIn(own: SyntaxRules, other: SyntaxRules): boolean {
  return (
    checkNames(own.checks).some((name) => !other.checks[name]) ||
    (own.reference !== undefined && other.reference === undefined)
  )
}

/** A check that both sides have in other words stays as it is. One that only gained items loses them. */
function sharedChecks(own: Checks, other: Checks): Checks {
  const shared = checkNames(own).flatMap((name) => {
    const [items = [], others] = [own[name], other[name]]
    return others ? [[name, others.every((item) => items.includes(item)) ? others : items]] : []
  })
  return Object.fromEntries(shared) as Checks
}
