import type { JSX } from 'preact'
import { savedCalls } from '../../claude/cost-meter.js'
import { classify } from '../../results/classification.js'
import { dollars, percent, signed } from '../../results/figures.js'
import { count } from '../../input/words.js'
import { sharedCauses } from '../causes.js'
import { accuracyOf } from '../confusions.js'
import { decidingRule, furtherReasons, suiteTitle } from '../headline.js'
import { intervalText, remarks } from '../sentences.js'
import { TrendChart } from '../trend.js'
import { hasJudge, shownScore, type CaseView, type ReportView } from '../view.js'
import { anchorOf } from './cases.js'
import { Breakdown, Distribution, Gauge } from './charts.js'
import { ConfusionMatrix } from './confusion-matrix.js'

const TONES = { passed: 'good', failed: 'bad', incomplete: '', skipped: '' }
const MAX_LINKED_CASES = 12

export function Overview({ results, cases }: ReportView): JSX.Element {
  const { status, gate, models, trend, summary, partial_of: partialOf } = results
  const origin = [
    models.model ?? 'your own outputs',
    hasJudge(results) ? `judged by ${models.judge}` : 'no judge',
    `${results.time.slice(0, 16).replace('T', ' ')} UTC`,
    partialOf !== null && `partial run: ${summary.cases} of ${partialOf} cases`,
  ]
  return (
    <>
      <header>
        <h1>
          {suiteTitle(results.name)} <span class={`status ${status}`}>{status}</span>
        </h1>
        <p>{decidingRule(results).replace(/^./, (first) => first.toUpperCase())}.</p>
        <p class="muted">{origin.filter(Boolean).join(' · ')}</p>
      </header>
      <Callout tone={status} lines={furtherReasons(results)} />
      {summary.score !== null && (
        <>
          <Scores results={results} />
          <ConfusionMatrix results={results} />
          <div class="pair">
            <Distribution results={results} cases={cases} />
            <Breakdown results={results} cases={cases} />
          </div>
        </>
      )}
      <Disagreements cases={cases.filter(({ gradesDisagree }) => gradesDisagree)} />
      <Callout tone="info" title="Likely causes" lines={sharedCauses(results)} />
      <Callout tone="info" title="For the reviewer" lines={results.notes} />
      <Callout tone="incomplete" title="Warnings" lines={results.warnings} />
      {trend.length > 1 && (
        <section class="card trend">
          <h2>Trend</h2>
          <TrendChart trend={trend} minScore={gate.min_score} />
        </section>
      )}
    </>
  )
}

function Scores({ results }: Pick<ReportView, 'results'>): JSX.Element {
  const { summary, gate, comparison, usage, repeats } = results
  const saved = savedCalls(usage)
  const classification = classify(results)
  const ownRemarks = remarks(results)
  const tiles = [
    comparison && {
      label: comparison.against === 'base' ? 'From base' : 'From last pass',
      value: signed(comparison.delta, gate.max_regression),
      note: `was ${shownScore(comparison.base_score, gate.min_score)}`,
    },
    summary.model_score !== null && {
      label: 'Judge',
      value: summary.model_score.toFixed(1),
      note: 'mean, 1 to 10',
    },
    classification && {
      label: 'Accuracy',
      value: accuracyOf(classification),
      note: `${classification.correct} of ${classification.total}`,
    },
    summary.syntax_rate !== null &&
      !classification && {
        label: 'Valid syntax',
        value: percent(summary.syntax_rate, gate.min_syntax_rate),
        note: 'of the outputs',
      },
    {
      label: 'Cases',
      value: summary.cases,
      note:
        summary.errors > 0
          ? `${summary.errors} not graded`
          : repeats > 1
            ? `× ${repeats} repeats`
            : 'all graded',
    },
    {
      label: 'Cost',
      value: dollars(summary.cost_usd),
      note: saved > 0 ? `${saved} calls cached` : count(usage.model.calls + usage.judge.calls, 'call'),
    },
  ]
  return (
    <section class="card scores" aria-label="Scores">
      <div>
        <p class={`big ${TONES[results.status]}`}>
          {shownScore(summary.score, gate.min_score)}
          <small> / 10</small>
        </p>
        <p class="muted">
          minimum {gate.min_score}
          {summary.interval && ` · 95% interval ${intervalText(results)}`}
        </p>
        <Gauge results={results} />
      </div>
      <dl>
        {tiles.map(
          (tile) =>
            tile && (
              <div>
                <dt>{tile.label}</dt>
                <dd>
                  <b>{tile.value}</b>
                  {tile.note}
                </dd>
              </div>
            ),
        )}
      </dl>
      {ownRemarks.length > 0 && (
        <div class="remarks">
          {ownRemarks.map((remark) => (
            <p>{remark}</p>
          ))}
        </div>
      )}
    </section>
  )
}

function Disagreements({ cases }: { cases: CaseView[] }): JSX.Element | null {
  if (cases.length === 0) return null
  return (
    <section class="callout disagree">
      <h2>The grades disagree on {count(cases.length, 'case')}</h2>
      <p>
        The judge liked the output, and the parser or a check did not:{' '}
        {cases.slice(0, MAX_LINKED_CASES).map(({ id }) => (
          <a href={`#${anchorOf(id)}`}>{id}</a>
        ))}
        {cases.length > MAX_LINKED_CASES && `and ${cases.length - MAX_LINKED_CASES} more`}
      </p>
    </section>
  )
}

function Callout({
  tone,
  title,
  lines,
}: {
  tone: string
  title?: string
  lines: string[]
}): JSX.Element | null {
  if (lines.length === 0) return null
  return (
    <section class={`callout ${tone}`}>
      {title && <h2>{title}</h2>}
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </section>
  )
}
