import type { JSX } from 'preact'
import type { FileFacts } from '../../input/attachment.js'
import { describePlace } from '../../input/faults.js'
import { digest } from '../../input/digest.js'
import { groupBy } from '../../input/group.js'
import { count, listOf } from '../../input/words.js'
import { sampleFallsShort } from '../../results/case-results.js'
import type { ResultRow, Results } from '../../results/format.js'
import { fromRow } from '../../results/rows.js'
import { isGraded } from '../../results/sample.js'
import { transcript } from '../../suite/messages.js'
import { stepsOf } from '../../suite/steps.js'
import type { Previews } from '../previews.js'
import type { SharedTexts } from '../shared-texts.js'
import { textsOf } from '../steps.js'
import { isRegressed, sampleName, shownOutput, shownScore, titleOf, type CaseView } from '../view.js'
import { Diff, type Direction } from './diff.js'
import { directionOf } from './output.js'
import { Sample } from './sample.js'
import { Steps, type OtherSteps } from './steps.js'
import { anchorOf, linkPassages } from './text.js'

const OUTPUTS_IN_VIEW = 3

export interface CaseProps {
  view: CaseView
  results: Results
  shared: SharedTexts
  previews: Previews
  isHighlighted: boolean
}

/** The texts of a case that may hold a passage which other cases or samples share. */
export function* sharableTexts(view: CaseView, results: Results): Generator<string> {
  yield* Object.values(caseTexts(view, results))
  for (const shown of [...distinctSamples(view).map(([row]) => row), otherSteps(view, results)])
    yield* stepsOf(shown?.steps ?? []).flatMap(textsOf)
}

function caseTexts(
  view: CaseView,
  { source }: Results,
): Record<'title' | 'prompt' | 'criteria' | 'reference', string> {
  // A program's steps hold its requests. Older results have no steps, and only the first repeat's requests.
  const isInSteps = source === 'command' && view.rows[0]?.steps?.length
  return {
    title: titleOf(view),
    prompt: isInSteps ? '' : transcript(view.rows[0]?.prompt ?? []),
    criteria: view.worst.criteria.join('\n'),
    reference: view.worst.expected ?? '',
  }
}

/** The anchor is inside the case, since a browser then opens the case itself, with no script. */
export function CaseBody(props: CaseProps): JSX.Element {
  const { view, results, shared, previews } = props
  const { id, worst, rows } = view
  const { title, prompt, criteria, reference } = caseTexts(view, results)
  const needsReference = worst.judge ? worst.judge.doubts_reference : view.status === 'failed'
  const folded = (summary: string, text: string, dir: Direction, isOpen?: boolean): JSX.Element | false =>
    text !== '' && (
      <details class="printed" open={isOpen}>
        <summary>{summary}</summary>
        <pre class="text" dir={dir}>
          {linkPassages(text, shared)}
        </pre>
      </details>
    )
  return (
    <div class="body" id={anchorOf(id)}>
      <p class={(worst.label ?? worst.task) === null ? 'task' : 'task text'} dir="auto">
        {rows[0]?.vars ? <Variables vars={rows[0].vars} /> : linkPassages(title, shared)}
      </p>
      <p class="muted">
        {describePlace({ file: worst.file, line: worst.line ?? undefined })}
        <span class="text">{worst.tags.map((tag) => ` · ${tag}`)}</span>
        <span class="permalink">
          {' · '}
          <a href={`#${anchorOf(id)}`}>Link to this case</a>
        </span>
      </p>
      {rows[0]?.files && <CaseFiles files={rows[0].files} previews={previews} />}
      <Samples {...props} />
      {folded('Reference answer', reference, directionOf(worst), needsReference)}
      <BaseChange {...props} />
      {folded('Criteria', criteria, 'auto')}
      {prompt !== '' && (
        <details>
          <summary>
            {results.source === 'command'
              ? `The program's requests in ${sampleName(rows[0] ?? worst, results)}`
              : 'Prompt as sent'}
          </summary>
          <pre dir="auto">{linkPassages(prompt, shared)}</pre>
        </details>
      )}
    </div>
  )
}

function Variables({ vars }: { vars: Record<string, string> }): JSX.Element {
  return (
    <>
      {Object.entries(vars).map(([name, text]) => (
        <span class="variable">
          <span class="muted">{name}:</span> <bdi class="text">{text}</bdi>
        </span>
      ))}
    </>
  )
}

function BaseChange({ view, results, isHighlighted }: CaseProps): JSX.Element | null {
  const { baseOutput, worst, rows } = view
  if (baseOutput === null) return null
  return (
    <>
      <h3>
        {rows.length > 1
          ? `Change from the base's worst output to that of ${sampleName(worst, results)}`
          : 'Change from the base output'}
      </h3>
      <Diff
        before={baseOutput}
        after={shownOutput(worst)}
        marksWords={isHighlighted}
        dir={directionOf(worst)}
      />
    </>
  )
}

function CaseFiles({ files, previews }: { files: FileFacts[]; previews: Previews }): JSX.Element {
  return (
    <div class="files">
      {files.map((file) => (
        <figure>
          {previews.has(file) && <img src={previews.get(file)} alt={`The image ${file.name}`} />}
          <figcaption>
            <code>{file.name}</code> <span class="muted">{describeFile(file)}</span>
          </figcaption>
        </figure>
      ))}
    </div>
  )
}

function describeFile({ kind, bytes, width, height, pages = 0 }: FileFacts): string {
  const what = { text: 'text', image: `${width} × ${height} image`, pdf: `PDF, ${count(pages, 'page')}` }[
    kind
  ]
  return `${what}, ${bytes < 1e6 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`}`
}

type Alike = [worst: ResultRow, ...others: ResultRow[]]

/** The samples, worst first. Those with the same output and steps go together. */
function distinctSamples({ rows, worst }: CaseView): Alike[] {
  if (rows.length === 1) return [[worst]]
  const worstFirst = rows.toSorted((a, b) => (a.score ?? -1) - (b.score ?? -1))
  const keyOf = (row: ResultRow): string =>
    digest([row.error, shownOutput(row), stepsOf(row.steps ?? []).map(textsOf)])
  return [...groupBy(worstFirst, (row) => [keyOf(row)]).values()] as Alike[]
}

/** What the worst sample is shown beside: the base, or else a repeat that passed. */
function otherSteps(
  { baseSteps, samples, rows, status }: CaseView,
  results: Results,
): OtherSteps | undefined {
  if (baseSteps) return { name: 'the base', steps: baseSteps }
  const passed = rows[samples.findIndex((own) => sampleStatus(own, results.gate.min_score) === 'passed')]
  if (status === 'passed' || !passed?.steps) return undefined
  return { name: `passing ${sampleName(passed, results)}`, steps: passed.steps }
}

/** Each distinct sample once. The worst few are in view, and the rest are folded. */
function Samples({ view, results, shared, isHighlighted }: CaseProps): JSX.Element {
  const { rows, worst, newlyUnmet } = view
  const minScore = results.gate.min_score
  const samples = distinctSamples(view).map((alike, rank) => {
    const [row, isWorst] = [alike[0], alike.includes(worst)]
    const repeats = alike.map(({ repeat }) => repeat + 1).toSorted((a, b) => a - b)
    const unit = `${results.in_rounds ? 'round' : 'repeat'}${alike.length > 1 ? 's' : ''}`
    return (
      <Sample
        row={row}
        title={rows.length > 1 ? outputHeading(alike, rows.length, results) : 'Output'}
        newlyUnmet={newlyUnmet}
        isHighlighted={isHighlighted && rank < OUTPUTS_IN_VIEW}
        steps={
          row.steps && (
            <Steps
              {...{ row, shared }}
              whose={rows.length > 1 ? `${unit} ${listOf(repeats.map(String))}` : 'this run'}
              other={isWorst ? otherSteps(view, results) : undefined}
              isOpen={sampleStatus(fromRow(row), minScore) !== 'passed' || (isWorst && isRegressed(view))}
            />
          )
        }
      />
    )
  })
  if (rows.length === 1) return <>{samples}</>
  const folded = samples.slice(OUTPUTS_IN_VIEW)
  return (
    <>
      <h3>Scores of {count(rows.length, results.in_rounds ? 'round' : 'repeat')}, in order</h3>
      <p class="strip">
        {view.samples.map((sample) => (
          <i class={sampleStatus(sample, minScore)}>
            {shownScore(isGraded(sample) ? sample.score : null, minScore)}{' '}
          </i>
        ))}
      </p>
      {samples.slice(0, OUTPUTS_IN_VIEW)}
      {folded.length > 0 && (
        <details class="printed">
          <summary>{count(folded.length, 'more distinct output')}</summary>
          {folded}
        </details>
      )}
    </>
  )
}

function sampleStatus(sample: CaseView['samples'][number], minScore: number): CaseView['status'] {
  if (!isGraded(sample)) return 'incomplete'
  return sampleFallsShort(sample, minScore) ? 'failed' : 'passed'
}

function outputHeading([worst, ...others]: Alike, total: number, results: Results): string {
  const score =
    worst.score === null ? 'not graded' : `score ${shownScore(worst.score, results.gate.min_score)}`
  const name = sampleName(worst, results)
  if (others.some((row) => row.score !== worst.score))
    return `Output of ${name}, the worst of ${others.length + 1} with this output: ${score}`
  const unit = results.in_rounds ? 'round' : 'repeat'
  if (others.length + 1 === total) return `Output of every ${unit}: ${score}`
  const alike = others.length > 0 ? ` and ${count(others.length, `other ${unit}`)}` : ''
  return `Output of ${name}${alike}: ${score}`
}
