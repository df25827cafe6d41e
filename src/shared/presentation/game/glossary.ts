/** The terms of a scan, as they are explained wherever one appears. */
export const GLOSSARY = {
  seeds:
    'How many times the game is played at each value. The same seeds give the same plays, and more of them give narrower intervals.',
  threshold: 'The critical point is where the first reading crosses this.',
  interval:
    'The range that the true figure very probably lies in, given that only so many seeds were played.',
  orderParameter:
    'How far a reading has moved from where it started, turned so that it grows along the scan.',
  baseline:
    'The reading at the first value of the scan. It is taken off, so that the curve starts from zero.',
  zeroPoint: 'The last value at which the curve is still at zero: from here on the game starts to change.',
  tolerance: 'A curve this close to zero counts as zero. Raise it when noise moves the zero point.',
  exponent:
    'How sharply the curve takes off after its zero point: 1 is a straight line, more starts gently and speeds up, less jumps at once. Compare it only between runs with the same settings.',
  window:
    'The two distances past the zero point between which an exponent is measured. If the step cannot land on both, they count in steps.',
  drift: 'An exponent drifts if it depends on the window. It is then shown as a range.',
} as const

export const PROXY_CAVEAT =
  'Win rate and the other readings are proxies: good for comparing versions, no proof of fun.'
