import type { Span } from './spans.ts'

/**
 * Secrets that are known by their shape. The secret is each pattern's group, and ends where the match ends.
 * To stay linear, a repetition that can still fail is bounded, or can start only at the start of a word.
 */
const PATTERNS: RegExp[] = [
  // In a URL. `name@sha256:` is an image.
  /:\\?\/\\?\/([^\s/"\\]{1,1024})(?=@(?!sha\d+:))/g,
  // The same with a slash in the password, which people forget to encode. Digits and a slash are a port.
  /:\/\/([^\s/"\\:@,[]{1,128}:(?!\d{1,5}[/,])[^\s"\\@]{1,256})(?=@(?!sha\d+:))/g,
  // A proxy needs no scheme.
  /proxy\\?"?[=:] ?\\?["']?([^\s/"\\:]{1,128}:(?!\\?\/\\?\/)[^\s"\\]{1,256})(?=@)/gi,
  /authorization[\\"']{0,8}[:=][ [\\"']{0,8}(?:bearer|basic|token|negotiate|ntlm) ([^\s"'\\\]]+)/gi,
  // Without the header's name, as long as it is not a word, as in "invalid bearer token".
  /\b(?:[Bb]earer|Basic) (?![A-Za-z][a-z-]{0,24}(?:[^\w+/-]|$))([\w.~+/-]{8,}=*)/g,
  /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*)/g,
  /((?:gh[pousr]_|github_pat_|dckr_[op]at_|glpat-)[\w-]{20,})/g,
  /\b(A[KS]IA[A-Z0-9]{16})\b/g,
  // A kubeadm bootstrap token.
  /(?<![\w./-])([a-z0-9]{6}\.[a-z0-9]{16})(?![\w-]|\.\w)/g,
  /--[a-z-]{0,32}(?:password|token|certificate-key) (?![-<[]|(?:is|or|and|flag|must|string) )([^\s"'\\]+)/g,
  /[?&](?:sig|(?:X-Amz-|X-Goog-)?Signature)=([^\s"'\\&]+)/g,
]

export function credentialSpans(text: string): Span[] {
  return PATTERNS.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ 0: match, 1: secret = '', index }): Span => {
      const end = index + match.length
      return [end - secret.length, end]
    }),
  )
}
