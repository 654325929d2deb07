// A step that makes one report, so that tests can choose the diagnosis and shorten the deadline.
import { readFileSync } from 'node:fs'
import * as core from '@actions/core'
import { contained } from '../../../src/base/contain.ts'
import * as reports from '../../../src/bundle/report.ts'

function throwOutsideThePromise(): Promise<never> {
  return new Promise(() =>
    setImmediate(() => {
      core.error('from the client')
      throw new Error('thrown outside')
    }),
  )
}

const calls = {
  ...reports,
  strayThrow: () => contained(throwOutsideThePromise, 5000).catch((error: Error) => ({ caught: error.message })),
}

process.on('uncaughtException', (error) => core.setFailed(error))
const [name, ...args] = JSON.parse(readFileSync('call.json', 'utf8')) as [keyof typeof calls, ...unknown[]]
core.setOutput('result', await (calls[name] as (...args: unknown[]) => Promise<object>)(...args))
process.exit()
