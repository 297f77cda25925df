import { type Static, Type } from '@sinclair/typebox';

export const Problem = Type.Object({
  /** Relative to the repository's root, with forward slashes, when the file is inside it. */
  file: Type.Optional(Type.String()),
  line: Type.Optional(Type.Integer({ minimum: 1 })),
  /** What is wrong, then what to do next. */
  message: Type.String(),
});
export type Problem = Static<typeof Problem>;

export function describeProblem({ file, line, message }: Problem): string {
  if (file === undefined) return message;
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}

/** Something the user can put right. It is shown without a stack trace. */
export class UserError extends Error {
  readonly problems: Problem[];

  constructor(cause: string | Problem | Problem[]) {
    const problems = typeof cause === 'string' ? [{ message: cause }] : [cause].flat();
    super(problems.map(describeProblem).join('\n'));
    this.name = 'UserError';
    this.problems = problems;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
