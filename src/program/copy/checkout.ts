import { cpSync, existsSync, lstatSync, mkdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { messageOf } from '../../input/faults.js'
import type { Environment } from '../environment.js'
import { BaseCopyError } from './error.js'
import { fillLargeFiles } from './git-lfs.js'
import { repositoryOf } from './paths.js'
import { runTool, type Git } from './tool.js'

export interface CheckoutOptions {
  environment: Environment
  signal?: AbortSignal
  /** Sent only to GITHUB_SERVER_URL, and only when the checkout kept no credentials of its own. */
  fetchToken?: string
  /** The commit as a .tar.gz with one top folder, for a checkout that has no .git. */
  downloadArchive?: (commit: string) => Promise<Uint8Array>
}

type GitConfig = [key: string, value: string][]

const REMOTE_SETTINGS = /^(http|credential|url|lfs)\.|^core\.sshcommand$|^remote\.origin\.url$/

/** Writes a commit's files to `copy`. Today's repository is only read. */
export async function checkOut(
  today: string,
  commit: string,
  copy: string,
  how: CheckoutOptions,
): Promise<void> {
  const { environment: env, signal, downloadArchive } = how
  mkdirSync(copy, { recursive: true })
  if (existsSync(path.join(today, '.git'))) return withGit(today, commit, copy, how)
  if (!downloadArchive) throw new BaseCopyError(`${today} is not a git repository`, 'Check it out with git')
  const input = await downloadArchive(commit)
  await runTool('tar', ['-xzf', '-', '--strip-components=1'], { cwd: copy, env, signal, input })
}

/** Writes the files that git tracks to `copy`, as they are in the working tree. */
export async function checkOutWorkingTree(today: string, copy: string, how: CheckoutOptions): Promise<void> {
  const git = gitIn(today, how)
  await checkOut(today, (await git('rev-parse', 'HEAD')).trim(), copy, how)
  const listing = ['--name-only', '--ignore-submodules', '-z']
  const edited = await git('--no-optional-locks', 'diff-index', 'HEAD', ...listing)
  for (const file of edited.split('\0').filter(Boolean)) {
    const [from, to] = [path.join(today, file), path.join(copy, file)]
    rmSync(to, { recursive: true, force: true })
    if (lstatSync(from, { throwIfNoEntry: false }))
      cpSync(from, to, { recursive: true, verbatimSymlinks: true })
  }
  await gitIn(copy, how)('add', '--intent-to-add', '--force', '.')
}

/** The files and links on disk that git tracks at or under a real path. Undefined outside a repository. */
export async function trackedFiles(under: string, environment: Environment): Promise<string[] | undefined> {
  const top = repositoryOf(under)
  if (top === undefined) return undefined
  const listed = await gitIn(top, { environment })('--literal-pathspecs', 'ls-files', '-z', '--', under)
  const files: string[] = []
  for (const name of new Set(listed.split('\0').filter(Boolean))) {
    const file = path.join(top, name)
    const stats = lstatSync(file, { throwIfNoEntry: false })
    if (stats && !stats.isDirectory()) files.push(file)
    else if (repositoryOf(file) === file) files.push(...((await trackedFiles(file, environment)) ?? []))
  }
  return files
}

/** The copy is a repository of its own, so that a build which runs git never finds today's. */
async function withGit(today: string, commit: string, copy: string, how: CheckoutOptions): Promise<void> {
  const gitToday = gitIn(today, how)
  const git = gitIn(copy, how, await remoteConfig(today, gitToday, how))
  const fetchFrom = (remote: string): Promise<string> =>
    git(
      'fetch',
      '-q',
      '--depth=1',
      '--no-tags',
      '--no-auto-gc',
      '--no-write-fetch-head',
      '--',
      remote,
      commit,
    )

  await git('init', '--quiet', '--template=')
  await fetchFrom(today)
    .catch(() => fetchFrom('origin'))
    .catch((error: unknown) => {
      throw new BaseCopyError(
        `commit ${commit.slice(0, 7)} is not in ${today}, and git could not fetch it (${messageOf(error)})`,
        'Fetch it first, as with "fetch-depth: 0" on actions/checkout',
      )
    })
  await git('checkout', '--quiet', '--detach', commit)
  await fillLargeFiles(today, copy, gitToday, git)

  const entries = await git('ls-files', '--stage', '-z')
  for (const [, pinned = '', folder = ''] of entries.matchAll(/(?:^|\0)160000 (\w+) 0\t([^\0]+)/g)) {
    // A submodule that today's checkout left empty stays empty.
    if (existsSync(path.join(today, folder, '.git')))
      await withGit(path.join(today, folder), pinned, path.join(copy, folder), how)
    else if (!existsSync(path.join(today, folder)))
      await git('submodule', 'update', '--quiet', '--init', '--recursive', '--depth=1', '--', folder)
  }
}

/** Settings travel in git's environment, which keeps credentials out of its arguments and out of files. */
function gitIn(cwd: string, { environment, signal }: CheckoutOptions, config: GitConfig = []): Git {
  const env: Environment = {
    ...environment,
    GIT_TERMINAL_PROMPT: '0',
    GIT_LFS_SKIP_SMUDGE: '1',
    GIT_NO_LAZY_FETCH: '1',
  }
  let count = Number(env.GIT_CONFIG_COUNT ?? 0)
  // In a container job, the checkout belongs to another user.
  for (const [key, value] of [['safe.directory', cwd], ['core.hooksPath', '/dev/null'], ...config]) {
    env[`GIT_CONFIG_KEY_${count}`] = key
    env[`GIT_CONFIG_VALUE_${count++}`] = value
  }
  env.GIT_CONFIG_COUNT = String(count)
  return (...args) => runTool('git', args, { cwd, env, signal })
}

/** How today's repository reaches its remote. */
async function remoteConfig(today: string, git: Git, options: CheckoutOptions): Promise<GitConfig> {
  const listed = await git('config', '--local', '--includes', '--list', '-z')
  const config = [...listed.matchAll(/([^\n\0]+)(?:\n([^\0]*))?\0/g)]
    .filter(([, key = '']) => REMOTE_SETTINGS.test(key))
    .map(([, key = '', value = 'true']): GitConfig[number] => [
      key,
      key === 'remote.origin.url' && value.startsWith('.') ? path.resolve(today, value) : value,
    ])
  const header = `http.${options.environment.GITHUB_SERVER_URL ?? 'https://github.com'}/.extraheader`
  if (!options.fetchToken || config.some(([key]) => key === header)) return config
  const credentials = Buffer.from(`x-access-token:${options.fetchToken}`).toString('base64')
  return [...config, [header, `AUTHORIZATION: basic ${credentials}`]]
}
