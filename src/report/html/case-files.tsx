import { createContext, type JSX } from 'preact'
import type { FileFacts } from '../../input/attachment.js'
import { count } from '../../input/words.js'
import type { Previews } from '../previews.js'

export const PreviewContext = createContext<Previews>(new Map())

export function CaseFiles({ files }: { files: FileFacts[] }): JSX.Element {
  return (
    <PreviewContext.Consumer>
      {(previews) => (
        <div class="files">
          {files.map((file) => (
            <figure>
              {previews.has(file) && <img src={previews.get(file)} alt={`The image ${file.name}`} />}
              <figcaption>
                <code>{file.name}</code> <span class="muted">{describeFile(file)}</span>
              </figcaption>
            </figure>
          ))}
        </div>
      )}
    </PreviewContext.Consumer>
  )
}

function describeFile({ kind, bytes, width, height, pages = 0 }: FileFacts): string {
  const what = { text: 'text', image: `${width} × ${height} image`, pdf: `PDF, ${count(pages, 'page')}` }[
    kind
  ]
  return `${what}, ${bytes < 1e6 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`}`
}
