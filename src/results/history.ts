import * as z from 'zod/mini'
import { jsonOrUndefined } from '../input/values.js'
import { caseResults } from './case-results.js'
import { identityFields, statusSchema, summaryFields, type Results } from './format.js'
import { fromRow } from './rows.js'

// Loose, so that a line keeps the fields that a later release adds to it.
const entrySchema = z.looseObject({
  version: z.literal(1),
  time: z.string(),
  commit: z.string(),
  /** Tells a run from its own retry, when a write succeeded but its answer was lost. */
  run: z.string(),
  event: z.optional(z.string()),
  status: statusSchema,
  ...identityFields,
  ...summaryFields,
  min_score: z.number(),
  case_scores: z.optional(z.array(z.tuple([z.string(), z.number()]))),
  /** The `question` of each case in `case_scores`. */
  case_questions: z.optional(z.array(z.string())),
})

/** One line of history.jsonl. */
export type HistoryEntry = z.infer<typeof entrySchema>

export type Identity = Pick<Results, keyof typeof identityFields>

const RUNS_WITH_CASE_SCORES = 5

export function entryFor(
  results: Results,
  origin: Pick<HistoryEntry, 'commit' | 'run' | 'event'>,
): HistoryEntry {
  const { time, status, models, fingerprints, gate } = results
  const { interval: _interval, ...summary } = results.summary
  const graded = caseResults(results.results.map(fromRow), results.in_rounds).filter(
    ({ score }) => score !== null,
  )
  return {
    version: 1,
    time,
    ...origin,
    status,
    models,
    fingerprints,
    layout_fingerprint: results.layout_fingerprint,
    ...summary,
    min_score: gate.min_score,
    case_scores: graded.map(({ id, score }) => [id, score ?? 0]),
    case_questions: graded.map(({ worst }) => worst.row.question ?? ''),
  }
}

export function changesSince(last: Identity, today: Identity): string[] {
  const layouts = [last.layout_fingerprint, today.layout_fingerprint]
  const differences = {
    prompt:
      last.fingerprints.prompt !== today.fingerprints.prompt ||
      (layouts.every(Boolean) && layouts[0] !== layouts[1]),
    dataset: last.fingerprints.dataset !== today.fingerprints.dataset,
    model: last.models.model !== today.models.model,
    judge: last.models.judge !== today.models.judge || last.fingerprints.judge !== today.fingerprints.judge,
  }
  return Object.entries(differences).flatMap(([what, differs]) => (differs ? [what] : []))
}

/**
 * The run that drift is measured from: the last that passed. A push is not compared, so one that changes
 * nothing, or only adds or removes cases, must not take its place: it would hide a drift since that run.
 */
export function baselineRun(history: HistoryEntry[]): HistoryEntry | undefined {
  const passed = history.filter(({ status }) => status === 'passed')
  const isFreshStart = (run: HistoryEntry, index: number): boolean => {
    const previous = passed[index - 1]
    if (run.event !== 'push' || !previous) return true
    return changesSince(previous, run).some((change) => change !== 'dataset' || run.cases === previous.cases)
  }
  return passed.findLast((run, index) => run.case_scores && isFreshStart(run, index)) ?? passed.at(-1)
}

function parseLine(line: string): HistoryEntry | undefined {
  return entrySchema.safeParse(jsonOrUndefined(line)).data
}

/** The runs that this release can read, oldest first. */
export function parseHistory(text: string): HistoryEntry[] {
  return text.split('\n').flatMap((line) => parseLine(line) ?? [])
}

/**
 * Adds a run. Older runs lose their per-case scores, but for the one that drift is measured
 * from. A line that cannot be read is kept as it is.
 */
export function appendToHistory(text: string, entry: HistoryEntry): string {
  const lines = text.split('\n').filter((line) => line.trim())
  const entries = lines.map(parseLine)
  if (!entries.some((earlier) => earlier?.run === entry.run)) {
    lines.push(JSON.stringify(entry))
    entries.push(entry)
  }
  const baseline = baselineRun(entries.filter((earlier) => earlier !== undefined))
  const trimmed = lines.map((line, index) => {
    const isKept = entries[index] === baseline || index >= lines.length - RUNS_WITH_CASE_SCORES
    return isKept || !entries[index]?.case_scores
      ? line
      : JSON.stringify({ ...entries[index], case_scores: undefined, case_questions: undefined })
  })
  return `${trimmed.join('\n')}\n`
}

const RUNS_IN_TREND = 90

export function trendOf(entries: Results['trend']): Results['trend'] {
  return entries.slice(-RUNS_IN_TREND).map(({ time, status, score }) => ({ time, status, score }))
}
