// What stays the same from run to run, so that two runs can be compared.

/** Kubernetes' own suffixes have no vowels. chart-testing's have ten characters, and a CronJob's is a number. */
const RANDOM_PART =
  /(?<=-)(?:[^\Waeiouy_]{5,12}|(?=[a-z]{0,11}\d+[a-z])[a-z\d]{5,12}|(?=[a-z]{0,9}(?:\d|[^\Waeiouy]{4}))[a-z\d]{10}|\d{4,20})(?![a-z\d])/g
/** chainsaw and kuttl name each test's namespace with two random words. */
const PET_NAME = /\b(chainsaw|kuttl-test)-[a-z]{1,20}-[a-z]{1,20}/g
const MAX_PATTERN_LENGTH = 300

export function withoutRandomParts(name: string): string {
  return name.replace(PET_NAME, '$1-*').replace(RANDOM_PART, '*')
}

export function keyOf(problem: string, object: string, container?: string, variant?: string): string {
  return [problem, withoutRandomParts(object), container, variant].filter(Boolean).join(' ')
}

/** What lines of a log that say the same have in common: no number, address, id or random suffix. */
export function patternOf(message: string): string {
  return withoutRandomParts(message.slice(0, MAX_PATTERN_LENGTH * 2))
    .replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '*' : word))
    .slice(0, MAX_PATTERN_LENGTH)
}

/** FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(16).padStart(8, '0')
}
