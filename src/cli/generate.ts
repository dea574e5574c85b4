import { mkdir } from 'node:fs/promises'
import path from 'node:path'
import picomatch from 'picomatch'
import { loadSnapshot, type Snapshot } from '../candidate/snapshot.js'
import { appendRows } from '../generate/append.js'
import { caseSpecOf, readExampleFiles, readFunction } from '../generate/case-spec.js'
import { CaseWriter } from '../generate/generate.js'
import { checkModel } from '../run/plan-checks.js'
import { withSession } from '../run/session.js'
import { badInput } from '../input/faults.js'
import { replaceUserFile } from '../input/replace-file.js'
import { asFields } from '../input/values.js'
import { count } from '../input/words.js'
import { logLine } from '../report/plain-text.js'
import { costText } from '../report/cost.js'
import { datasetPaths } from '../settings/config.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { datasetFiles, readRows } from '../suite/datasets/read.js'
import { MODEL_WRITTEN } from '../suite/datasets/row.js'
import { knownFields } from '../suite/suite.js'
import { terminalHost, withLauncher } from './host.js'
import { openProject, type Flags } from './project.js'
import { EXIT_CODES, print, warn } from './terminal.js'

type GenerateFlags = Flags & { count: number; description?: string; adversarial?: boolean }

export async function generate(flags: GenerateFlags): Promise<number> {
  const { files, config } = await openProject(flags)
  const { settings } = config
  if (settings.judgeModel === NO_JUDGE)
    throw badInput('judge-model is none, and that model writes the cases. Name one with --judge-model.')
  const snapshot = await loadSnapshot(files, config, { warn, allowEmpty: true })
  if (snapshot.suite.checks.command)
    warn('checks.command is not run, as a new case has no output. Give each case any field that it reads.')
  await readExampleFiles(snapshot)
  const called = settings.function
    ? await withLauncher(settings, (launcher) => readFunction(snapshot, launcher))
    : undefined
  const spec = caseSpecOf(snapshot, flags.description, called)
  checkModel(settings.judgeModel, 'judgeModel', config)

  const file = await targetFile(snapshot)
  const context = { file, knownFields: knownFields(config, snapshot.candidate), warn() {} }
  const read = async (): Promise<Uint8Array> => (await files.read(file)) ?? new Uint8Array()
  // A file that cannot take a case is refused before one is paid for.
  appendRows(await read(), [new Map([['tags', MODEL_WRITTEN]])], context)
  const example = asFields(readRows(await read(), context)[0]?.value)

  const host = await terminalHost(config)
  return withSession(settings, host, async (session) => {
    const writer = new CaseWriter(spec, { file, example }, session)
    await writer.write(flags.count, flags.adversarial)
    if (host.interruption.aborted) throw new Error(`Interrupted. ${file} is unchanged.`)
    const { rows, duplicates, invalid, errors } = writer
    if (rows.length > 0) {
      await mkdir(path.dirname(file), { recursive: true })
      replaceUserFile(file, appendRows(await read(), rows, context))
      const added = `Added ${count(rows.length, 'case')} to ${file}, tagged ${MODEL_WRITTEN}.`
      print(logLine(`${added} Read them before you rely on them.`))
    }
    if (rows.length < flags.count) {
      const dropped = `${count(duplicates, 'duplicate')} and ${invalid.length} invalid dropped`
      print(`Only ${rows.length} of the ${flags.count} asked for survived (${dropped}).`)
      if (invalid[0]) print(logLine(`The first was invalid because ${invalid[0]}`))
    }
    const cost = costText({ usage: session.claude.usage, models: { model: null, judge: session.judgeModel } })
    print([...errors, cost].map(logLine).join('\n'))
    return errors.size > 0 || rows.length === 0 ? EXIT_CODES.incomplete : EXIT_CODES.passed
  })
}

/** Under the dataset's last path: the file that holds the last case, or else the one that is about to be made. */
async function targetFile({ files, suite: { cases, config } }: Snapshot): Promise<string> {
  const pattern = datasetPaths(config.settings).at(-1)
  const matches = pattern === undefined ? undefined : await datasetFiles(files, pattern)
  const last = cases.findLast(({ place }) => matches?.includes(place.file) ?? true)
  const file = last?.place.file ?? matches?.at(-1) ?? pattern ?? ''
  if (last || !picomatch.scan(file).isGlob) return file
  throw badInput(`no file matches the dataset ${pattern}. Name the file to write, with --dataset.`)
}
