// Where the job has no route to the nodes, the engine's `exec` carries the connection.
import { spawn } from 'node:child_process'
import { Agent, type AgentOptions } from 'node:https'
import { Duplex } from 'node:stream'
import { connect } from 'node:tls'
import type { Engine } from '../engine/engine.ts'
import RELAY from './relay.sh'

export const API_PORT = 6443

export interface Tunnel {
  engine: Engine
  node: string
}

export class TunnelAgent extends Agent {
  constructor(
    private readonly tunnel: Tunnel,
    options: AgentOptions,
  ) {
    super(options)
  }

  override createConnection(): Duplex {
    const { engine, node } = this.tunnel
    const args = ['exec', '-i', node, 'bash', '-c', RELAY, 'kind-setup', String(API_PORT)]
    const relay = spawn(engine.command.path, args, { env: engine.env, stdio: ['pipe', 'pipe', 'ignore'] })
    const { secureContext, servername } = this.options
    const socket = Duplex.from({ readable: relay.stdout, writable: relay.stdin })
    relay.on('error', (error) => socket.destroy(error))
    return connect({ socket, secureContext, servername })
  }
}
