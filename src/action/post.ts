import '../base/small-heap.ts'
import * as core from '@actions/core'
import { down } from '../flow/down.ts'
import { exit, savedState, useInJob } from './runner.ts'

const state = savedState()
await exit(!state || (await down(useInJob(state), core.getInput('job_status'))))
