// Image archives in the forms that engines write.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const OCI = 'application/vnd.oci.image'

type Content = string | Buffer
type Files = Record<string, Content | { link: string }>

export const hexOf = (content: Content): string => createHash('sha256').update(content).digest('hex')

export function tarOf(files: Files): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'tar-'))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    if (typeof content === 'object' && 'link' in content) symlinkSync(content.link, join(folder, name))
    else writeFileSync(join(folder, name), content)
  }
  const tar = execFileSync('tar', ['-c', '-C', folder, '.'], { maxBuffer: Infinity })
  rmSync(folder, { recursive: true })
  return tar
}

export function configOf(layers: Content[], platform = 'linux/amd64'): string {
  const [os, architecture, variant] = platform.split('/')
  const rootfs = { type: 'layers', diff_ids: layers.map((layer) => `sha256:${hexOf(layer)}`) }
  return JSON.stringify({ os, architecture, variant, rootfs })
}

/** As Docker writes since 25. */
export class Layout {
  readonly files: Files = { 'oci-layout': '{"imageLayoutVersion":"1.0.0"}' }

  private blob(type: string, content: Content) {
    this.files[`blobs/sha256/${hexOf(content)}`] = content
    return { mediaType: `${OCI}.${type}`, digest: `sha256:${hexOf(content)}`, size: content.length }
  }

  image(layers: Content[], platform = 'linux/amd64') {
    const config = this.blob('config.v1+json', configOf(layers, platform))
    const manifest = { schemaVersion: 2, config, layers: layers.map((layer) => this.blob('layer.v1.tar', layer)) }
    const [os, architecture, variant] = platform.split('/')
    return { ...this.blob('manifest.v1+json', JSON.stringify(manifest)), platform: { os, architecture, variant } }
  }

  /** A platform that an index lists, and that the engine never pulled. */
  absent(platform: string) {
    return new Layout().image([platform], platform)
  }

  index(...manifests: object[]) {
    return this.blob('index.v1+json', JSON.stringify({ schemaVersion: 2, manifests }))
  }

  tar(images: Record<string, object>): Buffer {
    const manifests = Object.entries(images).map(([name, root]) => ({
      ...root,
      annotations: name ? { 'io.containerd.image.name': name } : {},
    }))
    return tarOf({ ...this.files, 'index.json': JSON.stringify({ schemaVersion: 2, manifests }) })
  }
}

export function archiveOf(name: string, layers: Content[] = [name], platform?: string): Buffer {
  const layout = new Layout()
  return layout.tar({ [name]: layout.image(layers, platform) })
}

/** As Podman writes, and Docker before 25: the manifest names links to the layers. */
export function olderArchiveOf(images: Record<string, Content[]>): Buffer {
  const files: Files = {}
  const list = Object.entries(images).map(([name, layers]) => {
    const Config = `${hexOf(configOf(layers))}.json`
    files[Config] = configOf(layers)
    const Layers = layers.map((layer) => {
      files[`${hexOf(layer)}.tar`] = layer
      files[`${hexOf(layer)}/layer.tar`] = { link: `../${hexOf(layer)}.tar` }
      return `${hexOf(layer)}/layer.tar`
    })
    return { Config, Layers, RepoTags: [name] }
  })
  return tarOf({ ...files, 'manifest.json': JSON.stringify(list) })
}
