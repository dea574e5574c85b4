// What the base is asked for each of the head's cases, and how its answer is graded.
import { isDeepStrictEqual } from 'node:util'
import type { Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import { syntaxRulesOf } from '../grade/suite-rules.js'
import type { SyntaxRules } from '../grade/syntax/rules.js'
import { badInput, faultsOf, throwIfAny } from '../input/faults.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import type { Case } from '../suite/case.js'
import { checkNames, filterChecks, type Checks } from '../suite/checks.js'
import { asBaseReads, asksTheSame, mergeRows } from '../suite/pairing.js'
import { withBaseFiles } from '../suite/shared-files.js'
import { planCase, withViewsOf } from './plan-cases.js'
import type { Base, Versions } from './plan.js'

interface BaseCases extends Base {
  /** The head's cases, with what the judge must see of the base's. */
  headCases: PlannedCase[]
  /** Why the base cannot answer a case, by its id. */
  faults: Map<string, string>
}

export async function planBaseCases(versions: Versions): Promise<BaseCases> {
  const { base, head, cases, earlier, changedFiles, ownFileIds } = versions
  const { suite, candidate } = base
  const [newIds, editedIds] = [new Set<string>(), new Set<string>()]
  const faults = new Map<string, string>()
  const known = { suite, candidate, newIds, editedIds, faults, changedCases: [] }
  if (base === head) return { ...known, cases, headCases: cases }

  const read = [...new Set([...candidate.variables, ...head.candidate.variables])]
  const rows = cases.map(({ testCase }) => {
    const own = earlier.get(testCase.id)
    return { ...(own ? asBaseReads(own, testCase) : testCase) }
  })
  // A file of a field that both rows have is the head's, unless it is shared. So is any file of a new case.
  // One that the head no longer uses may be gone, and is then read from the base.
  await readCaseFiles(head.files, rows, candidate.variables, () => {})
  const merged = rows.map((asRead): Case => {
    const own = earlier.get(asRead.id)
    if (!own) {
      newIds.add(asRead.id)
      return { ...asRead, output: undefined }
    }
    const row = ownFileIds.has(asRead.id) ? withBaseFiles(own, asRead, changedFiles) : asRead
    const { id, files, checks, filledChecks, expected } = row
    if (asksTheSame(own, row, read)) return { ...mergeRows(own, row), files }
    editedIds.add(id)
    // With another question and another answer, the base may fail it for a feature that it never had.
    if (!isDeepStrictEqual([own.checks, own.expected], [checks, expected])) newIds.add(id)
    // The base's own checks and stored output belong to the question that it had.
    return { ...mergeRows(own, row), files, checks, filledChecks, output: undefined }
  })
  const unread = await readCaseFiles(base.files, merged, candidate.variables, () => {})

  const paired = new Set(earlier.values())
  const unpaired = base.suite.cases.find((own) => !paired.has(own))
  const planned: BaseCases = { ...known, cases: [], headCases: [] }
  for (const [index, own] of cases.entries()) {
    const { id } = own.testCase
    try {
      throwIfAny(unread.get(id) ?? [])
      // A new row may be an old one that lost its pair. Read by the head's `fields`, it would hide the edit to those.
      const { fields } = unpaired && !earlier.has(id) ? asBaseReads(unpaired, own.testCase) : own.testCase
      if (!isDeepStrictEqual(fields, own.testCase.fields))
        throw badInput('fields reads another column, and no row there matches this one.')
      const other = planRow(base, merged[index] as Case, own, editedIds.has(id) ? undefined : earlier.get(id))
      const isSame = isReadAlike(own, other)
      const onHead = withViewsOf(isSame ? own : withSharedChecks(own, other), [other])
      const onBase = isSame ? own : withViewsOf(withSharedChecks(other, own), [own])
      planned.headCases.push(onHead)
      planned.cases.push(onBase)
      if (!isSame) planned.changedCases.push(onBase)
    } catch (error) {
      faults.set(id, faultsOf(error)[0]?.message ?? '')
      planned.headCases.push(own)
    }
  }
  return planned
}

/** The judge always gets the head's reference. The output is compared with that of `unedited`, the base's own row, if given. */
function planRow(base: Snapshot, row: Case, head: PlannedCase, unedited: Case | undefined): PlannedCase {
  const { expected, isExpectedText } = unedited ?? head.testCase
  const key = base.candidate.key(row)
  const [ruled] = syntaxRulesOf([{ ...row, expected, isExpectedText }], base.suite, base.candidate, () => {})
  const planned = planCase(base, { testCase: row, rules: ruled?.rules as SyntaxRules }, key)
  const rules = unedited ? planned.rules : withHeadReference(planned.rules, head.rules)
  // The checker runs in the head's tree, so the base gets the head's, or none if the head has none.
  const { command } = head.rules.checks
  const checks = {
    ...filterChecks(rules.checks, (_, name) => name !== 'command'),
    ...(command && { command }),
  }
  return { ...planned, rules: { ...rules, checks }, checkerContext: head.checkerContext }
}

/** A check that runs `expected` goes with it: the head's query may not run on the base's database. */
function withHeadReference(base: SyntaxRules, head: SyntaxRules): SyntaxRules {
  if (!('expected' in base)) return base
  const checks = {
    ...filterChecks(base.checks, ({ usesExpected }) => !usesExpected),
    ...filterChecks(head.checks, ({ usesExpected }, name) => usesExpected && base.checks[name]),
  }
  return { ...base, checks, expected: head.expected }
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
function withSharedChecks(own: PlannedCase, { rules: other }: PlannedCase): PlannedCase {
  const { rules } = own
  const lacksReference = other.reference !== undefined && rules.reference === undefined
  if (lacksReference || checkNames(other.checks).some((name) => !rules.checks[name])) return own
  const checks = sharedChecks(rules.checks, other.checks)
  const reference = other.reference === undefined ? undefined : rules.reference
  const isWhole = reference === rules.reference && isDeepStrictEqual(checks, rules.checks)
  return isWhole ? own : { ...own, comparedRules: { ...rules, checks, reference } }
}

/** A check that both sides have in other words stays as it is. One that only gained items loses them. */
function sharedChecks(own: Checks, other: Checks): Checks {
  const shared = checkNames(own).flatMap((name) => {
    const [items = [], others] = [own[name], other[name]]
    return others ? [[name, others.every((item) => items.includes(item)) ? others : items]] : []
  })
  return Object.fromEntries(shared) as Checks
}
