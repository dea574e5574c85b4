import { existsSync } from 'node:fs'
import path from 'node:path'
import { chromium } from 'playwright-core'

const onPath = (names) =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name)),
    )
    .find((file) => existsSync(file))

/** Each is its variable, or else a browser on the PATH. Undefined when there is none. */
export const CHROMIUM = process.env.CHROMIUM ?? onPath(['chromium', 'chromium-browser', 'google-chrome'])
export const FIREFOX = process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox'])

export function openBrowser() {
  if (!CHROMIUM) throw new Error('Install Chromium, or set CHROMIUM to its path.')
  return chromium.launch({ executablePath: CHROMIUM })
}

/** Playwright drives only its own build of Firefox, so this one is Puppeteer's. */
export async function openFirefox() {
  const { launch } = await import('puppeteer-core')
  return launch({ browser: 'firefox', executablePath: FIREFOX, timeout: 120_000 })
}
