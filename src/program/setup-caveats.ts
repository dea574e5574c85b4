import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { isInside } from '../input/files.js'
import { listOf } from '../input/words.js'
import type { BaseCopy } from './copy/base-copy.js'
import { programsIn } from './copy/command-words.js'
import { filesIn, isFolder } from './copy/paths.js'
import { runTool } from './copy/tool.js'

const MAX_SETTINGS_BYTES = 64_000

/** Call before `setup`, and call the result after it. It finds signs that both sides will run the same code. */
export function watchSetup(copy: BaseCopy, command: string, setup: string): () => Promise<string[]> {
  const root = copy.paths.copy
  const entries = (): string[] => [root, copy.folder].flatMap(filesIn)
  const named = (): string[] => programsIn([command], copy.folder, copy.environment).map(({ file }) => file)
  const fromHead = [...setup.matchAll(/DUALGRADE_HEAD\}?"?\/([^\s"';&|]+)/g)]
  const shared = fromHead.map(([, file = '']) => path.join(root, file))
  const before = new Set([...entries(), ...named()])
  const isNew = (file: string): boolean => !before.has(file) && isInside(root, file)
  return async () => {
    const built = named().find((file) => isNew(file) && !shared.some((other) => isInside(other, file)))
    return [
      ...pathsToToday(copy, [...new Set([...entries(), ...shared])].filter(isNew)),
      ...(built ? await staleBuild(copy, path.relative(root, built)) : []),
    ]
  }
}

function pathsToToday({ paths }: BaseCopy, files: string[]): string[] {
  const leaks = files.filter((file) => {
    const stats = statSync(file, { throwIfNoEntry: false })
    const text = stats?.isFile() && stats.size <= MAX_SETTINGS_BYTES ? readFileSync(file, 'utf8') : ''
    return text.includes(paths.today) && paths.redirects(text)
  })
  if (leaks.length === 0) return []
  return [
    `After setup, ${listOf(leaks.map((file) => path.relative(paths.copy, file)))} in the base's copy holds the absolute path of today's tree. The base may run today's code, and a change would then read "No change". Make that path relative.`,
  ]
}

async function staleBuild({ paths, environment }: BaseCopy, built: string): Promise<string[]> {
  const { today, copy } = paths
  const own = path.join(today, built)
  if (!existsSync(own)) return []
  // An incremental build may leave the file that the command names as it was.
  const builtAt = (path.dirname(built) === '.' ? [own] : filesBelow(path.dirname(own)))
    .map(changedAt)
    .reduce((a, b) => Math.max(a, b), 0)
  // A checkout that was downloaded has no list of its files.
  const tracked = await runTool('git', ['ls-files', '-z'], { cwd: today, env: environment }).catch(() => '')
  const newer = tracked.split('\0').filter((file) => {
    const [after, before] = [path.join(today, file), path.join(copy, file)]
    if (isFolder(after) || changedAt(after) <= builtAt) return false
    return !existsSync(before) || isFolder(before) || !readFileSync(after).equals(readFileSync(before))
  })
  if (newer.length === 0) return []
  return [
    `Today's ${built} was built before the last change to ${listOf(newer)}. If the build reads that, the change is not under test. setup runs only in the base's copy: build today's side before the run.`,
  ]
}

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => path.join(folder, name))
}

function changedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0
}
