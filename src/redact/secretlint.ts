// Vendors' tokens, by secretlint's rules. Its engine is asynchronous and the rules are not, so they are called directly.
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintRuleCreator, SecretLintSourceCode } from '@secretlint/types'
import type { Span } from './spans.ts'

/** These rules report more than the secret, such as a URL with its host, or read files. Other rules here cover their ground. */
const LEFT_OUT = /-(?:aws|gcp|privatekey|basicauth|database-connection-string)$/
const SHORTEST_TOKEN = 20

/** Filters are left out too: with one, a comment in a log could switch the rules off. */
const SCANNERS = (rules as SecretLintRuleCreator[]).filter(
  ({ meta }) => meta.type === 'scanner' && !LEFT_OUT.test(meta.id),
)

export function secretlintFinder(): (text: string) => Span[] {
  let spans: Span[] = []
  const context = {
    sharedOptions: {},
    createTranslator: () => () => ({ message: '', messageId: '', data: undefined }),
    report: ({ range: [start, end] }) => void spans.push([start, end]),
    ignore: () => undefined,
  } satisfies SecretLintRuleContext
  const handlers = SCANNERS.map((rule) => rule.create(context, {}))
  return (content) => {
    spans = []
    if (content.length < SHORTEST_TOKEN) return spans
    for (const handler of handlers) void handler.file?.({ content } as SecretLintSourceCode)
    return spans
  }
}
