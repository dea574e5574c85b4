import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { stringify } from 'yaml'
import { loadSnapshot } from '../candidate/snapshot.js'
import { adapterFor, type Adapter } from '../init/adapters.js'
import { loneName, refuseToAdd, withSuite } from '../init/add-suite.js'
import { datasetJsonSchema } from '../init/dataset-schema.js'
import { exampleFields, firstCase, promptFor, STARTER_CASES, STARTER_PROMPT } from '../init/starter.js'
import { INSTALL_HERE, installSteps, starterWorkflow } from '../init/workflow.js'
import { badInput, ignoreBadInput } from '../input/faults.js'
import { diskFiles, readText, relativeTo } from '../input/files.js'
import { replaceUserFile } from '../input/replace-file.js'
import { bindArguments } from '../program/function/signature.js'
import { FunctionError, isPython, targetOf } from '../program/function/target.js'
import { loadPrompt } from '../prompt/prompt.js'
import { sum } from '../results/statistics.js'
import { estimateRun, withChangedBase } from '../run/estimate.js'
import { planSuites } from '../run/plan-suites.js'
import { CONFIG_FILE, CONFIG_FILES, configOf } from '../settings/config.js'
import { settingsJsonSchema } from '../settings/json-schema.js'
import { hasSeveral, selectSuites } from '../settings/project.js'
import type { Settings } from '../settings/schema.js'
import { guessDefaultBranch, repositoryRoot } from './git.js'
import { withLauncher } from './host.js'
import { givenBy, openSuites } from './project.js'
import { EXIT_CODES, print, warn } from './terminal.js'

export const PLACEHOLDER_ACTION = 'your-org/dualgrade@v1'

const SCHEMAS = '.github/dualgrade'
// Enough for the 30 or so cases that the next step writes.
const MIN_COST_CAP = 10

type Adopted = { function?: string; prompt?: string; dataset?: string }
type InitFlags = Adopted & { command?: string | true; name?: string; action: string }

export async function init({ action, command, name: written, ...adopted }: InitFlags): Promise<number> {
  if ([adopted.prompt, adopted.function, command].filter(Boolean).length > 1)
    throw badInput('set only one of --prompt, --function and --command: a program builds its own prompt.')
  const { name } = givenBy({ name: written })
  const folder = name ? `evals/${name}` : 'evals'
  const language = existsSync('package.json') ? 'node' : 'python'
  const wanted = command === true ? language : command
  const adapter = wanted ? await adapterFor(wanted, folder, diskFiles(process.cwd())) : undefined
  const isProgram = Boolean(adopted.function ?? adapter)
  const existing = CONFIG_FILES.find((file) => existsSync(file))
  const isAdded = existing !== undefined && name !== undefined

  if (isAdded) {
    const { files, project } = await openSuites({})
    refuseToAdd(name, project)
    const text = await readText(files, existing)
    replaceUserFile(existing, withSuite(text, project, name, await startSuite(adopted, adapter, folder)))
    const moved = `, and moved its first suite under "suites" as ${loneName(project)}`
    print(`Added ${name} to ${existing}${hasSeveral(project) ? '' : moved}`)
  } else if (existing) {
    const own = stringify({ ...adopted, command: adapter?.command, fixture: adapter?.fixture })
    print(`Kept  ${existing}, which exists`)
    if (isProgram || adopted.prompt || adopted.dataset)
      warn(`${existing} exists. Add a suite with --name, or set these in it yourself:\n${own}`)
  } else {
    const settings = await startSuite(adopted, adapter, folder)
    const advice = `# The ${isProgram ? 'program belongs' : 'prompt and models belong'} here, where a comparison sees a change. The gate belongs in the workflow.\n`
    const text = stringify(name ? { suites: { [name]: settings } } : settings)
    create(CONFIG_FILE, schemaLine('.', 'settings') + advice + text)
  }
  for (const [file, text] of Object.entries(adapter?.files ?? {})) create(file, text)

  const selection = isAdded ? ` --suite ${name}` : ''
  const steps = [
    adapter?.step,
    adopted.function && !adopted.dataset && `Fill in the first case in ${folder}/cases.yml.`,
    `With ANTHROPIC_API_KEY set, write cases: dualgrade generate --count 30${selection}`,
    `See the prompts and the cost, with no key: dualgrade run --dry-run${selection}`,
    `Grade them, and choose min-score from that: dualgrade run${selection}`,
    isAdded && "Raise the workflow's max-cost, which covers all suites.",
    isAdded && isProgram && 'Have the workflow install the program, and set "allow-command: true" in it.',
    ...(isAdded ? [] : await createWorkflow(existing ?? CONFIG_FILE, action, adopted, adapter)),
  ].filter(Boolean)
  print(`\nNext:\n${steps.map((step, index) => `  ${index + 1}. ${step}`).join('\n')}`)
  return EXIT_CODES.passed
}

/** Writes a starter in `folder` for whatever was not given, and gives the suite's settings. */
async function startSuite(adopted: Adopted, adapter: Adapter | undefined, folder: string): Promise<object> {
  const { command, fixture } = adapter ?? {}
  // A skill's cases are read in another way for an agent than for a prompt.
  const config = configOf(givenBy({ ...adopted, ...(fixture && { command, fixture }) }))
  const files = diskFiles(process.cwd())
  let { prompt, dataset, function: called } = config.settings
  // What was given is read first, to find its faults.
  const { testData } = await loadPrompt(files, config, warn)
  const cases = dataset ? (await loadSnapshot(files, config)).suite.cases : undefined

  if (!dataset && testData.length === 0) {
    dataset = `${folder}/cases.yml`
    const starters = prompt ? '' : (adapter?.cases ?? STARTER_CASES)
    create(
      dataset,
      schemaLine(folder, 'dataset') + (called ? await caseFor(called, config.settings) : starters),
    )
    if (adapter?.dataset) dataset = [dataset, adapter.dataset]
  }
  if (!prompt && !called && !adapter && !cases?.every(({ messages }) => messages)) {
    prompt = `${folder}/prompt.md`
    create(prompt, cases ? promptFor(cases, warn) : STARTER_PROMPT)
  }
  const judging = { checklist: true, 'judge-steps': (called ?? adapter) ? true : undefined }
  return { dataset, prompt, function: called, command, fixture, repeats: 'auto', ...judging }
}

/** Imports the function for its parameters. One that a case cannot fill is pointed out. */
async function caseFor(written: string, settings: Settings): Promise<string> {
  const target = targetOf(written, '.')
  const { signature } = await withLauncher(settings, (launcher) =>
    launcher.open({ runs: target, folder: '.' }),
  ).catch((error: unknown) => {
    throw error instanceof FunctionError ? badInput(error.withHelp) : error
  })
  const fields = exampleFields(signature.parameters)
  try {
    bindArguments(target, signature, fields)
  } catch (error) {
    warn((error as FunctionError).withHelp)
  }
  return firstCase(fields)
}

/** Also writes the schemas, and gives what the user must do next. */
async function createWorkflow(
  settingsFile: string,
  action: string,
  adopted: Adopted,
  adapter: Adapter | undefined,
): Promise<string[]> {
  const root = repositoryRoot() ?? process.cwd()
  // GitHub reads workflows only at the root. One for a subfolder is named after it, so that several can coexist.
  const folder = relativeTo(root, process.cwd())
  const words = folder.replace(/[^A-Za-z0-9]+/g, '-').slice(-50)
  const name = words.replace(/^-|-$/g, '') || 'suite'
  const job = folder ? `dualgrade-${name}` : 'dualgrade'
  const file = relativeTo(process.cwd(), path.join(root, '.github/workflows', `${job}.yml`))

  const target = adopted.function && targetOf(adopted.function, '.')
  const forCommand = adapter ? (adapter.install ?? [INSTALL_HERE]) : []
  const install = target ? installSteps(path.resolve(target.file), isPython(target), root) : forCommand
  const inputs = {
    ...(folder && { config: `${folder}/${settingsFile}`, name }),
    ...(install.length > 0 && { 'allow-command': true }),
  }
  // A new suite may have no cases yet.
  const maxCost = Math.max(MIN_COST_CAP, (await costCap().catch(ignoreBadInput)) ?? 0)
  create(
    file,
    starterWorkflow({ job, defaultBranch: guessDefaultBranch(), install, action, inputs, maxCost }),
  )
  create(`${SCHEMAS}/settings.schema.json`, `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`)
  create(`${SCHEMAS}/dataset.schema.json`, `${JSON.stringify(datasetJsonSchema(), null, 2)}\n`)
  const replace = `In ${file}, replace your-org/dualgrade with the repository that holds this action.`
  return [
    ...(action === PLACEHOLDER_ACTION ? [replace] : []),
    'Add ANTHROPIC_API_KEY to the secrets of the repository, and dualgrade-results/ to .gitignore.',
    `Open a pull request. Once it has run, make "${job}" a required check in the rules of the branch.`,
  ]
}

/** Covers the worst case of a pull request that changes the prompt, with half as much again for longer replies. */
async function costCap(): Promise<number> {
  const { files, project } = await openSuites({})
  const { plans } = await planSuites(files, project, selectSuites(project))
  const costs = plans
    .map(withChangedBase)
    .map(estimateRun)
    .map(({ usual, worst = usual }) => worst.cost ?? 0)
  return Math.ceil(sum(costs) * 1.5)
}

function schemaLine(folder: string, kind: 'settings' | 'dataset'): string {
  return `# yaml-language-server: $schema=${path.posix.relative(folder, SCHEMAS)}/${kind}.schema.json\n`
}

function create(file: string, text: string): void {
  // Unlike existsSync, this also sees a link that leads nowhere.
  if (lstatSync(file, { throwIfNoEntry: false })) return print(`Kept  ${file}, which exists`)
  mkdirSync(path.dirname(file), { recursive: true })
  writeFileSync(file, text)
  print(`Wrote ${file}`)
}
