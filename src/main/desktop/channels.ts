export const CHANNELS = {
  request: 'playgauge:request',
  choosePaths: 'playgauge:choose-paths',
  printPdf: 'playgauge:print-pdf',
  event: 'playgauge:event',
  command: 'playgauge:command',
  pathsWaiting: 'playgauge:paths-waiting',
} as const
