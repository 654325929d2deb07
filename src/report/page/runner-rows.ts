import type { Runner, RunnerSample } from '../../model/cluster-state.ts'
import type { Row } from './model.ts'
import { timeOf } from './times.ts'

function used(free: number | undefined, total: number | undefined): number | undefined {
  return free === undefined || !total ? undefined : 1 - free / total
}

function gaugeRow(
  name: string,
  samples: RunnerSample[],
  shareOf: (sample: RunnerSample) => number | undefined,
  describe: (worst: RunnerSample) => string,
): Row[] {
  const points = samples.flatMap((sample) => {
    const [at, share] = [timeOf(sample.at), shareOf(sample)]
    return at === undefined || share === undefined ? [] : { at, share, sample }
  })
  if (points.length < 2) return []
  const worst = points.reduce((one, other) => (other.share > one.share ? other : one))
  const status = describe(worst.sample)
  const scale = Math.max(1, worst.share)
  const curve = points.map(({ at, share }): [number, number] => [at, Number((share / scale).toFixed(3))])
  const moments: Row['moments'] = [{ at: worst.at, tone: 'note', text: `At its worst: ${status}` }]
  return [{ id: '', name: `runner ${name}`, kind: 'runner', status, bars: [], moments, logs: [], curve }]
}

export function runnerRows({ samples, cpus = 1 }: Runner): Row[] {
  const free = (bytes = 0): string => `${(bytes / 2 ** 30).toFixed(1)} GiB stayed free`
  return [
    ...gaugeRow(
      'load',
      samples,
      ({ load }) => (load === undefined ? undefined : load / cpus),
      ({ load = 0 }) => `Up to ${load.toFixed(1)}`,
    ),
    ...gaugeRow(
      'memory',
      samples,
      ({ memoryFree, memoryTotal }) => used(memoryFree, memoryTotal),
      ({ memoryFree }) => free(memoryFree),
    ),
    ...gaugeRow(
      'disk',
      samples,
      ({ diskFree, diskTotal }) => used(diskFree, diskTotal),
      ({ diskFree }) => free(diskFree),
    ),
  ]
}
