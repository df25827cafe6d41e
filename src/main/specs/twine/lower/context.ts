import type { PassageMap } from '../tree/passage-map'
import type { Roles } from '../tree/roles'
import type { Code } from './code'
import type { Expressions } from './expressions'
import type { IncludeRoutes } from './routes'
import type { Steering } from './steering'
import type { Variables } from './variables'

/** What is known of a story, and the code that is being written for it. */
export interface LoweringContext {
  map: PassageMap
  roles: Roles
  routes: IncludeRoutes
  steering: Steering
  code: Code
  variables: Variables
  expressions: Expressions
}
