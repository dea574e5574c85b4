import { existsSync } from 'node:fs'
import path from 'node:path'
import { searchPath, type NamedProgram } from './command-words.js'
import { isFolder, namesIn, realPath, type PathMap } from './paths.js'
import { runTool, type ToolOptions } from './tool.js'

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
export async function findPythons(
  folders: string[],
  programs: NamedProgram[],
  paths: PathMap,
  options: ToolOptions,
): Promise<Python[]> {
  const { env, cwd } = options
  const onPath = searchPath(env).map((folder) => path.resolve(cwd, folder))
  const venvs = [
    ...folders.flatMap((folder) => {
      const parent = path.join(paths.today, folder)
      return namesIn(parent).map((name) => path.join(parent, name))
    }),
    ...[env.VIRTUAL_ENV, env.UV_PROJECT_ENVIRONMENT].flatMap((folder) =>
      folder ? [path.resolve(cwd, folder)] : [],
    ),
    ...onPath.map((folder) => path.dirname(folder)),
    ...programs.flatMap(({ file }) => [file, realPath(file)]).map(prefixOf),
  ].filter(isVenv)
  const executables = new Set([
    ...venvs.map((venv) => path.join(venv, 'bin/python')),
    ...['python', 'python3'].flatMap(
      (name) => onPath.map((folder) => path.join(folder, name)).find(existsSync) ?? [],
    ),
    ...programs.flatMap(({ file }) => {
      const version = PYTHON_OR_PIP.exec(path.basename(file))?.[1]
      if (version === undefined) return []
      return (
        [`python${version}`, 'python3'].map((name) => path.join(path.dirname(file), name)).find(existsSync) ??
        []
      )
    }),
  ])

  const found = new Map<string, Python>()
  for (const python of await Promise.all([...executables].map((file) => describePython(file, options)))) {
    if (!python) continue
    const key = `${realPath(python.prefix)} ${python.version}`
    const known = found.get(key)
    if (known) known.foundAt.push(...python.foundAt)
    else found.set(key, python)
  }
  return [...found.values()]
}

/** An interpreter that does not start, such as that of an abandoned venv, runs no code of either side. */
async function describePython(executable: string, options: ToolOptions): Promise<Python | undefined> {
  const env = { ...options.env, PYTHONPATH: undefined }
  const printed = await runTool(executable, ['-B', '-c', DESCRIBE], { ...options, env }).catch(() => '')
  const line = printed.split('\n').findLast((text) => text.startsWith('{"executable"'))
  if (!line) return undefined
  const python = JSON.parse(line) as Python
  if (python.version.startsWith('2.')) return undefined
  return {
    ...python,
    sites: [...new Set(python.sites.filter(isFolder).map(realPath))],
    foundAt: [executable],
  }
}
