export const DRAW_NAMES = [
  'rand',
  'random',
  'chance',
  'normal',
  'roll',
  'pick',
  'weighted',
  'shuffle',
] as const

/** What Playgauge adds to the language. `Math` and `console` are here since they draw and log. */
export const BUILTIN_NAMES = [
  ...['min', 'max', 'abs', 'clamp', 'sum', 'repeat', 'log', 'track'],
  ...DRAW_NAMES,
  ...['Math', 'console', 'structuredClone'],
] as const

/** The globals of JavaScript that a script keeps. None reaches outside, outlasts a play or depends on the machine. */
export const STANDARD_NAMES = [
  ...['undefined', 'NaN', 'Infinity', 'globalThis', 'isFinite', 'isNaN', 'parseFloat', 'parseInt'],
  ...['Object', 'Array', 'Number', 'String', 'Boolean', 'BigInt', 'Symbol', 'RegExp', 'JSON'],
  ...['Map', 'Set', 'WeakMap', 'WeakSet', 'Iterator', 'Reflect', 'Proxy'],
  ...['Error', 'TypeError', 'RangeError', 'SyntaxError', 'ReferenceError', 'AggregateError', 'URIError'],
  ...['ArrayBuffer', 'DataView', 'Int8Array', 'Int16Array', 'Int32Array', 'Float32Array', 'Float64Array'],
  ...['Uint8Array', 'Uint8ClampedArray', 'Uint16Array', 'Uint32Array', 'BigInt64Array', 'BigUint64Array'],
  ...['encodeURI', 'encodeURIComponent', 'decodeURI', 'decodeURIComponent'],
]
