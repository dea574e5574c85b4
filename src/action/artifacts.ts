import { randomUUID } from 'node:crypto'
import { copyFile } from 'node:fs/promises'
import path from 'node:path'
import { messageOf } from '../input/faults.js'
import type { Job } from './job.js'

/** The client is large, so it is loaded while the run waits for the API and not before the first call. */
export const loadArtifactClient = (): Promise<typeof import('@actions/artifact')> =>
  import('@actions/artifact')

/** Uploads a file unzipped, so that it opens in the browser, and gives its address. */
export async function uploadArtifact(file: string, { serverUrl, repo, runId, temp }: Job): Promise<string> {
  const { default: client } = await loadArtifactClient()
  const upload = (source: string): Promise<{ id?: number }> =>
    client.uploadArtifact(path.basename(source), [source], path.dirname(source), { skipArchive: true })

  const { id } = await upload(file).catch(async (error: unknown) => {
    if (!/\(409\)|already exists/.test(messageOf(error))) throw error
    // The file's name is the artifact's, and another job or attempt of this run has taken it.
    const { name, ext } = path.parse(file)
    const renamed = path.join(temp, `${name}-${randomUUID().slice(0, 8)}${ext}`)
    await copyFile(file, renamed)
    return upload(renamed)
  })
  return `${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId}/artifacts/${id}`
}
