// What an open case shows.
import type { FileFacts } from '../../input/attachment.js'
import { digest } from '../../input/digest.js'
import { groupBy } from '../../input/group.js'
import { count, listOf } from '../../input/words.js'
import type { ResultRow, Results } from '../../results/format.js'
import { fromRow } from '../../results/rows.js'
import { isGraded } from '../../results/sample.js'
import { sourceOf } from '../../results/sources.js'
import { messagesText } from '../../suite/messages.js'
import { h, type Html } from '../markup.js'
import type { Previews } from '../previews.js'
import {
  placeOf,
  sampleName,
  sampleStatus,
  sampleUnit,
  shownOutput,
  shownScore,
  titleOf,
  type CaseView,
} from '../view.js'
import { diff } from './diff.js'
import { directionOf } from './output.js'
import { anchorOf, folded, foldedAfter, linkPassages, muted, text, type Direction } from './parts.js'
import { sample } from './sample.js'
import type { SharedTexts } from './shared-texts.js'
import { stepList, textsOf, type Side } from './steps.js'

const OUTPUTS_IN_VIEW = 3

export interface Context {
  results: Results
  shared: SharedTexts
  previews: Previews
}

/** The texts that may hold a passage which other cases or samples share. */
export function* sharableTexts(cases: CaseView[], results: Results): Generator<string> {
  for (const view of cases) {
    yield* [titleOf(view), promptOf(view, results), view.worst.criteria.join('\n'), view.worst.expected ?? '']
    for (const shown of [...distinctSamples(view).map(([row]) => row), otherSide(view, results)])
      if (shown?.steps) yield* textsOf(shown.steps)
  }
}

/** A program's steps hold its requests. Older results have no steps, and only the first repeat's requests. */
function promptOf({ rows: [first] }: CaseView, results: Results): string {
  return sourceOf(results).hasRequestsInSteps && first?.steps?.length ? '' : messagesText(first?.prompt ?? [])
}

/** The anchor is inside the case, since a browser then opens the case itself, with no script. */
export function caseBody(view: CaseView, context: Context, isHighlighted: boolean): Html {
  const { results, shared, previews } = context
  const { id, worst, rows, change } = view
  const [first = worst] = rows
  const anchor = anchorOf(id)
  const prompt = promptOf(view, results)
  const dir = directionOf(worst)
  const variables =
    first.vars &&
    Object.entries(first.vars).map(([name, value]) => (
      <span class="variable">
        {muted(`${name}:`)} <bdi class="text">{value}</bdi>
      </span>
    ))
  const printed = (title: string, content: string, direction: Direction, isOpen?: boolean): Html =>
    content && folded(title, text('pre', linkPassages(content, shared), direction), 'printed', isOpen)
  const needsReference = worst.judge ? worst.judge.doubts_reference : view.status === 'failed'
  const compared =
    rows.length > 1 ? `base's worst output to that of ${sampleName(worst, results)}` : 'base output'
  const sent = sourceOf(results).sentTitle(sampleName(first, results))
  return (
    <div class="body" id={anchor}>
      <p class={(worst.label ?? worst.task) === null ? 'task' : 'task text'} dir="auto">
        {variables ?? linkPassages(titleOf(view), shared)}
      </p>
      <p class="muted">
        {placeOf(view)}
        <span class="text">{worst.tags.map((tag) => ` · ${tag}`)}</span>
        <span class="permalink">
          {' · '}
          <a href={`#${anchor}`}>Link to this case</a>
        </span>
      </p>
      {first.files && (
        <div class="files">{first.files.map((file) => caseFile(file, previews.get(file)))}</div>
      )}
      {samples(view, context, isHighlighted)}
      {printed('Reference answer', worst.expected ?? '', dir, needsReference)}
      {typeof change?.base_output === 'string' && [
        <h3>Change from the {compared}</h3>,
        diff(change.base_output, shownOutput(worst), { marksWords: isHighlighted, dir }),
      ]}
      {printed('Criteria', worst.criteria.join('\n'), 'auto')}
      {prompt && folded(sent, <pre dir="auto">{linkPassages(prompt, shared)}</pre>)}
    </div>
  )
}

function caseFile({ name, kind, bytes, width, height, pages = 0 }: FileFacts, preview?: string): Html {
  const kinds = { text: 'text', image: `${width} × ${height} image`, pdf: `PDF, ${count(pages, 'page')}` }
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`
  return (
    <figure>
      {preview && <img src={preview} alt={`The image ${name}`} />}
      <figcaption>
        <code>{name}</code> {muted(`${kinds[kind]}, ${size}`)}
      </figcaption>
    </figure>
  )
}

type Alike = [worst: ResultRow, ...others: ResultRow[]]

/** The samples, worst first. Those with the same output and steps go together. */
function distinctSamples({ rows, worst }: CaseView): Alike[] {
  if (rows.length === 1) return [[worst]]
  const worstFirst = rows.toSorted((a, b) => (a.score ?? -1) - (b.score ?? -1))
  const groups = groupBy(worstFirst, (row) => [digest([row.error, shownOutput(row), textsOf(row.steps)])])
  return [...groups.values()] as Alike[]
}

/** What the worst sample is shown beside: the base, or else a repeat that passed. */
function otherSide({ change, samples: all, rows, status }: CaseView, results: Results): Side | undefined {
  if (change?.base_steps) return { name: 'the base', steps: change.base_steps }
  if (status === 'passed') return undefined
  const passed = rows[all.findIndex((own) => sampleStatus(own, results.gate.min_score) === 'passed')]
  return passed?.steps && { name: `passing ${sampleName(passed, results)}`, steps: passed.steps }
}

/** Each distinct sample once. The worst few are in view, and the rest are folded. */
function samples(view: CaseView, { results, shared }: Context, isHighlighted: boolean): Html {
  const minScore = results.gate.min_score
  const unit = sampleUnit(results)
  const total = view.rows.length
  const stepsOf = (alike: Alike): Html => {
    const row = alike[0]
    const isWorst = alike.includes(view.worst)
    const repeats = alike.map(({ repeat }) => repeat + 1).toSorted((a, b) => a - b)
    const name =
      total > 1 ? `${unit}${alike.length > 1 ? 's' : ''} ${listOf(repeats.map(String))}` : 'this run'
    const isOpen = sampleStatus(fromRow(row), minScore) !== 'passed' || (isWorst && view.isRegressed)
    return stepList(
      { name, row, steps: row.steps ?? [] },
      isWorst ? otherSide(view, results) : undefined,
      isOpen,
      shared,
    )
  }
  const shown = distinctSamples(view).map((alike, rank) =>
    sample(alike[0], total > 1 ? outputHeading(alike, total, results) : 'Output', {
      newlyUnmet: view.change?.newly_unmet,
      isHighlighted: isHighlighted && rank < OUTPUTS_IN_VIEW,
      steps: alike[0].steps && stepsOf(alike),
    }),
  )
  if (total === 1) return shown
  const scores = view.samples.map((own) => (
    <i class={sampleStatus(own, minScore)}>{shownScore(isGraded(own) ? own.score : null, minScore)} </i>
  ))
  return [
    <h3>Scores of {count(total, unit)}, in order</h3>,
    <p class="strip">{scores}</p>,
    foldedAfter(shown, OUTPUTS_IN_VIEW, count(shown.length - OUTPUTS_IN_VIEW, 'more distinct output')),
  ]
}

function outputHeading([worst, ...others]: Alike, total: number, results: Results): string {
  const score =
    worst.score === null ? 'not graded' : `score ${shownScore(worst.score, results.gate.min_score)}`
  const name = sampleName(worst, results)
  const unit = sampleUnit(results)
  if (others.some((row) => row.score !== worst.score))
    return `Output of ${name}, the worst of ${others.length + 1} with this output: ${score}`
  if (others.length + 1 === total) return `Output of every ${unit}: ${score}`
  return `Output of ${name}${others.length > 0 ? ` and ${count(others.length, `other ${unit}`)}` : ''}: ${score}`
}
