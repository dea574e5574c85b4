// A repository, the stand-ins, and a runner that starts dist/ the way GitHub's does.
import { execFileSync, spawn } from 'node:child_process'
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
import { API_KEY, startAnthropic } from './anthropic.js'
import { GITHUB_TOKEN, startGitHub } from './github.js'
import { startResultsService } from './results-service.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const REFS = { pull_request: 'refs/pull/7/merge', merge_group: 'refs/heads/gh-readonly-queue/main/pr-7' }

// No cloud SDK may ask the machine for credentials. Port 9 of loopback has no server.
const NO_METADATA = {
  AWS_EC2_METADATA_DISABLED: 'true',
  METADATA_SERVER_DETECTION: 'none',
  GCE_METADATA_HOST: '127.0.0.1:9',
}

// Nothing else is inherited, so that no real key or address can reach a test.
const BARE_ENVIRONMENT = Object.fromEntries(
  ['PATH', 'PATHEXT', 'SystemRoot', 'SystemDrive', 'ProgramFiles'].map((name) => [name, process.env[name]]),
)

/** `files` maps paths to text, or to data that is written as JSON. `script` is for the Anthropic stand-in. */
export async function startWorld(files = {}, script = {}) {
  const [api, github, service] = await Promise.all([
    startAnthropic(script),
    startGitHub(),
    startResultsService(),
  ])
  const home = realpathSync(mkdtempSync(path.join(tmpdir(), 'dualgrade-')))
  const workspace = path.join(home, 'work space')
  const written = {}
  let runs = 0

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
      return git('rev-parse', 'HEAD').toString().trim()
    },

    /** The promise has the process as `child`. `shell` is a command that sets its limits first. */
    cli(parameters, { env, input, cwd = '.', shell } = {}) {
      const variables = {
        HOME: home,
        USERPROFILE: home,
        ANTHROPIC_API_KEY: API_KEY,
        ANTHROPIC_BASE_URL: api.origin,
        ...env,
      }
      return start(
        [path.join(world.dist, 'cli.js'), ...parameters],
        variables,
        { input, cwd, shell },
        (run) => ({
          ...run,
          get results() {
            return JSON.parse(world.read(path.join(cwd, 'dualgrade-results/results.json')))
          },
        }),
      )
    },

    /** Each call is a fresh runner: only the services remember anything. */
    action(
      inputs = {},
      {
        event = 'pull_request',
        pull,
        ref = REFS[event] ?? 'refs/heads/main',
        runId = ++runs,
        env,
        nodeOptions = [],
      } = {},
    ) {
      const temp = mkdtempSync(path.join(home, 'runner-'))
      const [eventFile, outputFile, summaryFile] = ['event.json', 'output', 'summary'].map((name) =>
        path.join(temp, name),
      )
      writeFileSync(eventFile, JSON.stringify(payloadOf(event, world.base, pull)))
      for (const file of [outputFile, summaryFile]) writeFileSync(file, '')
      const allInputs = {
        'github-token': GITHUB_TOKEN,
        'anthropic-api-key': API_KEY,
        'base-url': api.origin,
        ...inputs,
      }
      const variables = {
        ...Object.fromEntries(
          Object.entries(allInputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
        ),
        GITHUB_API_URL: github.origin,
        GITHUB_SERVER_URL: 'http://github.localhost',
        GITHUB_REPOSITORY: 'octo/app',
        GITHUB_EVENT_NAME: event,
        GITHUB_EVENT_PATH: eventFile,
        GITHUB_REF: ref,
        GITHUB_SHA: 'c0ffee'.padEnd(40, '0'),
        GITHUB_RUN_ID: String(runId),
        GITHUB_WORKSPACE: workspace,
        GITHUB_OUTPUT: outputFile,
        GITHUB_STEP_SUMMARY: summaryFile,
        RUNNER_TEMP: temp,
        ACTIONS_RESULTS_URL: service.origin,
        ACTIONS_RUNTIME_TOKEN: service.tokenFor(`run-${runId}`, [ref, 'refs/heads/main']),
        ACTIONS_CACHE_SERVICE_V2: 'true',
        ...env,
      }
      return start([...nodeOptions, path.join(world.dist, 'index.js')], variables, {}, (run) => {
        const outputs = readOutputs(outputFile)
        return {
          ...run,
          ...readCommands(run.stdout),
          outputs,
          summary: readFileSync(summaryFile, 'utf8'),
          comment: github.comments.at(-1)?.body,
          get results() {
            return existsSync(outputs['results-path'])
              ? JSON.parse(world.read(outputs['results-path']))
              : undefined
          },
        }
      })
    },

    async close() {
      await Promise.all([api.close(), github.close(), service.close()])
      rmSync(home, { recursive: true, force: true, maxRetries: 3 })
    },
  }

  function start(parameters, variables, { input, cwd = '.', shell }, describe) {
    const [program, ...words] = [
      ...(shell ? ['sh', '-c', `${shell} && exec "$@"`, 'sh'] : []),
      process.execPath,
    ]
    const child = spawn(program, [...words, ...parameters], {
      cwd: path.resolve(workspace, cwd),
      env: { ...BARE_ENVIRONMENT, ...NO_METADATA, ...variables },
    })
    child.stdin.on('error', () => {}).end(input)
    const textOf = async (stream) => Buffer.concat(await stream.toArray()).toString()
    const exit = new Promise((resolve) => child.on('close', resolve))
    const run = Promise.all([exit, textOf(child.stdout), textOf(child.stderr)]).then(
      ([code, stdout, stderr]) => describe({ code, stdout, stderr }),
    )
    return Object.assign(run, { child })
  }

  mkdirSync(workspace)
  world.write(files)
  return world
}

function payloadOf(event, base, pull) {
  const repository = { full_name: 'octo/app', default_branch: 'main' }
  if (event === 'schedule') return { schedule: '0 3 * * *' }
  if (event === 'merge_group') return { repository, merge_group: { base_sha: base } }
  if (!event.startsWith('pull_request')) return { repository }
  return {
    repository,
    pull_request: {
      number: 7,
      user: { login: 'author' },
      base: { sha: base },
      head: { repo: repository },
      ...pull,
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
