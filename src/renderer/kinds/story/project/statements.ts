import type { ProjectEdit } from '#shared/api/project'
import type { StoryProject } from '#shared/model/kinds/story/project'
import { count } from '#shared/model/words'
import { PROJECT_HEADINGS } from '#shared/presentation/kinds/story/project'
import { typeValues } from './typed-values'

/** One thing that a project says. */
interface Statement {
  name: string
  detail?: string
  removal: ProjectEdit
}

export function statementsOf(says: StoryProject): { heading: string; statements: Statement[] }[] {
  const listed = (set: 'entries' | 'endings' | 'ignore'): Statement[] =>
    (says[set] ?? []).map((name) => ({ name, removal: { set, name, isListed: false } }))
  const supplied = (set: 'inputs' | 'externals'): Statement[] =>
    Object.entries(says[set] ?? {}).map(([name, values]) => ({
      name,
      detail: typeValues(values),
      removal: { set, name, values: null },
    }))

  const byKey: Record<keyof typeof PROJECT_HEADINGS, Statement[]> = {
    entries: listed('entries'),
    inputs: supplied('inputs'),
    externals: supplied('externals'),
    endings: listed('endings'),
    ignore: listed('ignore'),
    accept: (says.accept ?? []).map(({ code, at, because }) => ({
      name: at === undefined ? code : `${code} at ${at}`,
      detail: because,
      removal: { set: 'accept', finding: { code, at }, isListed: false },
    })),
    walkthroughs: Object.entries(says.walkthroughs ?? {}).map(([name, { choices }]) => ({
      name,
      detail: count(choices.length, 'choice'),
      removal: { set: 'walkthrough', name, walkthrough: null },
    })),
    beats: (says.beats ?? []).map(({ node, act, tension }) => ({
      name: node,
      detail: `act ${act}, tension ${tension}`,
      removal: { set: 'beat', node, beat: null },
    })),
  }
  return (Object.keys(byKey) as (keyof typeof byKey)[])
    .map((key) => ({ heading: PROJECT_HEADINGS[key], statements: byKey[key] }))
    .filter(({ statements }) => statements.length > 0)
}
