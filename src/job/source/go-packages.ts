import { folderOf, joined, type Repository } from './repository.ts'

/** The import path of a Go file's package, which tells the modules of a monorepo apart. Nothing without a `go.mod`. */
export function goPackageOf(repository: Repository, file: string): string | undefined {
  const folders = folderOf(file).split('/')
  for (let depth = folders.length; depth >= 0; depth--) {
    const goMod = joined(folders.slice(0, depth).join('/'), 'go.mod')
    const module = repository.files.has(goMod) && /^module\s+"?([^\s"]+)/m.exec(repository.read(goMod))?.[1]
    if (module) return joined(module, folders.slice(depth).join('/'))
  }
  return undefined
}
