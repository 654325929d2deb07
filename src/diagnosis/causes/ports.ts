/** The host's port in the words of Docker, Docker Desktop, Podman and nerdctl. Port 0 only stands for "any". */
export const HOST_PORT =
  /(?:port (?:for )?(?:TCP |UDP )?|[Bb]ind for |listen (?:tcp|udp)[46]? )(?:[\d.]{7,15}|\[?[\da-f:]{2,39}?\]?)?:([1-9]\d{0,4})(?![\d.\]a-f])|:([1-9]\d{0,4})(?:: bind| failed|(?:\/[a-z]{3,4})?: address)|port ([1-9]\d{0,4})(?![\d.])/

/** Whether the `docker run` that kind echoes publishes this host port twice for one protocol. */
export function isPublishedTwice(command: string, port: string): boolean {
  const published = [...command.matchAll(/--publish=([^ ]{0,45}):(\d{1,5}):\d{1,5}\/(\w{3,4})/g)]
    .filter(([, , hostPort]) => hostPort === port)
    .map(([, address = '', , protocol]) => ({ address, protocol }))
  return published.some((one, index) =>
    published.slice(index + 1).some(({ address, protocol }) => {
      const addresses = [address, one.address]
      const covered = addresses.includes('0.0.0.0') && !addresses.join().includes(':')
      return protocol === one.protocol && (address === one.address || covered)
    }),
  )
}
