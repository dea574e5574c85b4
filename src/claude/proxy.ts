import type { ProxyAgent } from 'undici'
import { badInput } from '../input/faults.js'
import { firstOf, type Variables } from './providers/variables.js'

// A proxy would take these for its own machine.
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/

/** A `fetch` that obeys HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own ignores. */
export function proxiedFetch(variables: Variables): typeof fetch {
  const agents = new Map<string, ProxyAgent>()
  return async (input, init) => {
    const proxy = proxyFor(input instanceof Request ? input.url : input, variables)
    if (!proxy) return fetch(input, init)
    const undici = await import('undici')
    if (!agents.has(proxy)) agents.set(proxy, new undici.ProxyAgent(proxy))
    return fetch(input, { ...init, dispatcher: agents.get(proxy) } as RequestInit)
  }
}

export function proxyFor(target: string | URL, variables: Variables): string | undefined {
  const url = new URL(target)
  if (LOOPBACK.test(url.hostname)) return undefined
  const name = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY'
  const written = firstOf(variables, name.toLowerCase(), name)
  if (!written || isExempt(url, firstOf(variables, 'no_proxy', 'NO_PROXY'))) return undefined
  const proxy = written.includes('://') ? written : `http://${written}`
  // The value is not shown, since it may hold a password.
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy))
    throw badInput(
      `${name} must be an http or https URL, such as http://proxy.example.com:8080. To connect directly, add the host to NO_PROXY.`,
    )
  return proxy
}

/** As in curl and GitHub's runner, a name also stands for its subdomains. undici's own rule is narrower. */
function isExempt({ hostname, port, protocol }: URL, noProxy = ''): boolean {
  const host = `.${hostname.replace(/^\[|\]$/g, '')}`
  const withPort = `.${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`
  return (noProxy.toLowerCase().match(/[^\s,]+/g) ?? []).some((entry) => {
    const suffix = `.${entry.replace(/^\*?\./, '')}`
    return entry === '*' || host.endsWith(suffix) || withPort.endsWith(suffix)
  })
}
