import path from 'node:path'
import { isInside } from '../../input/files.js'
import type { NamedProgram } from './command-words.js'
import { namesIn, realPath, type PathMap } from './paths.js'
import { isVenv, prefixOf, type Python } from './python-search.js'
import { pointerToToday } from './site-packages.js'
/** The venv that the base uses in place of one of today's Pythons. */
export interface BasePython {
  today: Python
  prefix: string
  /** A venv is copied. Any other Python gets a new venv, with links to its packages. */
  isCopy: boolean
}

/** Chooses a place for each environment that the base could change, or that leads to today's code. */
export function placePythons(
  pythons: Python[],
  programs: NamedProgram[],
  hasSetup: boolean,
  paths: PathMap,
): BasePython[] {
  return pythons.flatMap((today, index): BasePython[] => {
    const real = realPath(today.prefix)
    const isCopy = isVenv(real) && !isInside(real, paths.today)
    const outside = path.join(paths.scratch, `python-${index}`)
    if (!isCopy) {
      const isNeeded =
        hasSetup || today.sites.some((site) => pointerToToday(site, paths) ?? hasLinkToToday(site, paths))
      return isNeeded ? [{ today, prefix: outside, isCopy }] : []
    }
    const prefix = paths.isToday(today.prefix) ? paths.redirect(today.prefix) : outside
    const isThisVenv = (file: string): boolean => realPath(prefixOf(file)) === real
    const names = [real, today.prefix, ...today.foundAt.filter(isThisVenv).map(prefixOf)]
    for (const name of names) paths.add(name, prefix)
    for (const { written, file } of programs)
      if (prefix === outside && /.\/bin\/[^/]+$/.test(written) && isThisVenv(file))
        paths.add(path.dirname(path.dirname(written)), prefix)
    return [{ today, prefix, isCopy }]
  })
}

function hasLinkToToday(site: string, paths: PathMap): boolean {
  return namesIn(site).some((name) => paths.isToday(realPath(path.join(site, name))))
}
