// The workflow steps that set up a function's language and install its dependencies.
import { existsSync } from 'node:fs'
import path from 'node:path'
import { isInside, relativeTo } from '../input/files.js'
import { ancestorsOf } from '../program/copy/paths.js'

interface Language {
  action: string
  /** The action's input for the version. With `-file` at its end, it takes one of `versionFiles`. */
  input: string
  version: string
  versionFiles: string[]
  /** The first file that a project has decides. Each Python tool is told to make `.venv`, which the base gets a copy of. */
  installers: Record<string, string>
}

const PYTHON: Language = {
  action: 'actions/setup-python@v6',
  input: 'python-version',
  version: '3.13',
  versionFiles: ['.python-version'],
  installers: {
    'uv.lock': 'pipx run uv sync --locked',
    'poetry.lock': 'POETRY_VIRTUALENVS_IN_PROJECT=1 pipx run poetry install',
    'pdm.lock': 'pipx run pdm sync',
    'Pipfile.lock': 'PIPENV_VENV_IN_PROJECT=1 pipx run pipenv sync',
    'requirements.txt': 'pip install -r requirements.txt',
    'pyproject.toml': 'pip install -e .',
    'setup.py': 'pip install -e .',
  },
}

const NODE: Language = {
  action: 'actions/setup-node@v6',
  input: 'node-version',
  version: '24',
  versionFiles: ['.nvmrc', '.node-version'],
  installers: {
    'package-lock.json': 'npm ci',
    'pnpm-lock.yaml': 'npx pnpm install --frozen-lockfile',
    'yarn.lock': 'npm install --global --force corepack && yarn install --frozen-lockfile',
    'bun.lock': 'npx bun install --frozen-lockfile',
    'package.json': 'npm install',
  },
}

export const INSTALL_HERE = "# Install your program's dependencies, and build it, here."

/** Lines of YAML. `file` is the function's, and `root` is the repository's. Both are absolute. */
export function installSteps(file: string, isPython: boolean, root: string): string[] {
  const { action, input, version, versionFiles, installers } = isPython ? PYTHON : NODE
  const folders = ancestorsOf(file).filter((folder) => isInside(root, folder))
  const nearest = (names: string[]): string | undefined =>
    folders.flatMap((folder) => names.map((name) => path.join(folder, name))).find(existsSync)
  const inRepository = (own: string): string => JSON.stringify(relativeTo(root, own))

  const versionFile = nearest(versionFiles)
  const setup = [
    `- uses: ${action}`,
    '  with:',
    versionFile ? `    ${input}-file: ${inRepository(versionFile)}` : `    ${input}: "${version}"`,
  ]
  // A workspace has one lock file, above the manifests of its packages.
  const names = Object.keys(installers)
  const found = nearest(names.filter((name) => name.includes('lock'))) ?? nearest(names)
  if (!found) return [...setup, INSTALL_HERE]
  const folder = path.dirname(found)
  const where = folder === root ? [] : [`  working-directory: ${inRepository(folder)}`]
  return [...setup, `- run: ${installers[path.basename(found)]}`, ...where]
}
