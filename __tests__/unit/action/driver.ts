// A step that makes one report, so that tests can choose the diagnosis and shorten the deadline.
import { readFileSync } from 'node:fs'
import * as core from '@actions/core'
import { analyseAndReport } from '../../../src/flow/report-cluster.ts'
import * as reports from '../../../src/report/report.ts'
import { runnerCaller, runnerLog } from '../../../src/action/runner.ts'

const calls = { ...reports, analyseAndReport }

process.on('uncaughtException', (error) => core.setFailed(error))
const [name, data, ...args] = JSON.parse(readFileSync('call.json', 'utf8'))
const context = { ...data, log: runnerLog([]), publisher: runnerCaller(data.matrix) }
core.setOutput('result', await calls[name](context, ...args))
process.exit()
