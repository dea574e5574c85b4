// Each of these would compare today's code with itself if the base's copy led back to the working tree.
import { execSync } from 'node:child_process'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import {
  AGAINST_HEAD,
  ALLOWED,
  asking,
  commandSuite,
  commitBase,
  lightProgram,
  repositoryOf,
} from '../support/programs.js'

const PYTHON = process.env.TEST_PYTHON
const IGNORED = { '.gitignore': 'node_modules\nbuilt\n.venv\n*.egg-info\n__pycache__\ndualgrade-results' }
const OFFLINE = {
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  PIP_NO_INDEX: '1',
  // pip reads this variable the other way round: 0 turns isolation off.
  PIP_NO_BUILD_ISOLATION: '0',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
}

const shell = (world, command) =>
  execSync(command, {
    cwd: world.workspace,
    env: { ...OFFLINE, HOME: world.home, PATH: process.env.PATH },
    stdio: 'pipe',
  })
    .toString()
    .trim()

function expectRed({ code, results }) {
  expect([code, results.note_kinds.filter((kind) => kind !== 'borrowed-inputs')]).toEqual([1, []])
  expect(results.comparison).toMatchObject({ delta: -1.5, regressed: true, changed: ['prompt'] })
}

describe.skipIf(process.platform === 'win32')("the base runs the base's code", { timeout: 240_000 }, () => {
  it('after a build step, from a shallow checkout that lacks the base', async () => {
    const build = 'mkdir -p built && cp app.mjs built/'
    const world = await repositoryOf({
      ...IGNORED,
      ...commandSuite(
        'node built/app.mjs',
        5,
        `setup: ${build} && echo once >> "$DUALGRADE_HEAD/../setups"\nrepeats: 2`,
      ),
      'app.mjs': lightProgram(asking('Carefully')),
    })
    world.write({ 'app.mjs': lightProgram(asking('Carelessly')) })
    world.commit()
    shell(world, 'mv .git ../origin.git && git clone -q --depth 1 "file://$HOME/origin.git" ../shallow')
    shell(world, `mv ../shallow/.git . && ${build}`)
    expectRed(await world.action(ALLOWED, { env: { HOME: world.home } }))
    expect([world.read('../setups'), shell(world, 'git status --short')]).toEqual(['once\n', ''])
  })

  it('in an npm workspace, also after npm ci', async () => {
    const library = (manner) => ({ 'packages/words/index.js': `exports.manner = '${manner}'` })
    const world = await repositoryOf({
      ...IGNORED,
      ...commandSuite('node app.mjs'),
      ...library('Carefully'),
      'package.json': { name: 'app', workspaces: ['packages/*'] },
      'packages/words/package.json': { name: 'words', version: '1.0.0' },
      'app.mjs': lightProgram(`import { manner } from 'words'\nconsole.log(await ask(manner + input.task))`),
    })
    shell(world, 'npm install')
    commitBase(world)
    world.write(library('Carelessly'))
    expectRed(await world.action({ ...ALLOWED, setup: 'npm ci' }, { env: { ...OFFLINE, HOME: world.home } }))
    expect(shell(world, `node -p "require('words').manner"`)).toBe('Carelessly')
    expectRed(await world.cli(AGAINST_HEAD))
  })

  it.skipIf(!PYTHON).each([
    ['inside', '.venv'],
    ['outside', '../venv'],
  ])('with an editable install %s the repository, also after pip install -e', async (where, venv) => {
    const module = (manner) => ({
      'src/shop/__init__.py': `import json, os, sys, urllib.request as http
messages = [{"role": "user", "content": "${manner} " + json.load(sys.stdin)["task"]}]
body = json.dumps({"model": "claude-haiku-5-5", "max_tokens": 99, "messages": messages}).encode()
request = http.Request(os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages", body, {"x-api-key": os.environ["ANTHROPIC_API_KEY"]})
print(json.load(http.urlopen(request))["content"][-1]["text"])`,
    })
    const world = await repositoryOf({
      ...IGNORED,
      ...commandSuite('python -c "import shop"'),
      ...module('Carefully'),
      'pyproject.toml': '[project]\nname = "shop"\nversion = "1.0"\n',
    })
    shell(
      world,
      `${PYTHON} -m venv --without-pip --system-site-packages ${venv} && ${venv}/bin/python -m pip install -e .`,
    )
    world.write(module('Carelessly'))
    const bin = path.resolve(world.workspace, venv, 'bin')
    const env = { ...OFFLINE, HOME: world.home, PATH: `${bin}:${process.env.PATH}` }
    const setup = 'python -m pip install -e .'
    expectRed(
      await (where === 'inside'
        ? world.action({ ...ALLOWED, setup }, { env })
        : world.cli(AGAINST_HEAD, { env })),
    )
    const origin = shell(
      world,
      `${venv}/bin/python -c "import importlib.util as u; print(u.find_spec('shop').origin)"`,
    )
    expect(origin).toBe(path.join(world.workspace, 'src/shop/__init__.py'))
  })
})
