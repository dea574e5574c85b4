// Run after "npm run bundle": fails when that changed, added or removed a committed file.
import { execFileSync } from 'node:child_process'

const GENERATED = ['dist', 'action.yml', 'schemas', 'docs/settings.md']

const changes = execFileSync('git', ['status', '--porcelain', '--ignored', '--', ...GENERATED], {
  encoding: 'utf8',
})
if (changes) {
  console.error(`These files are stale. Run "npm run bundle", and commit them:\n${changes}`)
  process.exitCode = 1
}
