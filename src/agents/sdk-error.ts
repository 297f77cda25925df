// An error of a model's SDK holds its whole response, and Node prints each header and field of that on a line of its own.

/** Fields of the errors of OpenAI's and Anthropic's SDKs, the AI SDK and the AWS SDK. */
const SDK_FIELDS = ['headers', 'responseHeaders', 'lastError', '$metadata'];
const MOST_CAUSES = 3;

/** An SDK's error as its message, its causes and where it was thrown. Undefined for anything else. */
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
  const frames = (String(stack).match(/^ +at .*:\d+\)?$/gm) ?? []).filter(
    (line) => !/node:|module-host\.js/.test(line),
  );
  return frames.find((line) => !line.includes('node_modules')) ?? frames[0];
}
