import type { Chart } from '#shared/presentation/charts/chart'
import { saveFile } from '../../app/save-file'

const PNG_SCALE = 2

async function svgOf(chart: Chart): Promise<Blob> {
  const { drawSvg } = await import('#shared/presentation/charts/svg')
  return new Blob([drawSvg(chart)], { type: 'image/svg+xml' })
}

export async function saveSvg(chart: Chart): Promise<void> {
  saveFile(`${chart.name}.svg`, await svgOf(chart))
}

export async function savePng(chart: Chart): Promise<void> {
  const image = new Image()
  image.src = URL.createObjectURL(await svgOf(chart))
  await image.decode()
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE)
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
  URL.revokeObjectURL(image.src)
  saveFile(`${chart.name}.png`, await canvas.convertToBlob({ type: 'image/png' }))
}
