import type Anthropic from '@anthropic-ai/sdk'
import { Attachment, type FileFacts } from '../input/attachment.js'
import { writtenSource } from '../suite/attachments/blocks.js'
import { readBase64 } from '../suite/attachments/identify.js'
import type { Request } from './request.js'

function attachmentOf(block: Anthropic.ContentBlockParam): Attachment | undefined {
  const { data } = (block as { source?: { data?: unknown } } | null)?.source ?? {}
  return data instanceof Attachment ? data : undefined
}

export function attachedFiles({ messages }: Request): FileFacts[] {
  return messages.flatMap(({ content }) =>
    Array.isArray(content) ? content.flatMap((block) => attachmentOf(block)?.facts ?? []) : [],
  )
}

/** The request as it is sent. Call it just before sending, and let go of the result. */
export async function withBase64<R extends Request>(request: R): Promise<R> {
  if (attachedFiles(request).length === 0) return request
  return mapSources(request, async (block) => (await attachmentOf(block)?.read())?.toString('base64'))
}

/** For estimates: the request with an attachment in place of the base64 that a program or a prompt put in it. */
export function withMeasuredFiles(request: Request): Promise<Request> {
  return mapSources(request, async (block) => {
    const base64 = writtenSource(block)
    // What cannot be read here is left to the API, and counts by its bytes.
    return base64 && readBase64(base64).catch(() => undefined)
  })
}

/** Replaces the data of each block for which `dataOf` gives any. */
async function mapSources<R extends Request>(
  request: R,
  dataOf: (block: Anthropic.ContentBlockParam) => Promise<unknown>,
): Promise<R> {
  const change = async (block: Anthropic.ContentBlockParam): Promise<unknown> => {
    const data = await dataOf(block)
    return data ? { ...block, source: { ...(block as Anthropic.ImageBlockParam).source, data } } : block
  }
  const messages = request.messages.map(async ({ role, content }) => ({
    role,
    content: Array.isArray(content) ? await Promise.all(content.map(change)) : content,
  }))
  return { ...request, messages: await Promise.all(messages) }
}

/** What `withBase64` adds to the size of a request. */
export function attachedBytes(request: Request): number {
  return attachedFiles(request).reduce((total, { bytes }) => total + Math.ceil(bytes / 3) * 4, 0)
}
