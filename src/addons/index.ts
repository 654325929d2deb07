import type { Addon } from './addon.ts'
import { cloudProvider } from './cloud-provider.ts'
import { loadImages } from './load/index.ts'
import { mirrors } from './mirrors.ts'
import { registry } from './registry.ts'

/** In the order in which they finish. */
export const ADDONS: Addon[] = [mirrors, registry, loadImages, cloudProvider]
