/** The endings of TypeScript files. */
export const TS_FILE = /\.(?:[cm]?ts|tsx)$/;
