// The base gets a venv in place of each of today's Pythons that it could change, or that leads to today's code.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { isInside } from '../../input/files.js'
import { searchPath } from './command-words.js'
import { BaseCopyError, leadsToToday, notReinstalled } from './error.js'
import { filesIn, namesIn, realPath, type PathMap } from './paths.js'
import { findPythons, isVenv, prefixOf, type Python } from './python-search.js'
import { installedNames, pointersIn, pointerToToday, redirectSite, stalePackages } from './site-packages.js'
import { runTool } from './tool.js'
import { copyTree, redirectScripts, rewrite, startOfFile, type CopyContext } from './tree.js'

interface Venv {
  today: Python
  prefix: string
  /** A venv is copied. Any other Python gets a new venv, with links to its packages. */
  isCopy: boolean
}

interface Pythons {
  /** The folders of the base's PATH. */
  searchPath: string[]
  /** The check to run after `setup`. */
  verify: () => void
}

const PIP_LAUNCHER = '#!/bin/sh\nexec "$(dirname "$0")/python" -m pip "$@"\n'
const LAUNCHER = /^#!(?:\/bin\/sh\n'''exec')? ?["']?(\/[^\n"']*\/python[\d.]*)/

export async function copyPythons(context: CopyContext): Promise<Pythons> {
  const { paths, env } = context
  const venvs = (await findPythons(context)).flatMap((today, index) => placeVenv(today, index, context))
  const todaysSites = [...new Set(venvs.flatMap(({ today }) => today.sites))]
  const stale = todaysSites.flatMap((site) => stalePackages(site, paths))
  const omit = stale.flatMap(({ files }) => files)
  const linkedSites: string[] = []
  for (const venv of venvs) {
    await (venv.isCopy ? copyVenv(venv, omit, context) : createVenv(venv, context))
    linkedSites.push(...(await linkSharedSites(venv, omit, context)))
  }
  // Last, or the copied venvs' links to their interpreters would be redirected too.
  for (const venv of venvs) if (!venv.isCopy) redirectPrograms(venv, paths)

  // Each venv comes just before the first folder that holds the programs which it replaces.
  const folders = searchPath(env).flatMap((folder) => {
    const before = venvs.filter(({ today }) => programFolders(today).includes(path.resolve(folder)))
    return [...before.map(({ prefix }) => path.join(prefix, 'bin')), paths.redirect(folder)]
  })
  function verify(): void {
    refuseChangeToToday(todaysSites, paths)
    const sites = venvs.map(siteOf)
    const installed = [...sites, ...linkedSites].flatMap(installedNames)
    const missing = stale.find(({ name, source }) => !paths.isNewFolder(source) && !installed.includes(name))
    if (missing) throw notReinstalled(missing.name, 'pip install .')
    const leak = sites.map((site) => pointerToToday(site, paths)).find(Boolean)
    if (leak) throw leadsToToday(leak.endsWith('.json') ? path.dirname(leak) : leak)
  }
  return { searchPath: [...new Set(folders)], verify }
}

/** Chooses where the base's venv goes, if it needs one. Every name of a copied venv is redirected there. */
function placeVenv(today: Python, index: number, { paths, programs, hasSetup }: CopyContext): Venv[] {
  const real = realPath(today.prefix)
  const outside = path.join(paths.scratch, `python-${index}`)
  if (!isVenv(real) || isInside(real, paths.today)) {
    const leadsToTree = (site: string): unknown =>
      pointerToToday(site, paths) ?? filesIn(site).some((file) => paths.isToday(realPath(file)))
    return hasSetup || today.sites.some(leadsToTree) ? [{ today, prefix: outside, isCopy: false }] : []
  }
  const prefix = paths.isToday(today.prefix) ? paths.redirect(today.prefix) : outside
  const isThisVenv = (file: string): boolean => realPath(prefixOf(file)) === real
  for (const name of [real, today.prefix, ...today.foundAt.filter(isThisVenv).map(prefixOf)])
    paths.add(name, prefix)
  for (const { written, file } of programs)
    if (prefix === outside && /.\/bin\/[^/]+$/.test(written) && isThisVenv(file))
      paths.add(path.dirname(path.dirname(written)), prefix)
  return [{ today, prefix, isCopy: true }]
}

async function copyVenv({ today, prefix }: Venv, omit: string[], context: CopyContext): Promise<void> {
  const { paths } = context
  rmSync(prefix, { recursive: true, force: true })
  await copyTree(today.prefix, prefix, { ...context, omit })
  redirectScripts(path.join(prefix, 'bin'), paths)
  rewrite(path.join(prefix, 'pyvenv.cfg'), (text) =>
    text.replace(/^(include-system-site-packages\s*=).*/im, '$1 false'),
  )
  for (const site of today.sites)
    if (isInside(realPath(today.prefix), site)) redirectSite(site, paths.redirect(site), paths)
}

async function createVenv({ today, prefix }: Venv, context: CopyContext): Promise<void> {
  await runTool(today.executable, ['-I', '-B', '-m', 'venv', '--without-pip', prefix], context)
  const addProgram = (name: string, text: string): void => {
    const file = path.join(prefix, 'bin', name)
    if (!existsSync(file)) writeFileSync(file, text, { mode: 0o755 })
  }
  // Today's pip may have a launcher of a kind that the loop below does not know.
  for (const name of ['pip', 'pip3', `pip${today.version}`]) addProgram(name, PIP_LAUNCHER)
  for (const file of [...new Set(today.scripts)].flatMap(filesIn)) {
    const interpreter = LAUNCHER.exec(startOfFile(file))?.[1]
    if (!interpreter || realPath(interpreter) !== realPath(today.executable)) continue
    const text = readFileSync(file, 'utf8').replace(interpreter, () => path.join(prefix, 'bin/python'))
    addProgram(path.basename(file), text)
  }
}

/** The links lie outside the venv, where pip imports from them but never uninstalls. */
async function linkSharedSites(venv: Venv, omit: string[], context: CopyContext): Promise<string[]> {
  const { today, isCopy } = venv
  const folders: string[] = []
  for (const site of today.sites.filter((own) => !isCopy || !isInside(realPath(today.prefix), own))) {
    const folder = mkdtempSync(path.join(context.paths.scratch, 'packages-'))
    // pip's record of an origin lies in a linked folder, which must not be written to.
    const origins = pointersIn(site).filter((file) => file.endsWith('.json'))
    await copyTree(site, folder, { ...context, omit: [...omit, ...origins], link: true })
    redirectSite(site, folder, context.paths)
    folders.push(folder)
  }
  const lines = folders.map((folder) => `import site; site.addsitedir(${JSON.stringify(folder)})\n`)
  // Python reads these files in order of name, so what `setup` installs comes first.
  if (lines.length > 0) writeFileSync(path.join(siteOf(venv), 'zz-dualgrade.pth'), lines.join(''))
  return folders
}

/** A folder such as /usr/bin holds other programs too, so only Python's own are redirected. */
function redirectPrograms({ today, prefix }: Venv, paths: PathMap): void {
  for (const own of filesIn(path.join(prefix, 'bin'))) {
    const namesakes = programFolders(today).map((folder) => path.join(folder, path.basename(own)))
    for (const file of namesakes.filter(existsSync)) paths.add(file, own)
  }
}

function programFolders({ foundAt, scripts }: Python): string[] {
  return [...foundAt.map((file) => path.dirname(file)), ...scripts]
}

function siteOf({ today, prefix }: Venv): string {
  const library = namesIn(path.join(prefix, 'lib')).find((name) => name.includes(today.version))
  return path.join(prefix, 'lib', library ?? '', 'site-packages')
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
