// The lab's kind and node image are not the official bytes, so runs there must name them.
const { LAB_NODE_IMAGE, LAB_KIND_VERSION = '', LAB_KIND_SHA256 = '' } = process.env

export const IN_LAB = LAB_NODE_IMAGE !== undefined

export const LAB_INPUTS: Record<string, string> = LAB_NODE_IMAGE
  ? {
      version: LAB_KIND_VERSION,
      kind_sha256: LAB_KIND_SHA256,
      node_image: LAB_NODE_IMAGE,
      registry_image: 'registry:2',
    }
  : {}
