import { entryOf } from '#shared/model/collections'
import { beatsFromTags } from '#shared/model/kinds/story/beat-tags'
import type { Located, OutlineChoice, OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import type { OfferedChoice, PlayFacts, StoryDescription } from '../../../engine/story/language/lowered-story'
import {
  textOf,
  type SourceSite,
  type TwineBlock,
  type TwineLink,
  type TwineStatement,
} from '../tree/language'
import type { PassageMap } from '../tree/passage-map'
import type { Roles } from '../tree/roles'
import { blocksOf, plainTextsOf, targetOf } from '../tree/walk'
import { partsOfChoice } from './links'
import { mayDiffer, PAGE_ROUTE, type IncludeRoutes } from './routes'

/** Keeps passages that include each other many times over from taking for ever to list. */
const MOST_STATEMENTS_LISTED = 5000
const SCENE_TAG = /^scene[-:_](.+)$/i

const movesByItself = (each: TwineStatement): boolean =>
  each.kind === 'goto' || (each.kind === 'link' && each.trigger !== 'click' && each.target !== undefined)

interface Draft {
  /** By route, link and occurrence. */
  choices: Map<string, OutlineChoice>
  next: Set<string>
  /** Whether play has been seen to stop here, and to go on from here. */
  stops: boolean
  goesOn: boolean
}

/** Lists each passage's choices from its source, and adds those that only play brings to light. */
export class Outliner {
  private readonly drafts = new Map<string, Draft>()
  /** How many choices have wanted each key. */
  private readonly keys = new Map<string, number>()

  constructor(
    private readonly map: PassageMap,
    private readonly roles: Roles,
    private readonly routes: IncludeRoutes,
    private readonly file: string,
  ) {
    for (const name of roles.places) this.draftOf(name)
  }

  /** `links` are by the ids that their offers give. */
  describe(
    played: PlayFacts,
    links: ReadonlyMap<string, TwineLink>,
  ): Pick<StoryDescription, 'outline' | 'choiceKeys'> {
    for (const node of played.nodes) this.draftOf(node)
    for (const node of played.endings.values()) this.draftOf(node).stops = true
    const choiceKeys = played.choices.map((offered) => this.noteChoice(offered, links).key)
    for (const [node, onward] of played.next) for (const next of onward) this.noteStep(node, next)
    return { outline: this.outline(), choiceKeys }
  }

  private noteChoice(
    { node, choice: given, occurrence, targets }: OfferedChoice,
    links: ReadonlyMap<string, TwineLink>,
  ): OutlineChoice {
    const { id, earlier, label } = partsOfChoice(given)
    const link = links.get(id)!
    const draft = this.draftOf(node)
    const choice = entryOf(draft.choices, `${id}.${mayDiffer(link) ? earlier + occurrence : 0}`, () =>
      this.choiceOf(node, link, [], label ?? link.text),
    )
    for (const target of targets) {
      if (!choice.targets.includes(target)) choice.targets.push(target)
      draft.goesOn ||= target !== node
    }
    return choice
  }

  private noteStep(from: string, to: string): void {
    if (from === to) return
    const draft = this.draftOf(from)
    const isChosen = [...draft.choices.values()].some(({ targets }) => targets.includes(to))
    if (!isChosen) draft.next.add(to)
    // A goto on the page before may have sent the player on, which does not keep this from being an ending.
    draft.goesOn ||= this.map.onPage(from).some(movesByItself)
  }

  private outline(): Omit<StoryOutline, 'variables'> {
    const { passages, start } = this.map.program
    const places = [...passages.values()].filter(({ name }) => this.drafts.has(name))
    const sceneOf = (tags: string[]): { scene?: string } => {
      const scene = tags.map((tag) => SCENE_TAG.exec(tag)?.[1]).find(Boolean)
      return scene ? { scene } : {}
    }
    const nodes = places.map(({ name, site, tags, excerpt }): OutlineNode => {
      const { choices, next } = this.drafts.get(name)!
      return {
        id: name,
        ...this.locate(site),
        ...sceneOf(tags),
        ...(excerpt && { text: excerpt }),
        ...(this.isEnding(name) && choices.size + next.size === 0 && { ending: name }),
        choices: [...choices.values()].map((choice) => ({ ...choice, targets: [...choice.targets] })),
        ...(next.size > 0 && { next: [...next] }),
      }
    })
    return {
      file: this.file,
      start,
      nodes,
      endings: places
        .filter(({ name }) => this.isEnding(name))
        .map(({ name, site }) => ({ name, ...this.locate(site) })),
      beats: beatsFromTags(
        places.map(({ name, site, tags }) => ({ id: name, tags, ...sceneOf(tags), ...this.locate(site) })),
      ),
    }
  }

  private isEnding(name: string): boolean {
    const { stops, goesOn } = this.drafts.get(name)!
    const { roles } = this
    return stops || (roles.endingKind(name) !== 'none' && !goesOn && !roles.menuPages.has(name))
  }

  private locate({ file, line }: SourceSite): Located {
    return file === this.file ? { line } : { file, line }
  }

  private draftOf(passage: string): Draft {
    return entryOf(this.drafts, passage, () => {
      const draft: Draft = { choices: new Map(), next: new Set(), stops: false, goesOn: false }
      this.listSource(passage, draft)
      return draft
    })
  }

  private listSource(passage: string, draft: Draft): void {
    const { map, roles, routes } = this
    const offersChoices = roles.endingKind(passage) === 'none'
    const open = new Set<TwineBlock>()
    let budget = MOST_STATEMENTS_LISTED

    const list = (block: TwineBlock, route: string, conditions: string[], inChoice: boolean): void => {
      if (open.has(block) || open.size > 200) return
      open.add(block)
      for (const statement of block) {
        if (route !== PAGE_ROUTE && budget-- <= 0) break
        visit(statement, route, conditions, inChoice)
      }
      open.delete(block)
    }

    const visit = (
      statement: TwineStatement,
      route: string,
      conditions: string[],
      inChoice: boolean,
    ): void => {
      const isChoice = statement.kind === 'link' && statement.trigger === 'click'
      if (isChoice) {
        const isIgnored = statement.target === 'undo' && roles.undoIgnored.has(passage)
        const target = textOf(statement.target)
        const isBroken = target !== undefined && !map.program.passages.has(target)
        const id = `${routes.choiceOf(route, statement)}.0`
        if (!offersChoices || isIgnored || isBroken || map.isIdle(statement) || draft.choices.has(id)) return
        draft.choices.set(id, this.choiceOf(passage, statement, conditions, statement.text))
      } else if (!inChoice) for (const name of this.plainTargetsOf(statement)) draft.next.add(name)

      if (statement.kind === 'if') {
        for (const { body, condition } of statement.branches)
          list(body, route, [...conditions, condition], inChoice)
      } else if (statement.kind === 'include' || statement.kind === 'print') {
        const names = plainTextsOf(statement.kind === 'include' ? statement.name : statement.value)
        for (const name of names) {
          const called = statement.kind === 'include' ? map.blockNamed(name) : map.program.snippets.get(name)
          if (called) list(called, routes.into(route, statement, called), conditions, inChoice)
        }
      } else if (statement.kind !== 'aside' || statement.links) {
        for (const block of blocksOf(statement)) list(block, route, conditions, inChoice || isChoice)
      }
    }

    list(map.blockNamed(passage)!, PAGE_ROUTE, [], false)
    draft.goesOn = draft.next.size > 0
  }

  private plainTargetsOf(statement: TwineStatement): string[] {
    return plainTextsOf(targetOf(statement)).filter((name) => this.roles.places.has(name))
  }

  private choiceOf(passage: string, link: TwineLink, conditions: string[], text: string): OutlineChoice {
    const inside = this.map.contentsOf(link.body)
    const jumps = [link, ...inside.filter(({ kind }) => kind === 'goto')]
    const targets = [...new Set(jumps.flatMap((jump) => this.plainTargetsOf(jump)))]
    const effects = link.body.flatMap((each) => (each.kind === 'do' && each.source ? [each.source] : []))
    const stated = conditions.filter(Boolean)
    const grouped = stated.map((each) => (stated.length > 1 && / or |\|\|/.test(each) ? `(${each})` : each))
    return {
      key: this.newKey(passage, textOf(link.target) ?? (targets.length === 1 ? targets[0]! : text)),
      ...this.locate(link.site),
      text,
      targets,
      ...(stated.length > 0 && { condition: grouped.join(' and ') }),
      ...(effects.length > 0 && { effects }),
    }
  }

  /** A choice is named after where it leads, so that it stays itself when it is reworded or others are added. */
  private newKey(passage: string, name: string): string {
    const key = `${passage}#${name}`
    const copy = (this.keys.get(key) ?? 0) + 1
    this.keys.set(key, copy)
    return copy === 1 ? key : this.newKey(passage, `${name} (${copy})`)
  }
}
