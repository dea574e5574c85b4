import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { BaseCopyError } from './error.js'
import { isFolder, realPath, type PathMap } from './paths.js'

/** Whether a package that was installed by copying `source` may hold other code than the base's. */
export function holdsTodaysCode(source: string, paths: PathMap): boolean {
  if (!paths.isToday(realPath(source))) return false
  const atBase = paths.redirect(source)
  if (isFolder(source) || !existsSync(source) || !existsSync(atBase)) return true
  // A committed archive that the pull request left alone is an ordinary dependency.
  return !readFileSync(source).equals(readFileSync(atBase))
}

/** The base cannot need a package whose folder is new. */
export function isNewFolder(source: string, paths: PathMap): boolean {
  return isFolder(source) && !existsSync(paths.redirect(source))
}

export function notReinstalled(name: string, example: string): BaseCopyError {
  return new BaseCopyError(
    `the package ${name} was installed as a copy of today's code`,
    `Install the base's own with "setup", as in "setup: ${example}"`,
  )
}

export function leadsToToday(file: string): BaseCopyError {
  return new BaseCopyError(
    `after "setup", ${path.basename(file)} in ${path.basename(path.dirname(file))} leads to today's code`,
    'Make "setup" install it from the folder that it runs in',
  )
}
