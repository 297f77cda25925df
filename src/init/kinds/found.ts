// What `init` can find in a project. It reads files as text and runs none, so each find is a guess for the user to check.

export type Language = 'python' | 'node';

export interface SourceFile {
  /** From the config's folder, with forward slashes. */
  path: string;
  text: string;
}

/** A tool that runs an eval suite. */
export interface EvalTool {
  program: string;
  /** What to install for that program. */
  package: string;
  language: Language;
}

export interface HttpAgent {
  url: string;
  start?: string;
  body?: Record<string, string>;
}

/** An agent, before it is known how the project starts its Python and its tools. */
export type FoundAgent =
  | { kind: 'command'; command: string }
  | { kind: 'script'; file: string }
  | { kind: 'python'; entry: string }
  | { kind: 'module'; file: string }
  // With `runsAlone`, only one of its servers can run in a checkout.
  | { kind: 'http'; http: HttpAgent; runsAlone?: boolean }
  | { kind: 'harness'; tool: EvalTool; command: string; results: string };

/** An agent, and the file or folder that `--agent` would take for it. */
export interface Find {
  agent: FoundAgent;
  path: string;
}
