// Fails on a circle of imports in src/. The linter's own rule does not follow import().
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'

const moduleOf = (file) => file.replace(/\.(js|tsx?)$/, '')

const imports = new Map(
  globSync('src/**/*.{ts,tsx}').map((file) => {
    const targets = readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)
    return [moduleOf(file), [...targets].map(([, target]) => moduleOf(path.posix.join(file, '..', target)))]
  }),
)
const checked = new Set()

function visit(module, importers) {
  if (importers.includes(module)) {
    console.error(
      `A circle of imports: ${[...importers.slice(importers.indexOf(module)), module].join(' > ')}`,
    )
    process.exit(1)
  }
  if (checked.has(module)) return
  for (const target of imports.get(module) ?? []) visit(target, [...importers, module])
  checked.add(module)
}

for (const module of imports.keys()) visit(module, [])
