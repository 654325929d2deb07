import { test } from '@jest/globals'
import { newJob } from '../support/cluster.ts'
import { expectTunedCluster } from './tuned.ts'

test(`every setting takes effect on ${process.env.LAB_NODE_IMAGE?.split('@')[0]}`, async () => {
  await expectTunedCluster(await newJob())
})
