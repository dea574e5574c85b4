import * as z from 'zod/mini'
import { usageSchema } from '../claude/cost-meter.js'
import { findingsSchema } from '../grade/judgement.js'
import { highlightsSchema, problemSchema } from '../grade/syntax/problem.js'

const numberOrNull = z.nullable(z.number())
const textOrNull = z.nullable(z.string())
const texts = z.array(z.string())

const caseFile = z.object({
  kind: z.enum(['text', 'image', 'pdf']),
  name: z.string(),
  media_type: z.string(),
  bytes: z.number(),
  sha256: z.string(),
  width: z.optional(z.number()),
  height: z.optional(z.number()),
  pages: z.optional(z.number()),
})

/** A `Transcript`. `stepsOf` numbers its replies, and puts each result beside its call. */
const steps = z.array(
  z.object({
    role: z.enum(['system', 'user', 'assistant']),
    parts: z.array(z.looseObject({ type: z.string() })),
    stopReason: z.optional(textOrNull),
    given: z.optional(z.boolean()),
  }),
)

const row = z.object({
  id: z.string(),
  /** A digest of what the case asks, by which the history finds a case whose id changed. */
  question: z.optional(z.string()),
  repeat: z.number(),
  task: textOrNull,
  /** For a case with no task or label, the start of each of its own variables. On the first repeat only. */
  vars: z.optional(z.record(z.string(), z.string())),
  format: z.string(),
  output: textOrNull,
  /** Where the graded part of `output` starts and ends, in UTF-16 code units, when it is not the whole. */
  graded_part: z.optional(z.tuple([z.number(), z.number()])),
  /** `reply` counts a command's replies from 0. */
  tool_calls: z.optional(
    z.array(z.object({ name: z.string(), input: z.unknown(), reply: z.optional(z.number()) })),
  ),
  /** Of a program, a conversation or a stored transcript, on every repeat. */
  steps: z.optional(steps),
  /** The latency of the model's call, or the sum of those of a command's calls. */
  seconds: z.optional(z.number()),
  model_score: numberOrNull,
  syntax_score: numberOrNull,
  /** True for an output that passed its parser or checks, but has no `syntax_score`: free text, or an error. */
  syntax_valid: z.optional(z.boolean()),
  /** The verdict of the checks that run the output, `rows` and `command`, if they gave one. */
  passed_execution: z.optional(z.boolean()),
  score: numberOrNull,
  problem: z.nullable(problemSchema),
  error: textOrNull,
  error_kind: z.optional(z.string()),
  refused: z.boolean(),
  judge: z.nullable(findingsSchema),
  label: textOrNull,
  file: z.string(),
  line: numberOrNull,
  tags: texts,
  required: z.boolean(),
  criteria: texts,
  expected: textOrNull,
  /** With no judge: `expected` looks like a list of accepted answers, but is one text. */
  expected_is_text: z.optional(z.boolean()),
  /** A digest of the case's checks, if it has any. On the first repeat only. */
  checks_digest: z.optional(z.string()),
  /** As sent; of a program, its first request. On the first repeat only, as all repeats share it. */
  prompt: z.optional(z.array(z.object({ role: z.string(), content: z.string() }))),
  /** The files that were read for the case, without their content. On the first repeat only. */
  files: z.optional(z.array(caseFile)),
  highlights: z.optional(highlightsSchema),
})

/** The mean of a figure over the samples of each side. */
const rise = z.object({
  before: z.number(),
  after: z.number(),
  standard_error: z.number(),
  is_proven: z.boolean(),
})

/** The sum of the new entries of dualgrade-accepted.yml. */
const accepted = z.object({
  reasons: texts,
  drop: z.number(),
  cases: texts,
  cost_increase: z.number(),
  unmeasured: z.boolean(),
})

/** The entry that would let a run pass, the file that it belongs in, and why it would not count yet. */
export const offerSchema = z.object({
  entry: z.object({
    suite: z.optional(z.string()),
    drop: z.optional(z.number()),
    cases: z.optional(texts),
    'cost-increase': z.optional(z.number()),
    unmeasured: z.optional(z.boolean()),
  }),
  file: z.string(),
  /** A file that the change writes in place of that one. */
  unread: z.optional(z.string()),
  obstacle: z.optional(z.string()),
})

const comparison = z.object({
  against: z.enum(['base', 'history']),
  /** The base commit, or the time of the recorded run. */
  ref: z.string(),
  delta: z.number(),
  regressed: z.boolean(),
  verdict: z.optional(z.enum(['worse', 'not-worse', 'unclear'])),
  /** The figures leave out the cases that the base lacks, whose gains would hide a drop. */
  without_new_cases: z.optional(z.boolean()),
  /** How many rounds it drew, if it was made in rounds. */
  rounds: z.optional(z.number()),
  /** The cases that are proven to fail now, and the required ones that were deleted, skipped or made optional. */
  broken: z.optional(texts),
  /** Those of `broken` that are of the second kind. */
  no_longer_required: z.optional(texts),
  /** The cases that failed at the base and pass now, in every sample that was drawn. */
  mended: z.optional(texts),
  /** Dollars for a sample at list price, without the judge; and its calls to the model. */
  cost: z.optional(rise),
  steps: z.optional(rise),
  standard_error: z.optional(z.number()),
  base_score: z.number(),
  p_value: z.number(),
  /** About the smallest drop that this suite would prove, or null when it has too few cases for any. */
  detectable_drop: numberOrNull,
  /** What differs between the two sides: `prompt`, `dataset`, `model`, `judge`, `outputs`, `extract`, `code`. */
  changed: texts,
  prompts: z.nullable(z.object({ before: z.string(), after: z.string() })),
  cases: z.array(
    z.object({
      id: z.string(),
      base_score: z.number(),
      delta: z.number(),
      base_output: textOrNull,
      /** Of the base's worst sample, unless they are the same as those of the head's worst. */
      base_steps: z.optional(steps),
      /** The criteria that the checklist judge finds not met today, and did not at the base. */
      newly_unmet: z.optional(texts),
      is_new: z.optional(z.boolean()),
    }),
  ),
})

const usageByRole = z.object({ model: usageSchema, judge: usageSchema })

const latency = z.object({
  /** `call` is one call to the model. `command` is the sum of a command's calls for one output. */
  measures: z.enum(['call', 'command', 'conversation']),
  /** How many samples have a latency. */
  samples: z.number(),
  median_seconds: z.number(),
  p95_seconds: z.number(),
})

const caseOutcome = z.object({
  id: z.string(),
  score: numberOrNull,
  passed: z.boolean(),
  /** Failed, ungraded, regressed or broken. */
  fell_short: z.boolean(),
  repeats: z.optional(z.union([z.number(), z.literal('auto')])),
  /** How many samples it had. */
  samples: z.optional(z.number()),
  /** A digest of the case, its checks and its judge. Scores are compared only when it and `repeats` are the same. */
  grading: z.optional(z.string()),
})

const rules = {
  min_score: z.number(),
  min_syntax_rate: z.number(),
  max_regression: numberOrNull,
  max_broken: z.optional(z.number()),
  max_cost_increase: z.optional(z.number()),
  max_errors: z.number(),
}

const rulesWithBase = z.object({ ...rules, base_ref: z.optional(z.string()) })

export const statusSchema = z.enum(['passed', 'failed', 'incomplete', 'skipped'])

/** A line of the history stores these too. */
export const summaryFields = {
  cases: z.number(),
  errors: z.number(),
  score: numberOrNull,
  model_score: numberOrNull,
  syntax_rate: numberOrNull,
  cost_usd: numberOrNull,
}

/** What was run. A line of the history stores these too. */
export const identityFields = {
  /** `model` is null when the outputs were made elsewhere. `judge` may be `none`. */
  models: z.object({ model: textOrNull, judge: z.string() }),
  /** `judge` is set under `checklist` or `judge-steps`. */
  fingerprints: z.object({ prompt: z.string(), dataset: z.string(), judge: z.optional(z.string()) }),
  /** Changes when the same text is sent in another way, such as in the system prompt. */
  layout_fingerprint: z.optional(z.string()),
}

export const storedResults = z.object({
  version: z.literal(1),
  status: statusSchema,
  /** Why the status is not `passed`. */
  reasons: texts,
  reason_kinds: z.optional(texts),
  /** The first reason in a few words, where it has such a form. */
  headline: z.optional(z.string()),
  name: textOrNull,
  time: z.string(),
  summary: z.object({ ...summaryFields, interval: z.nullable(z.tuple([z.number(), z.number()])) }),
  gate: z.object({ ...rules, report_only: z.boolean() }),
  ...identityFields,
  /** What answered the cases. */
  source: z.optional(z.enum(['prompt', 'stored', 'command'])),
  /** With `in_rounds`, the most that any case had. */
  repeats: z.number(),
  in_rounds: z.optional(z.boolean()),
  usage: usageByRole,
  /** Of today's side. Absent for batches and stored outputs. */
  latency: z.optional(latency),
  /** The shell command that repeats a run of the action in a terminal. */
  local_command: z.optional(z.string()),
  /** The commit that the action graded. For a pull request, its head and not GitHub's merge commit. */
  commit: z.optional(z.string()),
  /** The commit that the run was to be compared with, also if it stopped before that. */
  base_ref: z.optional(z.string()),
  /** The part of `usage` that went to the base. */
  base: z.optional(z.object({ model: textOrNull, usage: usageByRole })),
  /** Whether a reply came from the cache, and from before a scheduled run failed. */
  used_stale_replies: z.optional(z.boolean()),
  prompt_names_format: z.boolean(),
  /** Set when `only` or `tags` chose a part of the suite: how many cases the whole has. */
  partial_of: numberOrNull,
  /** In a partial run of the command, how the other cases did when they were last run. No rule reads it. */
  not_run: z.optional(z.array(caseOutcome)),
  /** The rules and the base under which those cases fell short, for `--failed`. */
  not_run_rules: z.optional(rulesWithBase),
  skipped_cases: texts,
  /** By id, for the skipped cases that give one. */
  skip_reasons: z.optional(z.record(z.string(), z.string())),
  /** What differs from the base or the recorded run, in the user's terms. */
  changes: z.optional(texts),
  comparison: z.nullable(comparison),
  /** What this change accepts, and then the entry that would let a red run pass. */
  accepted: z.optional(accepted),
  offer: z.optional(offerSchema),
  /** For the reviewer: how the suite itself changed, and what could not be compared. */
  notes: texts,
  note_kinds: z.optional(texts),
  warnings: texts,
  trend: z.array(z.object({ time: z.string(), status: statusSchema, score: numberOrNull })),
  /** Set when the file would be too long to parse with them: it then has no `prompt`, `steps` or `base_steps`. */
  prompts_omitted: z.optional(z.boolean()),
  results: z.array(row),
})

/** The stored format. New fields must be optional. */
export type StoredResults = z.infer<typeof storedResults>

/** The same, with what `migrate` fills in. Everything that is shown anywhere is rendered from it. */
export type Results = Omit<StoredResults, 'comparison'> & { changes: string[]; comparison: Comparison | null }
export type ResultRow = z.infer<typeof row>
export type Comparison = z.infer<typeof comparison> & { verdict: 'worse' | 'not-worse' | 'unclear' }
export type Rise = z.infer<typeof rise>
export type Accepted = z.infer<typeof accepted>
export type Offer = z.infer<typeof offerSchema>
export type CaseOutcome = z.infer<typeof caseOutcome>
export type Rules = z.infer<typeof rulesWithBase>
export type Status = Results['status']
