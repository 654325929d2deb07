// The page's script and style. This runs when the bundle is built, which then holds only its exports.
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

async function compiled(name: string): Promise<string> {
  const entryPoints = [fileURLToPath(new URL(`browser/${name}`, import.meta.url))]
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, target: 'es2022', write: false })
  return outputFiles.map(({ text }) => text).join('')
}

export const SCRIPT = await compiled('main.tsx')
export const STYLE = await compiled('style.css')
