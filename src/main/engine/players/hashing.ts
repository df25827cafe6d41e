const { imul } = Math

const double = new Float64Array(1)
const halves = new Int32Array(double.buffer)

/** One 32-bit hash of two, in which their order matters. */
export function combine(first: number, second: number): number {
  let hash = imul(first, 0x9e3779b1) ^ second
  hash = imul(hash ^ (hash >>> 16), 0x85ebca6b)
  hash = imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return ((hash ^ (hash >>> 16)) + 1) | 0
}

export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0
  for (let at = 0; at < text.length; at++) hash = imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash
}

export function hashNumber(value: number): number {
  if ((value | 0) === value) return value | 0
  double[0] = value
  return combine(halves[0]!, halves[1]!)
}

/** Two hashes as one whole number of 52 bits, so that a million of them hardly ever collide. */
export function wideKey(high: number, low: number): number {
  return (high >>> 0) * 0x10_0000 + (low >>> 12)
}
