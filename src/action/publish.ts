import * as core from '@actions/core'
import { failsCheck } from '../results/gate.js'
import type { Results } from '../results/format.js'
import { writeResultFiles } from '../host/disk.js'
import { InputError, messageOf } from '../input/faults.js'
import { redact } from '../input/secrets.js'
import type { ResultFileKind } from '../report/files.js'
import { COMMENT_BYTES, renderBadInput, renderMarkdown, SUMMARY_BYTES } from '../report/markdown.js'
import { NO_PAINT } from '../report/plain-text.js'
import type { Previews } from '../report/previews.js'
import { furtherReasons, headline } from '../report/headline.js'
import { renderTerminal } from '../report/terminal.js'
import type { Layer } from '../settings/layer.js'
import { annotateCases, annotateFaults } from './annotations.js'
import { uploadArtifact } from './artifacts.js'
import { postComment } from './comment.js'
import type { GitHub } from './github.js'
import type { Job } from './job.js'
import { log, orWarn, safeForLog, secrets } from './log.js'
import { outputsOf, setOutputs } from './outputs.js'
import type { BadgeBranch } from './badge-branch.js'

/** Where a verdict goes. */
export interface Publisher {
  job: Job
  github: GitHub
  settings: Layer
  record: BadgeBranch | undefined
}

/** What needs no network goes first, in case the runner is about to kill the job. Failure is set last. */
export async function publish(
  graded: Results,
  folder: string,
  publisher: Publisher,
  previews?: Previews,
): Promise<void> {
  const { results, paths } = await writeResultFiles(graded, folder, previews)
  const files = { 'results-path': paths.results, 'report-path': paths.report, 'junit-path': paths.junit }
  setOutputs({ ...outputsOf(results), ...files })
  await writeSummary(renderMarkdown(results, { bytes: SUMMARY_BYTES }))
  log(renderTerminal(results, { width: 200, paint: NO_PAINT }))

  const upload = async (kind: ResultFileKind, file: string | undefined): Promise<string | undefined> =>
    file && results.status !== 'skipped'
      ? orWarn(`The ${kind} file could not be uploaded, and is only at ${file}`, () =>
          uploadArtifact(file, publisher.job),
        )
      : undefined
  const [reportUrl] = await Promise.all([
    upload('report', files['report-path']),
    upload('results', files['results-path']),
  ])
  setOutputs({ 'report-url': reportUrl })
  const [badgeHelp = ''] = await Promise.all([
    orWarn('The badge and history could not be written', async () => publisher.record?.add(results)),
    comment(renderMarkdown(results, { bytes: COMMENT_BYTES, reportUrl }), publisher),
  ])
  if (reportUrl || badgeHelp)
    await writeSummary(`${renderMarkdown(results, { bytes: SUMMARY_BYTES, reportUrl })}\n${badgeHelp}`)

  const verdict = safeForLog([headline(results), ...furtherReasons(results)].join('\n'))
  annotateCases(results, failsCheck(results))
  if (failsCheck(results)) core.setFailed(verdict)
  else if (results.status !== 'passed') core.notice(verdict)
}

/** For a run that has no results, which is nearly always bad input. */
export async function publishFailure(error: unknown, publisher: Publisher): Promise<void> {
  const message = redact(messageOf(error), secrets)
  setOutputs({ status: 'incomplete', passed: 'false' })
  const markdown = renderBadInput(message, publisher.settings.name)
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

async function comment(markdown: string, { job, github, settings }: Publisher): Promise<void> {
  const { pullRequest, getsNoSecrets } = job
  if (pullRequest === undefined || settings.comment === false) return
  const cause = getsNoSecrets ? ' (a fork or Dependabot gets a read-only token)' : ''
  await orWarn(`The comment could not be posted${cause}, so see the job summary`, () =>
    postComment(github, pullRequest, settings.name, markdown),
  )
}
