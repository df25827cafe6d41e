export const SEVERITY_TONES = { error: 'bad', warning: 'warning', info: 'muted' } as const
