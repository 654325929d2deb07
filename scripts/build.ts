// Bundles the entries into dist/ (or the folder given), with the licences of what was bundled.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { build, type Plugin } from 'esbuild'
import { pageAssets } from './page-assets.ts'

const outdir = process.argv[2] ?? 'dist'

function licenceOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim() : ''
  return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text}\n`
}

/**
 * @actions/http-client imports undici for one class that it rarely needs, and undici is slow to start. This starts it
 * at first use. An import of anything else from it fails the build.
 */
const lazyUndici: Plugin = {
  name: 'lazy-undici',
  setup(bundler): void {
    bundler.onResolve({ filter: /^undici$/ }, ({ importer, kind, resolveDir }) =>
      kind === 'import-statement' && importer.includes(join('@actions', 'http-client'))
        ? { path: 'undici', namespace: 'lazy', pluginData: resolveDir }
        : undefined,
    )
    bundler.onLoad({ filter: /^undici$/, namespace: 'lazy' }, ({ pluginData }) => ({
      contents: "export function ProxyAgent(options) { return new (require('undici').ProxyAgent)(options) }",
      resolveDir: pluginData as string,
    }))
  },
}

/** Importing one of Node's modules loads all that it could export: `http` brings a WebSocket client. require() does not. */
const requiredBuiltins: Plugin = {
  name: 'required-builtins',
  setup(bundler): void {
    bundler.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
      kind === 'import-statement' && isBuiltin(path)
        ? { path: path.replace(/^node:/, ''), namespace: 'builtin' }
        : undefined,
    )
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('node:${path}')`,
    }))
  },
}

rmSync(outdir, { recursive: true, force: true })
const { metafile } = await build({
  entryPoints: {
    main: 'src/action/main.ts',
    post: 'src/action/post.ts',
    cli: 'src/cli/main.ts',
    recorder: 'src/cluster/recorder/main.ts',
  },
  outdir,
  bundle: true,
  // Dynamic imports become chunks, so a run loads the artifact client only when it uploads.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  plugins: [lazyUndici, requiredBuiltins, pageAssets],
  // Only UTF-8 and UTF-16 are read, so the tables of the East Asian encodings stay out.
  alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' },
  // The bundled CommonJS packages call require().
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);",
  },
})

const packages = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
)
writeFileSync(
  join(outdir, 'licenses.txt'),
  [...new Set(packages)]
    .sort()
    .map(licenceOf)
    .join(`\n${'-'.repeat(80)}\n\n`),
)
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n')
