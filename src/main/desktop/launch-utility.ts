import { utilityProcess } from 'electron'
import type { Launcher } from '../workbench/script/launch'

export const launchUtility: Launcher = (file, { onMessage, onExit }) => {
  const child = utilityProcess.fork(file, [], { serviceName: 'Playgauge worker', stdio: 'ignore' })
  child.on('message', onMessage).on('exit', onExit)
  return {
    send: (task) => child.postMessage(task),
    kill() {
      // Until it has spawned, there is nothing to end.
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}
