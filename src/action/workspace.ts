import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { splitReference } from '../prompt/source/reference.js'
import { badInput } from '../input/faults.js'
import { diskFiles, isInside, isInsideWorkingTree, type Files } from '../input/files.js'
import { datasetPaths, type Layer } from '../settings/config.js'
import type { Job } from './job.js'

/** The checkout, and any file that an input names in the runner's temporary folder, where earlier steps write. */
export function workspaceFiles({ workspace, temp }: Job, inputs: Layer): Files {
  const except = [inputs.config, ...datasetPaths(inputs), inputs.prompt, inputs.system, inputs.tools]
    .filter((file) => file !== undefined)
    .flatMap((file) => [file, splitReference(file).file])
    .filter((file) => {
      const absolute = path.resolve(workspace, file)
      return isInside(temp, absolute) && !isInside(workspace, absolute)
    })
  return diskFiles(workspace, { except })
}

/** A folder to write to. In the checkout, a pull request could have put a link in its place. */
export function writableFolder({ workspace }: Job, setting: string, written: string): string {
  const folder = path.resolve(workspace, written)
  let existing = folder
  while (!existsSync(existing)) existing = path.dirname(existing)
  if (isInside(workspace, folder) && !isInsideWorkingTree(realpathSync(workspace), realpathSync(existing))) {
    throw badInput(`${setting} leads outside the workspace or into .git. Name another folder.`)
  }
  return folder
}
