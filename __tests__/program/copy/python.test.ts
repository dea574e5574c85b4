import { execFileSync } from 'node:child_process'
import { chmodSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { isWindows, repositoryWith, snapshot } from './repository.js'

const PYTHON = process.env.TEST_PYTHON
const ABOUT = "import sys; print(sys.base_prefix); print('python%d.%d' % sys.version_info[:2])"
const [BASE_PREFIX, VERSION] = PYTHON ? execFileSync(PYTHON, ['-c', ABOUT]).toString().split(/\r?\n/) : []
const PRINT = 'python -B -c "import shop; shop.main()"'
const code = (text) => `def main():\n    print("${text}")\n`

// setuptools takes seconds to build even this package. pip gets this backend instead.
const BACKEND = `import os, zipfile
def build_editable(folder, *_):
    with zipfile.ZipFile(folder + "/my_shop-1.0-py3-none-any.whl", "w") as wheel:
        add = lambda name, text: wheel.writestr("my_shop-1.0.dist-info/" + name, text)
        add("METADATA", "Metadata-Version: 2.1\\nName: my-shop\\nVersion: 1.0\\n")
        add("WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        add("entry_points.txt", "[console_scripts]\\nshop = shop:main\\n")
        add("RECORD", "")
        wheel.writestr("__editable__.my_shop-1.0.pth", os.path.abspath("src"))
    return os.path.basename(wheel.filename)
`
const QUICK_BUILD = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
// For a package that is not in a folder of its name, setuptools makes an import hook.
const HOOK_BUILD = '[tool.setuptools]\npackages = ["shop"]\npackage-dir = { shop = "lib" }\n'

/** What an editable install puts in site-packages: a path list, or an import hook. */
const pathList = (root) => ({ '__editable__.my_shop-1.0.pth': `${root}/src` })
const importHook = (root) => ({
  '__editable__.my_shop-1.0.pth': 'import __editable___my_shop_1_0_finder',
  '__editable___my_shop_1_0_finder.py': `import sys
from importlib.util import spec_from_file_location
MAPPING = {'shop': '${root}/src/shop'}
class Finder:
    def find_spec(name, *_):
        return spec_from_file_location(name, MAPPING[name] + '/__init__.py') if name in MAPPING else None
sys.meta_path.append(Finder)
`,
})

async function project(build = QUICK_BUILD) {
  const module = build === HOOK_BUILD ? 'lib/__init__.py' : 'src/shop/__init__.py'
  const repo = await repositoryWith({
    '.gitignore': '.venv\nbuild\n*.egg-info\n__pycache__',
    'pyproject.toml': `[project]\nname = "my-shop"\nversion = "1.0"\nscripts = { shop = "shop:main" }\n${build}`,
    'backend.py': BACKEND,
    [module]: code('base'),
  })
  const base = await repo.commit()
  repo.write({ [module]: code('today') })
  const onPath = (folder) => (repo.environment.PATH = `${folder}:${repo.environment.PATH}`)
  const siteOf = (prefix) => `${prefix}/lib/${VERSION}/site-packages`
  const addPip = (prefix) => {
    repo.write(
      { 'bin/pip': `#!${prefix}/bin/python\nfrom pip._internal.cli.main import main\nexit(main())` },
      prefix,
    )
    chmodSync(`${prefix}/bin/pip`, 0o755)
  }

  async function venv(prefix) {
    await repo.run(`${PYTHON} -m venv --without-pip --system-site-packages ${prefix}`)
    addPip(prefix)
    return siteOf(prefix)
  }

  /** Writes what pip would for the code in `root`. Without `editable`, the files of such an install, the code is copied. */
  function install(prefix, editable, root = repo.root) {
    const files = {
      ...(editable ?? { 'shop/__init__.py': readFileSync(`${root}/${module}`, 'utf8') }),
      '../../../bin/shop': `#!${prefix}/bin/python\nfrom shop import main\nmain()\n`,
      'my_shop-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: my-shop\nVersion: 1.0\n',
      'my_shop-1.0.dist-info/INSTALLER': 'pip\n',
      'my_shop-1.0.dist-info/direct_url.json': {
        url: `file://${root}`,
        dir_info: { editable: !!editable },
      },
    }
    const record = [...Object.keys(files), 'my_shop-1.0.dist-info/RECORD']
      .map((file) => `${file},,\n`)
      .join('')
    repo.write({ ...files, 'my_shop-1.0.dist-info/RECORD': record }, siteOf(prefix))
    chmodSync(`${prefix}/bin/shop`, 0o755)
  }

  /** A Python that is no venv, as actions/setup-python installs: its own executable and site-packages. */
  async function plainPython(prefix) {
    const library = `${prefix}/lib/${VERSION}`
    await repo.run(`mkdir -p ${prefix}/bin ${library} && cp -L ${PYTHON} ${prefix}/bin/python
      ln -s ${BASE_PREFIX}/lib/lib* ${prefix}/lib; ln -s ${BASE_PREFIX}/lib/${VERSION}/* ${library}
      rm ${library}/site-packages; mkdir ${library}/site-packages
      ln -s ${BASE_PREFIX}/lib/${VERSION}/site-packages/* ${library}/site-packages`)
    addPip(prefix)
    onPath(`${prefix}/bin`)
  }

  return { repo, base, venv, plainPython, onPath, install }
}

describe.skipIf(isWindows || !PYTHON)("Python in the base's copy", () => {
  it("redirects a venv in the repository, and leaves today's alone through pip install -e", async () => {
    const { repo, base, venv, install } = await project()
    await venv(`${repo.root}/.venv`)
    install(`${repo.root}/.venv`, pathList(repo.root))
    const before = snapshot(repo.root)
    const copy = await repo.copyOf(base, { setup: '' })

    const command = `.venv/bin/shop; . .venv/bin/activate; ${PRINT}`
    expect(await copy.run(command)).toBe('base\nbase')
    await copy.run('.venv/bin/pip install -e .')
    await copy.verify()
    expect(await copy.run(command)).toBe('base\nbase')
    expect(snapshot(repo.root)).toEqual(before)
    expect(await repo.run(command)).toBe('today\ntoday')
  })

  it('redirects an import hook in a venv outside the repository, however the venv is named', async () => {
    const { repo, base, venv, onPath, install } = await project(HOOK_BUILD)
    const prefix = `${repo.home}/env`
    const site = await venv(prefix)
    const build = `import setuptools.build_meta as b, zipfile; zipfile.ZipFile(b.build_editable('.')).extractall('${site}')`
    await repo.run(`~/env/bin/python -c "${build}"`)
    install(prefix, {})
    expect(await repo.run(`~/env/bin/shop; ls ${site}`)).toMatch(/^today.*_finder\.py/s)

    const commands = [`${prefix}/bin/shop`, `~/env/bin/${PRINT}`, '. ../env/bin/activate; shop']
    for (const command of commands)
      expect(await (await repo.copyOf(base, { command })).run(command)).toBe('base')

    onPath(`${prefix}/bin`)
    repo.environment.VIRTUAL_ENV = prefix
    const copy = await repo.copyOf(base, { setup: '' })
    expect(await copy.run(`shop; $VIRTUAL_ENV/bin/${PRINT}`)).toBe('base\nbase')

    const pointHere = `import os; open('${site}/a.pth', 'w').write(os.getcwd())`
    repo.write({ '../install.sh': `${prefix}/bin/python -c "${pointHere}"` })
    await expect(copy.run(`sh ${repo.home}/install.sh`)).rejects.toThrow(
      `would import today's code from ${repo.root}/lib`,
    )
    expect(await repo.run('shop')).toBe('today')
    await copy.run(`PYTHONPATH= sh ${repo.home}/install.sh`)
    await expect(copy.verify()).rejects.toThrow(`"setup" installed the base's code into today's Python`)
  })

  it("redirects a Python that is no venv, and leaves today's alone through pip install -e", async () => {
    const { repo, base, plainPython, install } = await project()
    const prefix = `${repo.home}/python`
    await plainPython(prefix)
    install(prefix, importHook(repo.root))
    const before = [snapshot(prefix), snapshot(repo.root)]
    const copy = await repo.copyOf(base, { setup: '' })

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

  it.each(['a venv', 'no venv'])('needs setup after a plain pip install into %s', async (kind) => {
    const { repo, base, venv, plainPython, onPath, install } = await project()
    const prefix = `${repo.home}/env`
    await (kind === 'a venv' ? venv : plainPython)(prefix)
    onPath(`${prefix}/bin`)
    install(prefix)
    const refusal = /^The base could not be graded: the package my-shop .* "setup: pip install \."/
    await expect(repo.copyOf(base)).rejects.toThrow(refusal)

    const copy = await repo.copyOf(base, { setup: '' })
    await expect(copy.verify()).rejects.toThrow(refusal)
    // pip would take anything that is left of today's for an installed package.
    const left = `import importlib.metadata as m, importlib.util as u; print(u.find_spec('shop'), list(m.distributions(name='my-shop')))`
    expect(await copy.run(`python -c "${left}"`)).toBe('None []')
    const own = await copy.run('dirname $(dirname $(command -v python))')
    install(own, kind === 'a venv' ? undefined : pathList(copy.root), copy.root)
    await copy.verify()
    expect(await copy.run('shop')).toBe('base')
    expect(await repo.run('shop')).toBe('today')
  })
})
