import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import typescript from 'typescript-eslint'

/** Lowest first. A folder imports only from the floors below its own, as docs/architecture.md draws it. */
const FLOORS = [
  ['base'],
  ['model', 'logs'],
  ['diagnosis', 'redact', 'job'],
  ['engine', 'fetch', 'findings'],
  ['plan', 'artifact'],
  ['host', 'report'],
  ['cluster'],
  ['collect'],
  ['create'],
  ['addons'],
  ['flow'],
  ['action', 'cli'],
]
const PURE = ['logs', 'diagnosis', 'job', 'findings']

function importRules(folder) {
  const floor = FLOORS.findIndex((folders) => folders.includes(folder))
  if (floor < 0) throw new Error(`Give src/${folder} a floor in eslint.config.js`)
  const notBelow = FLOORS.slice(floor)
    .flat()
    .filter((other) => other !== folder)
  const bans = [
    [`^(\\.\\./)+(${notBelow.join('|')})/`, `src/${folder} imports only from the floors below it.`],
    folder !== 'action' && ['^@actions/core$', 'Only src/action talks to the runner: use the context.'],
    folder !== 'base' && ['^@actions/(artifact|cache|tool-cache)$', 'Call this client through callToolkit.'],
    PURE.includes(folder) && ['^(@actions/|node:)', `src/${folder} is pure: it reads no file and runs nothing.`],
  ].filter(Boolean)
  const dynamic = ([regex, message]) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002f')}/]`,
    message,
  })
  return {
    files: [`src/${folder}/**/*.{ts,tsx}`],
    rules: {
      'no-restricted-imports': ['error', { patterns: bans.map(([regex, message]) => ({ regex, message })) }],
      'no-restricted-syntax': ['error', ...bans.map(dynamic)],
    },
  }
}

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } } },
  // The preset leaves this to the compiler, which does not see the tests.
  { rules: { 'no-dupe-keys': 'error' } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  readdirSync(new URL('src', import.meta.url)).map(importRules),
)
