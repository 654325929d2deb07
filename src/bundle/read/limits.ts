const MIB = 1024 ** 2
const GIB = 1024 ** 3

export const MAX_PACKED_BYTES = 2 * GIB
export const MAX_UNPACKED_BYTES = 8 * GIB
export const MAX_ENTRIES = 50_000
/** For the artifact's JSON files, which are read whole. */
export const MAX_JSON_BYTES = 32 * MIB
/** Pod logs lie five folders deep; the rest is for the folders that unpacking and downloading wrap around them. */
export const MAX_DEPTH = 12

export function formatSize(bytes: number): string {
  return bytes >= GIB ? `${+(bytes / GIB).toFixed(1)} GiB` : `${+(bytes / MIB).toFixed(1)} MiB`
}
