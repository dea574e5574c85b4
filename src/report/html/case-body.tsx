import type { JSX } from 'preact'
import { describePlace } from '../../input/faults.js'
import { transcript } from '../../suite/messages.js'
import { sampleName, shownOutput, titleOf, type CaseView } from '../view.js'
import { CaseFiles } from './case-files.js'
import { Diff } from './diff.js'
import { Samples, type CaseProps } from './samples.js'
import { CaseText } from './shared-texts.js'
import { anchorOf } from './text.js'

/** The texts of a case that may hold a passage which other cases share. */
export function textsOf(view: CaseView): Record<'title' | 'prompt' | 'criteria' | 'reference', string> {
  return {
    title: titleOf(view),
    prompt: transcript(view.rows[0]?.prompt ?? []),
    criteria: view.worst.criteria.join('\n'),
    reference: view.worst.expected ?? '',
  }
}

/** The anchor is inside the case, since a browser then opens the case itself, with no script. */
export function CaseBody(props: CaseProps): JSX.Element {
  const { view, results } = props
  const { id, worst, rows } = view
  const { title, prompt, criteria, reference } = textsOf(view)
  const needsReference = worst.judge ? worst.judge.doubts_reference : view.status === 'failed'
  return (
    <div class="body" id={anchorOf(id)}>
      <p class={(worst.label ?? worst.task) === null ? 'task' : 'task text'} dir="auto">
        {rows[0]?.vars ? <Variables vars={rows[0].vars} /> : <CaseText text={title} />}
      </p>
      <p class="muted">
        {[describePlace({ file: worst.file, line: worst.line ?? undefined }), ...worst.tags].join(' · ')}
        <span class="permalink">
          {' · '}
          <a href={`#${anchorOf(id)}`}>Link to this case</a>
        </span>
      </p>
      {rows[0]?.files && <CaseFiles files={rows[0].files} />}
      <Samples {...props} />
      <Folded title="Reference answer" text={reference} isOpen={needsReference} />
      <BaseChange {...props} />
      <Folded
        title={results.source === 'command' ? "The program's requests" : 'Prompt as sent'}
        text={prompt}
      />
      <Folded title="Criteria" text={criteria} />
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
      <Diff before={baseOutput} after={shownOutput(worst)} marksWords={isHighlighted} />
    </>
  )
}

function Folded({
  title,
  text,
  isOpen,
}: {
  title: string
  text: string
  isOpen?: boolean
}): JSX.Element | null {
  if (!text) return null
  return (
    <details class="folded" open={isOpen}>
      <summary>{title}</summary>
      <pre dir="auto">
        <CaseText text={text} />
      </pre>
    </details>
  )
}
