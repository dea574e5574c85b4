import { describe, expect, it } from 'vitest'
import { isWindows, repositoryWith, snapshot } from './repository.js'

const PYTHON = process.env.TEST_PYTHON
const PRINT = 'python -B -c "import shop; shop.main()"'
const code = (text) => `def main():\n    print("${text}")\n`

// setuptools takes seconds to build even this package. One test uses it, and the others these files of its kind.
const BACKEND = `import os, zipfile
def wheel(folder, files):
    files = {**files, **{"my_shop-1.0.dist-info/" + name: text for name, text in {
        "METADATA": "Metadata-Version: 2.1\\nName: my-shop\\nVersion: 1.0\\n",
        "WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
        "entry_points.txt": "[console_scripts]\\nshop = shop:main\\n",
        "RECORD": ""}.items()}}
    with zipfile.ZipFile(folder + "/my_shop-1.0-py3-none-any.whl", "w") as archive:
        for name, text in files.items(): archive.writestr(name, text)
    return "my_shop-1.0-py3-none-any.whl"
def build_wheel(folder, *_): return wheel(folder, {"shop/__init__.py": open("src/shop/__init__.py").read()})
def build_editable(folder, *_): return wheel(folder, {"__editable__.my_shop-1.0.pth": os.path.abspath("src")})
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
  await repo.commit({ [module]: code('today') })
  const onPath = (folder) => (repo.environment.PATH = `${folder}:${repo.environment.PATH}`)
  const siteOf = (prefix) => repo.run(`ls -d ${prefix}/lib/python3.*/site-packages | tail -n 1`)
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
    return siteOf(prefix)
  }

  /** Writes what pip would for today's code. Without `editable`, the files of such an install, the code is copied. */
  async function install(prefix, editable) {
    const files = {
      ...(editable ?? { 'shop/__init__.py': code('today') }),
      '../../../bin/shop': `#!${prefix}/bin/python\nfrom shop import main\nmain()\n`,
      'my_shop-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: my-shop\nVersion: 1.0\n',
      'my_shop-1.0.dist-info/INSTALLER': 'pip\n',
      'my_shop-1.0.dist-info/direct_url.json': {
        url: `file://${repo.root}`,
        dir_info: { editable: !!editable },
      },
    }
    const record = [...Object.keys(files), 'my_shop-1.0.dist-info/RECORD']
      .map((file) => `${file},,\n`)
      .join('')
    repo.write({ ...files, 'my_shop-1.0.dist-info/RECORD': record }, await siteOf(prefix))
    await repo.run(`chmod +x ${prefix}/bin/shop`)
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

  return { repo, base, venv, plainPython, onPath, install }
}

describe.skipIf(isWindows || !PYTHON)("Python in the base's copy", () => {
  it("redirects a venv in the repository, and leaves today's alone through pip install -e", async () => {
    const { repo, base, venv, install } = await project()
    await venv(`${repo.root}/.venv`)
    await install(`${repo.root}/.venv`, pathList(repo.root))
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
    const { repo, base, venv, onPath } = await project(HOOK_BUILD)
    const prefix = `${repo.home}/env`
    const site = await venv(prefix)
    await repo.run('~/env/bin/pip install -e .')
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
    await install(prefix, importHook(repo.root))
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
    await install(prefix)
    const refusal = /^The base could not be graded: the package my-shop .* "setup: pip install \."/
    await expect(repo.copyOf(base)).rejects.toThrow(refusal)

    const copy = await repo.copyOf(base, { setup: '' })
    await expect(copy.verify()).rejects.toThrow(refusal)
    await copy.run(kind === 'a venv' ? 'pip install .' : 'pip install -e .')
    await copy.verify()
    expect(await copy.run('shop')).toBe('base')
    expect(await repo.run('shop')).toBe('today')
  })
})
