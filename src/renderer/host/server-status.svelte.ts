export const SERVER_STOPPED = {
  code: 'disconnected',
  message: 'Playgauge is no longer running behind this page.',
  hint: 'Start it again, and open the address that it prints.',
}

/** Only a page in a browser can outlive its server. */
export const server = $state({ hasStopped: false })
