/** The editor's texts end their lines with LF alone. A file gets its own line ends back when it is written. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}
