/** Reads parsed JSON of any shape. A field that is missing, or has another type, reads as empty. */
export class Untyped {
  constructor(private readonly value: unknown) {}

  get exists(): boolean {
    return this.value !== undefined && this.value !== null
  }

  /** `path` is dotted, such as `metadata.name`. */
  at(path: string): Untyped {
    let value = this.value
    for (const key of path.split('.')) value = (value as Record<string, unknown> | undefined)?.[key]
    return new Untyped(value)
  }

  text(path: string): string {
    const { value } = this.at(path)
    return typeof value === 'string' ? value : ''
  }

  number(path: string): number {
    const { value } = this.at(path)
    return typeof value === 'number' ? value : 0
  }

  flag(path: string): boolean {
    return this.at(path).value === true
  }

  list(path: string): Untyped[] {
    const { value } = this.at(path)
    return Array.isArray(value) ? value.map((item) => new Untyped(item)) : []
  }
}
