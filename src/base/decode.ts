import { pipeline, type Readable } from 'node:stream'
import { decodeBuffer, DecodeStream } from 'encoding-sniffer'

/** UTF-8, unless a byte order mark says otherwise: Windows PowerShell redirects output as UTF-16. */
const BY_MARK = { defaultEncoding: 'utf-8', maxBytes: 3 }

export function decodeText(bytes: Buffer): string {
  return decodeBuffer(bytes, BY_MARK)
}

/** An error of the source reaches whoever reads the result. */
export function decodeStream(bytes: Readable): AsyncIterable<string> {
  return pipeline(bytes, new DecodeStream(BY_MARK), () => undefined)
}
