import type { FunctionName } from '../tree/functions'
import { MATH, names, sameNamed } from '../name-tables'

/** Changers that only alter how a hook looks, and the values that they take. */
export const STYLES =
  names(`align bg background border b4r bordercolour bordercolor b4rcolour b4rcolor bordersize
  b4rsize box button charstyle collapse nobr cornerradius css floatbox font hoverstyle linestyle linkstyle opacity
  textcolour textcolor colour color textindent textrotate textrotatex textrotatey textrotatez textsize size textstyle
  transition t8n transitiondelay t8ndelay transitiontime t8ntime transitiondepart t8ndepart transitionarrive t8narrive
  transitionskip t8nskip verbatim v6m action rgb rgba hsl hsla lch lcha gradient stripes`)

/** Commands that change nothing that is measured. A restart begins another playthrough. */
export const WITHOUT_EFFECT =
  names(`enchant change enchantin animate scroll openurl gotourl savegame seed restart
  reload iconundo iconredo iconrestart iconfullscreen iconcounter linkfullscreen meter metadata ignore assert
  assertexists debug mockvisits mockturns forgetundos track playlist group masteraudio newtrack newplaylist newgroup`)

export const CONDITIONS = names('if unless elseif else')

/** Changers that hold their hook back, or send it elsewhere. */
export const DEFERRING =
  /^(link(replace|reveal|append|repeat|rerun|revealgoto)?|(click|mouseover|mouseout)(replace|append|prepend|rerun)?|replace|append|prepend|live|event|after|more|for|loop|hidden|hook)$/

/** Commands that leave the page whatever changer stands before them. */
export const LEAVING = names('goto redirect undo')

/** Commands that show a link. As values, they wait to be printed. */
export const LINKS =
  /^(link(goto|undo|show)|(click|mouseover|mouseout)(goto|undo)|goto|redirect|undo|display|print)$/

/** Macros that are not modelled and can bring links onto the page, or take the player off it. */
export const MAY_NAVIGATE = /^[$_]|link|click|goto|load|storylet|rerun|passage|with$|forget/

export const FUNCTION_MACROS = new Map<string, FunctionName>([
  ...sameNamed('', 'either', 'random', 'range', 'nth', 'count', ...MATH),
  ['a', 'list'],
  ['array', 'list'],
  ['dm', 'map'],
  ['datamap', 'map'],
  ['ds', 'set'],
  ['dataset', 'set'],
  ['num', 'number'],
  ['number', 'number'],
  ['str', 'text'],
  ['string', 'text'],
  ['text', 'text'],
  ['lowercase', 'lower'],
  ['uppercase', 'upper'],
  ['lowerfirst', 'lowerFirst'],
  ['upperfirst', 'upperFirst'],
  ['trimmed', 'trim'],
])

/** The type that a function needs all its arguments to be. */
export const ARGUMENT_TYPES = new Map<FunctionName, 'number' | 'string'>([
  ...([...MATH, 'random', 'range'] as const).map((name) => [name, 'number'] as const),
  ...(['number', 'lower', 'upper', 'lowerFirst', 'upperFirst'] as const).map(
    (name) => [name, 'string'] as const,
  ),
])
