import { createHash } from 'node:crypto'
import { SCRIPT, STYLE } from './assets.ts'
import type { PageData } from './model.ts'

export const DOCTYPE = '<!doctype html>'

/** JSON that cannot end its element. It has a value a line, so that a grep through the artifact prints short lines. */
export function embedded(data: unknown): string {
  return JSON.stringify(data, null, 1).replace(/\n +/g, '\n').replaceAll('<', '\\u003c')
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`
}

/** No text of the job becomes markup: it is all data, and the policy lets the script set nothing but text. */
export function htmlOf(data: PageData, logs: Buffer[]): Buffer {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(SCRIPT)}`,
    `style-src ${hashOf(STYLE)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ]
  const parts = [
    `${DOCTYPE}
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kind-setup</title>
<style>${STYLE}</style>
<body>
<noscript>This page needs JavaScript. <code>kind-setup diagnose</code> prints the same findings.</noscript>
<script type="application/json" id="data">${embedded(data)}</script>
`,
    ...logs.flatMap((json) => ['<script type="application/json" class="log">', json, '</script>\n']),
    `<script>${SCRIPT}</script>\n`,
  ]
  return Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)))
}
