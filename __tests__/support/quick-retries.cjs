// Preloaded through NODE_OPTIONS: the toolkit's own switch for tests, without which it sleeps 10 to 20 s between tries.
globalThis.TEST_DOWNLOAD_TOOL_RETRY_MIN_SECONDS = 0
globalThis.TEST_DOWNLOAD_TOOL_RETRY_MAX_SECONDS = 0
