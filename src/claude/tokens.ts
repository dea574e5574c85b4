// Estimates of a request's tokens, made without calling the API.
import type { FileFacts } from '../input/attachment.js'
import { attachedFiles } from './attachments.js'
import type { Tokens } from './prices.js'
import type { Request } from './request.js'

export const BYTES_PER_TOKEN = 3.5

const PIXELS_A_TOKEN_SIDE = 28
// A larger image is scaled down to this.
const MAX_IMAGE_TOKENS = 4784
// A page is sent as its text, 1,500 to 3,000 tokens, and as an image.
const PAGE_TOKENS = { likely: 2250 + 1568, most: 3000 + MAX_IMAGE_TOKENS }

/** The tokens of a request's images and PDFs, which go by pixels and pages. */
export function attachedTokens(request: Request, bound: keyof typeof PAGE_TOKENS): number {
  const side = (pixels = 0): number => Math.ceil(pixels / PIXELS_A_TOKEN_SIDE)
  const tokensOf = ({ pages, width, height }: FileFacts): number =>
    pages ? pages * PAGE_TOKENS[bound] : Math.min(side(width) * side(height), MAX_IMAGE_TOKENS)
  return attachedFiles(request).reduce((total, file) => total + tokensOf(file), 0)
}

/** An upper bound: a token is at least a byte, and the API adds instructions of its own for a schema or tools. */
export function worstCaseTokens(request: Request): Tokens {
  const added = (request.output_config?.format ? 1000 : 0) + (request.tools ? 1000 : 0)
  return {
    input: Buffer.byteLength(JSON.stringify(request)) + added + attachedTokens(request, 'most'),
    output: request.max_tokens,
  }
}
