import * as z from 'zod/mini'
import { caseResults } from './case-results.js'
import { identityFields, statusSchema, summaryFields, type Results } from './format.js'
import { fromRow } from './sample.js'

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
  const caseScores = caseResults(results.results.map(fromRow)).flatMap(({ id, score }): [string, number][] =>
    score === null ? [] : [[id, score]],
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
    case_scores: caseScores,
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
    judge: last.models.judge !== today.models.judge,
  }
  return Object.entries(differences).flatMap(([what, differs]) => (differs ? [what] : []))
}

/** The run that drift is measured from: the last that passed. A push that changed nothing only replayed the cache. */
export function baselineRun(history: HistoryEntry[]): HistoryEntry | undefined {
  const passed = history.filter(({ status }) => status === 'passed')
  return (
    passed.findLast((run, index) => {
      const previous = passed[index - 1]
      const isReplay =
        run.event === 'push' && previous !== undefined && changesSince(previous, run).length === 0
      return !isReplay && run.case_scores
    }) ?? passed.at(-1)
  )
}

function parseLine(line: string): HistoryEntry | undefined {
  try {
    return entrySchema.safeParse(JSON.parse(line)).data
  } catch {
    return undefined
  }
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
      : JSON.stringify({ ...entries[index], case_scores: undefined })
  })
  return `${trimmed.join('\n')}\n`
}

const RUNS_IN_TREND = 90

export function trendOf(entries: Results['trend']): Results['trend'] {
  return entries.slice(-RUNS_IN_TREND).map(({ time, status, score }) => ({ time, status, score }))
}
