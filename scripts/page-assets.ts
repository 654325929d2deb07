import type { Plugin } from 'esbuild'
import * as assets from '../src/report/page/assets.ts'

/** What the page's script bundles. The action's own build does not see it, but ships its licence. */
export const PAGE_PACKAGES = ['node_modules/preact']

/** Puts the compiled script and style of index.html in place of the module that compiles them. */
export const pageAssets: Plugin = {
  name: 'page-assets',
  setup(bundler): void {
    const constants = Object.entries(assets).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)}`)
    bundler.onLoad({ filter: /report[\\/]page[\\/]assets\.ts$/ }, () => ({ contents: constants.join('\n') }))
  },
}
