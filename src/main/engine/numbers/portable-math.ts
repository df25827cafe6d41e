// Engines differ in the last digits of Math's inexact functions and of `**`. These are plain JavaScript over
// + - * / and square roots, which are exact, so they give the same digits everywhere.
// The functions that only scripts need are in script/builtins/math.ts, so that other runs do not load them.
export { default as atan } from '@stdlib/math-base-special-atan'
export { default as exp } from '@stdlib/math-base-special-exp'
export { default as log } from '@stdlib/math-base-special-ln'
export { default as pow } from '@stdlib/math-base-special-pow'
