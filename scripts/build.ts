// Bundles the entries into dist/ (or the folder given), with the licences of what was bundled.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { PAGE_PACKAGES, pageAssets } from './page-assets.ts'

const outdir = process.argv[2] ?? 'dist'

/** Each is one file, since Node takes longer to link fifty shared chunks than to skip over unused code. */
const ENTRIES = {
  main: 'src/action/main.ts',
  post: 'src/action/post.ts',
  cli: 'src/cli/main.ts',
  recorder: 'src/collect/recorder/main.ts',
}

const FOR_NODE = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  metafile: true,
  loader: { '.sh': 'text' },
  // Quicker to read. The names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 120,
  // Only UTF-8 and UTF-16 are read, so the tables of the East Asian encodings stay out.
  alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' },
  // The bundled CommonJS packages call require().
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);",
  },
} as const

function licenceOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim() : ''
  return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text}\n`
}

rmSync(outdir, { recursive: true, force: true })
const builds = await Promise.all([
  build({ ...FOR_NODE, entryPoints: ENTRIES, outdir, plugins: [pageAssets] }),
  // Split, so that a call loads only its own client, and the clients share Azure's.
  build({ ...FOR_NODE, entryPoints: ['src/base/toolkit/worker.ts'], outdir: join(outdir, 'toolkit'), splitting: true }),
])

const packages = builds
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [])
writeFileSync(
  join(outdir, 'licenses.txt'),
  [...new Set([...packages, ...PAGE_PACKAGES])]
    .sort()
    .map(licenceOf)
    .join(`\n${'-'.repeat(80)}\n\n`),
)
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n')
