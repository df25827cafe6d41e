import type { StoryGraph } from './story-graph'
import { allNodes, allScenes, NEARBY, nodesNear, type ViewBox, type MapView } from './views'

/** With more nodes than this, the scenes give a better first view. */
const MOST_UNFOLDED = 100

/** What a map shows, and the node that is picked on it. That node is always in view. */
export class MapState {
  /** What the search looks for. */
  pattern = $state.raw<RegExp>()
  #view: MapView
  #selected: number
  readonly #nodes: MapView | undefined
  readonly #scenes: MapView | undefined

  /** A large story opens folded into scenes, unless a node is asked for. */
  constructor(
    readonly graph: StoryGraph,
    wanted?: number,
  ) {
    const selected = wanted ?? graph.start
    this.#nodes = allNodes(graph)
    this.#scenes = allScenes(graph)
    this.#selected = $state(selected)
    const folds = wanted === undefined && (!this.#nodes || graph.nodes.length > MOST_UNFOLDED)
    this.#view = $state.raw((folds ? this.#scenes : undefined) ?? this.#nodes ?? nodesNear(graph, selected))
  }

  get view(): MapView {
    return this.#view
  }

  get selected(): number {
    return this.#selected
  }

  get box(): ViewBox {
    return this.#view.boxes[this.#view.boxOf.get(this.#selected)!]!
  }

  get levels(): MapView['level'][] {
    const offered = {
      scenes: this.#scenes,
      nodes: this.#nodes,
      nearby: !this.#nodes || this.graph.nodes.length > NEARBY.boxes,
    }
    return (['scenes', 'nodes', 'nearby'] as const).filter((level) => offered[level])
  }

  setLevel(level: MapView['level']): void {
    const whole = { nodes: this.#nodes, scenes: this.#scenes, nearby: undefined }[level]
    this.#view = whole ?? nodesNear(this.graph, this.#selected)
  }

  /** Among scenes, picks the node's scene and leaves it folded. */
  pick(node: number): void {
    if (this.#view.level === 'scenes') this.#selected = node
    else this.show(node)
  }

  /** Unfolds the scenes, or moves the neighbourhood, if that is needed to see the node and its links. */
  show(node: number): void {
    const { level, boxes, boxOf } = this.#view
    this.#selected = node
    if (level === 'scenes') this.setLevel('nodes')
    else if (boxes[boxOf.get(node) ?? -1]?.hidden !== 0) this.setLevel('nearby')
  }
}
