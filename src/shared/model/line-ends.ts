/** With every line ending in LF alone, as the editor and the readers of stories want their texts. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}
