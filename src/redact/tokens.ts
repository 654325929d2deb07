// Tokens that show what they are by themselves, wherever they stand. secretlint.ts knows more of them.
import { isJumbled, readsAsName } from './value-shapes.ts'
import { matchAt, type Span } from './spans.ts'

const PREFIXES = [
  'gh[pousr]_|github_pat_|dckr_[op]at_|gl(?:pat|ptt|dt|rt|ft|ffct|imt|cbt|oas|soat|agent)-|GR1348941|[sr]k_(?:live|test|prod)_|whsec_|sk-|xox[a-z]-|xapp-',
  'npm_|hf_|do[opr]_v1_|pul-|rubygems_|sntry[su]_|sgp_|sbp_|bkua_|xkeysib-|shippo_[a-z]{4}_|pscale_[a-z]{2,5}_|tskey-',
  'AIza|GOCSPX-|PMAK-|NRAK-|AGE-SECRET-KEY-|sha256~|hv[sbr]\\.|ya29\\.|dt0c01\\.|dp\\.[a-z]{2}\\.|SG\\.|pypi-|sq0[a-z]{3}-',
  'rdme_|s-s4t2[a-z]{2}-|FLWSECK[_-]|v1\\.0-(?=[\\da-f]{24}-)|[a-z]{1,10}_(?:pat|sat|aat|tkn|sk)_',
].join('|')

const SHAPES = [
  /eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*/,
  new RegExp(String.raw`(?:${PREFIXES})[\w-]{12,}(?:\.[\w-]{8,}){0,3}`),
  /A[KS]IA[A-Z\d]{16}\b/,
  // Twilio, Mailgun, Mailchimp and Microsoft Entra.
  /(?:SK|key-)[\da-f]{32}\b|[\da-f]{32}-us\d{1,2}\b|[\w~.]{3}\dQ~[\w~.-]{31,34}/,
  // Airtable, Octopus, 1Password and older Vault.
  /pat\w{14}\.[\da-f]{64}|API-[A-Z\d]{26,}|A3(?:-[A-Z\d]{5,11}){5,6}|s\.(?=[A-Za-z]{0,23}\d)[A-Za-z\d]{24}\b/,
  // A kubeadm bootstrap token.
  /(?<![./])[a-z\d]{6}\.(?=[a-z]{0,15}\d)[a-z\d]{16}(?![\w-]|\.\w)/,
]
const SHAPE = new RegExp(SHAPES.map(({ source }) => source).join('|'), 'y')

/** Every token lies in one such run, so the shapes are tried there only. */
const RUN = /(?<![\w+/~.-])[\w+/~.-]{20,}={0,2}/g
const WORD_START = /(?<![\w-])[\w~]|(?<=\\[nt]|\d\dm|\/bot)\w/g

/** Below this, random text is more often an id than a key. */
const MIN_RANDOM_LENGTH = 24
const LABELLED_AS_PUBLIC =
  /(?:(?:\b|_|[a-z](?=I))(?:id|Id|ID)s?|[uU]id|UID|\bkid|[hH]ash|[dD]igest|[cC]hecksum|[fF]ingerprint|[tT]humbprint|[eE][tT]ag|(?:sha|SHA|md|MD)-?\d{1,3}|\bh1|[nN]once|[vV]ersion|[rR]evision|[tT]race|[rR]equest|[cC]ontinu\w{1,12}|[cC]ursor|(?:[pP]age|[nN]ext)_?[tT]oken|(?:[pP]ublic|PUBLIC|[pP]ub|[iI]dempotency|[cC]ache)[ _-]?(?:[kK]ey|KEY)|-[iI]d-2|-Id|ssh-\w{3,8}|nistp\d{3}|integrity)(?: is)?[\\"'\s:=[({]{1,12}$/
const PUBLIC_PREFIX =
  /^(?:sha\d{1,3}-|(?:pk|req|pi|pm|ch|cus|evt|sub|txn|msg|acct|price|prod|user|org|in|cs|run|call)_|chatcmpl-|12D3Koo)/
const LEADING_PATH = /^(?:[a-z\d._-]{0,253}\/)*/

function shapeSpans(text: string, start: number, run: string): Span[] {
  const spans: Span[] = []
  // With the characters before it, which tell where a word starts.
  const from = Math.max(0, start - 3)
  const around = text.slice(from, start + run.length)
  let word = matchAt(WORD_START, around, start - from)
  while (word) {
    const token = matchAt(SHAPE, around, word.index)?.[0] ?? ''
    const isName = /^[a-z\d_-]*$/.test(token) && readsAsName(token)
    if (!isName) spans.push([from + word.index, from + word.index + token.length])
    word = matchAt(WORD_START, around, word.index + Math.max(1, token.length))
  }
  return spans
}

/** A key of a vendor that no rule knows, a line of a private key, or base64 of who knows what. */
function randomSpans(text: string, start: number, run: string): Span[] {
  if ((run.length < MIN_RANDOM_LENGTH && text[start - 1] !== '=') || !isJumbled(run)) return []
  if (PUBLIC_PREFIX.test(run) || LABELLED_AS_PUBLIC.test(text.slice(Math.max(0, start - 40), start))) return []
  const escape = text[start - 1] === '\\' ? (/^(?:u[\da-f]{4}|[nrt/])/.exec(run)?.[0].length ?? 0) : 0
  const path = LEADING_PATH.exec(run.slice(0, 1024))?.[0] ?? ''
  const isInPath = /[a-z]{3}/.test(path) && readsAsName(path)
  if (isInPath && !run.split('/').some((part) => part.length >= MIN_RANDOM_LENGTH && isJumbled(part))) return []
  const kept = Math.max(escape, isInPath ? path.length : 0)
  return [[start + kept, start + run.length - (run.endsWith('.') ? 1 : 0)]]
}

export function tokenSpans(text: string): Span[] {
  const spans: Span[] = []
  // Logs repeat their names and paths, and one look at each is enough.
  const harmless = new Set<string>()
  for (let match = matchAt(RUN, text, 0); match; match = RUN.exec(text)) {
    const { 0: run, index } = match
    if (harmless.has(run)) continue
    const found = [...shapeSpans(text, index, run), ...randomSpans(text, index, run)]
    for (const span of found) spans.push(span)
    if (found.length === 0 && !isJumbled(run)) harmless.add(run)
  }
  return spans
}
