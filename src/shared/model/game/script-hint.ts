/** Ends the hint wherever rules are refused for something that a script allows. */
export const SCRIPT_HINT =
  'A script allows this: write script: in place of rules:. Mind that / does not round down in a script.'
