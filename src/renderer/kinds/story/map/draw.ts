import type { MapLayout, LayoutRequest, Size } from './layout'
import type { ViewBox, MapView } from './views'

export interface Drawing extends MapLayout {
  view: MapView
}

const HEIGHT = 30
const LONGEST_LABEL = 170
/** Padding, and the figure beside the label. */
const TRIMMINGS = 76

/** A worker that has finished its layout waits for the next, which spares loading it again. */
let idle: Worker | undefined

/** Lays a view out on another thread. An abort stops that work, and then the promise never settles. */
export async function draw(view: MapView, signal: AbortSignal): Promise<Drawing> {
  await document.fonts.ready
  const order: LayoutRequest = { sizes: sizesOf(view.boxes), links: view.links }
  return new Promise((resolve, reject) => {
    if (signal.aborted) return
    const worker = idle ?? new Worker(new URL('./layout-worker.ts', import.meta.url), { type: 'module' })
    idle = undefined
    signal.onabort = () => worker.terminate()
    worker.onerror = (event) => {
      event.preventDefault()
      reject(new Error(`The map could not be laid out: ${event.message}`))
    }
    worker.onmessage = ({ data }: MessageEvent<MapLayout>) => {
      signal.onabort = null
      idle?.terminate()
      idle = worker
      resolve({ ...data, view })
    }
    worker.postMessage(order)
  })
}

function sizesOf(boxes: ViewBox[]): Size[] {
  const ruler = document.createElement('canvas').getContext('2d')!
  ruler.font = `500 12px ${getComputedStyle(document.body).fontFamily}`
  return boxes.map(({ label }) => ({
    width: Math.ceil(Math.min(LONGEST_LABEL, ruler.measureText(label).width)) + TRIMMINGS,
    height: HEIGHT,
  }))
}
