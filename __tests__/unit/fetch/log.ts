import { afterEach, beforeEach, jest } from '@jest/globals'

/** Keeps each test's output, whose workflow commands would act on the job that runs the tests. */
export function captureLog(): () => string {
  let log = ''
  beforeEach(() => {
    log = ''
    jest.spyOn(process.stdout, 'write').mockImplementation((text) => {
      log += String(text)
      return true
    })
  })
  afterEach(() => void jest.restoreAllMocks())
  return () => log
}
