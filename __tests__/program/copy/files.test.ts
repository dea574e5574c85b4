import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { describe, expect, it, onTestFinished } from 'vitest'
import { isWindows, repositoryWith, snapshot } from './repository.js'

const hasLfs = spawnSync('git', ['lfs', 'version'], { env: { PATH: '/usr/bin:/bin' } }).status === 0
const basic = (token) => `basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`

/** Serves the repositories in a folder over git's HTTP protocol, to the holder of one token. */
async function serveGit(folder, token) {
  const seen = []
  async function respond(request, response) {
    const credentials = request.headersDistinct.authorization?.join()
    seen.push(credentials)
    if (credentials !== basic(token)) return void response.writeHead(401).end()
    const [PATH_INFO, QUERY_STRING = ''] = request.url.split('?')
    const answer = execFileSync('git', ['http-backend'], {
      input: Buffer.concat(await request.toArray()),
      env: {
        PATH: process.env.PATH,
        PATH_INFO,
        QUERY_STRING,
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        GIT_PROTOCOL: request.headers['git-protocol'],
        GIT_PROJECT_ROOT: folder,
        GIT_HTTP_EXPORT_ALL: '1',
      },
    })
    const end = answer.indexOf('\r\n\r\n')
    response.setHeader('content-type', /Content-Type: (.*)/.exec(answer.toString('utf8', 0, end))[1])
    response.end(answer.subarray(end + 4))
  }
  const server = createServer((request, response) => void respond(request, response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  return { url: `http://127.0.0.1:${server.address().port}`, seen }
}

async function shallowCheckout() {
  const repo = await repositoryWith({ 'prompt.txt': 'base' })
  const base = await repo.commit()
  await repo.commit({ 'prompt.txt': 'today' })
  const server = await serveGit(repo.home, 'job-token')
  const repositoryRoot = `${repo.home}/shallow`
  await repo.run(`git clone -q --depth 1 file://${repo.root} ${repositoryRoot}`)
  await repo.run(`git remote set-url origin ${server.url}/app`, repositoryRoot)
  repo.environment.GITHUB_SERVER_URL = server.url
  return { repo, base, server, repositoryRoot }
}

describe.skipIf(isWindows)("the files of the base's copy", () => {
  it("are the commit's, export-ignore included, and nothing that git ignores", async () => {
    const repo = await repositoryWith({
      '.gitignore': 'dist/',
      '.gitattributes': 'evals export-ignore',
      'evals/prompt.txt': 'base',
    })
    const base = await repo.commit()
    await repo.commit({ 'evals/prompt.txt': 'today', 'new.txt': '', 'dist/built.js': '' })
    const before = snapshot(repo.root)
    const copy = await repo.copyOf(base, { folder: 'evals' })

    expect(await copy.run('cat prompt.txt; ls ..')).toBe('baseevals')
    expect(await copy.run('git rev-parse HEAD; echo $DUALGRADE_HEAD')).toBe(`${base}\n${repo.root}`)
    await copy.run('echo changed > prompt.txt && git commit -qam Build && git config core.hooksPath .husky')
    await copy.remove()
    expect(snapshot(repo.root)).toEqual(before)
    expect(readdirSync(repo.tempDir)).toEqual([])
  })

  it("have links that lead to the base's files, or to the same file outside", async () => {
    const repo = await repositoryWith({ 'prompt.txt': 'base ', '../shared.txt': 'shared' })
    await repo.run(
      'ln -s prompt.txt a; ln -s $PWD/prompt.txt b; ln -s ../app/prompt.txt c; ln -s ../shared.txt d',
    )
    const base = await repo.commit()
    repo.write({ 'prompt.txt': 'today ' })
    expect(await (await repo.copyOf(base)).run('cat a b c d')).toBe('base base base shared')
  })

  it("hold each submodule at the base's commit, also one that has since been removed", async () => {
    const repo = await repositoryWith({ 'readme.txt': '' })
    await repo.commit({ 'prompt.txt': 'base ' }, `${repo.home}/prompts`)
    await repo.run(
      'git init -q && git submodule -q add ~/prompts kept && git submodule -q add ~/prompts gone',
    )
    const base = await repo.commit()
    await repo.commit({ 'prompt.txt': 'today ' }, `${repo.root}/kept`)
    await repo.run('git rm -q gone')
    await repo.commit()
    expect(await (await repo.copyOf(base)).run('cat kept/prompt.txt gone/prompt.txt')).toBe('base base')
  })

  it.skipIf(!hasLfs)('hold Git LFS files, from the local store or the remote', async () => {
    const repo = await repositoryWith({ 'same.bin': 'same ', 'index.bin': 'base' })
    await repo.run('git init -q && git lfs install && git lfs track "*.bin"')
    const base = await repo.commit()
    await repo.commit({ 'index.bin': 'today' })
    const repositoryRoot = `${repo.home}/shallow`
    await repo.run(`git clone -q --depth 1 file://${repo.root} ${repositoryRoot}`)
    expect(await (await repo.copyOf(base, { repositoryRoot })).run('cat same.bin index.bin')).toBe(
      'same base',
    )
  })

  it('are fetched for a shallow checkout, with a token that is kept nowhere', async () => {
    const { repo, base, repositoryRoot } = await shallowCheckout()
    const before = snapshot(repositoryRoot)
    const copy = await repo.copyOf(base, { repositoryRoot, fetchToken: 'job-token' })

    expect(await copy.run('cat prompt.txt')).toBe('base')
    expect(snapshot(repositoryRoot)).toEqual(before)
    expect(
      await copy.run(
        `{ env; grep -r '' ${repo.tempDir} -a; } | grep -aic -e job-token -e 'authorization' || true`,
      ),
    ).toBe('0')
  })

  it('are fetched with the credentials that the checkout kept', async () => {
    const { repo, base, server, repositoryRoot } = await shallowCheckout()
    repo.write({
      '../credentials': `[http "${server.url}/"]\nextraheader = AUTHORIZATION: ${basic('job-token')}`,
    })
    await repo.run(`git config includeIf.gitdir:${repositoryRoot}/.git.path ~/credentials`, repositoryRoot)
    const copy = await repo.copyOf(base, { repositoryRoot, fetchToken: 'another-token' })
    expect(await copy.run('cat prompt.txt')).toBe('base')
  })

  it("never send GitHub's token to another server, and name the remedy when the fetch fails", async () => {
    const { repo, base, server, repositoryRoot } = await shallowCheckout()
    repo.environment.GITHUB_SERVER_URL = (await serveGit(repo.home, 'job-token')).url
    await expect(repo.copyOf(base, { repositoryRoot, fetchToken: 'job-token' })).rejects.toThrow(
      /^The base could not be graded: commit \w{7} is not in .*fetch-depth: 0/,
    )
    expect(new Set(server.seen)).toEqual(new Set([undefined]))
    expect(readdirSync(repo.tempDir)).toEqual([])
  })

  it('come from an archive when the checkout has no .git', async () => {
    const repo = await repositoryWith({ 'prompt.txt': 'base' })
    const base = await repo.commit()
    const archive = execFileSync('git', ['archive', '--format=tgz', '--prefix=owner-app/', base], {
      cwd: repo.root,
    })
    await repo.run('rm -rf .git; echo today > prompt.txt')
    const copy = await repo.copyOf(base, { downloadArchive: async () => archive })
    expect(await copy.run('cat prompt.txt')).toBe('base')
    await expect(repo.copyOf(base)).rejects.toThrow('is not a git repository')
  })

  it('are removed when the run is cancelled', async () => {
    const repo = await repositoryWith({ 'prompt.txt': 'base' })
    const signal = AbortSignal.abort(new Error('Cancelled.'))
    await expect(repo.copyOf(await repo.commit(), { signal })).rejects.toBe(signal.reason)
    expect(readdirSync(repo.tempDir)).toEqual([])
  })
})

describe.skipIf(isWindows)('paths that lead into the repository', () => {
  it('are redirected in variables and commands, however they are written', async () => {
    const repo = await repositoryWith({ 'src/a.txt': 'base ' }, 'my app (2)')
    const base = await repo.commit()
    await repo.run('ln -s "$PWD" ~/alias; echo today > src/a.txt')
    Object.assign(repo.environment, {
      GITHUB_WORKSPACE: repo.root,
      PYTHONPATH: `${repo.root}/src:${repo.root}-other:${repo.home}/alias/src`,
      NODE_PATH: `/elsewhere${repo.root}:${repo.root}/src`,
      PATH: `${repo.root}/bin:/usr/bin:/bin`,
      GIT_DIR: `${repo.root}/.git`,
    })
    const copy = await repo.copyOf(base)

    expect(copy.environment).toEqual({
      ...repo.environment,
      GITHUB_WORKSPACE: copy.root,
      PYTHONPATH: expect.stringContaining(`${copy.root}/src:${repo.root}-other:${copy.root}/src:`),
      NODE_PATH: `/elsewhere${repo.root}:${copy.root}/src`,
      PATH: `${copy.root}/bin:/usr/bin:/bin`,
      GIT_DIR: undefined,
      HOME: expect.stringContaining(repo.tempDir),
      TMPDIR: expect.stringContaining(repo.tempDir),
      DUALGRADE_HEAD: repo.root,
    })
    const command = `cat "${repo.root}/src/a.txt" "$HOME/my app (2)/src/a.txt" ${repo.home}/alias/src/a.txt`
    expect(await copy.run(command)).toBe('base base base')
  })
})
