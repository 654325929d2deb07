// Bundles the entries into dist/ (or the folder given), with the licences of what was bundled.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join, resolve } from 'node:path'
import { build, type Plugin } from 'esbuild'
import { pageAssets } from './page-assets.ts'

const outdir = process.argv[2] ?? 'dist'

/** Each is one file, since Node takes longer to link fifty shared chunks than to skip over unused code. */
const ENTRIES = {
  main: 'src/action/main.ts',
  post: 'src/action/post.ts',
  cli: 'src/cli/main.ts',
  diagnose: 'src/cli/diagnose.ts',
  'cluster-commands': 'src/cli/cluster-commands.ts',
  recorder: 'src/collect/recorder/main.ts',
}

const FOR_NODE = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  metafile: true,
  loader: { '.sh': 'text' },
  // Quicker to read. The names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 120,
} as const

function licenceOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim() : ''
  return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text}\n`
}

/**
 * The command line's two halves, the artifact client and undici are read only by the runs that need them.
 * @actions/http-client imports one class of undici's, which is read at its first use. Any other import fails the build.
 */
const keptApart: Plugin = {
  name: 'kept-apart',
  setup(bundler): void {
    bundler.onResolve({ filter: /^\.\// }, ({ path, kind, importer }) =>
      kind === 'dynamic-import' && importer === resolve(ENTRIES.cli)
        ? { path: path.replace(/\.ts$/, '.js'), external: true }
        : undefined,
    )
    bundler.onResolve({ filter: /^@actions\/artifact$/ }, ({ kind }) =>
      kind === 'entry-point' ? undefined : { path: './artifact.js', external: true },
    )
    bundler.onResolve({ filter: /^undici$/ }, ({ importer, kind }) => {
      if (kind !== 'import-statement') return { path: './undici.cjs', external: true }
      return { path: importer.includes(join('@actions', 'http-client')) ? 'lazy' : 'whole', namespace: 'undici' }
    })
    bundler.onLoad({ filter: /./, namespace: 'undici' }, ({ path }) => ({
      contents:
        path === 'lazy'
          ? "export function ProxyAgent(options) { return new (require('undici').ProxyAgent)(options) }"
          : "module.exports = require('undici')",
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
const builds = await Promise.all([
  build({ ...FOR_NODE, entryPoints: ['undici'], outfile: join(outdir, 'undici.cjs') }),
  build({
    ...FOR_NODE,
    entryPoints: { ...ENTRIES, artifact: '@actions/artifact' },
    outdir,
    format: 'esm',
    plugins: [keptApart, requiredBuiltins, pageAssets],
    // Only UTF-8 and UTF-16 are read, so the tables of the East Asian encodings stay out.
    alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' },
    // The bundled CommonJS packages call require().
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);",
    },
  }),
])

const packages = builds
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [])
writeFileSync(
  join(outdir, 'licenses.txt'),
  [...new Set(packages)]
    .sort()
    .map(licenceOf)
    .join(`\n${'-'.repeat(80)}\n\n`),
)
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n')
