import '../base/small-heap.ts'
import * as core from '@actions/core'
import { down } from '../flow/down.ts'
import { exit, savedState, invocationInJob } from './runner.ts'

const state = savedState()
await exit(!state || (await down(invocationInJob(state), core.getInput('job_status'))))
