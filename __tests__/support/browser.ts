import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'

const NAMES = ['chromium', 'google-chrome', 'chromium-browser']
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'

export const NO_BROWSER = 'No Chromium or Chrome is on PATH. Install one, or set CHROMIUM to its path.'

export const browserPath: string | undefined =
  process.env.CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .concat(ON_MACOS)
    .find((path) => existsSync(path))

/** Playwright turns off Chromium's background networking, updates and sync by itself. */
export function launchBrowser(): Promise<Browser> {
  if (!browserPath) throw new Error(NO_BROWSER)
  return chromium.launch({
    executablePath: browserPath,
    args: ['--disable-gpu', '--disable-quic', '--disable-lcd-text'],
  })
}
