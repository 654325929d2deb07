// The job's checkout of its own repository. Nothing in it is run.
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../base/context.ts'
import { decodeText } from '../base/decode.ts'
import { parseJson } from '../base/json.ts'
import type { Repository } from '../job/source/repository.ts'
import type { SourceLine } from '../model/job.ts'
import { git } from './git.ts'

const MAX_FILE_BYTES = 1024 ** 2

type Asker = Pick<Context, 'env' | 'signal'>

export class OutOfTime extends Error {}

async function answer(context: Asker, folder: string, ...args: string[]): Promise<string> {
  return (await git(context, folder, args))?.toString().trimEnd() ?? ''
}

/** A job may check out other repositories too, and an annotation can only be in its own. */
async function rootIfOwn(context: Asker, folder: string): Promise<string | undefined> {
  const root = await answer(context, folder, 'rev-parse', '--show-toplevel')
  const own = context.env.GITHUB_REPOSITORY?.toLowerCase()
  const origin = root && own ? await answer(context, root, 'config', '--get', 'remote.origin.url') : ''
  const [, name] = /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(origin.toLowerCase()) ?? []
  if (!root || !name || name === own) return root || undefined
  // A pull request's branch may have been checked out from its fork.
  return pullRequestOf(context.env)?.head?.repo?.full_name?.toLowerCase() === name ? root : undefined
}

interface PullRequest {
  base?: { sha?: string }
  head?: { sha?: string; repo?: { full_name?: string } }
}

export function pullRequestOf({ GITHUB_EVENT_PATH: file = '' }: NodeJS.ProcessEnv): PullRequest | undefined {
  const event = existsSync(file) ? parseJson(readFileSync(file, 'utf8')) : undefined
  return (event as { pull_request?: PullRequest } | undefined)?.pull_request
}

export class Checkout implements Repository {
  /** When `read` starts to throw. */
  deadline = Infinity

  private constructor(
    private readonly context: Asker,
    readonly root: string,
    readonly files: Set<string>,
    /** Empty before the first commit. */
    readonly commit: string,
  ) {}

  /** The workspace is the checkout or in it, or else `actions/checkout` has put it in a folder there. */
  static async find(context: Asker, workspace: string): Promise<Checkout | undefined> {
    const inner = context.env.GITHUB_REPOSITORY && existsSync(workspace) ? readdirSync(workspace) : []
    const folders = inner.map((name) => join(workspace, name)).filter((folder) => existsSync(join(folder, '.git')))
    for (const folder of [workspace, ...folders]) {
      const root = await rootIfOwn(context, folder)
      if (!root) continue
      const [listing, commit] = await Promise.all([
        answer(context, root, 'ls-files', '-z'),
        answer(context, root, 'rev-parse', '--verify', '--quiet', 'HEAD'),
      ])
      return new Checkout(context, root, new Set(listing.split('\0')), commit)
    }
    return undefined
  }

  read(file: string): string {
    if (Date.now() > this.deadline) throw new OutOfTime()
    try {
      const path = `${this.root}/${file}`
      const stats = lstatSync(path)
      return stats.isFile() && stats.size <= MAX_FILE_BYTES ? decodeText(readFileSync(path)) : ''
    } catch {
      return ''
    }
  }

  /** Jobs edit files, as `kustomize edit set image` does. Nothing, if the commit has no line that is plainly this one. */
  async asCommitted({ file, line }: SourceLine): Promise<SourceLine | undefined> {
    const blob = await git(this.context, this.root, ['cat-file', 'blob', `${this.commit}:${file}`])
    if (!blob) return undefined
    const [then = [], now = []] = [decodeText(blob), this.read(file)].map((text) => text.split(/\r?\n/))
    const text = now[line - 1] ?? ''
    const keyOf = (one = ''): string | undefined => one.split(':', 1)[0]
    const hasNotMoved = now.slice(0, line).every((one, index) => keyOf(one) === keyOf(then[index]))
    if (hasNotMoved) return { file, line }
    const isUnique = then.includes(text) && [then, now].every((all) => all.indexOf(text) === all.lastIndexOf(text))
    return isUnique ? { file, line: then.indexOf(text) + 1 } : undefined
  }

  /** What the pull request or the branch changed. Nothing, if the checkout lacks the history that would tell. */
  async changedFiles(): Promise<string[] | undefined> {
    const { env } = this.context
    const diff = async (...commits: string[]): Promise<string[] | undefined> =>
      (await git(this.context, this.root, ['diff-tree', '-r', '-z', '--name-only', ...commits]))?.toString().split('\0')
    const sha = /^[\da-f]{40,64}$/.exec(pullRequestOf(env)?.base?.sha ?? '')?.[0]
    if (env.GITHUB_REPOSITORY && !sha && !env.GITHUB_BASE_REF) return undefined
    // GitHub tests a merge of the pull request into its base.
    const isMerge =
      this.commit === env.GITHUB_SHA && (await answer(this.context, this.root, 'rev-parse', '-q', '--verify', 'HEAD^2'))
    if (isMerge) return diff('HEAD^1', 'HEAD')
    return diff('--merge-base', sha ?? `refs/remotes/origin/${env.GITHUB_BASE_REF || 'HEAD'}`, 'HEAD')
  }
}
