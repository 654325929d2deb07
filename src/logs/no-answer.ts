// How clients, proxies and test runners say that a call got no answer. A poll that gives up says something else.

const NO_ANSWER = [
  /\b(?:read|connect|connection|operation|request|socket|download|upstream) ?time(?:d )?out/i,
  /(?:TimeoutError|timeout|urlopen error):? timed out|ETIMEDOUT|i\/o timeout|Client\.Timeout|curl: \(28\)/,
  /timeout of \d{1,9} ?ms exceeded|Exceeded timeout of \d|(?<![\w.:-])504(?![\w.]\d|\w)/i,
]

export function tellsOfNoAnswer(text: string): boolean {
  return NO_ANSWER.some((words) => words.test(text))
}
