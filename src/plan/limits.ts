// Limits on inputs, each far above real use. Past a limit, the refusal is quick and names it.

export const MAX_CONFIG_BYTES = 1024 * 1024
export const MAX_VERSION_FILE_BYTES = 64 * 1024
/** Aliases followed, counting each time that an alias inside an anchor is followed again. */
export const MAX_ALIASES = 1000
/** The size of a config's keys and values with its aliases expanded. */
export const MAX_EXPANDED_CHARACTERS = 4 * 1024 * 1024
export const MAX_NODES = 100
export const MAX_RETRIES = 20
export const MAX_DURATION_HOURS = 168
