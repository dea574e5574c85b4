import { Attachment, type FileFacts } from '../input/attachment.js'
import type { Results } from '../results/format.js'
import { mediaTypeOf } from '../suite/attachments/identify.js'
import { viewCases } from './view.js'

/** A `data:` URL for each entry of a row's `files` that the report shows. */
export type Previews = Map<FileFacts, string>

type FileReader = (file: FileFacts) => Promise<Uint8Array | undefined>

const MAX_PREVIEW_BYTES = 500_000
const MAX_TOTAL_BYTES = 5_000_000

/** The small images, worst cases first, up to a total size. One that is gone or has changed is only named. */
export async function loadPreviews(suites: Results[], read: FileReader): Promise<Previews> {
  const previews: Previews = new Map()
  const withFiles = suites.filter(({ results }) => results.some(({ files }) => files))
  let room = MAX_TOTAL_BYTES
  for (const file of withFiles.flatMap(viewCases).flatMap(({ rows }) => rows[0]?.files ?? [])) {
    if (file.kind !== 'image' || file.bytes > Math.min(MAX_PREVIEW_BYTES, room)) continue
    const bytes = await new Attachment(file, () => read(file)).read().catch(() => undefined)
    const mediaType = bytes && mediaTypeOf(bytes)
    if (bytes?.length !== file.bytes || !mediaType?.startsWith('image/')) continue
    previews.set(file, `data:${mediaType};base64,${bytes.toString('base64')}`)
    room -= bytes.length
  }
  return previews
}
