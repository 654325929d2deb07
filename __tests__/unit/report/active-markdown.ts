/** What a renderer would act on: the text outside fenced blocks and code spans. */
export function outsideCode(markdown: string): string {
  const withoutBlocks = markdown.replace(/^```text\n[^]*?^ {0,3}```+ *$/gm, 'CODE')
  return withoutBlocks.replace(/(?<![`\\])`[^`\n]+`(?!`)/g, 'CODE')
}

/** The same, less the headings, labels, folds, lists and links that the summary itself is made of. */
export function foreignText(summary: string): string {
  return outsideCode(summary)
    .replace(/^(#{2,3} |> |- (?=\*\*)|---$)/gm, '')
    .replace(/^(<details><summary>[\w ()]+<\/summary>|<\/details>)$/gm, '')
    .replace(/^\*\*[\w ]+:\*\*/gm, '')
    .replace(/\[CODE\]\(https:\/\/github\.com\/[^\s)]+\)/g, '')
}

export const MARKUP = /[<>[\]`*_~|\\&$@#]|:\/\/|www\.|:\w+:|^ *(=+|-+) *$/m
