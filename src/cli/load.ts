import { SetupFailure } from '../diagnosis/failure.ts'
import { load } from '../flow/load.ts'
import { terminalContext } from './terminal.ts'

/** `kind-setup load`: the input `load_images`, for images that are built after the cluster. */
export async function loadCommand(entries: string[], cluster: string | undefined): Promise<boolean> {
  const context = terminalContext()
  try {
    await load(context, entries, process.cwd(), cluster)
    return true
  } catch (error) {
    if (!(error instanceof SetupFailure)) throw error
    context.log.error(`${error.diagnosis.detail}\n${error.diagnosis.fix}`)
    return false
  }
}
