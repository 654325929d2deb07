// The engine or the API server does not answer.
import { type Finding, findingAt, quotesOf, refNamed, type Rule } from '../finding.ts'
import type { Problem } from '../problems.ts'
import { endingIn } from '../words.ts'

function noAnswer(problem: Problem, name: string, error: string | undefined): Finding<null>[] {
  return error === undefined ? [] : [findingAt(refNamed(name), { problem, facts: null, quotes: quotesOf(error) })]
}

export const unreachable: Rule<null> = {
  find: ({ cluster: { state } }) => [
    ...noAnswer('engine-down', 'container engine', state.engineError),
    ...noAnswer('api-server-down', 'API server', state.apiError),
  ],

  word({ problem, quotes: [error] }) {
    if (problem === 'engine-down') {
      const fix = 'Look for a full disk, a lack of memory, or a step that stops the engine.'
      return { ...endingIn("It does not answer, so the nodes' logs are missing", error), fix }
    }
    const fix =
      "If the control plane's node still runs, read the logs of kube-apiserver and etcd in its `pods/` folder."
    return { ...endingIn('It does not answer, so pods could not be checked', error), fix }
  },
}
