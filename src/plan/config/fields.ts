import { newestRelease } from '../../model/catalogue.ts'
import type { Objections } from '../objections.ts'
import { atLeast, newestFirst } from '../../model/versions.ts'
import type { DoubtfulField } from './decode.ts'

/** Refuses the fields that this kind lacks. One newer than the catalogue may have fields that we do not know. */
export function checkFields(fields: DoubtfulField[], kindVersion: string, objections: Objections): void {
  const isNewer = newestFirst([newestRelease.version, kindVersion])[0] !== newestRelease.version
  for (const { path, since, description } of fields) {
    const line = objections.lineOf(path)
    if (since === undefined && isNewer) {
      objections.warn(`${description} It is passed on, as kind ${kindVersion} may have it.`, line)
    } else if (since === undefined) {
      objections.refuse('config-invalid', description, line)
    } else if (!atLeast(kindVersion, since)) {
      objections.refuse(
        'config-invalid',
        `${description} needs kind ${since} or later, and this is ${kindVersion}.`,
        line,
      )
    }
  }
}
