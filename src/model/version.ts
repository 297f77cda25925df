export const VERSION = '1.0.0';

/** The version of the run, verdict, recording and accept files that this release writes. */
export const FORMAT = 1;
