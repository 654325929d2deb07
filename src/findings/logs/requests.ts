// How servers log a request that they answered with a status from 500 up.

const SERVER_ERROR = /Internal Server Error|Exception on \//i
/** In the common log format, in a field, after the path as morgan has it, and in Gin's column. */
const STATUS =
  /HTTP\/[\d.]{1,3}"? 5\d\d\b|(?:status|response)(?:_?code)?"?[=:] ?"?5\d\d\b(?!\.)|[A-Z]{3} \/\S{0,500} 5\d\d |\| 5\d\d \|/i
/** A client or a proxy passes on that another server failed, or was too slow. */
const OTHERS_FAILURE =
  /status(?: code)?(?: was|:)? 5\d\d\b|\b5\d\d (?:Server Error|Internal Server|Bad Gateway|Service Unavailable|Gateway Time)|(?:HTTP Error|ServerError:|Gateway:|Unavailable:) \[?5\d\d\b|while reading response header from upstream|read timed out/i
const METHOD = /\b(?:GET|HEAD|POST|PUT|PATCH|DELETE)\b/
/** Probes have findings of their own, and no test waits for a scrape. */
const MONITORING = /kube-probe\/|\/(?:healthz?|readyz?|livez?|readiness|liveness|metrics)\b/

export function tellsOfFailedRequest(line: string): boolean {
  return (SERVER_ERROR.test(line) || STATUS.test(line)) && !line.includes('kube-probe/')
}

export function tellsOfOthersFailure(line: string): boolean {
  return OTHERS_FAILURE.test(line)
}

/** A line of an access log, which gives no reason. */
export function isFailedRequest(line: string): boolean {
  return METHOD.test(line) && STATUS.test(line) && !MONITORING.test(line)
}
