import { failure } from '../diagnosis/failure.ts'

/** Aborts at Ctrl-C, or when the runner cancels the step or its time runs out. The runner kills us 10 s later. */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  const cancel = (): void => controller.abort(failure('cancelled', 'The step was cancelled, or ran out of time.'))
  process.on('SIGINT', cancel).on('SIGTERM', cancel)
  return controller.signal
}
