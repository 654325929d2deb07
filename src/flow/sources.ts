// Finds the repository's lines for the failed tests and the findings. A wrong line is worse than none.
import type { Context } from '../base/context.ts'
import { orWarn } from '../base/log.ts'
import { Checkout, OutOfTime } from '../collect/checkout.ts'
import { CodeSearch } from '../job/source/code.ts'
import { placesOf } from '../job/source/locate.ts'
import { searchKeyOf } from '../job/source/stored-places.ts'
import type { ClusterAnalysis } from '../model/finding.ts'
import type { FindingPlaces, Job, SourceLine, TestResult } from '../model/job.ts'

const LIMIT_MS = 5000
const MAX_TESTS = 50
const MAX_FINDINGS = 20
const MAX_PLACES = 10

export class SourceFinder {
  /** Where GitHub shows the tested commit's files, once a search has found the checkout. */
  filesUrl?: string
  private checkout?: Promise<Checkout | undefined>
  private changed?: Promise<string[] | undefined>

  constructor(
    private readonly context: Context,
    private readonly workspace: string,
    /** For a shallow checkout, which cannot tell. */
    private readonly askForChangedFiles?: () => Promise<string[] | undefined>,
  ) {}

  /** Gives each failed test that has one place in the repository that place. */
  async ofTests(job: Job): Promise<Job> {
    const failed = job.tests.filter(({ outcome }) => outcome === 'failed').slice(0, MAX_TESTS)
    const located = new Map<TestResult, TestResult>()
    await this.search(failed.length, async (checkout) => {
      const code = new CodeSearch(checkout)
      for (const test of failed) {
        const [source, another] = await this.narrowed(checkout, code.test(test))
        if (source && !another) located.set(test, { ...test, ...source, source })
      }
    })
    return { ...job, tests: job.tests.map((test) => located.get(test) ?? test) }
  }

  async ofFindings({ findings, state }: ClusterAnalysis): Promise<FindingPlaces[]> {
    const wanted = findings.filter(({ field, stackTrace }) => field ?? stackTrace).slice(0, MAX_FINDINGS)
    const findingPlaces: FindingPlaces[] = []
    await this.search(wanted.length, async (checkout) => {
      for (const [finding, fitting] of placesOf(wanted, state, checkout)) {
        const places = await this.narrowed(checkout, fitting)
        if (places.length > 0) findingPlaces.push({ searched: searchKeyOf(finding), places })
      }
    })
    return findingPlaces
  }

  /** What was found before a failure or the deadline stands. */
  private async search(count: number, work: (checkout: Checkout) => Promise<void>): Promise<void> {
    if (count === 0) return
    const { log, env } = this.context
    await orWarn(log, 'search the repository', async () => {
      const checkout = await (this.checkout ??= Checkout.find(this.context, this.workspace))
      if (!checkout) return
      checkout.deadline = Date.now() + LIMIT_MS
      await work(checkout).catch((error: unknown) => {
        if (!(error instanceof OutOfTime)) throw error
        log.info(`Stopped searching the repository after ${LIMIT_MS / 1000} s.`)
      })
      const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = env
      if (server && name && checkout.commit) this.filesUrl = `${server}/${name}/blob/${checkout.commit}`
    })
  }

  private async narrowed(checkout: Checkout, fitting: SourceLine[]): Promise<SourceLine[]> {
    const isAmbiguous = new Set(fitting.map(({ file }) => file)).size > 1
    if (isAmbiguous) this.changed ??= checkout.changedFiles().then((files) => files ?? this.askForChangedFiles?.())
    const changed = isAmbiguous ? await this.changed : undefined
    const preferred = fitting.filter(({ file }) => changed?.includes(file))
    const places = (preferred.length > 0 ? preferred : fitting).slice(0, MAX_PLACES)
    // At a terminal the reader has the files as they are, and on GitHub the commit.
    if (!this.context.env.GITHUB_REPOSITORY) return places
    const committed = (await Promise.all(places.map((one) => checkout.asCommitted(one)))).flatMap((one) => one ?? [])
    // One of several does not become certain because the others are lost.
    return places.length > 1 && committed.length === 1 ? [] : committed
  }
}
