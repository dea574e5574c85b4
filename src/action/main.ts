import path from 'node:path'
import * as core from '@actions/core'
import { anthropicKeys } from '../claude/sign-in.js'
import { loadPreviews } from '../report/previews.js'
import { attachmentReader } from '../run/case-files.js'
import { skippedResults } from '../run/summarise.js'
import { discardResults, prepareOutputFolder } from '../host/disk.js'
import { keepHeapSmallOnceLarge } from '../host/memory.js'
import { listenForInterruption } from '../host/signals.js'
import { redactAll } from '../input/secrets.js'
import { readProject, selectSuites } from '../settings/project.js'
import { connect, NO_SECRETS } from './credentials.js'
import { connectToGitHub } from './github.js'
import { readInputs, readReportingInputs } from './inputs.js'
import { readJob } from './job.js'
import { keepSecret, secrets, warn } from './log.js'
import { publish, publishFailure, type Publisher } from './publish.js'
import { planInJob, restoreCache, runInJob } from './run.js'
import { openBadgeBranch } from './badge-branch.js'
import type { StorageThread } from './storage/thread.js'
import { workspaceFiles, writableFolder } from './workspace.js'

export async function main(storage: StorageThread): Promise<void> {
  const interruption = listenForInterruption()
  const token = core.getInput('github-token')
  for (const secret of [token, core.getInput('anthropic-api-key'), ...anthropicKeys(process.env)])
    keepSecret(secret)

  const job = readJob()
  const publisher: Publisher = {
    job,
    github: connectToGitHub(token, job, interruption),
    storage,
    settings: readReportingInputs(),
    record: undefined,
    interruption,
  }
  await run(publisher).catch((error: unknown) => publishFailure(error, publisher))
  // The storage thread would keep the process alive.
  process.stdout.write('', () => process.exit())
}

/** Fills `publisher` in as the settings are read, so that a later fault is reported to the right suite. */
async function run(publisher: Publisher): Promise<void> {
  const { job, github } = publisher
  const inputs = readInputs(job.workspace)
  const files = keepHeapSmallOnceLarge(workspaceFiles(job, inputs))
  const project = await readProject(files, inputs)
  const { root } = project
  const { settings } = root
  publisher.settings = settings
  const configs = selectSuites(project)
  publisher.record = await openBadgeBranch(github, job, project, configs)
  const cache = restoreCache(root, publisher)

  const planned = await planInJob(files, project, configs, publisher)
  const { plans, warnings, outcome } = planned
  warnings.forEach((message) => warn(message))
  const folder = writableFolder(
    job,
    'output-dir',
    settings.outputDir ?? path.join(job.temp, 'dualgrade-results'),
  )
  await prepareOutputFolder(folder)

  const connection = await connect(settings, plans, job)
  if (!connection) {
    const suites = plans.map((plan) => skippedResults(plan, { kind: 'no-secrets', message: NO_SECRETS }))
    return publish(redactAll({ ...outcome, suites }, secrets), folder, publisher)
  }
  const { suites, command, saveCache } = await runInJob(planned, root, connection, cache, publisher).catch(
    (error: unknown) => discardResults(error, folder, project),
  )
  const saved = saveCache()
  const previews = await loadPreviews(suites, attachmentReader(plans.flatMap(({ cases }) => cases)))
  await publish({ ...outcome, suites, local_command: command }, folder, publisher, previews)
  await saved
}
