import { mkdir } from 'node:fs/promises'
import path from 'node:path'
import picomatch from 'picomatch'
import { loadSnapshot } from '../candidate/snapshot.js'
import { appendRows } from '../generate/append.js'
import { caseSpecOf, readExampleFiles } from '../generate/case-spec.js'
import { readFunction } from '../generate/function-spec.js'
import { generateCases, type Generated } from '../generate/generate.js'
import { checkModel } from '../run/plan-checks.js'
import { withSession } from '../run/session.js'
import { badInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { replaceUserFile } from '../input/replace-file.js'
import { asFields, type Fields } from '../input/values.js'
import { count } from '../input/words.js'
import { logLine } from '../report/plain-text.js'
import { costText } from '../report/cost.js'
import { datasetPaths } from '../settings/config.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { datasetFiles, readRows } from '../suite/datasets/read.js'
import { MODEL_WRITTEN } from '../suite/datasets/row.js'
import { knownFields, type Suite } from '../suite/suite.js'
import { terminalHost, withLauncher } from './host.js'
import { openProject, type Flags } from './project.js'
import { EXIT_CODES, print, say, warn } from './terminal.js'

interface GenerateFlags extends Flags {
  count: number
  description?: string
  adversarial?: boolean
}

export async function generate(flags: GenerateFlags): Promise<number> {
  const { files, config } = await openProject(flags)
  const { settings } = config
  if (settings.judgeModel === NO_JUDGE)
    throw badInput(
      'judge-model is none, and that is the model that writes cases. Name one for this command, as in --judge-model claude-sonnet-5-6.',
      config.placeOf('judgeModel'),
    )
  const project = await loadSnapshot(files, config, { warn, allowEmpty: true })
  if (project.suite.checks.command)
    warn('checks.command is not run, as a new case has no output. Give each case any field that it reads.')
  await readExampleFiles(project, files)
  const called = settings.function
    ? await withLauncher(settings, (launcher) => readFunction(project, launcher))
    : undefined
  const spec = caseSpecOf(project, flags.description, called)
  checkModel(settings.judgeModel, 'judgeModel', config)

  const file = await targetFile(project.suite, files)
  const context = { file, knownFields: knownFields(config, project.candidate), warn() {} }
  const read = async (): Promise<Uint8Array> => (await files.read(file)) ?? new Uint8Array()
  const withRows = async (rows: Fields[]): Promise<string> => appendRows(await read(), rows, context)
  // A file that cannot take a case is refused before one is paid for.
  await withRows([new Map([['tags', MODEL_WRITTEN]])])

  const host = await terminalHost(config)
  const exampleRow = asFields(readRows(await read(), context)[0]?.value)
  const options = {
    project,
    files,
    spec,
    file,
    exampleRow,
    count: flags.count,
    adversarial: flags.adversarial ?? false,
  }
  const { generated, usage } = await withSession(settings, host, async (session) => ({
    generated: await generateCases(options, session),
    usage: session.claude.usage,
  }))
  if (host.interruption.aborted) {
    say(`Interrupted. ${file} is unchanged.`)
    return EXIT_CODES.incomplete
  }
  if (generated.rows.length > 0) {
    await mkdir(path.dirname(file), { recursive: true })
    replaceUserFile(file, await withRows(generated.rows))
  }
  print(
    [
      ...outcome(generated, flags.count, file),
      costText({ usage, models: { model: null, judge: settings.judgeModel } }),
    ]
      .map(logLine)
      .join('\n'),
  )
  return generated.errors.length > 0 || generated.rows.length === 0
    ? EXIT_CODES.incomplete
    : EXIT_CODES.passed
}

/** Under the dataset's last path: the file that holds the last case, or else the one that is about to be made. */
async function targetFile({ cases, config }: Suite, files: Files): Promise<string> {
  const pattern = datasetPaths(config.settings).at(-1)
  const matches = pattern === undefined ? undefined : await datasetFiles(files, pattern)
  const last = cases.findLast(({ place }) => matches?.includes(place.file) ?? true)
  const file = last?.place.file ?? matches?.at(-1) ?? pattern ?? ''
  if (last || !picomatch.scan(file).isGlob) return file
  throw badInput(`no file matches the dataset ${pattern}. Name the file to write, with --dataset.`)
}

function outcome({ rows, duplicates, invalid, errors }: Generated, wanted: number, file: string): string[] {
  const dropped = `${count(duplicates, 'duplicate')} and ${invalid.length} invalid dropped`
  return [
    rows.length > 0 &&
      `Added ${count(rows.length, 'case')} to ${file}, tagged ${MODEL_WRITTEN}. Read them before you rely on them.`,
    rows.length < wanted && `Only ${rows.length} of the ${wanted} asked for survived (${dropped}).`,
    rows.length < wanted && invalid.length > 0 && `The first was invalid because ${invalid[0]}`,
    ...new Set(errors),
  ].filter((line) => line !== false)
}
