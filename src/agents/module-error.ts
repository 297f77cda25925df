// Puts into words what a user's module threw.
import { inspect } from 'node:util';

/** A line of a stack that is in Node, in our host or in the TypeScript compiler. */
const NOT_USER_CODE = /node:|module-(?:host|typescript)\.js|jiti\.cjs/;
/** The last line of a stack may end in the brace that opens the error's fields. */
const OTHERS_FRAME = new RegExp(String.raw`\n\s+at .*(?:${NOT_USER_CODE.source}).*?( \{)?$`, 'gm');
/** Fields of the errors of OpenAI's and Anthropic's SDKs, the AI SDK and the AWS SDK. */
const SDK_FIELDS = ['headers', 'responseHeaders', 'lastError', '$metadata'];
const MOST_CAUSES = 3;

/** The whole error, without the lines of its stack that are Node's or ours. */
export function errorWithStack(error: unknown): string {
  const text = typeof error === 'string' ? error : inspect(error, { depth: 2 });
  return text.replace(OTHERS_FRAME, '$1');
}

/**
 * An error of a model's SDK holds its whole response, and Node prints each header and field of that on a line of its own.
 * So this gives only its message, its causes and where it was thrown. Undefined for any other error.
 */
export function briefSdkError(error: unknown): string | undefined {
  if (!(error instanceof Error) || !SDK_FIELDS.some((field) => field in error)) return undefined;
  const lines = [headline(error)];
  for (let { cause } = error; cause instanceof Error && lines.length <= MOST_CAUSES; { cause } = cause)
    lines.push(`Caused by ${headline(cause)}`);
  const place = placeOf(error);
  return (place === undefined ? lines : [...lines, place]).join('\n');
}

/** Some SDKs leave `name` as "Error", and then only the class tells which error it is. */
function headline(error: Error): string {
  return `${error.name === 'Error' ? error.constructor.name : error.name}: ${error.message}`;
}

/** The first line of the stack that is in the user's own code, or else the first in a package. */
function placeOf({ stack }: Error): string | undefined {
  const frames = (String(stack).match(/^ +at .*:\d+\)?$/gm) ?? []).filter((line) => !NOT_USER_CODE.test(line));
  return frames.find((line) => !line.includes('node_modules')) ?? frames[0];
}
