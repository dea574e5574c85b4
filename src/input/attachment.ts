import { hash } from 'node:crypto'
import { RunError } from './run-error.js'

/** What is known of a file that a case names, without its content. results.json stores this. */
export interface FileFacts {
  kind: 'text' | 'image' | 'pdf'
  /** Its path, or for a `data:` URL the start of its digest. */
  name: string
  media_type: string
  bytes: number
  sha256: string
  width?: number | undefined
  height?: number | undefined
  pages?: number | undefined
}

/** What stands for a file in text. */
export function labelOf({ kind, name }: Pick<FileFacts, 'kind' | 'name'>): string {
  return `[${kind}: ${name}]`
}

/** An image or a PDF. It does not hold its bytes, so that a suite's files need not fit in memory. */
export class Attachment {
  readonly #read: () => Promise<Uint8Array | undefined>

  constructor(
    readonly facts: FileFacts,
    read: () => Promise<Uint8Array | undefined>,
  ) {
    this.#read = read
  }

  /** Throws unless the bytes are those that were checked, and that the cache key was made from. */
  async read(): Promise<Buffer> {
    const bytes = await this.#read().catch(() => undefined)
    if (bytes && hash('sha256', bytes) === this.facts.sha256)
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    throw new RunError(
      'file-changed',
      `${this.facts.name} changed or was removed during the run. Run it again.`,
    )
  }

  /** A cache key depends on the content, and not on the name. */
  toJSON(): unknown {
    return { sha256: this.facts.sha256 }
  }
}
