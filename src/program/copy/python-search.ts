import { existsSync } from 'node:fs'
import path from 'node:path'
import { groupBy } from '../../input/group.js'
import { searchPath } from './command-words.js'
import { filesIn, isFolder, realPath } from './paths.js'
import { runTool, type ToolOptions } from './tool.js'
import type { CopyContext } from './tree.js'

/** One of today's Python environments, as its interpreter describes it. */
export interface Python {
  executable: string
  prefix: string
  version: string
  /** Its site-packages folders, in the order of import. */
  sites: string[]
  /** The folders that its packages' programs are installed in. */
  scripts: string[]
  /** The paths by which it was found. */
  foundAt: string[]
}

const PYTHON_OR_PIP = /^(?:python|pip)([\d.]*)$/
const DESCRIBE = `
import sys
sys.path[:] = [p for p in sys.path if p]
import json, site, sysconfig
sites = site.getsitepackages() + [site.getusersitepackages()]
print("\\n" + json.dumps({
    "executable": sys.executable, "prefix": sys.prefix, "version": "%d.%d" % sys.version_info[:2],
    "sites": [p for p in sys.path if p in sites],
    "scripts": [sysconfig.get_path("scripts"), sys.prefix + "/bin"]
    + ([site.getuserbase() + "/bin"] if site.getusersitepackages() in sys.path else [])}))`

export const isVenv = (folder: string): boolean => existsSync(path.join(folder, 'pyvenv.cfg'))

/** The folder that holds a program's `bin`. */
export const prefixOf = (program: string): string => path.resolve(program, '../..')

/** Every Python that the base may start: in the repository, in a variable, on the PATH or in a command. */
export async function findPythons(context: CopyContext): Promise<Python[]> {
  const { paths, folders, programs, env, cwd } = context
  const onPath = searchPath(env).map((folder) => path.resolve(cwd, folder))
  const venvs = [
    ...folders.flatMap((folder) => filesIn(path.join(paths.today, folder))),
    ...[env.VIRTUAL_ENV, env.UV_PROJECT_ENVIRONMENT].flatMap((own) => (own ? path.resolve(cwd, own) : [])),
    ...onPath.map((folder) => path.dirname(folder)),
    ...programs.flatMap(({ file }) => [file, realPath(file)]).map(prefixOf),
  ].filter(isVenv)
  // Of each list, the first that exists counts.
  const choices = [
    ...venvs.map((venv) => [path.join(venv, 'bin/python')]),
    ...['python', 'python3'].map((name) => onPath.map((folder) => path.join(folder, name))),
    ...programs.map(({ file }) => {
      const version = PYTHON_OR_PIP.exec(path.basename(file))?.[1]
      return version === undefined ? [] : [version, 3].map((own) => path.join(file, `../python${own}`))
    }),
  ]
  const executables = new Set(choices.flatMap((files) => files.find(existsSync) ?? []))
  const found = await Promise.all([...executables].map((file) => describePython(file, context)))
  const groups = groupBy(found.flat(), ({ prefix, version }) => [`${realPath(prefix)} ${version}`])
  return [...groups.values()].map((same) =>
    same.reduce((first, other) => ({ ...first, foundAt: [...first.foundAt, ...other.foundAt] })),
  )
}

/** An interpreter that does not start, such as that of an abandoned venv, runs no code of either side. */
async function describePython(executable: string, options: ToolOptions): Promise<Python[]> {
  const env = { ...options.env, PYTHONPATH: undefined }
  const printed = await runTool(executable, ['-B', '-c', DESCRIBE], { ...options, env }).catch(() => '')
  const line = printed.split('\n').findLast((text) => text.startsWith('{"executable"'))
  const python = line && (JSON.parse(line) as Python)
  if (!python || python.version.startsWith('2.')) return []
  return [
    { ...python, sites: [...new Set(python.sites.filter(isFolder).map(realPath))], foundAt: [executable] },
  ]
}
