import { validateChecks } from '../grade/suite-rules.js'
import { planCases } from '../run/plan-cases.js'
import { errorInfo } from '../input/run-error.js'
import type { Session } from '../run/session.js'
import { badInput, faultsOf } from '../input/faults.js'
import type { Files } from '../input/files.js'
import type { Fields } from '../input/values.js'
import { writtenFiles } from '../suite/attachments/read.js'
import { readCase, type Case } from '../suite/case.js'
import { caseContext } from '../suite/cases.js'
import type { Snapshot } from '../candidate/snapshot.js'
import { inputValues, type CaseSpec } from './case-spec.js'
import { planScenarios, rowOf, writeDraft, type Author, type CaseDraft, type Scenario } from './drafts.js'
import { ANGLES } from './instructions.js'

export interface GenerateOptions {
  project: Snapshot
  files: Files
  spec: CaseSpec
  count: number
  adversarial: boolean
  /** The file that the cases go into, and a row of it to lay them out like. */
  file: string
  exampleRow: Fields
}

export interface Generated {
  rows: Fields[]
  duplicates: number
  /** Why drafts were dropped as invalid. */
  invalid: string[]
  /** Why calls failed. */
  errors: string[]
}

const MAX_SCENARIOS_A_PASS = 40
const MAX_SHORT_PASSES = 3
const MAX_TAKEN_SHOWN = 200

/** Plans scenarios, writes a case for each, and makes another pass for those that were dropped. */
export async function generateCases(options: GenerateOptions, session: Session): Promise<Generated> {
  const { project, spec, count } = options
  const { suite } = project
  if (spec.needsQuery) await validateChecks([], suite, project.candidate, session.parsers)
  const result: Generated = { rows: [], duplicates: 0, invalid: [], errors: [] }
  const seen = new Set(suite.cases.map((testCase) => duplicateKey(testCase, options)))
  const taken = suite.cases.flatMap(({ label }) => label ?? [])
  const orNothing = <T>(work: Promise<T[]>): Promise<T[]> =>
    work.catch((error: unknown) => {
      result.errors.push(errorInfo(error).message)
      return []
    })

  for (
    let pass = 0, shortPasses = 0;
    result.rows.length < count && shortPasses < MAX_SHORT_PASSES && result.errors.length === 0;
    pass++
  ) {
    const author: Author = { session, spec, pass }
    const [before, wanted] = [result.rows.length, Math.min(count - result.rows.length, MAX_SCENARIOS_A_PASS)]
    const plans = await session.each('Planning', sharesOf(wanted, before, options), ([kind, share]) =>
      orNothing(planScenarios(author, share, kind, taken.slice(-MAX_TAKEN_SHOWN))),
    )
    taken.push(...plans.flat().map(({ text }) => text))
    const written = await session.each('Writing', plans.flat(), (scenario) =>
      orNothing(writeRow(author, scenario, options, seen)),
    )

    for (const row of written.flat()) {
      try {
        const key = duplicateKey(await readBack(row, options, session), options)
        if (seen.has(key)) result.duplicates++
        else result.rows.push(row)
        seen.add(key)
      } catch (error) {
        result.invalid.push(faultsOf(error)[0]?.message ?? '')
      }
    }
    if (result.rows.length < before + wanted) shortPasses++
  }
  return result
}

/** How many scenarios of each kind to plan. The kinds take turns, so that a small count gets several. */
function sharesOf(
  wanted: number,
  done: number,
  { adversarial }: GenerateOptions,
): [string | undefined, number][] {
  if (!adversarial) return [[undefined, wanted]]
  const kinds = [...ANGLES.keys()]
  const turns = Array.from({ length: wanted }, (_, index) => kinds[(done + index) % kinds.length])
  return [...new Set(turns)].map((kind) => [kind, turns.filter((turn) => turn === kind).length])
}

async function writeRow(
  author: Author,
  scenario: Scenario,
  options: GenerateOptions,
  seen: Set<string>,
): Promise<Fields[]> {
  const toRow = (draft: CaseDraft): Fields =>
    rowOf(draft, scenario, options.spec, options.project, options.exampleRow)
  const isNewCase = (draft: CaseDraft): Promise<boolean> =>
    readBack(toRow(draft), options, author.session).then(
      (testCase) => !seen.has(duplicateKey(testCase, options)),
      () => false,
    )
  return [toRow(await writeDraft(author, scenario, isNewCase))]
}

/** Puts a row through all that a run would, short of the API. */
async function readBack(
  row: Fields,
  { project, files, file }: GenerateOptions,
  { parsers }: Session,
): Promise<Case> {
  const { suite, candidate } = project
  const testCase = await readCase(
    { value: row, place: { file } },
    caseContext(files, suite.config, () => {}),
  )
  // The model's output must not choose a file for later runs to send, or a command for them to run.
  if (writtenFiles(testCase, [...testCase.fields.keys()]).length > 0) throw badInput('it names a file.')
  if (testCase.checks.command) throw badInput('it has a command.')
  const [planned] = planCases({ suite: { ...suite, cases: [testCase] }, candidate }, [testCase], () => {})
  if (!planned?.testCase.criteria.length) throw badInput('it has no criteria.')
  const { matches, rejects } = planned.rules.checks
  if (matches?.some((text) => rejects?.includes(text)))
    throw badInput('it both matches and rejects one text.')
  const { fault, warning } = await parsers.tryExpected(planned.rules)
  if (fault ?? warning) throw badInput(fault ?? 'its reference query returns no rows.')
  return planned.testCase
}

function duplicateKey(testCase: Case, { spec, project }: GenerateOptions): string {
  const values = inputValues(testCase, spec.inputs, project).map(([, text]) =>
    text
      .toLowerCase()
      .replace(/\s+/g, ' ')
      .replace(/^ |[ .]+$/g, ''),
  )
  return JSON.stringify([values, testCase.format ?? project.suite.config.settings.format])
}
