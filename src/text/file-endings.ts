/** The endings of TypeScript files. */
export const TS_FILE = /\.(?:[cm]?ts|tsx)$/;

/** Those of JavaScript files too. */
export const JS_FILE = /\.[cm]?[jt]sx?$/;
