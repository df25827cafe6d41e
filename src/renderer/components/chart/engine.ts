type Engine = typeof import('#shared/presentation/charts/echarts')

let latest: Promise<Engine> | undefined

/** ECharts measures its labels once, so the font must be there first. */
async function load(): Promise<Engine> {
  const [engine] = await Promise.all([import('#shared/presentation/charts/echarts'), document.fonts.ready])
  return engine
}

/** Gives each caller a task of its own, so that a page of charts does not hold up the window. */
export function engineInTurn(): Promise<Engine> {
  return (latest = (latest ?? load()).then(
    (engine) => new Promise<Engine>((resolve) => setTimeout(() => resolve(engine))),
  ))
}
