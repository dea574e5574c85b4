import path from 'node:path'
import * as core from '@actions/core'
import { loadPlan } from '../evaluate/plan.js'
import { skippedResults } from '../evaluate/summarise.js'
import { prepareOutputFolder } from '../host/disk.js'
import { listenForInterruption } from '../host/signals.js'
import { redactAll } from '../input/secrets.js'
import { loadConfig } from '../settings/config.js'
import { findCredentials, missingKey, NO_SECRETS } from './credentials.js'
import { connectToGitHub } from './github.js'
import { readInputs, readReportingInputs } from './inputs.js'
import { readJob } from './job.js'
import { keepSecret, secrets, warn } from './log.js'
import { publish, publishFailure, type Audience } from './publish.js'
import { runInJob } from './run.js'
import { openScoreRecord } from './score-record.js'
import { workspaceFiles, writableFolder } from './workspace.js'

export async function main(): Promise<void> {
  const interruption = listenForInterruption()
  const token = core.getInput('github-token')
  for (const secret of [token, core.getInput('anthropic-api-key'), process.env.ANTHROPIC_API_KEY?.trim()])
    keepSecret(secret)

  const job = readJob()
  const audience: Audience = {
    job,
    github: connectToGitHub(token, job, interruption),
    settings: readReportingInputs(),
    record: undefined,
  }
  await run(audience, interruption).catch((error: unknown) => publishFailure(error, audience))
  // The cache and artifact clients can leave sockets open.
  process.stdout.write('', () => process.exit())
}

/** Fills `audience` in as the settings are read, so that a later fault is reported to the right suite. */
async function run(audience: Audience, interruption: AbortSignal): Promise<void> {
  const { job, github } = audience
  const inputs = readInputs(job.workspace)
  const files = workspaceFiles(job, inputs)
  const config = await loadConfig(files, inputs)
  const { settings } = config
  audience.settings = settings
  audience.record = await openScoreRecord(github, job, settings)

  const plan = await loadPlan(files, config)
  plan.warnings.forEach(warn)
  const folder = writableFolder(
    job,
    'output-dir',
    settings.outputDir ?? path.join(job.temp, 'dualgrade-results'),
  )
  await prepareOutputFolder(folder)

  const credentials = findCredentials(settings)
  if (!credentials) {
    if (settings.onMissingKey === 'fail' || !job.getsNoSecrets) throw missingKey(settings, job)
    return publish(redactAll(skippedResults(plan, NO_SECRETS), secrets), folder, audience)
  }
  const { results, saveCache } = await runInJob(plan, credentials, audience, interruption)
  await Promise.all([saveCache(), publish(results, folder, audience)])
}
