export type Child = Node | string | false | undefined

/** Strings become text nodes, so nothing that passes through here can be markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
  made.append(...children.filter((child) => child !== false && child !== undefined))
  return made
}

export function span(className: string, ...children: Child[]): HTMLElement {
  return element('span', { class: className }, ...children)
}

export function button(className: string, label: Child, onClick: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button', class: className }, label)
  made.addEventListener('click', onClick)
  return made
}

/** A sentence in which backticks mark code. */
export function prose(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element('code', {}, part) : part))
}

export function clock(time: number): string {
  return new Date(time).toISOString().slice(11, 19)
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
}

/** Draws a long list a part at a time. `show(index)` draws as far as that item. */
export function paged<T>(
  list: HTMLElement,
  items: T[],
  size: number,
  draw: (item: T) => HTMLElement,
): (index: number) => void {
  let drawn = 0
  const more = button('more', '', () => {
    const last = more.previousElementSibling
    show(drawn + 4 * size - 1)
    last?.nextElementSibling?.querySelector<HTMLElement>('summary, button')?.focus()
  })
  function show(index: number): void {
    more.remove()
    for (const item of items.slice(drawn, index + 1)) list.append(draw(item))
    drawn = Math.max(drawn, index + 1)
    more.textContent = `Show more (${(items.length - drawn).toLocaleString('en')} left)`
    if (drawn < items.length) list.append(more)
  }
  list.replaceChildren()
  show(size - 1)
  return show
}
