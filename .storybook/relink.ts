/**
 * Points the relative links of a Markdown `file` at the Storybook. `ids` has the id of each page, by its file.
 * A link to any other file of the repository becomes plain text, because the site does not hold that file.
 */
export function relink(markdown: string, file: string, ids: Record<string, string>): string {
  const codeOrLink = /^```[^]*?^```|(!?)\[([^[\]]*)\]\((?!\w+:|#)([^)\s]+)\)/gm
  return markdown.replaceAll(codeOrLink, (whole, imageMark: string, label: string, target?: string) => {
    if (!target) return whole
    const { pathname, hash } = new URL(target, `file:///${file}`)
    const path = pathname.slice(1)
    if (imageMark) return `![${label}](./${path})`
    return path in ids ? `[${label}](./?path=/docs/${ids[path]}${hash})` : label
  })
}
