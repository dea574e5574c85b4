import type { JSX } from 'preact'
import { count } from '../../input/words.js'
import type { Results } from '../../results/format.js'
import { changeAsCause, commonestProblem, faultGroups, sharedCauses } from '../causes.js'
import { decidingRule, suiteTitle } from '../headline.js'
import { faultRemarks } from '../sentences.js'
import { countGraded, hasJudge, shownScore, type ReportView } from '../view.js'
import { Changes } from './changes.js'
import { CaseLinks, Lines } from './text.js'

export const TONES = { passed: 'good', failed: 'bad', incomplete: 'muted', skipped: 'muted' }

const HEADINGS = {
  passed: 'Why it passed',
  failed: 'What failed',
  incomplete: 'No verdict',
  skipped: 'No verdict',
}

/** The first screen: what failed, the likely cause, and what changed. */
export function Verdict({ results, cases }: ReportView): JSX.Element {
  return (
    <>
      <Header results={results} />
      <div class="verdict">
        <div>
          <Rules results={results} cases={cases} />
          <Causes results={results} cases={cases} />
        </div>
        <Changes results={results} />
      </div>
    </>
  )
}

function Header({ results }: { results: Results }): JSX.Element {
  const { status, gate, models, summary, partial_of: partialOf } = results
  const origin = [
    models.model ?? (results.source === 'command' ? 'your program' : 'your own outputs'),
    hasJudge(results) ? `judged by ${models.judge}` : 'no judge',
    `${results.time.slice(0, 16).replace('T', ' ')} UTC`,
    partialOf !== null && `partial run: ${summary.cases} of ${partialOf} cases`,
  ]
  return (
    <header>
      <h1>
        {suiteTitle(results.name)}{' '}
        <span class={`status ${status}`}>
          {status}
          {status === 'failed' && gate.report_only && ' (report only)'}
        </span>
      </h1>
      <p class="muted">{origin.filter(Boolean).join(' · ')}</p>
    </header>
  )
}

function Rules({ results, cases }: ReportView): JSX.Element {
  const { status, summary, gate, reasons } = results
  const graded = countGraded(cases)
  const rule = `${decidingRule(results).replace(/^./, (first) => first.toUpperCase())}.`
  return (
    <section class={`card rules ${status}`}>
      {summary.score !== null && (
        <p class={`big ${TONES[status]}`}>
          {shownScore(summary.score, gate.min_score)}
          <small>{graded < summary.cases ? `of ${graded} graded` : 'out of 10'}</small>
        </p>
      )}
      <div>
        <h2>{HEADINGS[status]}</h2>
        <ul>
          {(status === 'failed' ? reasons : [rule, ...reasons]).map((reason) => (
            <li>{reason}</li>
          ))}
        </ul>
        {status === 'failed' && gate.report_only && (
          <p class="muted">With report-only, the check still passes.</p>
        )}
      </div>
    </section>
  )
}

function Causes({ results, cases }: ReportView): JSX.Element | null {
  const groups = faultGroups(cases)
  if (groups.length === 0) return null
  const isFailed = results.status === 'failed'
  const change = isFailed && changeAsCause(results, cases)
  return (
    <section class="card causes">
      <h2>{isFailed ? 'Likely cause' : 'Cases that fall short'}</h2>
      <Lines lines={[...(change ? [change] : []), ...sharedCauses(results)]} />
      <dl>
        {groups.map(({ fault, ids }) => (
          <div>
            <dt>
              <b>{ids.length}</b> {fault}
            </dt>
            <dd>
              <CaseLinks ids={ids} most={3} />
            </dd>
          </div>
        ))}
      </dl>
      <Lines lines={[...commonestProblem(cases), ...faultRemarks(results)]} />
    </section>
  )
}

export function Disagreements({ cases }: ReportView): JSX.Element | null {
  const ids = cases.filter(({ gradesDisagree }) => gradesDisagree).map(({ id }) => id)
  if (ids.length === 0) return null
  return (
    <section class="callout disagree">
      <h2>The grades disagree on {count(ids.length, 'case')}</h2>
      <p>
        The judge liked the output, and the parser or a check did not: <CaseLinks ids={ids} most={12} />
      </p>
    </section>
  )
}
