import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { PathMap } from './paths.js'

const guard = (today: string, scratch: string): string => `
import os, sys
from importlib import machinery, util

def inside(folder, file):
    return (os.path.realpath(file) + "/").startswith(os.path.realpath(folder) + "/")

here = os.path.dirname(__file__)
sys.path[:] = [p for p in sys.path if p != here]
hooks = [module for name, module in sys.modules.items() if name.startswith("__editable__")]
allowed = [${JSON.stringify(scratch)}, sys.prefix + "/lib", sys.base_prefix + "/lib"]
for p in sys.path + [p for hook in hooks for p in getattr(hook, "MAPPING", {}).values()]:
    if inside(${JSON.stringify(today)}, p) and not any(inside(folder, p) for folder in allowed):
        sys.stderr.write(
            '%s would import today\\'s code from %s for the base. Name this Python in "command", '
            'or activate its environment before Dualgrade starts.\\n' % (sys.executable, p))
        sys.stderr.flush()
        os._exit(1)

hidden = machinery.PathFinder.find_spec("sitecustomize")
if hidden:
    hidden.loader.exec_module(util.module_from_spec(hidden))
`

/**
 * A script or `conda run` can start a Python that was never found, and so never redirected. With the folder that
 * this gives on PYTHONPATH, such a Python exits instead of passing today's code off as the base's.
 */
export function writePythonGuard({ today, scratch }: PathMap): string {
  const folder = path.join(scratch, 'guard')
  mkdirSync(folder)
  writeFileSync(path.join(folder, 'sitecustomize.py'), guard(today, scratch))
  return folder
}
