import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { stringify } from 'yaml'
import { adapterFor, type Adapter } from '../init/adapters.js'
import { loneName, refuseToAdd, withSuite } from '../init/add-suite.js'
import { CLAUDE_CODE, claudeCodeAdapter } from '../init/claude-code.js'
import { datasetJsonSchema } from '../init/dataset-schema.js'
import { INSTALL_HERE, installSteps } from '../init/install-steps.js'
import { starterWorkflow, type WorkflowJob } from '../init/starter.js'
import { badInput, InputError } from '../input/faults.js'
import { decodeText, diskFiles, relativeTo } from '../input/files.js'
import { replaceFile } from '../input/replace-file.js'
import { isPython, targetOf } from '../program/function/target.js'
import { sum } from '../results/statistics.js'
import { estimatePullRequest } from '../run/estimate.js'
import { planSuites } from '../run/plan-suites.js'
import { CONFIG_FILE, CONFIG_FILES } from '../settings/config.js'
import { settingsJsonSchema } from '../settings/json-schema.js'
import { hasSeveral, selectSuites } from '../settings/project.js'
import { guessDefaultBranch, repositoryRoot } from './git.js'
import { newSuite, schemaLine, SCHEMAS, type Adopted, type NewSuite } from './new-suite.js'
import { givenBy, openSuites } from './project.js'
import { EXIT_CODES, print, warn } from './terminal.js'

export const PLACEHOLDER_ACTION = 'your-org/dualgrade@v1'

interface InitFlags extends Adopted {
  /** True when the flag has no value. */
  command?: string | true
  name?: string
  action: string
}

interface Progress {
  done: string[]
  steps: string[]
}

export async function init({ action, command, name: written, ...adopted }: InitFlags): Promise<number> {
  const [one, other] = Object.entries({
    prompt: adopted.prompt,
    function: adopted.function,
    command,
  }).flatMap(([name, value]) => (value ? [`--${name}`] : []))
  if (other) throw badInput(`${one} and ${other} cannot both be set: a program builds its own prompt.`)
  const { name } = givenBy(written === undefined ? {} : { name: written })
  const folder = name ? `evals/${name}` : 'evals'
  const adapter = command ? await adapterOf(command, folder) : undefined
  const existing = CONFIG_FILES.find((file) => existsSync(file))
  const begin = (): Promise<NewSuite> => newSuite(adopted, adapter, folder)
  const isProgram = Boolean(adopted.function ?? adapter)

  const isAdded = existing !== undefined && name !== undefined
  const suite = isAdded
    ? await addSuite(existing, name, begin)
    : existing
      ? keepSettings(existing, adopted, adapter)
      : writeSettings(await begin(), name, isProgram)
  const starters = writeAll(adapter?.files ?? {})
  const install = adopted.function
    ? stepsFor(adopted.function)
    : adapter && (adapter.install ?? [INSTALL_HERE])
  const workflow = isAdded
    ? { done: [], steps: isProgram ? [ALLOW_PROGRAM] : [] }
    : await writeWorkflow(existing ?? CONFIG_FILE, action, install)
  const selection = isAdded ? ` --suite ${name}` : ''
  const steps = [
    ...(adapter ? [adapter.step] : []),
    ...suite.steps,
    `With ANTHROPIC_API_KEY set, write cases: dualgrade generate --count 30${selection}`,
    `See the prompts and the cost, with no key: dualgrade run --dry-run${selection}`,
    `Grade them, and choose min-score from that: dualgrade run${selection}`,
    ...workflow.steps,
  ].map((step, index) => `  ${index + 1}. ${step}`)
  print([...suite.done, ...starters, ...workflow.done, '', 'Next:', ...steps].join('\n'))
  return EXIT_CODES.passed
}

async function adapterOf(command: string | true, folder: string): Promise<Adapter> {
  if (command === CLAUDE_CODE) return claudeCodeAdapter(diskFiles(process.cwd()), folder)
  const language = existsSync('package.json') ? 'node' : 'python'
  return adapterFor(command === true ? language : command, folder)
}

const ALLOW_PROGRAM = 'Have the workflow install what the program needs, and set "allow-command: true" in it.'

function writeSettings(
  { settings, files, steps }: NewSuite,
  name: string | undefined,
  isProgram: boolean,
): Progress {
  const text =
    schemaLine(`${SCHEMAS}/settings.schema.json`) +
    `# The ${isProgram ? 'program belongs' : 'prompt and models belong'} here, where a comparison sees a change. The gate belongs in the workflow.\n` +
    stringify(name ? { suites: { [name]: settings } } : settings)
  return { done: writeAll({ [CONFIG_FILE]: text, ...files }), steps }
}

function keepSettings(file: string, adopted: Adopted, adapter: Adapter | undefined): Progress {
  const orAdd = 'Or add a suite with --name.'
  if (adopted.prompt ?? adopted.dataset)
    warn(`${file} exists, so set prompt and dataset in it yourself. ${orAdd}`)
  const program = adopted.function
    ? `function: ${adopted.function}`
    : adapter && `command: ${adapter.command}`
  if (program) warn(`${file} exists, so set "${program}" in it yourself, in place of prompt. ${orAdd}`)
  if (adapter?.fixture) warn(`That command also needs "fixture: ${adapter.fixture}".`)
  return { done: writeAll({ [file]: '' }), steps: [] }
}

async function addSuite(file: string, name: string, begin: () => Promise<NewSuite>): Promise<Progress> {
  const { project } = await openSuites({})
  refuseToAdd(name, project)
  const { settings, files, steps } = await begin()
  const done = writeAll(files)
  replaceFile(file, withSuite(decodeText(readFileSync(file), file), project, name, settings))
  const moved = hasSeveral(project)
    ? ''
    : `, and moved its first suite under "suites" as ${loneName(project)}`
  return {
    done: [`Added ${name} to ${file}${moved}`, ...done],
    steps: [...steps, "Raise the workflow's max-cost, which covers all suites."],
  }
}

async function writeWorkflow(
  settingsFile: string,
  action: string,
  install: string[] | undefined,
): Promise<Progress> {
  const workflow = workflowPlace(settingsFile)
  const done = writeAll({
    [workflow.file]: starterWorkflow(action, guessDefaultBranch(), install, await costCap(), workflow),
    [`${SCHEMAS}/settings.schema.json`]: `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`,
    [`${SCHEMAS}/dataset.schema.json`]: `${JSON.stringify(datasetJsonSchema(), null, 2)}\n`,
  })
  const steps = [
    ...(action === PLACEHOLDER_ACTION
      ? [`In ${workflow.file}, replace your-org/dualgrade with the repository that holds this action.`]
      : []),
    'Add ANTHROPIC_API_KEY to the secrets of the repository, and dualgrade-results/ to .gitignore.',
    `Open a pull request. Once it has run, make "${workflow.job}" a required check in the rules of the branch.`,
  ]
  return { done, steps }
}

function stepsFor(written: string): string[] {
  const target = targetOf(written, '.')
  return installSteps(path.resolve(target.file), isPython(target), repositoryRoot() ?? process.cwd())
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

// Enough for the 30 or so cases that the next step writes.
const MIN_COST_CAP = 10

/** Covers the worst case of a pull request that changes the prompt, with half as much again for longer replies. */
async function costCap(): Promise<number> {
  try {
    const { files, project } = await openSuites({})
    const { plans } = await planSuites(files, project, selectSuites(project))
    const costs = plans.map(estimatePullRequest).map(({ usual, worst = usual }) => worst.cost ?? 0)
    return Math.max(MIN_COST_CAP, Math.ceil(sum(costs) * 1.5))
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
