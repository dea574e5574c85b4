// A repository, the stand-ins, and a runner that starts dist/ the way GitHub's does.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { parse, stringify } from 'yaml'
import { API_KEY, startAnthropic } from './anthropic.js'
import { GITHUB_TOKEN, startGitHub } from './github.js'
import { startResultsService } from './results-service.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

export const WORKFLOW = '.github/workflows/dualgrade.yml'
const ACTION = 'your-org/dualgrade'

const REFS = {
  pull_request: 'refs/pull/7/merge',
  merge_group: `refs/heads/gh-readonly-queue/main/pr-7-${'a'.repeat(40)}`,
}

// No cloud SDK may ask the machine for credentials. Port 9 of loopback has no server.
const NO_METADATA = {
  AWS_EC2_METADATA_DISABLED: 'true',
  METADATA_SERVER_DETECTION: 'none',
  GCE_METADATA_HOST: '127.0.0.1:9',
}

// Nothing else is inherited, so that no real key or address can reach a test.
const BARE_ENVIRONMENT = Object.fromEntries(
  ['PATH', 'PATHEXT', 'SystemRoot', 'SystemDrive', 'ProgramFiles', 'NODE_COMPILE_CACHE'].map((name) => [
    name,
    process.env[name],
  ]),
)

/**
 * `files` maps paths to text, or to data that is written as JSON. `script` is for the Anthropic stand-in.
 * `startCli` and `startAction` start dist/, and their promise has the process as `child`. `cli` and `action` run
 * the source through `runInProcess`, which has no signals, standard input or options of Node.
 */
export async function startWorld(files = {}, script = {}, runInProcess) {
  const [api, github, service] = await Promise.all([
    startAnthropic(script),
    startGitHub(),
    startResultsService(),
  ])
  const home = realpathSync(mkdtempSync(path.join(tmpdir(), 'dualgrade-')))
  const workspace = path.join(home, 'work space')
  const written = {}
  let runs = 0
  const attempts = new Map()
  let checkedOut
  const mergesInGit = new Set()

  const world = {
    api,
    github,
    service,
    home,
    workspace,
    dist: path.join(ROOT, 'dist'),
    /** Moves away from the project's node_modules, which a runner does not have. */
    useCopyOfDist() {
      world.dist = path.join(home, 'action', 'dist')
      cpSync(path.join(ROOT, 'dist'), world.dist, { recursive: true })
    },
    /** The commit that pull requests are based on. */
    base: github.commit({}),
    write(changes) {
      for (const [file, content] of Object.entries(changes)) {
        written[file] =
          typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2)
        mkdirSync(path.dirname(path.join(workspace, file)), { recursive: true })
        writeFileSync(path.join(workspace, file), written[file])
      }
    },
    /** As a step does, so that no commit on GitHub has them. */
    writeUntracked(changes) {
      world.write(changes)
      for (const file of Object.keys(changes)) delete written[file]
    },
    remove(...paths) {
      for (const file of paths) {
        delete written[file]
        rmSync(path.join(workspace, file))
      }
    },
    move(from, to) {
      world.write({ [to]: written[from] })
      world.remove(from)
    },
    /** Writes the workflow that `action` takes its inputs and variables from. `env` is the job's. */
    workflow({ with: inputs, env, matrix, id } = {}) {
      const steps = [{ uses: 'actions/checkout@v7' }, { id, uses: `${ACTION}@v1`, with: inputs }]
      const job = { 'runs-on': 'ubuntu-latest', strategy: matrix && { matrix }, env, steps }
      world.write({ [WORKFLOW]: stringify({ on: 'pull_request', jobs: { dualgrade: job } }) })
    },
    read: (file) => readFileSync(path.resolve(workspace, file), 'utf8'),
    /** Makes the files as they are now the base. */
    merge: () => (world.base = github.commit({ ...written })),
    /** Commits all that is in a folder with git, and gives the commit's id. */
    commit(folder = '.') {
      const identity = [
        '-c',
        'user.name=test',
        '-c',
        'user.email=test@example.com',
        '-c',
        'commit.gpgsign=false',
      ]
      const git = (...parameters) =>
        execFileSync('git', [...identity, ...parameters], {
          cwd: path.join(workspace, folder),
          stdio: 'pipe',
        })
      git('init')
      git('add', '.')
      git('commit', '--allow-empty', '-m', 'A commit')
      checkedOut = git('rev-parse', 'HEAD').toString().trim()
      return checkedOut
    },

    async cli(parameters, { env, cwd = '.' } = {}) {
      const run = await runInProcess('cli', parameters, variablesOfCommand(env), path.resolve(workspace, cwd))
      return withResults(run, cwd)
    },

    /** `shell` is a command that sets its limits first. */
    startCli(parameters, { env, input, cwd = '.', shell } = {}) {
      const words = [path.join(world.dist, 'cli.js'), ...parameters]
      return start(words, variablesOfCommand(env), { input, cwd, shell }, (run) => withResults(run, cwd))
    },

    async action(inputs, options) {
      const { variables, describe } = newRunner(inputs, options)
      return describe(await runInProcess('action', [], variables, workspace))
    },

    startAction(inputs, { nodeOptions = [], ...options } = {}) {
      const { variables, describe } = newRunner(inputs, options)
      return start([...nodeOptions, path.join(world.dist, 'index.js')], variables, {}, describe)
    },

    async close() {
      await Promise.all([api.close(), github.close(), service.close()])
      rmSync(home, { recursive: true, force: true, maxRetries: 3 })
    },
  }

  /**
   * A fresh runner: only the services remember anything. `inputs` are added to those of the
   * workflow. `matrix` is the leg to run, and `contexts` gives other expressions a value: `{ vars: { A: 1 } }`.
   */
  function newRunner(
    inputs = {},
    {
      event = 'pull_request',
      pull,
      ref = REFS[event] ?? 'refs/heads/main',
      runId = ++runs,
      env,
      matrix = null,
      contexts,
    } = {},
  ) {
    const temp = mkdtempSync(path.join(home, 'runner-'))
    const [eventFile, outputFile, summaryFile] = ['event.json', 'output', 'summary'].map((name) =>
      path.join(temp, name),
    )
    const { head, sha } = pushCommits(event)
    const step = readStep(written[WORKFLOW], {
      github: { token: GITHUB_TOKEN, workspace },
      matrix,
      ...contexts,
    })
    attempts.set(runId, (attempts.get(runId) ?? 0) + 1)
    writeFileSync(eventFile, JSON.stringify(payloadOf(event, world.base, head, pull)))
    for (const file of [outputFile, summaryFile]) writeFileSync(file, '')
    const allInputs = {
      ...step.defaults,
      'anthropic-api-key': API_KEY,
      'base-url': api.origin,
      ...step.inputs,
      ...inputs,
    }
    const variables = {
      ...BARE_ENVIRONMENT,
      ...NO_METADATA,
      ...step.env,
      ...Object.fromEntries(
        Object.entries(allInputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
      ),
      GITHUB_API_URL: github.origin,
      GITHUB_SERVER_URL: 'http://github.localhost',
      GITHUB_REPOSITORY: 'octo/app',
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: eventFile,
      GITHUB_REF: ref,
      GITHUB_SHA: sha,
      ...(event.startsWith('pull_request') && { GITHUB_BASE_REF: 'main', GITHUB_HEAD_REF: 'change' }),
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTOR: 'author',
      GITHUB_WORKFLOW: 'Dualgrade',
      GITHUB_WORKFLOW_REF: `octo/app/${WORKFLOW}@${ref}`,
      GITHUB_WORKFLOW_SHA: env?.GITHUB_SHA ?? sha,
      GITHUB_JOB: step.job,
      GITHUB_ACTION: step.id,
      GITHUB_ACTION_REPOSITORY: ACTION,
      GITHUB_ACTION_REF: 'v1',
      GITHUB_RUN_ID: String(runId),
      GITHUB_RUN_NUMBER: String(runId),
      GITHUB_RUN_ATTEMPT: String(attempts.get(runId)),
      GITHUB_WORKSPACE: workspace,
      GITHUB_OUTPUT: outputFile,
      GITHUB_STEP_SUMMARY: summaryFile,
      RUNNER_TEMP: temp,
      ACTIONS_RESULTS_URL: service.origin,
      ACTIONS_RUNTIME_TOKEN: service.tokenFor(`run-${runId}`, [ref, 'refs/heads/main']),
      ACTIONS_CACHE_SERVICE_V2: 'true',
      ...env,
    }
    const describe = (run) => {
      const outputs = readOutputs(outputFile)
      return {
        ...run,
        ...readCommands(run.stdout),
        outputs,
        head,
        summary: readFileSync(summaryFile, 'utf8'),
        comment: github.comments.at(-1)?.body,
        get results() {
          return existsSync(outputs['results-path'])
            ? JSON.parse(world.read(outputs['results-path']))
            : undefined
        },
      }
    }
    return { variables, describe }
  }

  function variablesOfCommand(env) {
    const own = { HOME: home, USERPROFILE: home, ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: api.origin }
    return { ...BARE_ENVIRONMENT, ...NO_METADATA, ...own, ...env }
  }

  function withResults(run, cwd) {
    return {
      ...run,
      get results() {
        return JSON.parse(world.read(path.join(cwd, 'dualgrade-results/results.json')))
      },
    }
  }

  /** Gives GitHub the files as they are now: the head, and for a pull request its merge into the base. */
  function pushCommits(event) {
    const head = github.commit({ ...written }, [world.base])
    github.pull = { base: world.base, head }
    if (event === 'pull_request_target') return { head, sha: world.base }
    const sha = event === 'pull_request' ? github.commit({ ...written }, [world.base, head]) : head
    // The last commit made with git stands for the event's, unless the test has given it another meaning.
    if (!checkedOut || (github.has(checkedOut) && !mergesInGit.has(checkedOut)) || checkedOut === world.base)
      return { head, sha }
    mergesInGit.add(checkedOut)
    github.alias(checkedOut, sha)
    return { head, sha: checkedOut }
  }

  function start(parameters, variables, { input, cwd = '.', shell }, describe) {
    const [program, ...words] = [
      ...(shell ? ['sh', '-c', `${shell} && exec "$@"`, 'sh'] : []),
      process.execPath,
    ]
    const child = spawn(program, [...words, ...parameters], {
      cwd: path.resolve(workspace, cwd),
      env: variables,
    })
    // Not before, as the fork of a large parent takes time that is not the child's.
    const started = performance.now()
    child.stdin.on('error', () => {}).end(input)
    const textOf = async (stream) => Buffer.concat(await stream.toArray()).toString()
    const exit = once(child, 'close').then(([code]) => ({
      code,
      seconds: (performance.now() - started) / 1000,
    }))
    const run = Promise.all([exit, textOf(child.stdout), textOf(child.stderr)]).then(
      ([ending, stdout, stderr]) => describe({ ...ending, stdout, stderr }),
    )
    return Object.assign(run, { child })
  }

  mkdirSync(workspace)
  world.write(files)
  return world
}

/** What a runner gives the first step that uses the action. Of expressions it knows references, `||` and toJSON. */
function readStep(text = '{}', contexts) {
  const workflow = parse(text)
  const usesAction = ({ uses }) => uses?.startsWith(`${ACTION}@`)
  const [name = 'dualgrade', job] =
    Object.entries(workflow.jobs ?? {}).find(([, { steps }]) => steps?.some(usesAction)) ?? []
  const step = job?.steps.find(usesAction)
  const env = {}
  const valueOf = (term) => {
    const [, literal, json] = /^'(.*)'$|^toJSON\((.*)\)$/.exec(term) ?? []
    if (json) return JSON.stringify(valueOf(json), null, 2)
    return literal ?? term.split('.').reduce((value, key) => value?.[key], { ...contexts, env })
  }
  const evaluate = (_, expression) =>
    expression
      .split('||')
      .map((term) => valueOf(term.trim()))
      .reduce((a, b) => a || b) ?? ''
  const fill = (values) =>
    Object.fromEntries(
      Object.entries(values ?? {}).map(([key, value]) => [
        key,
        String(value ?? '').replace(/\$\{\{(.*?)\}\}/g, evaluate),
      ]),
    )
  for (const level of [workflow, job, step]) Object.assign(env, fill(level?.env))
  const declared = Object.entries(parse(readFileSync(path.join(ROOT, 'action.yml'), 'utf8')).inputs)
  return {
    job: name,
    id: step?.id ?? `__${ACTION.replace('/', '_')}`,
    env,
    defaults: fill(Object.fromEntries(declared.map(([input, declaration]) => [input, declaration.default]))),
    inputs: fill(step?.with),
  }
}

function payloadOf(event, base, head, pull) {
  const repository = { full_name: 'octo/app', default_branch: 'main' }
  if (event === 'schedule') return { schedule: '0 3 * * *' }
  if (event === 'merge_group')
    return {
      repository,
      merge_group: {
        base_sha: base,
        head_sha: head,
        base_ref: 'refs/heads/main',
        head_ref: REFS.merge_group,
      },
    }
  if (!event.startsWith('pull_request')) return { repository }
  return {
    repository,
    pull_request: {
      number: 7,
      user: { login: 'author' },
      ...pull,
      base: { sha: base, ref: 'main', ...pull?.base },
      head: { sha: head, ref: 'change', repo: repository, ...pull?.head },
    },
  }
}

function readOutputs(file) {
  const entries = readFileSync(file, 'utf8').matchAll(/^([\w-]+)<<(\S+)\r?\n(.*?)\r?\n\2\r?$/gms)
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]))
}

/** The workflow commands that a runner would see in a log, in both of its syntaxes. */
function readCommands(stdout) {
  const commands = stdout.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties, message] =
      /^\s*::([\w-]+)(.*?)::(.*)/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? []
    return name ? [{ name, properties: properties.trim(), message: message.replaceAll('%0A', '\n') }] : []
  })
  const messagesOf = (kind) =>
    commands
      .filter(({ name }) => name === kind)
      .map(({ message }) => message)
      .join('\n')
  return { commands, warnings: messagesOf('warning'), errors: messagesOf('error') }
}
