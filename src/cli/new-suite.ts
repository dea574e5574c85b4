// The settings and starter files of a suite that `init` begins.
import path from 'node:path'
import { stringify } from 'yaml'
import { loadSnapshot } from '../candidate/snapshot.js'
import type { Adapter } from '../init/adapters.js'
import { exampleFields, firstCase } from '../init/first-case.js'
import { likelyAnswers, promptFor, STARTER_CASES, STARTER_PROMPT } from '../init/starter.js'
import { badInput } from '../input/faults.js'
import { diskFiles } from '../input/files.js'
import { bindArguments } from '../program/function/signature.js'
import { FunctionError, targetOf } from '../program/function/target.js'
import { loadPrompt } from '../prompt/prompt.js'
import { CONFIG_FILE, configOf } from '../settings/config.js'
import type { Settings } from '../settings/schema.js'
import { withLauncher } from './host.js'
import { givenBy } from './project.js'
import { warn } from './terminal.js'

export const SCHEMAS = '.github/dualgrade'

export const schemaLine = (file: string): string => `# yaml-language-server: $schema=${file}\n`

export interface Adopted {
  function?: string
  prompt?: string
  dataset?: string
}

export interface NewSuite {
  settings: object
  files: Record<string, string>
  /** What the user must do before it runs. */
  steps: string[]
}

/** Has a starter in `folder` for whatever was not given. What was given is read first, to find its faults. */
export async function newSuite(
  adopted: Adopted,
  adapter: Adapter | undefined,
  folder: string,
): Promise<NewSuite> {
  // A skill's cases are read in another way for an agent than for a prompt.
  const agent = adapter?.fixture && { command: adapter.command, fixture: adapter.fixture }
  const config = configOf(givenBy({ ...adopted, ...agent }))
  const disk = diskFiles(process.cwd())
  let { prompt, dataset } = config.settings
  const { function: called } = config.settings
  const files: Record<string, string> = {}
  const steps: string[] = []

  const { testData } = await loadPrompt(disk, config, warn)
  const cases = dataset ? (await loadSnapshot(disk, config)).suite.cases : undefined
  if (!dataset && testData.length === 0) {
    dataset = `${folder}/cases.yml`
    const rows = called
      ? await casesFor(called, config.settings)
      : prompt
        ? ''
        : (adapter?.cases ?? STARTER_CASES)
    files[dataset] = schemaLine(path.posix.relative(folder, `${SCHEMAS}/dataset.schema.json`)) + rows
    if (called) steps.push(`Fill in the first case in ${dataset}.`)
    if (adapter?.datasets?.length) dataset = [dataset, ...adapter.datasets]
  }
  if (!prompt && !called && !adapter && !cases?.every(({ messages }) => messages)) {
    prompt = `${folder}/prompt.md`
    files[prompt] = cases ? promptFor(cases) : STARTER_PROMPT
    for (const key of likelyAnswers(cases ?? []))
      warn(
        `"${key}" looks like the answer, so it is not in the prompt. For the judge to see it, add to ${CONFIG_FILE}: fields: {expected: ${key}}`,
      )
  }
  const runs = { prompt, function: called, command: adapter?.command, fixture: adapter?.fixture }
  const judging = { checklist: true, 'judge-steps': (called ?? adapter) ? true : undefined }
  return { settings: { dataset, ...runs, repeats: 'auto', ...judging }, files, steps }
}

/** Imports the function for its parameters. One that a case cannot fill is pointed out. */
async function casesFor(written: string, settings: Settings): Promise<string> {
  const target = targetOf(written, '.')
  const source = { runs: target, folder: '.', setup: undefined }
  try {
    const signature = await withLauncher(settings, (launcher) => launcher.signatureOf(source, target))
    const fields = exampleFields(signature.parameters)
    const fault = bindingFault(target, signature, fields)
    if (fault) warn(fault)
    return stringify([firstCase(fields)])
  } catch (error) {
    throw error instanceof FunctionError ? badInput(error.withHelp) : error
  }
}

function bindingFault(...parameters: Parameters<typeof bindArguments>): string | undefined {
  try {
    return void bindArguments(...parameters)
  } catch (error) {
    if (error instanceof FunctionError) return error.withHelp
    throw error
  }
}
