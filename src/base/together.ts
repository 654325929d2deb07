import { failure } from '../diagnosis/failure.ts'

/** Aborts when the runner cancels the step or its time runs out. SIGKILL follows 10 s later. */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  const cancel = (): void => controller.abort(failure('cancelled', 'The step was cancelled, or ran out of time.'))
  process.on('SIGINT', cancel).on('SIGTERM', cancel)
  return controller.signal
}

/** Runs tasks at the same time. The first failure stops the others, and is thrown once they have all ended. */
export async function together<T extends unknown[]>(
  outer: AbortSignal,
  tasks: (signal: AbortSignal) => { [K in keyof T]: Promise<T[K]> },
): Promise<T> {
  const controller = new AbortController()
  const running = tasks(AbortSignal.any([outer, controller.signal]))
  await Promise.all(running.map((task) => task.catch((error: unknown) => controller.abort(error))))
  controller.signal.throwIfAborted()
  return Promise.all(running)
}
