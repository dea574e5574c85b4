// The least that a run could do: the same calls through the SDK, sixteen at a time, and nothing else.
import { readFileSync } from 'node:fs'
import Anthropic from '@anthropic-ai/sdk'

const [file, baseURL, apiKey] = process.argv.slice(2)
const client = new Anthropic({ baseURL, apiKey })
const cases = JSON.parse(readFileSync(file, 'utf8')).values()

await Promise.all(
  Array.from({ length: 16 }, async () => {
    for (const requests of cases) for (const request of requests) await client.messages.create(request)
  }),
)
