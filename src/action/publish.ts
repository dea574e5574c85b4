import * as core from '@actions/core'
import { writeOutcome } from '../host/disk.js'
import { InputError, messageOf } from '../input/faults.js'
import { redact } from '../input/secrets.js'
import type { ResultFileKind } from '../report/files.js'
import { COMMENT_BYTES, renderBadInput, renderOutcomeMarkdown, SUMMARY_BYTES } from '../report/markdown.js'
import { NO_PAINT } from '../report/plain-text.js'
import type { Previews } from '../report/previews.js'
import type { Layer } from '../settings/config.js'
import { annotateCases, annotateFaults } from './annotations.js'
import { gradedCommit } from './checkout.js'
import { postComment, type EditComment } from './comment.js'
import type { GitHub } from './github.js'
import type { Job } from './job.js'
import { log, orWarn, safeForLog, secrets } from './log.js'
import { outputsOf, setOutputs } from './outputs.js'
import type { BadgeBranch } from './badge-branch.js'
import { SAVE_GRACE_MS, withStorageDeadline } from './storage/deadline.js'
import type { StorageThread } from './storage/thread.js'
import { verdictLines } from '../report/headline.js'
import { renderOutcomeInTerminal } from '../report/terminal.js'
import { isRed, overallStatus, type Outcome } from '../results/outcome.js'

/** Where a verdict goes. */
export interface Publisher {
  job: Job
  github: GitHub
  storage: StorageThread
  settings: Layer
  record: BadgeBranch | undefined
  interruption: AbortSignal
}

/** Unless a file cannot be written, the verdict waits for no network: the runner may be about to kill the job. */
export async function publish(
  graded: Outcome,
  folder: string,
  publisher: Publisher,
  previews?: Previews,
): Promise<void> {
  const commit = gradedCommit(publisher.job, publisher.settings)
  const suites = graded.suites.map((results) => ({ ...results, commit }))
  const isUploaded = overallStatus(graded) !== 'skipped' && publisher.settings.artifacts !== 'none'
  const uploads = new Map<string | undefined, Promise<string | undefined>>()
  // The results are uploaded while the report is rendered.
  const { outcome, paths } = await writeOutcome({ ...graded, suites }, folder, previews, (kind, file) => {
    if (isUploaded && kind !== 'junit') uploads.set(file, upload(kind, file, publisher))
    return uploads.get(file)
  })
  const reportUrl = Promise.resolve(uploads.get(paths.report))
  const status = overallStatus(outcome)
  const files = { 'results-path': paths.results, 'report-path': paths.report, 'junit-path': paths.junit }
  setOutputs({ ...outputsOf(outcome), ...files })

  await writeSummary(renderOutcomeMarkdown(outcome, { bytes: SUMMARY_BYTES }))
  log(renderOutcomeInTerminal(outcome, { width: 200, paint: NO_PAINT }))
  const verdict = safeForLog(verdictLines(outcome).join('\n'))
  annotateCases(outcome.suites)
  if (isRed(outcome)) core.setFailed(verdict)
  else if (status !== 'passed') core.notice(verdict)

  await Promise.all([
    commentThenLink(outcome, reportUrl, publisher),
    recordThenLink(outcome, reportUrl, publisher),
    ...uploads.values(),
  ])
}

function upload(
  kind: ResultFileKind,
  file: string,
  { job, storage, settings, interruption }: Publisher,
): Promise<string | undefined> {
  const options = { cancel: interruption, graceMs: SAVE_GRACE_MS }
  return orWarn(`The ${kind} file could not be uploaded, and is only at ${file}`, () =>
    withStorageDeadline(`the upload of the ${kind} file`, options, () =>
      storage.call('uploadArtifact', file, job, settings.artifacts === 'zipped'),
    ),
  )
}

async function commentThenLink(
  outcome: Outcome,
  uploaded: Promise<string | undefined>,
  publisher: Publisher,
): Promise<void> {
  const edit = await comment(renderOutcomeMarkdown(outcome, { bytes: COMMENT_BYTES }), publisher)
  const reportUrl = await uploaded
  if (edit && reportUrl)
    await orWarn('The link to the report could not be added to the comment', () =>
      edit(renderOutcomeMarkdown(outcome, { bytes: COMMENT_BYTES, reportUrl })),
    )
}

/** Adds the run to the history and the badge, and then completes the summary and the outputs. */
async function recordThenLink(
  outcome: Outcome,
  uploaded: Promise<string | undefined>,
  { record }: Publisher,
): Promise<void> {
  const badgeHelp = await orWarn('The badge and history could not be written', async () =>
    record?.add(outcome.suites),
  )
  const reportUrl = await uploaded
  setOutputs({ 'report-url': reportUrl })
  if (reportUrl || badgeHelp)
    await writeSummary(
      `${renderOutcomeMarkdown(outcome, { bytes: SUMMARY_BYTES, reportUrl })}\n${badgeHelp ?? ''}`,
    )
}

/** For a run that has no results, which is nearly always bad input. */
export async function publishFailure(error: unknown, publisher: Publisher): Promise<void> {
  const message = redact(messageOf(error), secrets)
  setOutputs({ status: 'incomplete', passed: 'false' })
  const commit = gradedCommit(publisher.job, publisher.settings).slice(0, 7)
  const markdown = `${renderBadInput(message, publisher.settings.name)}\nCommit ${commit}.\n`
  await writeSummary(markdown)
  await comment(markdown, publisher)
  await orWarn('The badge could not be written', async () => publisher.record?.markIncomplete())
  if (error instanceof InputError) annotateFaults(error.faults)
  else if (error instanceof Error) core.debug(safeForLog(error.stack ?? ''))
  core.setFailed(safeForLog(message))
}

async function writeSummary(markdown: string): Promise<void> {
  await orWarn('The job summary could not be written', () =>
    core.summary.emptyBuffer().addRaw(markdown).write({ overwrite: true }),
  )
}

async function comment(
  markdown: string,
  { job, github, settings }: Publisher,
): Promise<EditComment | undefined> {
  const { pullRequest, getsNoSecrets } = job
  if (pullRequest === undefined || settings.comment === false) return undefined
  // Jobs that each select other suites each have their own comment.
  const owner = [settings.name, ...(settings.suite ?? [])].filter(Boolean).join(', ')
  const cause = getsNoSecrets ? ' (a fork or Dependabot gets a read-only token)' : ''
  return orWarn(`The comment could not be posted${cause}, so see the job summary`, () =>
    postComment(github, pullRequest, job.runId, owner || undefined, markdown),
  )
}
