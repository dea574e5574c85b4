import type { JSX } from 'preact'
import { savedCalls, totalCost } from '../../claude/cost-meter.js'
import { count, withCommas } from '../../input/words.js'
import { classify } from '../../results/classification.js'
import { dollars, percent, seconds, signed } from '../../results/figures.js'
import type { Results } from '../../results/format.js'
import { accuracyOf } from '../confusions.js'
import { cautions, checkedOutputs, intervalText, RERUN_ADVICE, samplingText } from '../sentences.js'
import { countGraded, shownScore, type ReportView } from '../view.js'
import { Lines } from './text.js'

interface Tile {
  label: string
  value: string
  notes: (string | false)[]
}

export function Figures({ results, cases }: ReportView): JSX.Element | null {
  if (cases.length === 0) return null
  const tiles = [
    ...scoreTiles({ results, cases }),
    casesTile(results),
    costTile(results),
    ...latencyTiles(results),
  ]
  const remarks = cautions(results)
  return (
    <section class="card figures" aria-label="Figures">
      <dl>
        {tiles.map(({ label, value, notes }) => (
          <div>
            <dt>{label}</dt>
            <dd>
              <b>{value}</b>
              <Lines lines={notes.filter((note) => note !== false)} />
            </dd>
          </div>
        ))}
      </dl>
      {remarks.length > 0 && (
        <div class="remarks">
          <Lines lines={remarks} />
        </div>
      )}
    </section>
  )
}

function scoreTiles({ results, cases }: ReportView): Tile[] {
  const { summary, gate, comparison, status } = results
  const graded = countGraded(cases)
  const classification = classify(results)
  const tiles: (Tile | false)[] = [
    summary.interval !== null &&
      status !== 'incomplete' && {
        label: '95% interval',
        value: intervalText(results) ?? '',
        notes: [`minimum ${gate.min_score}`],
      },
    comparison !== null && {
      label: comparison.against === 'base' ? 'From base' : 'From last pass',
      value: signed(comparison.delta, gate.max_regression),
      notes: [`was ${shownScore(comparison.base_score, gate.min_score)}`],
    },
    summary.model_score !== null && {
      label: 'Judge',
      value: summary.model_score.toFixed(1),
      notes: [graded < summary.cases ? `of ${graded} graded` : 'mean, 1 to 10'],
    },
    classification !== undefined && {
      label: 'Accuracy',
      value: accuracyOf(classification),
      notes: [`${classification.correct} of ${classification.total}`],
    },
    summary.syntax_rate !== null &&
      !classification && {
        label: 'Valid syntax',
        value: percent(summary.syntax_rate, gate.min_syntax_rate),
        notes: [`of ${checkedOutputs(results)}`],
      },
  ]
  return tiles.filter((tile) => tile !== false)
}

function casesTile(results: Results): Tile {
  const { summary, skipped_cases: skipped } = results
  const gaps = [
    summary.errors > 0 && `${summary.errors} not graded`,
    skipped.length > 0 && `${skipped.length} more skipped`,
  ]
  return {
    label: 'Cases',
    value: withCommas(summary.cases),
    notes: [samplingText(results) ?? false, ...(gaps.some(Boolean) ? gaps : ['all graded'])],
  }
}

function costTile({ summary: { cost_usd: cost }, usage, base }: Results): Tile {
  const saved = savedCalls(usage)
  const onBase = base ? totalCost(base.usage) : null
  const notes =
    cost !== null && onBase
      ? [`this side ${dollars(cost - onBase)}`, `base ${dollars(onBase)}`]
      : [count(usage.model.calls + usage.judge.calls, 'call')]
  return {
    label: 'Cost',
    value: dollars(cost),
    notes: [...notes, saved > 0 && `${count(saved, 'call')} cached`],
  }
}

function latencyTiles({ latency }: Results): Tile[] {
  if (!latency) return []
  const notes = [
    `median for ${latency.measures === 'call' ? 'a call' : 'an output'}`,
    `95th percentile ${seconds(latency.p95_seconds)}`,
  ]
  return [{ label: 'Latency', value: seconds(latency.median_seconds), notes }]
}

export function LocalCommand({ results: { local_command: command } }: ReportView): JSX.Element | null {
  if (!command) return null
  return (
    <section class="card command">
      <h2>Run this on your machine</h2>
      <pre>{command}</pre>
      <p class="muted">
        {RERUN_ADVICE.split('`').map((text, index) => (index % 2 ? <code>{text}</code> : text))}
      </p>
    </section>
  )
}
