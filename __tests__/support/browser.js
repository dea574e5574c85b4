import { existsSync } from 'node:fs'
import path from 'node:path'
import { chromium } from 'playwright-core'

/** The CHROMIUM variable, or else a browser on the PATH. Undefined when there is none. */
export const CHROMIUM =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) =>
      (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name)),
    )
    .find((file) => existsSync(file))

export function openBrowser() {
  if (!CHROMIUM) throw new Error('Install Chromium, or set CHROMIUM to its path.')
  return chromium.launch({ executablePath: CHROMIUM })
}
