/**
 * Shuffles a list by turning its items face down. Each is drawn from those still unseen when the script first
 * reads it, so a hand of five costs five draws and not one for each card of the deck.
 * `draw` picks an index, and `spend` is told how many items are handled.
 */
export function shuffleFaceDown(
  list: unknown[],
  draw: (unseen: unknown[]) => number,
  spend: (items: number) => void,
): void {
  spend(list.length)
  const unseen = Array.from(list)
  const reveal = (): unknown => unseen.splice(draw(unseen), 1)[0]
  // A typed array takes no getters.
  if (!Array.isArray(list)) return (list as unknown[]).forEach((_, at, all) => (all[at] = reveal()))
  for (let at = 0; at < list.length; at++) Object.defineProperty(list, at, faceDown(reveal))

  // The built-in ways of taking from the front would read every item in order to move it.
  function takeOut(start: number, count: number): unknown[] {
    spend(list.length - start)
    const taken = list.slice(start, start + count)
    for (let at = start; at + taken.length < list.length; at++) {
      const moved = Object.getOwnPropertyDescriptor(list, at + taken.length)
      if (moved) Object.defineProperty(list, at, moved)
      else Reflect.deleteProperty(list, at)
    }
    list.length -= taken.length
    return taken
  }
  const splice = (...given: unknown[]): unknown =>
    given.length === 2 && given.every((each) => Number.isInteger(each) && (each as number) >= 0)
      ? takeOut(given[0] as number, given[1] as number)
      : Reflect.apply(Array.prototype.splice, list, given)
  for (const [name, value] of Object.entries({ splice, shift: () => takeOut(0, 1)[0] }))
    Object.defineProperty(list, name, { value, configurable: true, writable: true })
}

function faceDown(reveal: () => unknown): PropertyDescriptor {
  let isKnown = false
  let item: unknown
  return {
    get() {
      if (!isKnown) item = reveal()
      isKnown = true
      return item
    },
    set(value: unknown) {
      item = value
      isKnown = true
    },
    enumerable: true,
    configurable: true,
  }
}
