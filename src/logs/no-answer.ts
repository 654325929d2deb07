// How clients, proxies and test runners say that a call got no answer. A poll that gives up says something else.

const NO_ANSWER = new RegExp(
  [
    String.raw`\b(?:read|connect|connection|operation|request|socket|download|upstream) ?time(?:d )?out`,
    String.raw`(?:TimeoutError|timeout|urlopen error):? timed out|ETIMEDOUT|i/o timeout|Client\.Timeout|curl: \(28\)`,
    String.raw`timeout of \d+ ?ms exceeded|Exceeded timeout of \d|\b504\b`,
  ].join('|'),
  'i',
)

export function tellsOfNoAnswer(text: string): boolean {
  return NO_ANSWER.test(text)
}
