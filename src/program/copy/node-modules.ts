import { existsSync } from 'node:fs'
import path from 'node:path'
import { holdsTodaysCode, isNewFolder, leadsToToday, notReinstalled } from './installed.js'
import { isFolder, namesIn, realPath, textOrEmpty, type PathMap } from './paths.js'
import { copyTree, redirectScripts } from './tree.js'

/** A package that was copied from a path, not linked. `folder` is relative to node_modules. */
interface LocalPackage {
  name: string
  folder: string
  source: string
}

/** Where build tools keep what they made from today's code. */
const BUILD_CACHES = ['.cache', '.vite']

/** With these in place, Yarn and pnpm would not notice that a package was left out. */
const INSTALL_RECORDS = ['.yarn-integrity', '.pnpm/lock.yaml']

/** Copies today's node_modules into each of the copy's folders. Gives the check to run after `setup`. */
export async function copyNodeModules(
  folders: string[],
  paths: PathMap,
  signal?: AbortSignal,
): Promise<() => void> {
  const all = folders.map((folder) => ({
    from: path.join(paths.today, folder, 'node_modules'),
    to: path.join(paths.copy, folder, 'node_modules'),
  }))
  const wanted = all.filter(({ from, to }) => isFolder(from) && !existsSync(to))
  for (const { from, to } of wanted) paths.add(realPath(from), to)

  const needed: { name: string; file: string }[] = []
  for (const { from, to } of wanted) {
    const stale = localPackages(from).filter(({ source }) => holdsTodaysCode(source, paths))
    const omit = [...BUILD_CACHES, ...stale.flatMap(({ folder }) => [folder, ...INSTALL_RECORDS])]
    await copyTree(from, to, { paths, signal, omit: omit.map((name) => path.join(realPath(from), name)) })
    redirectScripts(path.join(to, '.bin'), paths)
    for (const { name, folder, source } of stale)
      if (!isNewFolder(source, paths)) needed.push({ name, file: path.join(to, folder) })
  }

  return () => {
    const missing = needed.find(({ file }) => !existsSync(file))
    if (missing) throw notReinstalled(missing.name, installCommand(all.map(({ from }) => from)))
    const leak = all.flatMap(({ to }) => packagesIn(to)).find((file) => isTodaysSource(realPath(file), paths))
    if (leak) throw leadsToToday(leak)
  }
}

/** pnpm and Yarn each leave a record in the node_modules that they made. */
function installCommand(folders: string[]): string {
  const has = (record: string): boolean => folders.some((folder) => existsSync(path.join(folder, record)))
  if (has('.modules.yaml')) return 'pnpm install --frozen-lockfile'
  return has('.yarn-integrity') || has('.yarn-state.yml') ? 'yarn install' : 'npm ci'
}

function isTodaysSource(file: string, paths: PathMap): boolean {
  return paths.isToday(file) && !path.relative(paths.today, file).split(path.sep).includes('node_modules')
}

function packagesIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) =>
    name.startsWith('@') ? packagesIn(path.join(folder, name)) : [path.join(folder, name)],
  )
}

/** The `file:` dependencies, from the records that npm, Yarn 1 and pnpm keep in node_modules. */
function localPackages(modules: string): LocalPackage[] {
  const record = <T>(name: string): Partial<T> =>
    JSON.parse(textOrEmpty(path.join(modules, name)) || '{}') as T
  const local = (name: string, folder: string, source: string): LocalPackage[] => [
    { name, folder, source: path.resolve(modules, '..', source) },
  ]
  const { packages = {} } = record<{ packages: Record<string, { resolved?: string }> }>('.package-lock.json')
  const { topLevelPatterns = [] } = record<{ topLevelPatterns: string[] }>('.yarn-integrity')
  return [
    ...Object.entries(packages).flatMap(([key, { resolved }]) =>
      resolved?.startsWith('file:')
        ? local(key.replace(/.*node_modules\//, ''), path.relative('node_modules', key), resolved.slice(5))
        : [],
    ),
    ...topLevelPatterns.flatMap((pattern) => {
      const [name = '', source] = pattern.split('@file:')
      return source ? local(name, name, source) : []
    }),
    ...namesIn(path.join(modules, '.pnpm')).flatMap((folder) => {
      const [name = '', written] = folder.replaceAll('+', '/').split('@file/')
      if (!written) return []
      // After the path, pnpm lists peer dependencies or a hash. If the path is unknown, assume the project.
      const source = [written, written.replace(/_.*/, '')].find((file) =>
        existsSync(path.join(modules, '..', file)),
      )
      return local(name, path.join('.pnpm', folder), source ?? '.')
    }),
  ]
}
