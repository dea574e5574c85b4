// The workflow that `init` writes.
import { existsSync } from 'node:fs'
import path from 'node:path'
import { isInside, relativeTo } from '../input/files.js'
import { ancestorsOf } from '../program/copy/paths.js'

// The first file that a project has decides. Each Python tool is told to make `.venv`, which the base gets a copy of.
const PYTHON_INSTALLERS: Record<string, string> = {
  'uv.lock': 'pipx run uv sync --locked',
  'poetry.lock': 'POETRY_VIRTUALENVS_IN_PROJECT=1 pipx run poetry install',
  'pdm.lock': 'pipx run pdm sync',
  'Pipfile.lock': 'PIPENV_VENV_IN_PROJECT=1 pipx run pipenv sync',
  'requirements.txt': 'pip install -r requirements.txt',
  'pyproject.toml': 'pip install -e .',
  'setup.py': 'pip install -e .',
}

const NODE_INSTALLERS: Record<string, string> = {
  'package-lock.json': 'npm ci',
  'pnpm-lock.yaml': 'npx pnpm install --frozen-lockfile',
  'yarn.lock': 'npm install --global --force corepack && yarn install --frozen-lockfile',
  'bun.lock': 'npx bun install --frozen-lockfile',
  'package.json': 'npm install',
}

const PYTHON = { name: 'python', version: '3.13', versionFiles: ['.python-version'] }
const NODE = { name: 'node', version: '24', versionFiles: ['.nvmrc', '.node-version'] }

export const INSTALL_HERE = "# Install your program's dependencies, and build it, here."

/** The lines of YAML that set up a function's language and dependencies. `file` and `root` are absolute. */
export function installSteps(file: string, isPython: boolean, root: string): string[] {
  const { name, version, versionFiles } = isPython ? PYTHON : NODE
  const installers = isPython ? PYTHON_INSTALLERS : NODE_INSTALLERS
  const folders = ancestorsOf(file).filter((folder) => isInside(root, folder))
  const nearest = (names: string[]): string | undefined =>
    folders.flatMap((folder) => names.map((own) => path.join(folder, own))).find(existsSync)
  const inRepository = (own: string): string => JSON.stringify(relativeTo(root, own))

  const versionFile = nearest(versionFiles)
  const input = versionFile ? `version-file: ${inRepository(versionFile)}` : `version: "${version}"`
  const setup = [`- uses: actions/setup-${name}@v6`, '  with:', `    ${name}-${input}`]
  // A workspace has one lock file, above the manifests of its packages.
  const manifests = Object.keys(installers)
  const found = nearest(manifests.filter((own) => own.includes('lock'))) ?? nearest(manifests)
  if (!found) return [...setup, INSTALL_HERE]
  const folder = path.dirname(found)
  const where = folder === root ? [] : [`  working-directory: ${inRepository(folder)}`]
  return [...setup, `- run: ${installers[path.basename(found)]}`, ...where]
}

interface Workflow {
  job: string
  defaultBranch: string
  /** For a program, the steps that install it. */
  install: string[]
  action: string
  /** Beside those that every suite gets. */
  inputs: object
  maxCost: number
}

export function starterWorkflow({ job, defaultBranch, install, action, inputs, maxCost }: Workflow): string {
  const given = Object.entries(inputs).map(([name, value]) => `          ${name}: ${JSON.stringify(value)}\n`)
  return `name: Dualgrade

on:
  pull_request:
  merge_group:
  # A run on the default branch fills the cache that pull requests start from.
  push:
    branches: [${JSON.stringify(defaultBranch)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  ${job}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${install.map((line) => `      ${line}\n`).join('')}      - uses: ${action}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
${given.join('')}          min-score: 8
          max-regression: 0.5
          max-broken: 0
          allow-accept: true
          max-cost: ${maxCost} # dollars; keep it above the worst case that "dualgrade run --dry-run" gives
`
}
