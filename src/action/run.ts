import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { CACHE_FILE } from '../claude/cache.js'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import { withoutCloudCredentials } from '../claude/providers/variables.js'
import { discardResults, prepareOutputFolder } from '../host/disk.js'
import { keepHeapSmallOnceLarge } from '../host/memory.js'
import { digest } from '../input/digest.js'
import { messageOf } from '../input/faults.js'
import { isInside, type Files } from '../input/files.js'
import { redactAll } from '../input/secrets.js'
import { commandEnvironment } from '../program/environment.js'
import { renderRunEstimate } from '../report/estimates.js'
import { loadPreviews } from '../report/previews.js'
import { lastDriftTime } from '../results/drift.js'
import { attachmentReader } from '../run/case-files.js'
import { evaluateAll } from '../run/evaluate.js'
import { planSuites, type Planned } from '../run/plan-suites.js'
import { usesRounds, type Plan } from '../run/plan.js'
import { chooseBase, wantsComparison } from '../run/pull-request-rules.js'
import { skippedResults } from '../run/summarise.js'
import { commandLine } from '../settings/command-line.js'
import type { Config, Layer } from '../settings/config.js'
import { nameOf, readProject, selectSuites, type Project } from '../settings/project.js'
import { SETTINGS } from '../settings/schema.js'
import { BadgeBranch } from './badge-branch.js'
import { findBase } from './base-commit.js'
import { connect, NO_SECRETS } from './credentials.js'
import { readInputs, workspaceFiles, writableFolder } from './inputs.js'
import { isThisRepository, type Job } from './job.js'
import { log, secrets, showProgress, warn } from './log.js'
import { publish, type Publisher } from './publish.js'
import { restoreFiles } from './storage/cache-entries.js'

/** Fills `publisher` in as the settings are read, so that a later fault is reported to the right suite. */
export async function run(publisher: Publisher): Promise<void> {
  const { job, github, storage, interruption } = publisher
  const inputs = readInputs(job)
  const files = keepHeapSmallOnceLarge(workspaceFiles(job, inputs))
  const project = await readProject(files, inputs)
  const { root } = project
  const { settings } = root
  publisher.settings = settings
  const configs = selectSuites(project)
  const record = await BadgeBranch.open(github, job, project, configs)
  publisher.record = record

  // A scheduled run is there to see drift, which stored replies would hide.
  const usesReplies = settings.cache && job.event !== 'schedule'
  const cacheDir = cacheFolder(publisher)
  const kept = [...(usesReplies ? [CACHE_FILE] : []), ...(settings.batch ? [OPEN_BATCHES_FILE] : [])]
  // The cache arrives while the run is planned.
  const restored = restoreFiles(storage, cacheDir, kept, root, interruption)
  const { plans, warnings, outcome } = await plan(files, project, configs, publisher)
  for (const message of warnings) warn(message)
  const outputDir = settings.outputDir ?? path.join(job.temp, 'dualgrade-results')
  const folder = writableFolder(job, 'output-dir', outputDir)
  await prepareOutputFolder(folder)

  const connection = await connect(settings, plans, job)
  if (!connection) {
    const suites = plans.map((own) => skippedResults(own, { kind: 'no-secrets', message: NO_SECRETS }))
    return publish(redactAll({ ...outcome, suites }, secrets), folder, publisher)
  }
  const environment = commandEnvironment(withoutCloudCredentials(process.env, settings.provider), secrets)
  const saveCache = await restored
  if (plans.some(usesRounds)) log(renderRunEstimate(plans))
  const graded = await evaluateAll(plans, {
    connection,
    cacheDir: usesReplies ? cacheDir : undefined,
    batchStateFile: path.join(cacheDir, OPEN_BATCHES_FILE),
    machine: { root: job.workspace, tempDir: job.temp, environment },
    interruption,
    log,
    warn,
    showProgress,
    driftTimeOf: (name) => lastDriftTime(record?.histories.get(name)?.entries ?? []),
  }).catch((error: unknown) => discardResults(error, folder, project))
  const saved = saveCache()

  const hasOffer = graded.some(({ results }) => results.offer)
  const obstacle = hasOffer ? await plans[0]?.options.findObstacle?.() : undefined
  const commandFor = (suite?: string[]): string => localCommand({ ...root.given, suite }, plans, job)
  const suites = graded.map(({ results }) => ({
    ...results,
    trend: record?.trendWith(results) ?? [],
    offer: results.offer && { ...results.offer, obstacle },
    local_command: commandFor(settings.suites ? [results.name ?? ''] : settings.suite),
  }))
  const previews = await loadPreviews(suites, attachmentReader(plans.flatMap(({ cases }) => cases)))
  await publish({ ...outcome, suites, local_command: commandFor() }, folder, publisher, previews)
  await saved
}

/** Plans against the history on a schedule, and otherwise against the base commit. */
async function plan(
  files: Files,
  project: Project,
  configs: Config[],
  publisher: Publisher,
): Promise<Planned> {
  const { job, github, record } = publisher
  const { root } = project
  await Promise.all(configs.map(async ({ settings }) => record?.loadHistory(settings.name)))
  const isDriftRun = record && job.event === 'schedule' && !root.given.base && root.given.compare !== false
  const ref = isDriftRun ? undefined : chooseBase(root, job.baseCommit)
  const base = ref === undefined ? undefined : await findBase(github, job, root, ref)
  let obstacle: Promise<string | undefined> | undefined
  const findObstacle = (): Promise<string | undefined> => (obstacle ??= acceptanceObstacle(publisher))
  const options = { base, findObstacle, commit: job.commit, isInWorkflow: true }
  return planSuites(files, project, configs, options, (config) =>
    isDriftRun && wantsComparison(config) ? { history: record.histories.get(nameOf(config)) } : {},
  )
}

/** Why no entry of dualgrade-accepted.yml counts in this job, if that is so. */
async function acceptanceObstacle({ github, job, settings }: Publisher): Promise<string | undefined> {
  const fromFork = 'this change is from a fork. Push it to a branch of this repository.'
  if (!settings.allowAccept) return 'the workflow does not set "allow-accept: true".'
  if (job.pullRequest) return job.pullRequest.isFromFork ? fromFork : undefined
  // Other events, such as workflow_run, can run a fork's files without saying so.
  if (job.event === 'push' || job.event === 'workflow_dispatch') return undefined
  if (!job.queuedPullRequest) return 'this run does not say which pull request it is for.'
  try {
    const options = { ...github.repo, pull_number: Number(job.queuedPullRequest) }
    const { data } = await github.call('pull-requests: read', ({ rest }) => rest.pulls.get(options))
    return isThisRepository(data.head.repo?.full_name) ? undefined : fromFork
  } catch (error) {
    return `the merge group's pull request could not be read. ${messageOf(error)}`
  }
}

function localCommand(given: Layer, plans: Plan[], job: Job): string {
  const base = plans[0]?.baseRef
  const flags = {
    ...given,
    base,
    // The command refuses --compare without a base.
    compare: given.compare && base === undefined ? undefined : given.compare,
    cache: job.event === 'schedule' ? false : given.cache,
  }
  const atBase = plans.find((own) => own.base)?.base?.suite.config.given ?? given
  const changed = SETTINGS.filter(
    ({ key, role }) => role === 'side' && key !== 'name' && !isDeepStrictEqual(atBase[key], given[key]),
  )
  const caveat = `# A terminal reads no workflow, so this does not measure the change to the ${changed.map(({ name }) => name).join(' and ')} input.\n`
  return (changed.length > 0 ? caveat : '') + commandLine(flags, secrets)
}

function cacheFolder({ job, settings: { cacheDir, name } }: Publisher): string {
  if (cacheDir === undefined) return path.join(job.temp, 'dualgrade-cache', digest([name]).slice(0, 8))
  const folder = writableFolder(job, 'cache-dir', cacheDir)
  if (isInside(job.workspace, folder))
    warn('cache-dir is in the workspace, where a pull request could plant replies. Move it out.')
  return folder
}
