import { failure } from '../diagnosis/failure.ts'

const PLATFORMS: Record<string, string> = {
  'linux-x64': 'linux-amd64',
  'linux-arm64': 'linux-arm64',
  'darwin-x64': 'darwin-amd64',
  'darwin-arm64': 'darwin-arm64',
  'win32-x64': 'windows-amd64',
  // kind has no build for Windows on ARM, which runs amd64 programs.
  'win32-arm64': 'windows-amd64',
}

export const KIND_PLATFORMS = [...new Set(Object.values(PLATFORMS))]

/** This machine as Go names it, such as `linux-amd64`. */
export function toolPlatform(os: string = process.platform, arch: string = process.arch): string {
  const platform = PLATFORMS[`${os}-${arch}`]
  if (platform) return platform
  throw failure('platform-unsupported', `kind publishes no binary for ${os} on ${arch}.`, {
    fix: `Use a runner that is one of ${KIND_PLATFORMS.join(', ')}.`,
  })
}

export function executableName(tool: string, os: string = process.platform): string {
  return os === 'win32' ? `${tool}.exe` : tool
}
