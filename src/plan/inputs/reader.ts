import { quoted } from '../spelling.ts'
import type { Format } from './formats.ts'
import type { InputName } from './names.ts'

/** Reads inputs and collects what is wrong with them, so that one run reports every mistake. */
export class InputReader {
  readonly problems: string[] = []
  private readonly input: (name: string) => string

  constructor(input: (name: string) => string) {
    this.input = input
  }

  /** `undefined` for an empty input, and for a bad one. */
  read<T>(name: InputName, format: Format<T>): T | undefined {
    const value = this.input(name).trim()
    return value === '' ? undefined : this.parse(name, value, format)
  }

  /** One value a line; blank lines and `#` comments are skipped. */
  readList<T>(name: InputName, format: Format<T>): T[] {
    return this.lines(name)
      .filter((line) => !line.startsWith('#'))
      .flatMap((line) => this.parse(name, line, format) ?? [])
  }

  lines(name: InputName): string[] {
    const lines = this.input(name).split(/[\r\n]/)
    return [...new Set(lines.map((line) => line.trim()))].filter((line) => line !== '')
  }

  private parse<T>(name: InputName, value: string, format: Format<T>): T | undefined {
    const parsed = format.parse(value)
    if (parsed === undefined) {
      this.problems.push(`${name}: ${(format.show ?? quoted)(value)} is not valid. Accepted: ${format.accepted}.`)
    }
    return parsed
  }
}
