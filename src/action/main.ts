import * as core from '@actions/core'
import { anthropicKeys } from '../claude/sign-in.js'
import { listenForInterruption } from '../host/signals.js'
import { connectToGitHub } from './github.js'
import { readReportingInputs } from './inputs.js'
import { Job } from './job.js'
import { keepSecret } from './log.js'
import { publishFailure } from './publish.js'
import { run } from './run.js'
import type { StorageThread } from './storage/thread.js'

export async function main(storage: StorageThread): Promise<void> {
  const interruption = listenForInterruption()
  const token = core.getInput('github-token')
  for (const key of [token, core.getInput('anthropic-api-key'), ...anthropicKeys(process.env)])
    keepSecret(key)

  const job = new Job()
  const github = connectToGitHub(token, job, interruption)
  const settings = readReportingInputs(job)
  const publisher = { job, github, storage, settings, record: undefined, interruption }
  await run(publisher).catch((error: unknown) => publishFailure(error, publisher))
}
