import { describe, expect, it } from 'vitest'
import { isWindows, repositoryWith, snapshot } from './repository.js'

const PYTHON = process.env.TEST_PYTHON
const PRINT = 'python -B -c "import shop; shop.main()"'
const code = (text) => `def main():\n    print("${text}")\n`

/** setuptools makes a path list for code in `src`, and an import hook for code in `lib`. */
async function project(source = 'src') {
  const mapping = source === 'src' ? '"" = "src"' : 'shop = "lib"'
  const module = source === 'src' ? 'src/shop/__init__.py' : 'lib/__init__.py'
  const repo = await repositoryWith({
    '.gitignore': '.venv\nbuild\n*.egg-info\n__pycache__',
    'pyproject.toml': `[project]\nname = "my-shop"\nversion = "1.0"\nscripts = { shop = "shop:main" }
[tool.setuptools]\npackages = ["shop"]\npackage-dir = { ${mapping} }\n`,
    [module]: code('base'),
  })
  const base = await repo.commit()
  await repo.commit({ [module]: code('today') })
  const onPath = (folder) => (repo.environment.PATH = `${folder}:${repo.environment.PATH}`)
  const addPip = (prefix) => {
    repo.write(
      { 'bin/pip': `#!${prefix}/bin/python\nfrom pip._internal.cli.main import main\nexit(main())` },
      prefix,
    )
    return repo.run(`chmod +x ${prefix}/bin/pip`)
  }

  async function venv(prefix) {
    await repo.run(`${PYTHON} -m venv --without-pip --system-site-packages ${prefix}`)
    await addPip(prefix)
    return (await repo.run(`echo ${prefix}/lib/python*/site-packages`)).trim()
  }

  /** A Python that is no venv, as actions/setup-python installs: its own executable and site-packages. */
  async function plainPython(prefix) {
    const [from, version] = (
      await repo.run(
        `${PYTHON} -c "import sys; print(sys.base_prefix); print('python%d.%d' % sys.version_info[:2])"`,
      )
    ).split('\n')
    const library = `${prefix}/lib/${version}`
    await repo.run(`mkdir -p ${prefix}/bin ${library} && cp -L ${PYTHON} ${prefix}/bin/python
      ln -s ${from}/lib/lib* ${prefix}/lib; ln -s ${from}/lib/${version}/* ${library}
      rm ${library}/site-packages; mkdir ${library}/site-packages
      ln -s ${from}/lib/${version}/site-packages/* ${library}/site-packages`)
    await addPip(prefix)
    onPath(`${prefix}/bin`)
  }

  return { repo, base, venv, plainPython, onPath }
}

describe.skipIf(isWindows || !PYTHON)("Python in the base's copy", () => {
  it("redirects a venv in the repository, and leaves today's alone through pip install -e", async () => {
    const { repo, base, venv } = await project()
    await venv(`${repo.root}/.venv`)
    await repo.run('.venv/bin/pip install -e .')
    const before = snapshot(repo.root)
    const copy = await repo.copyOf(base, { hasSetup: true })

    const command = `.venv/bin/shop; . .venv/bin/activate; ${PRINT}`
    expect(await copy.run(command)).toBe('base\nbase')
    await copy.run('.venv/bin/pip install -e .')
    await copy.verify()
    expect(await copy.run(command)).toBe('base\nbase')
    expect(snapshot(repo.root)).toEqual(before)
    expect(await repo.run(command)).toBe('today\ntoday')
  })

  it('redirects an import hook in a venv outside the repository, however the venv is named', async () => {
    const { repo, base, venv, onPath } = await project('lib')
    const prefix = `${repo.home}/env`
    const site = await venv(prefix)
    await repo.run('~/env/bin/pip install -e .')
    expect(await repo.run(`~/env/bin/shop; ls ${site}`)).toMatch(/^today.*_finder\.py/s)

    const commands = [`${prefix}/bin/shop`, `~/env/bin/${PRINT}`, '. ../env/bin/activate; shop']
    for (const command of commands)
      expect(await (await repo.copyOf(base, { commands: [command] })).run(command)).toBe('base')

    onPath(`${prefix}/bin`)
    repo.environment.VIRTUAL_ENV = prefix
    const copy = await repo.copyOf(base, { hasSetup: true })
    expect(await copy.run(`shop; $VIRTUAL_ENV/bin/${PRINT}`)).toBe('base\nbase')

    repo.write({ '../install.sh': `${prefix}/bin/pip install -e .` })
    await expect(copy.run(`sh ${repo.home}/install.sh`)).rejects.toThrow(
      `would import today's code from ${repo.root}/lib`,
    )
    expect(await repo.run('shop')).toBe('today')
    await copy.run(`PYTHONPATH= sh ${repo.home}/install.sh`)
    await expect(copy.verify()).rejects.toThrow(`"setup" installed the base's code into today's Python`)
  })

  it("redirects a Python that is no venv, and leaves today's alone through pip install -e", async () => {
    const { repo, base, plainPython } = await project('lib')
    const prefix = `${repo.home}/python`
    await plainPython(prefix)
    await repo.run('pip install -e .')
    const before = [snapshot(prefix), snapshot(repo.root)]
    const copy = await repo.copyOf(base, { hasSetup: true })

    const command = `shop; ${PRINT}; ${prefix}/bin/${PRINT}`
    expect(await copy.run(command)).toBe('base\nbase\nbase')
    await copy.run('pip install -e .')
    await copy.verify()
    expect(await copy.run(command)).toBe('base\nbase\nbase')
    expect([snapshot(prefix), snapshot(repo.root)]).toEqual(before)
    expect(await repo.run(command)).toBe('today\ntoday\ntoday')
  })

  it('redirects an egg-link, with its relative path and its metadata', async () => {
    const { repo, base, venv, onPath } = await project()
    const site = await venv(`${repo.home}/env`)
    onPath(`${repo.home}/env/bin`)
    repo.write(
      { 'my-shop.egg-link': `${repo.root}/src\n../`, 'easy-install.pth': '../../../../app/src\n' },
      site,
    )
    repo.write({ 'src/my_shop.egg-info/PKG-INFO': 'Metadata-Version: 2.1\nName: my-shop\nVersion: 1.0\n' })
    const command = `${PRINT}; python -c "from importlib.metadata import version; print(version('my-shop'))"`
    expect(await repo.run(command)).toBe('today\n1.0')
    const copy = await repo.copyOf(base)
    expect(await copy.run(command)).toBe('base\n1.0')

    await copy.run(
      'echo $DUALGRADE_HEAD/src > $(echo $(dirname $(command -v python))/../lib/*/site-packages)/a.pth',
    )
    await expect(copy.verify()).rejects.toThrow("a.pth in site-packages leads to today's code")
  })

  it('names uv for a package that uv installed', async () => {
    const { repo, base, venv, onPath } = await project('lib')
    await venv(`${repo.home}/env`)
    onPath(`${repo.home}/env/bin`)
    await repo.run('pip install . && echo uv | tee ~/env/lib/*/site-packages/my_shop*.dist-info/INSTALLER')
    await expect(repo.copyOf(base)).rejects.toThrow('"setup: uv pip install ."')
    repo.write({ 'uv.lock': '' })
    await expect(repo.copyOf(base)).rejects.toThrow('"setup: uv sync --no-editable"')
  })

  it.each(['a venv', 'no venv'])('needs setup after a plain pip install into %s', async (kind) => {
    const { repo, base, venv, plainPython, onPath } = await project('lib')
    const prefix = `${repo.home}/env`
    await (kind === 'a venv' ? venv : plainPython)(prefix)
    onPath(`${prefix}/bin`)
    await repo.run('pip install .')
    const refusal = /^The base could not be graded: the package my-shop .* "setup: pip install \."/
    await expect(repo.copyOf(base)).rejects.toThrow(refusal)

    const copy = await repo.copyOf(base, { hasSetup: true })
    await expect(copy.verify()).rejects.toThrow(refusal)
    await copy.run(kind === 'a venv' ? 'pip install .' : 'pip install -e .')
    await copy.verify()
    expect(await copy.run('shop')).toBe('base')
    expect(await repo.run('shop')).toBe('today')
  })
})
