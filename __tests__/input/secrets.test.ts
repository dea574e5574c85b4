import { expect, it } from 'vitest'
import { holdsSecret, redact, redactAll, secretsIn } from '../../src/input/secrets.js'

const RANDOM = 'q7Zk2mXv9Lp4Rt8Wn3Bc6Hd1'

it.each([
  ['DB_PASS', 'hunter2'],
  ['MYSQL_PWD', 'correct horse battery'],
  ['PGPASSWORD', 'correct-horse-battery'],
  ['smtpPasswd', 'Tr0ub4dor'],
  ['SIGNING_KEY', 'correct_horse_battery'],
  ['X-Api-Key', 'correct_horse_battery'],
  ['COSMOS_PRIMARY_KEY', RANDOM],
  ['MAPS_KEY', '550e8400-e29b-41d4-a716-446655440000'],
  ['GH_PAT', RANDOM],
  ['SLACK_WEBHOOK_URL', `https://hooks.example.com/${RANDOM}`],
  ['OPENAI', `sk-${RANDOM}`],
])('the value of %s is a secret', (name, value) => {
  expect(redact(`(${value})`, secretsIn(name, value))).toBe('(***)')
})

it.each([
  ['SORT_KEY', 'order_created_at'],
  ['PARTITION_KEY', 'customerRegion DESC'],
  ['CACHE_KEY_PREFIX', 'customer_documents_v2'],
  ['S3_KEY', 'reports/2024/summary.csv'],
  ['TOKENIZER', 'bert-base-uncased'],
  ['TOKEN_URL', 'https://example.com/oauth/token'],
  ['PASSWORD_FIELD', 'hashed_password'],
  ['POSTGRES_PASSWORD', 'postgres'],
  ['MAX_TOKENS', '10000000'],
  ['GIT_AUTHOR_NAME', 'build-bot-20240101'],
  ['OLDPWD', `/srv/${RANDOM}`],
])('%s=%s is no secret', (name, value) => {
  expect(secretsIn(name, value)).toEqual([])
})

it.each([
  ['SEARCH_URL', `https://example.com/find?q=1&apiKey=${RANDOM}`],
  ['REMOTE', `https://${RANDOM}@example.com/repo`],
  ['DATABASE', `Server=db;Password=${RANDOM};Pooling=true`],
  ['SERVICE', `{"user": "app", "client_secret": "${RANDOM}"}`],
  ['Authorization', `Bearer ${RANDOM}`],
  ['API_KEYS', `first-key,${RANDOM}`],
  ['DEPLOY', `-----BEGIN PRIVATE KEY-----\n${RANDOM}\n-----END PRIVATE KEY-----`],
])('the secret inside %s is redacted on its own', (name, value) => {
  expect(redact(RANDOM, secretsIn(name, value))).toBe('***')
})

const SECRET = 'ab+c/d= "é&>>>???😀'

it.each([
  ['a URL', encodeURIComponent(SECRET)],
  ['a URL that keeps slashes', encodeURIComponent(SECRET).replace('%2F', '/')],
  ['a URL in lower case', encodeURIComponent(SECRET).toLowerCase()],
  ['a URL inside a URL', encodeURIComponent(encodeURIComponent(SECRET))],
  ['a form', new URLSearchParams({ k: SECRET }).toString().slice(2)],
  ['JSON', JSON.stringify(SECRET).slice(1, -1)],
  ['JSON in ASCII', 'ab+c\\/d= \\"\\u00e9\\u0026>>>???\\ud83d\\ude00'],
  ['HTML', 'ab+c&#x2F;d= &quot;&#233;&amp;&gt;&gt;&gt;???😀'],
  ['base64', Buffer.from(SECRET).toString('base64')],
  ['hex', Buffer.from(SECRET).toString('hex')],
])('a secret is redacted in %s', (_, encoded) => {
  expect(redact(`(${encoded})`, [SECRET])).toBe('(***)')
})

it.each(['a:', 'ab:', 'abc:'])('a secret is redacted in base64 after "%s"', (user) => {
  for (const alphabet of ['base64', 'base64url'] as const)
    expect(redact(Buffer.from(user + SECRET).toString(alphabet), [SECRET])).toMatch(/^\w{3,6}\*{3}.?$/)
})

it('redacts all of a secret that starts with another, and of a very long one', () => {
  const long = Array.from({ length: 1400 }, (_, index) => RANDOM + index).join('')
  expect(redact(`${RANDOM}-more`, [RANDOM, `${RANDOM}-more`])).toBe('***')
  expect(redact(long, [long])).toMatch(/^\*+$/)
})

it("a secret is redacted as a key of a call's input, and never as a field of our own", () => {
  const secrets = new Set([RANDOM, 'justification'])
  const row = { justification: 'Fine.', calls: [{ input: { limits: [{ [RANDOM]: 5, other: 6 }] } }] }
  expect(redactAll(row, secrets)).toEqual({
    ...row,
    calls: [{ input: { limits: [{ '***': 5, other: 6 }] } }],
  })
  expect(holdsSecret(row, secrets)).toBe(true)
})
