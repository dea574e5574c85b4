import { messageOf } from '../input/faults.js'
import type { Settings } from '../settings/schema.js'
import type { GitHub } from './github.js'
import { isOtherRepository, type Job } from './job.js'

// Others, such as workflow_run, can run a fork's files without saying so.
const OWN_EVENTS = ['push', 'workflow_dispatch']

const FROM_FORK = 'this change is from a fork. Push it to a branch of this repository.'

/** Why no entry of dualgrade-accepted.yml counts in this job, if that is so. */
export async function acceptanceObstacle(
  github: GitHub,
  job: Job,
  { allowAccept }: Settings,
): Promise<string | undefined> {
  if (!allowAccept) return 'the workflow does not set "allow-accept: true".'
  if (job.pullRequest) return job.pullRequest.isFromFork ? FROM_FORK : undefined
  if (OWN_EVENTS.includes(job.event)) return undefined
  if (job.queuedPullRequest === undefined) return 'this run does not say which pull request it is for.'
  try {
    const { data } = await github.call('pull-requests: read', (octokit) =>
      octokit.rest.pulls.get({ ...github.repo, pull_number: job.queuedPullRequest ?? 0 }),
    )
    return isOtherRepository(data.head.repo, job.repo) ? FROM_FORK : undefined
  } catch (error) {
    return `the merge group's pull request could not be read. ${messageOf(error)}`
  }
}
