import { existsSync } from 'node:fs'
import path from 'node:path'
import { leadsToToday, notReinstalled } from './error.js'
import { filesIn, isFolder, namesIn, readRecord, realPath } from './paths.js'
import { copyTree, redirectScripts, type CopyContext } from './tree.js'

/** Where build tools keep what they made from today's code. */
const BUILD_CACHES = ['.cache', '.vite']

/** With these in place, Yarn and pnpm would not notice that a package was left out. */
const INSTALL_RECORDS = ['.yarn-integrity', '.pnpm/lock.yaml']

/** Copies today's node_modules into each of the copy's folders. Gives the check to run after `setup`. */
export async function copyNodeModules(context: CopyContext): Promise<() => void> {
  const { paths, folders } = context
  const all = folders.map((folder) => ({
    from: path.join(paths.today, folder, 'node_modules'),
    to: path.join(paths.copy, folder, 'node_modules'),
  }))
  const wanted = all.filter(({ from, to }) => isFolder(from) && !existsSync(to))
  for (const { from, to } of wanted) paths.add(realPath(from), to)

  const needed: { name: string; file: string }[] = []
  for (const { from, to } of wanted) {
    const omit = [...BUILD_CACHES]
    for (const [name, folder, written] of localPackages(from)) {
      const source = path.resolve(from, '..', written)
      if (!paths.holdsTodaysCode(source)) continue
      omit.push(folder, ...INSTALL_RECORDS)
      if (!paths.isNewFolder(source)) needed.push({ name, file: path.join(to, folder) })
    }
    await copyTree(from, to, { ...context, omit: omit.map((name) => path.join(realPath(from), name)) })
    redirectScripts(path.join(to, '.bin'), paths)
  }

  const isTodaysSource = (file: string): boolean =>
    paths.isToday(file) && !path.relative(paths.today, file).split(path.sep).includes('node_modules')
  return () => {
    const missing = needed.find(({ file }) => !existsSync(file))
    if (missing) throw notReinstalled(missing.name, 'npm ci')
    const leak = all.flatMap(({ to }) => packagesIn(to)).find((file) => isTodaysSource(realPath(file)))
    if (leak) throw leadsToToday(leak)
  }
}

function packagesIn(folder: string): string[] {
  return filesIn(folder).flatMap((file) => (path.basename(file).startsWith('@') ? packagesIn(file) : file))
}

/** The `file:` dependencies, from the records of npm, Yarn 1 and pnpm. `folder` is relative to node_modules. */
function* localPackages(modules: string): Generator<[name: string, folder: string, source: string]> {
  const npm = readRecord<{ packages: Record<string, { resolved?: string }> }>(modules, '.package-lock.json')
  for (const [key, { resolved }] of Object.entries(npm.packages ?? {}))
    if (resolved?.startsWith('file:'))
      yield [key.replace(/.*node_modules\//, ''), path.relative('node_modules', key), resolved.slice(5)]

  const yarn = readRecord<{ topLevelPatterns: string[] }>(modules, '.yarn-integrity')
  for (const pattern of yarn.topLevelPatterns ?? []) {
    const [name = '', source] = pattern.split('@file:')
    if (source) yield [name, name, source]
  }

  for (const folder of namesIn(path.join(modules, '.pnpm'))) {
    const [name = '', written] = folder.replaceAll('+', '/').split('@file/')
    if (!written) continue
    // After the path, pnpm lists peer dependencies or a hash. If the path is unknown, assume the project.
    const source = [written, written.replace(/_.*/, '')].find((own) =>
      existsSync(path.join(modules, '..', own)),
    )
    yield [name, path.join('.pnpm', folder), source ?? '.']
  }
}
