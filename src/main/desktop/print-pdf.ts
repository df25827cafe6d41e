import { BrowserWindow, session } from 'electron'

const PAGE = 'https://report.invalid/'
/** Chromium fills in the spans, as text. */
const FOOTER = `<div style="display: flex; justify-content: space-between; width: 100%; margin: 0 14mm; color: #5b606b; font: 8px sans-serif">
<span class="title"></span><span><span class="pageNumber"></span> of <span class="totalPages"></span></span></div>`
let printed = 0

/** Prints in a hidden window whose session answers with the report alone, and so reaches no network. */
export async function printPdf(html: string): Promise<Uint8Array> {
  const sealed = session.fromPartition(`report-${++printed}`)
  const headers = { 'Content-Type': 'text/html; charset=utf-8' }
  for (const scheme of ['http', 'https']) {
    sealed.protocol.handle(scheme, ({ url }) =>
      url === PAGE ? new Response(html, { headers }) : new Response('', { status: 404 }),
    )
  }
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: sealed, javascript: false, sandbox: true },
  })
  try {
    await window.loadURL(PAGE)
    return await window.webContents.printToPDF({
      printBackground: true,
      preferCSSPageSize: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: FOOTER,
    })
  } finally {
    window.destroy()
  }
}
