import { familyCost } from './family-memory.js'
import { atMost, cost, printFigure } from './figures.js'
import { printInterrupts } from './interrupts.js'
import { median, removeStore } from './timing.js'

/** Sets a command beside one with a tenth of its work, and interrupts it. */
export async function printTenfold(work, commands, rounds) {
  const laps = { small: [], large: [] }
  for (let round = 0; round < rounds; round++) {
    for (const [size, costs] of Object.entries(laps)) {
      removeStore()
      costs.push(await familyCost(commands[size]))
    }
  }
  const [small, large] = Object.values(laps).map((costs) => ({
    seconds: median(costs.map(({ seconds }) => seconds)),
    megabytes: median(costs.map(({ megabytes }) => megabytes)),
  }))
  printFigure(work, 'time ×', large.seconds / small.seconds, atMost(11), `${cost(large)}; ${cost(small)}`)
  printFigure(work, 'peak memory of all its processes, MB', large.megabytes, atMost(400))
  await printInterrupts(work, commands.large, large.seconds, { prepare: removeStore })
}
