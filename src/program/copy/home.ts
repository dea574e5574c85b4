// A copy has a home and a temporary folder of its own, so that it cannot read what the head's program writes.
import { mkdirSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import type { Environment } from '../environment.js'
import { namesIn } from './paths.js'

/** For each folder to stand in for, by its path under the scratch folder: the real one, and its entries. */
export type Home = Map<string, { real: string; names: string[] }>

export function listHome({ HOME, XDG_CACHE_HOME, TMPDIR = '/tmp' }: Environment): Home {
  const home: Home = new Map([['tmp', { real: TMPDIR, names: [] }]])
  const add = (own: string, real: string): unknown => home.set(own, { real, names: namesIn(real) })
  if (HOME) add('home', HOME)
  if (HOME) add('home/.cache', path.join(HOME, '.cache'))
  if (XDG_CACHE_HOME) add('cache', XDG_CACHE_HOME)
  return home
}

/** Makes the folders, with a link for each entry. Gives the variables that name them. */
export function makeHome(home: Home, scratch: string): Record<string, string> {
  for (const [own, { real, names }] of home) {
    mkdirSync(path.join(scratch, own))
    for (const name of names.filter((entry) => !home.has(`${own}/${entry}`)))
      symlinkSync(path.join(real, name), path.join(scratch, own, name))
  }
  const folders = Object.entries({ TMPDIR: 'tmp', HOME: 'home', XDG_CACHE_HOME: 'cache' })
  return Object.fromEntries(
    folders.flatMap(([name, own]) => (home.has(own) ? [[name, path.join(scratch, own)]] : [])),
  )
}
