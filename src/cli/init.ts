import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { stringify } from 'yaml'
import { adapterFor, type Adapter } from '../init/adapters.js'
import { datasetJsonSchema } from '../init/dataset-schema.js'
import { exampleFields, firstCase } from '../init/first-case.js'
import { INSTALL_HERE, installSteps } from '../init/install-steps.js'
import {
  likelyAnswers,
  promptFor,
  STARTER_CASES,
  STARTER_PROMPT,
  starterWorkflow,
  type WorkflowJob,
} from '../init/starter.js'
import { badInput, InputError } from '../input/faults.js'
import { diskFiles, relativeTo } from '../input/files.js'
import { CONFIG_FILE, CONFIG_FILES, configOf } from '../settings/config.js'
import { settingsJsonSchema } from '../settings/json-schema.js'
import type { Settings } from '../settings/schema.js'
import { bindArguments } from '../program/function/signature.js'
import { FunctionError, isPython, targetOf } from '../program/function/target.js'
import { loadPrompt } from '../prompt/prompt.js'
import { loadSnapshot } from '../candidate/snapshot.js'
import { estimatePullRequest } from '../run/estimate.js'
import { loadPlan } from '../run/plan-suites.js'
import { guessDefaultBranch, repositoryRoot } from './git.js'
import { withLauncher } from './host.js'
import { givenBy, openProject } from './project.js'
import { EXIT_CODES, print, warn } from './terminal.js'

export const PLACEHOLDER_ACTION = 'your-org/dualgrade@v1'

const SCHEMAS = '.github/dualgrade'
const STARTERS = { prompt: 'evals/prompt.md', dataset: 'evals/cases.yml' }

interface InitFlags {
  function?: string
  prompt?: string
  dataset?: string
  /** True when the flag has no value. */
  command?: string | true
  action: string
}

const schemaLine = (file: string): string => `# yaml-language-server: $schema=${file}\n`

export async function init({ action, command, ...adopted }: InitFlags): Promise<number> {
  const [one, other] = Object.entries({
    prompt: adopted.prompt,
    function: adopted.function,
    command,
  }).flatMap(([name, value]) => (value ? [`--${name}`] : []))
  if (other) throw badInput(`${one} and ${other} cannot both be set: a program builds its own prompt.`)
  const language = existsSync('package.json') ? 'node' : 'python'
  const adapter = command ? adapterFor(command === true ? language : command) : undefined
  const existing = CONFIG_FILES.find((file) => existsSync(file))
  const done = writeAll({
    ...(existing ? { [existing]: '' } : await suiteFiles(adopted, adapter)),
    ...adapter?.files,
  })
  const workflow = workflowPlace(existing ?? CONFIG_FILE)
  const files = {
    [workflow.file]: starterWorkflow(
      action,
      guessDefaultBranch(),
      adopted.function ? stepsFor(adopted.function) : adapter && [INSTALL_HERE],
      await costCap(),
      workflow,
    ),
    [`${SCHEMAS}/settings.schema.json`]: `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`,
    [`${SCHEMAS}/dataset.schema.json`]: `${JSON.stringify(datasetJsonSchema(), null, 2)}\n`,
  }
  if (existing && (adopted.prompt ?? adopted.dataset))
    warn(`${existing} exists, so set prompt and dataset in it yourself.`)
  const program = adopted.function
    ? `function: ${adopted.function}`
    : adapter && `command: ${adapter.command}`
  if (existing && program) warn(`${existing} exists, so set "${program}" in it yourself, in place of prompt.`)
  done.push(...writeAll(files))

  const steps = [
    ...(adapter ? [adapter.step] : []),
    ...(adopted.function && !adopted.dataset && !existing
      ? [`Fill in the first case in ${STARTERS.dataset}.`]
      : []),
    'With ANTHROPIC_API_KEY set, write cases: dualgrade generate --count 30',
    'See the prompts and the cost, with no key: dualgrade run --dry-run',
    'Grade them, and choose min-score from that: dualgrade run',
    ...(action === PLACEHOLDER_ACTION
      ? [`In ${workflow.file}, replace your-org/dualgrade with the repository that holds this action.`]
      : []),
    'Add ANTHROPIC_API_KEY to the secrets of the repository, and dualgrade-results/ to .gitignore.',
    `Open a pull request. Once it has run, make "${workflow.job}" a required check in the rules of the branch.`,
  ]
  print([...done, '', 'Next:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n'))
  return EXIT_CODES.passed
}

function stepsFor(written: string): string[] {
  const target = targetOf(written, '.')
  return installSteps(path.resolve(target.file), isPython(target), repositoryRoot() ?? process.cwd())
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

/** GitHub reads workflows only at the root. One for a subfolder is named after it, so that several can coexist. */
function workflowPlace(settingsFile: string): WorkflowJob & { file: string } {
  const root = repositoryRoot() ?? process.cwd()
  const folder = relativeTo(root, process.cwd())
  const isRoot = root === process.cwd()
  const name =
    folder
      .replace(/[^A-Za-z0-9]+/g, '-')
      .slice(-50)
      .replace(/^-|-$/g, '') || 'suite'
  const job = isRoot ? 'dualgrade' : `dualgrade-${name}`
  const file = relativeTo(process.cwd(), path.join(root, '.github/workflows', `${job}.yml`))
  return { file, job, inputs: isRoot ? {} : { config: `${folder}/${settingsFile}`, name } }
}

/** The settings, and a starter for whatever was not given. What was given is read first, to find its faults. */
async function suiteFiles(
  adopted: Omit<InitFlags, 'action' | 'command'>,
  adapter: Adapter | undefined,
): Promise<Record<string, string>> {
  const config = configOf(givenBy(adopted))
  const disk = diskFiles(process.cwd())
  let { prompt, dataset } = config.settings
  const { function: called } = config.settings
  const starters: Record<string, string> = {}

  const { testData } = await loadPrompt(disk, config, warn)
  const cases = dataset ? (await loadSnapshot(disk, config)).suite.cases : undefined
  if (!dataset && testData.length === 0) {
    dataset = STARTERS.dataset
    const rows = called ? await casesFor(called, config.settings) : prompt ? '' : STARTER_CASES
    starters[dataset] = schemaLine(`../${SCHEMAS}/dataset.schema.json`) + rows
  }
  if (!prompt && !called && !adapter && !cases?.every(({ messages }) => messages)) {
    prompt = STARTERS.prompt
    starters[prompt] = cases ? promptFor(cases) : STARTER_PROMPT
    for (const key of likelyAnswers(cases ?? []))
      warn(
        `"${key}" looks like the answer, so it is not in the prompt. For the judge to see it, add to ${CONFIG_FILE}: fields: {expected: ${key}}`,
      )
  }
  const advice = `# ${called || adapter ? `The ${called ? 'function' : 'command'} belongs` : 'The prompt and models belong'} here, where a comparison sees a change. The gate belongs in the workflow.\n`
  return {
    [CONFIG_FILE]:
      schemaLine(`${SCHEMAS}/settings.schema.json`) +
      advice +
      stringify({
        dataset,
        prompt,
        function: called,
        command: adapter?.command,
        repeats: 'auto',
        checklist: true,
      }),
    ...starters,
  }
}

// Enough for the 30 or so cases that the next step writes.
const MIN_COST_CAP = 10

/** Covers the worst case of a pull request that changes the prompt, with half as much again for longer replies. */
async function costCap(): Promise<number> {
  try {
    const { files, config } = await openProject({})
    const { usual, worst = usual } = estimatePullRequest(await loadPlan(files, config))
    return Math.max(MIN_COST_CAP, Math.ceil((worst.cost ?? 0) * 1.5))
  } catch (error) {
    // A new suite may have no cases yet.
    if (error instanceof InputError) return MIN_COST_CAP
    throw error
  }
}

function writeAll(files: Record<string, string>): string[] {
  return Object.entries(files).map(([file, text]) => {
    // Unlike existsSync, this also sees a link that leads nowhere.
    if (lstatSync(file, { throwIfNoEntry: false })) return `Kept  ${file}, which exists`
    mkdirSync(path.dirname(file), { recursive: true })
    writeFileSync(file, text)
    return `Wrote ${file}`
  })
}
