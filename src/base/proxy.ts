/** The variables that add this host to those reached directly. None where no proxy is set. */
export function bypassProxyFor(env: NodeJS.ProcessEnv, host: string): Record<string, string> {
  const { HTTP_PROXY, HTTPS_PROXY, NO_PROXY, http_proxy, https_proxy, no_proxy } = env
  if (!(HTTP_PROXY || HTTPS_PROXY || http_proxy || https_proxy)) return {}
  const hosts = [NO_PROXY || no_proxy, host].filter(Boolean).join(',')
  return { NO_PROXY: hosts, no_proxy: hosts }
}
