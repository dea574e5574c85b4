import * as z from 'zod/mini'
import { askStructured, objectSchema, STRINGS, type StructuredQuestion } from '../claude/structured.js'
import { validateChecks } from '../grade/suite-rules.js'
import { badInput, faultsOf } from '../input/faults.js'
import { errorInfo } from '../input/run-error.js'
import { asText, type Fields } from '../input/values.js'
import { planCases } from '../run/plan-cases.js'
import type { Session } from '../run/session.js'
import { writtenFiles } from '../suite/attachments/read.js'
import { readCase, type Case } from '../suite/case.js'
import { caseContext } from '../suite/cases.js'
import type { CaseSpec } from './case-spec.js'
import { draftReply, draftSchema, rowOf, type Draft, type Scenario } from './draft.js'
import { ANGLES, PLANNING_INSTRUCTIONS, WRITING_INSTRUCTIONS } from './instructions.js'

const MAX_SCENARIOS_A_PASS = 40
const MAX_SHORT_PASSES = 3
const MAX_TAKEN_SHOWN = 200

/** Plans scenarios, writes a case for each, and makes another pass for those that were dropped. */
export class CaseWriter {
  readonly rows: Fields[] = []
  duplicates = 0
  /** Why drafts were dropped as invalid. */
  readonly invalid: string[] = []
  /** Why calls failed. */
  readonly errors = new Set<string>()
  private readonly seen = new Set<string>()
  /** Keeps a later pass from getting the cached replies of an earlier one. */
  private pass = 0

  /** `target` is the file that the cases go into, with a row of it to lay them out like. */
  constructor(
    private readonly spec: CaseSpec,
    private readonly target: { file: string; example: Fields },
    private readonly session: Session,
  ) {}

  async write(count: number, isAdversarial = false): Promise<void> {
    const { rows, errors, session } = this
    const { suite } = this.spec
    if (suite.checks.rows) await validateChecks({ ...this.spec, cases: [] }, session.parsers)
    for (const testCase of suite.cases) this.seen.add(this.duplicateKey(testCase))
    const taken = suite.cases.flatMap(({ label }) => label ?? [])
    const kinds = isAdversarial ? [...ANGLES.keys()] : [undefined]

    for (let short = 0; rows.length < count && short < MAX_SHORT_PASSES && errors.size === 0; this.pass++) {
      const goal = Math.min(count, rows.length + MAX_SCENARIOS_A_PASS)
      // The kinds take turns, so that a small count gets several.
      const turns = Array.from({ length: goal }, (_, index) => kinds[index % kinds.length]).slice(rows.length)
      const plans = await session.each('Planning', [...new Set(turns)], (kind) =>
        this.plan(kind, turns.filter((turn) => turn === kind).length, taken.slice(-MAX_TAKEN_SHOWN)),
      )
      taken.push(...plans.flat().map(({ text }) => text))
      const written = await session.each('Writing', plans.flat(), (scenario) => this.writeRow(scenario))
      for (const row of written) if (row) await this.keep(row)
      if (rows.length < goal) short++
    }
  }

  private async plan(kind: string | undefined, wanted: number, taken: string[]): Promise<Scenario[]> {
    const plan = await this.ask({
      instructions: PLANNING_INSTRUCTIONS,
      sections: [
        ['taken', taken.join('\n') || undefined],
        ['angle', ANGLES.get(kind ?? '')],
        ['wanted', `${wanted} scenarios`],
      ],
      schema: objectSchema({ scenarios: STRINGS }),
      reply: z.object({ scenarios: z.array(z.string()) }),
      isWorthCaching: ({ scenarios }) => scenarios.length > 0,
    })
    return plan?.scenarios.slice(0, wanted).map((text) => ({ text, kind })) ?? []
  }

  private async writeRow(scenario: Scenario): Promise<Fields | undefined> {
    const toRow = (draft: Draft): Fields => rowOf(draft, scenario, this.spec, this.target.example)
    const draft = await this.ask({
      instructions: WRITING_INSTRUCTIONS,
      sections: [
        ['angle', ANGLES.get(scenario.kind ?? '')],
        ['scenario', scenario.text],
      ],
      schema: draftSchema(this.spec),
      reply: draftReply,
      isWorthCaching: (written) =>
        this.readBack(toRow(written))
          .then((testCase) => !this.seen.has(this.duplicateKey(testCase)))
          .catch(() => false),
    })
    return draft && toRow(draft)
  }

  /** A reply that is of no use fails `isWorthCaching`, so that a rerun asks again. */
  private ask<T>(question: Omit<StructuredQuestion<T>, 'model' | 'repeat'>): Promise<T | undefined> {
    const { claude, judgeModel: model } = this.session
    const sections = [...this.spec.sections, ...question.sections]
    const reply = askStructured(claude, { ...question, sections, model, repeat: this.pass })
    return reply.catch((error: unknown) => void this.errors.add(errorInfo(error).message))
  }

  private async keep(row: Fields): Promise<void> {
    try {
      const key = this.duplicateKey(await this.readBack(row))
      if (this.seen.has(key)) this.duplicates++
      else this.rows.push(row)
      this.seen.add(key)
    } catch (error) {
      this.invalid.push(faultsOf(error)[0]?.message ?? '')
    }
  }

  /** Puts a row through all that a run would, short of the API. */
  private async readBack(row: Fields): Promise<Case> {
    const { files, suite } = this.spec
    const context = caseContext(files, suite.config, () => {})
    const testCase = await readCase({ value: row, place: { file: this.target.file } }, context)
    // The model's output must not choose a file for later runs to send, or a command for them to run.
    if (writtenFiles(testCase, [...testCase.fields.keys()]).length > 0) throw badInput('it names a file.')
    if (testCase.checks.command) throw badInput('it has a command.')
    const [planned] = planCases(
      { ...this.spec, suite: { ...suite, cases: [testCase] } },
      [testCase],
      () => {},
    )
    if (!planned?.testCase.criteria.length) throw badInput('it has no criteria.')
    const { matches, rejects } = planned.rules.checks
    if (matches?.some((text) => rejects?.includes(text))) throw badInput('it matches and rejects one text.')
    const { fault, warning } = await this.session.parsers.tryExpected(planned.rules)
    if (fault ?? warning) throw badInput(fault ?? 'its reference query returns no rows.')
    return planned.testCase
  }

  private duplicateKey(testCase: Case): string {
    const { inputs, suite, candidate } = this.spec
    const scope = candidate.scopeOf(testCase)
    const words = inputs.map((key) => asText(scope(key)).toLowerCase().replace(/\s+/g, ' '))
    const values = words.map((text) => text.replace(/^ |[ .]+$/g, ''))
    return JSON.stringify([values, testCase.format ?? suite.config.settings.format])
  }
}
