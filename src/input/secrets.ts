import { unescape } from 'node:querystring'
import { patternOf } from './secret-encodings.js'

// These match a name in upper snake case. Whatever a variable with such a name holds is a secret.
const SECRET_NAME =
  /(SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?(_|$)|TOKEN(_|$)|(^|_)(DB)?(PASS|PW|AUTH|AUTHORIZATION|COOKIE)(_\d+)?$|._PWD$|(API|ACCESS|PRIVATE|SECRET|SIGNING|ENCRYPTION|MASTER|ADMIN|APP|AUTH|LICEN[SC]E|GATEWAY|SUBSCRIPTION)_?KEYS?(_|$)/
// TOKEN_FILE and SECRET_NAME say something about a secret, and do not hold it.
const DESCRIBES_SECRET =
  /_(FILE|PATH|DIR|NAME|ID|URL|URI|ENDPOINT|TYPE|HEADER|PREFIX|FIELD|COLUMN|MODEL|LIMIT|POLICY|PROVIDER)$/
// These have other meanings too, as in SORT_KEY, so the value decides.
const AMBIGUOUS_NAME =
  /KEY|TOKEN|SECRET|PASSWORD|(^|_)(PASS|AUTH|CREDS|CREDENTIALS?|PAT|JWT|BEARER|SALT|SIG|SIGNATURE|DSN|WEBHOOK)(_|$)/
// Anthropic and OpenAI, Stripe, GitHub, GitLab, Slack, Hugging Face, Google, a JWT and a PEM key.
const KNOWN_FORMAT =
  /^(sk-|[sr]k_(live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|AIza|eyJ[\w-]+\.)[\w.-]{20,}$|PRIVATE KEY-----/

const URL_LOGIN = /:\/\/([^\s:/]*:([^\s/]+))@/g
const URL_TOKEN = /:\/\/([^\s:/@]{20,})@/g
// A part of a query, a connection string, a cookie or a JSON object.
const NAMED_PARTS = [/(?:^|[?&;\s])([\w-]+)=([^&;\s]+)/g, /"([\w-]+)"\s*:\s*"((?:[^"\\]|\\.)+)"/g]
const AUTH_SCHEME = /^(Bearer|Basic|Token) +/i

// A shorter value, such as the password "postgres", may be an ordinary word of an output too.
export const MIN_SECRET_LENGTH = 12

/** Whether a variable or a header is a secret, or has one inside, as a database's URL can. */
export function isSecretVariable(name: string, value: string): boolean {
  return isSecret(name, value.trim()) || secretsIn(name, value).length > 0
}

/** What to redact of a variable or a header. */
export function secretsIn(name: string, text: string): string[] {
  const value = text.trim().replace(AUTH_SCHEME, '')
  const logins = [...value.matchAll(URL_LOGIN)]
  const inner = [
    ...logins.map(([, , password = '']) => password),
    ...[...value.matchAll(URL_TOKEN)].map(([, token = '']) => token),
    ...NAMED_PARTS.flatMap((pattern) => [...value.matchAll(pattern)]).flatMap(([, key = '', part = '']) =>
      isSecret(key, part) ? [part] : [],
    ),
  ]
  // A program may print one key of a list, or one line of a PEM key.
  const items = value.split(/,|\r?\n|\\n/).map((item) => item.trim())
  const whole = isSecret(name, value) ? [value, ...items.filter((item) => /^[\w+/=.-]{20,}$/.test(item))] : []
  const found = [...whole, ...inner, ...inner.map((part) => unescape(part))].filter(
    (secret) => secret.length >= MIN_SECRET_LENGTH || !/^([A-Z]?[a-z]*|[\d.]+)$/.test(secret),
  )
  // Beside its user name, a short password is not an ordinary word.
  return [...new Set([...found, ...logins.map(([, login = '']) => login)])]
}

function isSecret(name: string, value: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W/g, '_')
    .toUpperCase()
  if (SECRET_NAME.test(words) && !DESCRIBES_SECRET.test(words)) return value !== ''
  const isSuspect = AMBIGUOUS_NAME.test(words) || KNOWN_FORMAT.test(value)
  return isSuspect && value.length >= MIN_SECRET_LENGTH && !isOrdinaryWords(value)
}

/** As in "order_created_at", "createdAt DESC" or "reports/2024/summary.csv". */
function isOrdinaryWords(value: string): boolean {
  const words = value.split(/[\s_.,:/#{}-]+|(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u).filter(Boolean)
  const isWord = (word: string): boolean =>
    /^(\p{Lu}?\p{Ll}{1,14}|\p{Lu}{1,14})?\d{0,4}$/u.test(word) &&
    (word.length <= 5 || !/[b-df-hj-np-tv-xz]{5}/i.test(word))
  return words.every(isWord) && value.replace(/\D/g, '').length <= 4
}

/** Replaces each secret with ***, as it is and in the usual encodings. */
export function redact(text: string, secrets: Iterable<string>): string {
  return text.replace(patternOf(secrets), '***')
}

/** Redacts every string in plain data, and the keys that a model wrote in a call's `input`. The rest is not copied. */
export function redactAll<T>(value: T, secrets: Set<string>): T {
  const pattern = patternOf(secrets)
  const visit = (item: unknown, isInput = false): unknown => {
    if (typeof item === 'string') return item.replace(pattern, '***')
    if (typeof item !== 'object' || item === null) return item
    let copy: object | undefined
    for (const key of Object.keys(item)) {
      const inner: unknown = Reflect.get(item, key)
      const redacted = visit(inner, isInput || key === 'input')
      if (!Object.is(redacted, inner))
        Reflect.set((copy ??= Array.isArray(item) ? [...item] : { ...item }), key, redacted)
    }
    const done = copy ?? item
    if (!isInput || Array.isArray(done) || Object.keys(done).every((key) => visit(key) === key)) return done
    return Object.fromEntries(Object.entries(done).map(([key, inner]) => [visit(key), inner]))
  }
  return visit(value) as T
}

export function holdsSecret(value: unknown, secrets: Set<string>): boolean {
  return !Object.is(redactAll(value, secrets), value)
}
