import { describe, expect, it } from 'vitest'
import { isWindows, repositoryWith, snapshot } from './repository.js'

const prompts = (text) => ({
  'packages/prompts/package.json': { name: '@app/prompts', version: '1.0.0', bin: { say: 'say.js' } },
  'packages/prompts/index.js': `module.exports = '${text}'`,
  'packages/prompts/say.js': `#!/usr/bin/env node\nconsole.log(require('./index.js'))`,
})
const PRINT = `node -p "require('@app/prompts')"`

/** Makes the relative links that npm does for a workspace, or for `npm link`. */
const link = (modules, source, bin, binToModules) =>
  `mkdir -p ${modules}/@app ${bin}; chmod +x packages/prompts/say.js
  ln -s ${source}/packages/prompts ${modules}/@app; ln -s ${binToModules}/@app/prompts/say.js ${bin}/say`

async function installed(manifest, install, files = {}) {
  const repo = await repositoryWith({
    '.gitignore': 'node_modules',
    'package.json': manifest,
    ...prompts('base'),
    ...files,
  })
  await repo.run(install)
  const base = await repo.commit()
  repo.write(prompts('today'))
  return { repo, base }
}

describe.skipIf(isWindows)("node_modules in the base's copy", () => {
  it("leads to the base's workspaces, and leaves today's alone through npm ci", async () => {
    const manifest = { workspaces: ['packages/*'] }
    const packages = {
      '': manifest,
      'node_modules/@app/prompts': { resolved: 'packages/prompts', link: true },
      'packages/prompts': prompts('')['packages/prompts/package.json'],
    }
    const lock = { 'package-lock.json': { lockfileVersion: 3, packages } }
    const { repo, base } = await installed(
      manifest,
      link('node_modules', '../..', 'node_modules/.bin', '..'),
      {
        ...lock,
        'node_modules/.package-lock.json': lock['package-lock.json'],
      },
    )
    repo.write({
      'node_modules/left-pad/index.js': 'console.log("installed")',
      'node_modules/.cache/built.js': '',
      'packages/prompts/node_modules/nested/index.js': 'console.log("nested")',
    })
    repo.environment.PATH += `:${repo.root}/node_modules/.bin`
    const before = snapshot(repo.root)
    const copy = await repo.copyOf(base, { setup: '' })

    expect(await copy.run(`${PRINT}; say; node -r left-pad -e 0`)).toBe('base\nbase\ninstalled')
    expect(await copy.run('cd packages/prompts; node -r nested -e 0')).toBe('nested')
    expect(await copy.run('ls -A node_modules')).not.toContain('.cache')
    await copy.run('echo patched >> node_modules/left-pad/index.js; npm ci')
    await copy.verify()
    expect(await copy.run(PRINT)).toBe('base')
    expect(await repo.run(PRINT)).toBe('today')
    expect(snapshot(repo.root)).toEqual(before)

    await copy.run('rm -r node_modules; ln -s $DUALGRADE_HEAD/node_modules .')
    await expect(copy.verify()).rejects.toThrow("prompts in @app leads to today's code")
  })

  it('is a copy even when it is a link, with absolute links and launchers redirected', async () => {
    const repo = await repositoryWith({ '.gitignore': 'node_modules', ...prompts('base') })
    const base = await repo.commit()
    repo.write({ ...prompts('today'), '../store/.bin/say': `node ${repo.root}/packages/prompts/say.js` })
    await repo.run('ln -s ~/store node_modules; mkdir ~/store/@app; ln -s $PWD/packages/prompts ~/store/@app')
    const before = snapshot(`${repo.home}/store`)
    const copy = await repo.copyOf(base)
    expect(await copy.run(`${PRINT}; sh node_modules/.bin/say; touch node_modules/new`)).toBe('base\nbase')
    expect(snapshot(`${repo.home}/store`)).toEqual(before)
  })

  it("runs the base's program where npm link put today's on the PATH", async () => {
    const repo = await repositoryWith(prompts('base'))
    repo.environment.PATH += `:${repo.home}/global/bin`
    await repo.run(
      link('~/global/lib/node_modules', '../../../../app', '~/global/bin', '../lib/node_modules'),
    )
    const base = await repo.commit()
    repo.write(prompts('today'))
    expect(await repo.run('say')).toBe('today')
    expect(await (await repo.copyOf(base, { command: 'say' })).run('say')).toBe('base')
  })

  it('needs setup for a package that npm copied from the repository', async () => {
    const manifest = { dependencies: { '@app/prompts': 'file:packages/prompts' } }
    const { repo, base } = await installed(manifest, 'echo install-links=true > .npmrc; npm install')
    await expect(repo.copyOf(base)).rejects.toThrow(/the package @app\/prompts .* "setup: npm ci"/)

    const copy = await repo.copyOf(base, { setup: '' })
    await expect(copy.verify()).rejects.toThrow('@app/prompts')
    await copy.run('mkdir -p node_modules/@app; cp -R packages/prompts node_modules/@app')
    await copy.verify()
    expect(await copy.run(PRINT)).toBe('base')
  })
})
