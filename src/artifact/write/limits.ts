const KIB = 1024
const MIB = 1024 * KIB

export const MAX_LINE_LENGTH = 16 * KIB
export const MAX_FILE_BYTES = 8 * MIB
export const MAX_TOTAL_BYTES = 100 * MIB
export const MAX_FILES = 2000

/** The largest size per file that keeps the total in bounds. Small files stay whole, and large ones share the rest. */
export function fileAllowance(sizes: number[]): number {
  let left = MAX_TOTAL_BYTES
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index))
    if (Math.min(size, MAX_FILE_BYTES) > share) return share
    left -= Math.min(size, MAX_FILE_BYTES)
  }
  return MAX_FILE_BYTES
}
