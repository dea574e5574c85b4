// The top of the report: what failed, the likely cause, what changed, and the figures.
import { savedCalls, totalCost } from '../../claude/cost-meter.js'
import { count, withCommas } from '../../input/words.js'
import { dollars, seconds, signed } from '../../results/figures.js'
import type { Results } from '../../results/format.js'
import { sourceOf } from '../../results/sources.js'
import { NO_JUDGE } from '../../settings/kinds.js'
import { changeAsCause, commonestProblem, faultGroups, sharedCauses } from '../causes.js'
import * as compared from '../comparison-text.js'
import { ofGraded, samplingText, scoreFigures, type Figure } from '../figures.js'
import { decidingRule, statusText, suiteTitle } from '../headline.js'
import { h, type Html } from '../markup.js'
import { capitalised, joined, present } from '../plain-text.js'
import { cautions, faultRemarks, MAX_CRITERIA, newlyFailing, RERUN_ADVICE } from '../remarks.js'
import { quoteCriterion, shownScore, viewCases } from '../view.js'
import { diff } from './diff.js'
import { caseLinks, paragraphs, RUN_TONES, section } from './parts.js'

const HEADINGS = {
  passed: 'Why it passed',
  failed: 'What failed',
  incomplete: 'No verdict',
  skipped: 'No verdict',
}
const DIFF_ROWS_IN_VIEW = 10

export function header(heading: Html, note: string): Html {
  return (
    <header>
      {heading}
      <p class="muted">{note}</p>
    </header>
  )
}

export function summary(results: Results): Html {
  const { name, status, notes, warnings, local_command: command } = results
  const pill = <span class={`status ${status}`}>{statusText(results)}</span>
  const advice = RERUN_ADVICE.split('`').map((text, index) => (index % 2 ? <code>{text}</code> : text))
  return [
    header(
      <h1>
        {suiteTitle(name)} {pill}
      </h1>,
      origin(results),
    ),
    <div class="verdict">
      <div>
        {rules(results)}
        {causes(results)}
      </div>
      {changes(results)}
    </div>,
    notes.length > 0 && section('callout info', 'For the reviewer', paragraphs(notes)),
    results.results.length > 0 && figures(results),
    disagreements(results),
    warnings.length > 0 && section('callout incomplete', 'Warnings', paragraphs(warnings)),
    command &&
      section('card command', 'Run this on your machine', [
        <pre>{command}</pre>,
        <p class="muted">{advice}</p>,
      ]),
  ]
}

function origin(results: Results): string {
  const { models, time, summary, partial_of: partialOf } = results
  return joined(' · ', [
    models.model ?? sourceOf(results).name,
    models.judge === NO_JUDGE ? 'no judge' : `judged by ${models.judge}`,
    `${time.slice(0, 16).replace('T', ' ')} UTC`,
    partialOf !== null && `partial run: ${summary.cases} of ${partialOf} cases`,
  ])
}

function rules(results: Results): Html {
  const { status, gate, reasons } = results
  const { score } = results.summary
  const lines = status === 'failed' ? reasons : [`${capitalised(decidingRule(results))}.`, ...reasons]
  const items = lines.map((line) => <li>{line}</li>)
  return (
    <section class={`card rules ${status}`}>
      {score !== null && (
        <p class={`big ${RUN_TONES[status]}`}>
          {shownScore(score, gate.min_score)}
          <small>{ofGraded(results) ?? 'out of 10'}</small>
        </p>
      )}
      <div>
        <h2>{HEADINGS[status]}</h2>
        <ul>{items}</ul>
        {status === 'failed' && gate.report_only && (
          <p class="muted">With report-only, the check still passes.</p>
        )}
      </div>
    </section>
  )
}

function causes(results: Results): Html {
  const cases = viewCases(results)
  const isFailed = results.status === 'failed'
  const groups = faultGroups(cases).map(([fault, own]) => {
    const ids = own.map(({ id }) => id)
    return definition([<b>{ids.length}</b>, ` ${fault}`], caseLinks(ids, 3))
  })
  if (groups.length === 0) return null
  return section('card causes', isFailed ? 'Likely cause' : 'Cases that fall short', [
    paragraphs([isFailed && changeAsCause(results), ...sharedCauses(results)]),
    <dl>{groups}</dl>,
    paragraphs([commonestProblem(cases), ...faultRemarks(results)]),
  ])
}

function definition(term: Html, meaning: Html): Html {
  return (
    <div>
      <dt>{term}</dt>
      <dd>{meaning}</dd>
    </div>
  )
}

function changes(results: Results): Html {
  const { comparisonText, evidenceText, changesText, riseText, singleCases, BROKEN_MEANS } = compared
  const text = joined(' ', [
    comparisonText(results),
    evidenceText(results),
    changesText(results),
    riseText(results),
  ])
  const prompts = results.comparison?.prompts
  if (!text && !prompts) return null
  const single = singleCases(results).map(([title, ids]) => [
    <b class={title === 'Mended' ? 'good' : 'bad'} title={title === 'Broken' && BROKEN_MEANS}>
      {title}
    </b>,
    [': ', caseLinks(ids, 8)],
  ])
  const criteria = newlyFailing(results).map(({ criterion, ids }) => [
    <b class="bad">Newly fails</b>,
    ' ',
    <bdi>{quoteCriterion(criterion)}</bdi>,
    ' ',
    caseLinks(ids, 4),
  ])
  const more = criteria.length > MAX_CRITERIA && `The cases name ${criteria.length - MAX_CRITERIA} more.`
  return section('card changes', prompts ? `What changed in ${sourceOf(results).sends}` : 'What changed', [
    prompts && diff(prompts.before, prompts.after, { context: 1, rowsInView: DIFF_ROWS_IN_VIEW }),
    paragraphs([...single, ...criteria.slice(0, MAX_CRITERIA), more, text]),
  ])
}

function disagreements(results: Results): Html {
  const ids = viewCases(results).flatMap(({ id, gradesDisagree }) => (gradesDisagree ? id : []))
  const text = <p>The judge liked the output, and the parser or a check did not: {caseLinks(ids, 12)}</p>
  return (
    ids.length > 0 && section('callout disagree', `The grades disagree on ${count(ids.length, 'case')}`, text)
  )
}

function figures(results: Results): Html {
  const { comparison, gate, latency } = results
  const { interval, judge, rate } = scoreFigures(results)
  const remarks = cautions(results)
  const tiles = present<Figure>([
    interval,
    comparison && [
      comparison.against === 'base' ? 'From base' : 'From last pass',
      signed(comparison.delta, gate.max_regression),
      `was ${shownScore(comparison.base_score, gate.min_score)}`,
    ],
    judge,
    rate,
    casesFigure(results),
    costFigure(results),
    latency && [
      'Latency',
      seconds(latency.median_seconds),
      `median for ${latency.measures === 'call' ? 'a call' : 'an output'}`,
      `95th percentile ${seconds(latency.p95_seconds)}`,
    ],
  ])
  return (
    <section class="card figures" aria-label="Figures">
      <dl>
        {tiles.map(([label, value, ...notes]) => definition(label, [<b>{value}</b>, paragraphs(notes)]))}
      </dl>
      {remarks.length > 0 && <div class="remarks">{paragraphs(remarks)}</div>}
    </section>
  )
}

function casesFigure(results: Results): Figure {
  const { cases, errors } = results.summary
  const skipped = results.skipped_cases.length
  const gaps = present([errors && `${errors} not graded`, skipped && `${skipped} more skipped`])
  return ['Cases', withCommas(cases), samplingText(results), ...(gaps.length > 0 ? gaps : ['all graded'])]
}

function costFigure({ summary: { cost_usd: cost }, usage, base }: Results): Figure {
  const saved = savedCalls(usage)
  const onBase = base && totalCost(base.usage)
  const sides = cost !== null && onBase && [`this side ${dollars(cost - onBase)}`, `base ${dollars(onBase)}`]
  const notes = sides || [count(usage.model.calls + usage.judge.calls, 'call')]
  return ['Cost', dollars(cost), ...notes, saved && `${count(saved, 'call')} cached`]
}
