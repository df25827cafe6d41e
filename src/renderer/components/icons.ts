const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5Z'

/** Stroked paths on a grid of 16. */
export const ICONS = {
  check: 'm3.25 8.5 3 3 6.5-7',
  close: 'm4 4 8 8M12 4l-8 8',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  left: 'm10 4-4 4 4 4',
  right: 'm6 4 4 4-4 4',
  up: 'm4 10 4-4 4 4',
  down: 'm4 6 4 4 4-4',
  more: 'M3 8h.5M7.75 8h.5M12.5 8h.5',
  play: 'M4.75 3v10l8-5Z',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.5 10.5l3 3',
  download: 'M8 2.5v7.5M5 7.25l3 3 3-3M2.75 11v2.25h10.5V11',
  upload: 'M8 10.25v-7.5M5 5.5l3-3 3 3M2.75 11v2.25h10.5V11',
  folder: 'M2 3.5h4l1.5 1.75H14v7.25H2Z',
  file: 'M3.75 2h5.5l3 3v9h-8.5ZM9 2v3.25h3.25',
  compare: 'M2.25 3h4.5v10h-4.5ZM9.25 3h4.5v10h-4.5Z',
  history: `${RING}M8 4.75V8l2.25 1.5`,
  pin: 'M5.5 2.25h5M6.25 2.25v4L4 9.25h8l-2.25-3v-4M8 9.25V14',
  edit: 'm2.75 13.25.75-3 7.25-7.25L13 5.25 5.75 12.5Z',
  trash: 'M2.75 4.25h10.5M6.25 4.25v-2h3.5v2M4 4.25l.6 9.25h6.8l.6-9.25',
  undo: 'M5.5 3 2.75 5.75 5.5 8.5M3 5.75h6.5a3.6 3.6 0 0 1 0 7.25H7',
  sliders: 'M2.5 5h11M2.5 11h11M6 3v4M10 9v4',
  curve: 'M2 4h2.5c4 0 3 8 7 8H14',
  table: 'M2.25 3h11.5v10H2.25ZM2.25 6.5h11.5M6.5 3v10',
  branch: 'M2 8h3.5c2.5 0 2-4 4.5-4h4M5.5 8c2.5 0 2 4 4.5 4h4',
  grid: 'M2.5 2.5h4.25v4.25H2.5ZM9.25 2.5h4.25v4.25H9.25ZM2.5 9.25h4.25v4.25H2.5ZM9.25 9.25h4.25v4.25H9.25Z',
  dice: 'M2.75 2.75h10.5v10.5H2.75ZM5.5 5.5h.1M8 8h.1M10.5 10.5h.1',
  info: `${RING}M8 7.5V11M8 5v.25`,
  warning: 'M8 2.25 14.25 13H1.75ZM8 6.5v3M8 11.2v.1',
  error: `${RING}M6 6l4 4M10 6l-4 4`,
  pass: `${RING}M5.5 8.25l1.75 1.75 3.25-3.75`,
  unknown: `${RING}M5.5 8h5`,
} as const

export type IconName = keyof typeof ICONS
