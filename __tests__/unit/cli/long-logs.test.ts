import { Readable } from 'node:stream'
import { expect, test } from '@jest/globals'
import { skim } from '../../../src/artifact/read/skim.ts'
import { commandFailed, journal, klog, NODE, TIMED_OUT } from '../diagnosis/logs.ts'
import { diagnose, fileOf, folderOf } from './inputs.ts'

const NOISE = `${journal('kubelet', klog('E', `Get "https://${NODE}:6443": dial tcp: connect: connection refused`))}\n`
const linesFor = (megabytes: number): number => Math.ceil((megabytes * 2 ** 20) / NOISE.length)
const noise = (megabytes: number): string => NOISE.repeat(linesFor(megabytes))
const GATE = `${journal('kubelet', commandFailed('unrecognized feature gate: Gone'))}\n`

test('finds one line in the midst of noise, with its number', async () => {
  const { cause, evidence } = await diagnose(fileOf(noise(7) + GATE + noise(2)))
  expect([cause, evidence[0].line]).toEqual(['kubeadm-config-invalid', linesFor(7) + 1])
})

test('quotes a death that no rule knows from the midst of noise', async () => {
  const exit = journal('systemd', 'kubelet.service: Main process exited, code=exited, status=1/FAILURE')
  const log = `${noise(7)}${journal('kubelet', 'the moon is in the wrong phase')}\n${exit}\n${noise(2)}`
  expect((await diagnose(folderOf({ ...TIMED_OUT, [`${NODE}/kubelet.log`]: log }))).detail).toContain('the moon')
})

test('passes over noise, but not over a phrase that is cut in two, or the end', async () => {
  const piece = noise(1 / 16)
  const texts = [...Array(112).fill(piece), 'no space le', 'ft on device\n', ...Array(32).fill(piece)]
  const skipped = []
  for await (const { isNoise } of skim(Readable.from(texts))) skipped.push(isNoise)

  expect(skipped.map(Number).join('')).toMatch(/^0+1+0+1+0+$/)
  expect(skipped.slice(108, 118)).not.toContain(true)
})
