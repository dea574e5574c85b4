import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { isInside } from '../../input/files.js'
import { BaseCopyError } from './error.js'
import { isNewFolder, leadsToToday, notReinstalled } from './installed.js'
import { namesIn, realPath, type PathMap } from './paths.js'
import type { BasePython } from './python-places.js'
import type { Python } from './python-search.js'
import { installedNames, pointersIn, pointerToToday, redirectSite, stalePackages } from './site-packages.js'
import { runTool, type ToolOptions } from './tool.js'
import { copyTree, startOfFile, redirectScripts, rewrite } from './tree.js'

const PIP_LAUNCHER = '#!/bin/sh\nexec "$(dirname "$0")/python" -m pip "$@"\n'
const LAUNCHER = /^#!(?:\/bin\/sh\n'''exec')? ?["']?(\/[^\n"']*\/python[\d.]*)/

const siteOf = ({ today, prefix }: BasePython): string =>
  path.join(
    prefix,
    'lib',
    namesIn(path.join(prefix, 'lib')).find((name) => name.includes(today.version)) ?? '',
    'site-packages',
  )

/** Makes the venvs. Gives the check to run after `setup`. */
export async function makePythons(
  pythons: BasePython[],
  paths: PathMap,
  options: ToolOptions,
): Promise<() => void> {
  const todaysSites = [...new Set(pythons.flatMap(({ today }) => today.sites))]
  const stale = todaysSites.flatMap((site) => stalePackages(site, paths))
  const needed = stale.filter(({ source }) => !isNewFolder(source, paths))
  const omit = stale.flatMap(({ files }) => files)
  const linkedSites: string[] = []
  for (const python of pythons) {
    if (python.isCopy) await copyVenv(python, omit, paths, options)
    else await createVenv(python, options)
    linkedSites.push(...(await linkSharedSites(python, omit, paths, options)))
  }
  // Last, or the copied venvs' links to their interpreters would be redirected too.
  for (const python of pythons) if (!python.isCopy) redirectPrograms(python, paths)

  return () => {
    refuseChangeToToday(todaysSites, paths)
    const sites = pythons.map(siteOf)
    const installed = [...sites, ...linkedSites].flatMap(installedNames)
    const missing = needed.find(({ name }) => !installed.includes(name))
    if (missing) throw notReinstalled(missing.name, installCommand(missing.files, paths))
    const leak = sites.map((site) => pointerToToday(site, paths)).find(Boolean)
    if (leak) throw leadsToToday(leak.endsWith('.json') ? path.dirname(leak) : leak)
  }
}

/** A package records what installed it. A venv that uv made has no pip. */
function installCommand(files: string[], { today }: PathMap): string {
  const records = files.flatMap((file) => (file.endsWith('.dist-info') ? [path.join(file, 'INSTALLER')] : []))
  if (!records.some((file) => existsSync(file) && readFileSync(file, 'utf8').trim() === 'uv'))
    return 'pip install .'
  return existsSync(path.join(today, 'uv.lock')) ? 'uv sync --no-editable' : 'uv pip install .'
}

async function copyVenv(
  python: BasePython,
  omit: string[],
  paths: PathMap,
  { signal }: ToolOptions,
): Promise<void> {
  const { today, prefix } = python
  rmSync(prefix, { recursive: true, force: true })
  await copyTree(today.prefix, prefix, { paths, signal, omit })
  redirectScripts(path.join(prefix, 'bin'), paths)
  rewrite(path.join(prefix, 'pyvenv.cfg'), (text) =>
    text.replace(/^(include-system-site-packages\s*=).*/im, '$1 false'),
  )
  for (const site of today.sites.filter((folder) => isInside(realPath(today.prefix), folder)))
    redirectSite(site, paths.redirect(site), paths)
}

async function createVenv({ today, prefix }: BasePython, options: ToolOptions): Promise<void> {
  await runTool(today.executable, ['-I', '-B', '-m', 'venv', '--without-pip', prefix], options)
  // Today's pip may have a launcher of a kind that the loop below does not know.
  for (const name of ['pip', 'pip3', `pip${today.version}`])
    writeFileSync(path.join(prefix, 'bin', name), PIP_LAUNCHER, { mode: 0o755 })
  for (const folder of new Set(today.scripts)) {
    for (const name of namesIn(folder)) {
      const interpreter = LAUNCHER.exec(startOfFile(path.join(folder, name)))?.[1]
      const launcher = path.join(prefix, 'bin', name)
      if (!interpreter || realPath(interpreter) !== realPath(today.executable) || existsSync(launcher))
        continue
      const text = readFileSync(path.join(folder, name), 'utf8')
      writeFileSync(
        launcher,
        text.replace(interpreter, () => path.join(prefix, 'bin/python')),
        { mode: 0o755 },
      )
    }
  }
}

/** The links lie outside the venv, where pip imports from them but never uninstalls. */
async function linkSharedSites(
  python: BasePython,
  omit: string[],
  paths: PathMap,
  { signal }: ToolOptions,
): Promise<string[]> {
  const { today, isCopy } = python
  const shared = today.sites.filter((site) => !isCopy || !isInside(realPath(today.prefix), site))
  const folders: string[] = []
  for (const site of shared) {
    const folder = mkdtempSync(path.join(paths.scratch, 'packages-'))
    // pip's record of an origin lies in a linked folder, which must not be written to.
    const origins = pointersIn(site).filter((file) => file.endsWith('.json'))
    await copyTree(site, folder, { paths, signal, omit: [...omit, ...origins], link: true })
    redirectSite(site, folder, paths)
    folders.push(folder)
  }
  const lines = folders.map((folder) => `import site; site.addsitedir(${JSON.stringify(folder)})\n`)
  // Python reads these files in order of name, so what `setup` installs comes first.
  if (lines.length > 0) writeFileSync(path.join(siteOf(python), 'zz-dualgrade.pth'), lines.join(''))
  return folders
}

/** A folder such as /usr/bin holds other programs too, so only Python's own are redirected. */
function redirectPrograms({ today, prefix }: BasePython, paths: PathMap): void {
  for (const folder of programFolders(today)) {
    for (const name of namesIn(path.join(prefix, 'bin')))
      if (existsSync(path.join(folder, name)))
        paths.add(path.join(folder, name), path.join(prefix, 'bin', name))
  }
}

export function programFolders({ foundAt, scripts }: Python): string[] {
  return [...foundAt.map((file) => path.dirname(file)), ...scripts]
}

/** `setup` can still reach today's Python by a path that is written in a script. */
function refuseChangeToToday(sites: string[], paths: PathMap): void {
  const changed = sites.flatMap(pointersIn).find((file) => readFileSync(file, 'utf8').includes(paths.scratch))
  if (!changed) return
  throw new BaseCopyError(
    `"setup" installed the base's code into today's Python (${changed})`,
    'Install today\'s code there again, and make "setup" use the "python" or "pip" on its PATH',
  )
}
