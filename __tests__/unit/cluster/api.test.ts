import { networkInterfaces } from 'node:os'
import { expect, test } from '@jest/globals'
import { Api } from '../../../src/cluster/api.ts'
import { ApiServer } from '../../support/api-server.ts'

const hasIpv6 = Object.values(networkInterfaces()).some((all) => all?.some(({ address }) => address === '::1'))

async function askAt(host: string, certified: string): Promise<string> {
  const server = await new ApiServer(certified).start(host.replace(/[[\]]/g, ''))
  const api = new Api({ ...server.credentials, server: `https://${host}:${server.port}` }, new AbortController().signal)
  try {
    return await api.text('/apis')
  } finally {
    api.close()
    server.stop()
  }
}

test.each(hasIpv6 ? ['127.0.0.1', '[::1]'] : ['127.0.0.1'])(
  'at %s, the certificate is checked for the name `kubernetes`, and not for the address',
  async (host) => {
    expect(await askAt(host, 'kubernetes')).toContain('groups')
    await expect(askAt(host, 'another')).rejects.toThrow(/Host: kubernetes\. is not in the cert's altnames/)
  },
)
