/** Ends the process once its output is written. A stalled upload would otherwise keep the step alive. */
export async function exit(): Promise<never> {
  await new Promise((flushed) => process.stdout.write('', flushed))
  process.exit()
}
