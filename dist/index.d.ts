/** Runs a suite. It rejects when the config or the cases are wrong, and not when a case fails. */
export declare function run(options?: RunOptions): Promise<Run>;

/** Decides from two runs, each given as a value or as the path of a saved one. */
export declare function compare(base: Run | string, head: Run | string, options?: CompareOptions): Promise<Verdict>;

export type RunOptions = {
  /** The config, or its folder. By default, goldgate.yml in the working folder. */
  config?: string;
  /** Only the cases with these ids. */
  cases?: string[];
  /** Only the cases with one of these tags. */
  tags?: string[];
  trials?: number;
  mode?: "live" | "replay" | "incremental" | "replay-or-live";
  /** Runs only the trials that an unfinished run with the same files and options left. */
  resume?: boolean;
  /** Stops early, with a run that is marked incomplete. */
  signal?: AbortSignal;
};

export type CompareOptions = {
  /** The config whose `gate` applies. By default, goldgate.yml in the working folder, if there is one. */
  config?: string;
  preset?: "high-stakes" | "normal" | "experimental";
  /** A share, such as 0.05 or "5%". */
  overallThreshold?: string | number;
  criterionThreshold?: string | number;
};

/** A module agent's default export. It gives its answer, a trace, or what its SDK returned. */
export type ModuleAgent<Input = string> = (input: Input, request: AgentRequest) => unknown;

/** A case under its canonical keys, with the defaults applied. */
export type CaseDefinition = {
  id: string;
  input?: unknown;
  vars?: Record<string, unknown>;
  expected_output?: string;
  [key: string]: unknown;
};

/** Nothing or true passes. False or a message fails. A score passes when it reaches its threshold. */
export type CustomCheckResult = undefined | string | boolean | {
  passed: boolean;
  reason?: string;
} | {
  score: number;
  threshold: number;
  reason?: string;
};

/** A custom check module's default export. */
export type ModuleCheck = (subject: {
  case: CaseDefinition;
  trace: Trace;
}) => CustomCheckResult | void | Promise<CustomCheckResult> | Promise<void>;

/** What an agent receives. It never holds the expectations. */
export type AgentRequest = {
  id: string;
  input: unknown;
  vars: Record<string, unknown>;
  /** From 1. */
  trial: number;
  /** Unique across sides and runs, and the same for every turn of a conversation. */
  trial_id: string;
  /** A number below `concurrency` that no other running trial has. */
  slot: number;
  /** A conversation's earlier turns. */
  history: {
    input: unknown;
    output: string;
  }[];
};

export type CaseRun = {
  file?: string;
  line?: number;
  /** Differs when the case was redefined. */
  digest?: string;
  /** A digest of the case's recordings, when it has any and the mode uses them. */
  recordings?: string;
  critical?: boolean;
  tags?: string[];
  metadata?: unknown;
  /** For a conversation: the list of its inputs. */
  input?: unknown;
  /** In its place: the goal of a simulated user, whose words are in the messages of each trial's traces. */
  goal?: string;
  expected_output?: string;
  /** Its criteria that only forbid something, beyond those that always do, such as `must_not_mention`. */
  negative_criteria?: string[];
  id: string;
  passed: boolean;
  trials: Trial[];
};

export type Trial = {
  /** It was to be replayed, and made no model call through the endpoint. Any that it did make were live. */
  unseen?: true;
  incremental?: {
    /** What the agent's other calls cost, where that is known. The trace has the cost of the whole conversation. */
    live_cost_usd?: number;
    /** What made it go live, as in "the result of get_order". A trial that matched to its end has none. */
    difference?: string;
    /** How many of its calls, the agent's, its judges' and its simulated user's, got base's replies. */
    replayed_calls: number;
  };
  /** Absent on a planned trial. */
  extra?: {
    stage: "retry" | "flip" | "round" | "control" | "repeat";
    round: number;
  };
  /** When present, each check is an error. */
  fault?: {
    /** For `void`: the outage's cause. */
    outage?: string;
    /** `crashed` also covers a trace that ends in an error, and one that is missing or unreadable. `void`: it met an outage. */
    kind: "crashed" | "timed_out" | "diverged" | "void";
    message: string;
  };
  /** For a conversation: a trace for each turn. */
  turns?: Trace[];
  judge_cost_usd?: number;
  simulator_cost_usd?: number;
  /** How many earlier tries of this trial were void. */
  void_tries?: number;
  /** Under `mode: incremental`, a planned trial that is not replayed from base keeps its model calls. */
  traffic?: {
    /** The names of the secrets that were taken out of its replies. */
    secrets?: string[];
    /** The providers and named upstreams that had a key. */
    keys: string[];
    /** Its calls as JSON, compressed with Brotli, in Base64. */
    packed: string;
  };
  /** From 1. */
  trial: number;
  /** Where the model's replies came from. Only `live` and `incremental` trials can differ when run again. */
  source: "live" | "replay" | "scripted" | "traces";
  checks: {
    /** Expected against actual, or why it could not be evaluated. Plain text; the first line stands alone. */
    message?: string;
    /** Set when the result is void, to the outage's cause. Its status is then `error`, and it counts nowhere. */
    outage?: string;
    /** On a failure of a check whose messages differ from case to case even for one cause. */
    causes?: {
      kind: "missing_call" | "unexpected_call" | "wrong_argument" | "changed_result" | "missing_phrase";
      name: string;
    }[];
    /** When a check of one turn of a conversation did not pass: that turn, from 1. */
    turn?: number;
    /** Higher is better. A check that was evaluated may have one, whether it passed or failed. */
    score?: number;
    /** The check gave no score, though the trace has one of the criterion's name. */
    unscored?: true;
    /** On a pass of a criterion with custom checks: how many of them passed by giving nothing. */
    gave_nothing?: number;
    criterion: string;
    status: "pass" | "fail" | "error" | "skip";
  }[];
  trace: Trace;
};

export type ToolCall = {
  error?: boolean;
  /** Neighbouring calls with one number were made together. A call without one was made alone. */
  turn?: number;
  /** Absent when the trace does not tell, or when they could not be parsed. */
  arguments?: unknown;
  /** The text that the model wrote as arguments, when it is not JSON. */
  unparsed_arguments?: string;
  result?: unknown;
  /** Set when `error` comes from `tool_error_pattern` and not from the trace. */
  error_source?: "pattern";
  name: string;
};

/** What one trial left. A field that is absent is unknown: never zero, never empty. */
export type Trace = {
  /** The run ended in this error, so none of its checks can be evaluated. */
  error?: string;
  output?: string;
  /** When reasoning was taken out of `output`: the answer as the agent gave it. */
  output_with_reasoning?: string;
  /** When `output` is a structured response: the last text that the model wrote beside it. */
  reply?: string;
  /** The calls that the agent's own code was asked to run. */
  tool_calls?: ToolCall[];
  /** Absent when the trace shows none. It is `tool_calls` that says whether the calls are known. */
  provider_calls?: {
    error?: boolean;
    /** Neighbouring calls with one number were made together. A call without one was made alone. */
    turn?: number;
    /** Absent when the trace does not tell, or when they could not be parsed. */
    arguments?: unknown;
    /** The text that the model wrote as arguments, when it is not JSON. */
    unparsed_arguments?: string;
    result?: unknown;
    /** Set when `error` comes from `tool_error_pattern` and not from the trace. */
    error_source?: "pattern";
    /** How many calls of either kind came before this one; none when absent. */
    after_calls?: number;
    name: string;
  }[];
  messages?: {
    /** How many calls of either kind came before this message; none when absent. */
    after_calls?: number;
    role: "user" | "assistant";
    content: string;
  }[];
  model?: string;
  usage?: {
    /** Includes the cached tokens. */
    input_tokens?: number;
    output_tokens?: number;
    cache_read_tokens?: number;
    cache_write_tokens?: number;
  };
  /** Present when several models were called, so that each is priced at its own rate. */
  usage_by_model?: Record<string, {
    /** Includes the cached tokens. */
    input_tokens?: number;
    output_tokens?: number;
    cache_read_tokens?: number;
    cache_write_tokens?: number;
  }>;
  cost_usd?: number;
  /** Absent when the trace itself reported the cost. */
  cost_source?: "priced" | "estimated";
  latency_ms?: number;
  /** Present when `tool_latency_ms` gave `latency_ms`: the figure that it replaced, or null. */
  unmodelled_latency_ms?: null | number;
  turns?: number;
  stop_reason?: string;
  /** Model calls that failed and that the agent recovered from. */
  model_errors?: string[];
  /** What the agent retrieved, in that order. */
  context?: {
    id?: string;
    /** In the trace of a whole conversation: the user's turn in which it was retrieved, from 1. */
    turn?: number;
    text?: string;
  }[];
  state?: unknown;
  scores?: Record<string, number>;
  /** The name of the format that it was read as. */
  format?: string;
  /** The output was read as text, and looks like a record of the run in a format that is not supported. */
  unknown_format?: "events" | "spans";
};

export type Run = {
  /** The later commit whose baseline it is, since nothing that can affect the agent changed in between. */
  carried_to?: string;
  /** Tracked files differed from the commit. */
  dirty?: boolean;
  /** `of` counts the cases of all shards together. */
  shard?: {
    index: number;
    count: number;
    of: number;
  };
  /** A shard that ran none of its cases, since the change cannot affect the agent. */
  skipped?: true;
  /** Only the cases named by `--case` or `--tag` were run. */
  filtered?: boolean;
  /** Its trials were replayed from the traffic of the run that was made at this time. */
  replayed_from?: string;
  /** Why a trial could not go on from base's traffic, so that all of them ran live. */
  why_live?: string;
  /** It was interrupted or reached `budget_usd`, and holds the trials that had finished. */
  incomplete?: boolean;
  budget_reached?: boolean;
  /** For a shard: what it paid for, which counts in the verdict of the job that joins the shards. */
  spent?: {
    /** Beside a `cost_usd` of null: what the other parts cost. */
    known_cost_usd?: number;
    cost_estimated?: boolean;
    /** How many trials were taken over from a command that was stopped. */
    resumed_trials?: number;
    /** Null when the cost of any part is unknown. */
    cost_usd: null | number;
    /** How often the agent ran live, in whole or in part. Each try of a trial counts. */
    agent_runs: number;
    /** Null when an agent's calls were not seen, and its trace does not count them. */
    model_calls: null | number;
  };
  /** The names of the accept files that its checkout held. They count for no later change. */
  accept_files?: string[];
  /** Present when a case forbids a tool. */
  named_tools?: {
    /** Each distinct list of forbidden tools, with the id of the first case that has it and the number that do. */
    forbidden: {
      cases: number;
      names: string[];
      first_case: string;
    }[];
    /** Those under `expected_tools`, `only_tools` and `ignore_tools`. */
    known: string[];
  };
  /** Files among the case files that may hold cases, and were not read. */
  unread_files?: string[];
  /** Planned trials for each case. */
  trials: number;
  format: 1;
  /** The version that made it. */
  goldgate: string;
  suite: string;
  /** The config's path in the repository. */
  config: string;
  suite_digest: string;
  commit: null | string;
  created_at: string;
  mode: "live" | "replay" | "incremental" | "replay-or-live";
  agent: "traces" | "command" | "module" | "python" | "http" | "harness";
  cases: CaseRun[];
  gate: {
    tags?: Record<string, {
      threshold?: number;
    }>;
    score_threshold?: number;
    tag_threshold?: number;
    min_passing?: number;
    max_regressions?: number;
    drift_threshold?: number;
    cost_threshold?: number;
    latency_threshold?: number;
    max_extra_runs?: number;
    max_extra_cost_usd?: number;
    preset: "high-stakes" | "normal" | "experimental";
    overall_threshold: number;
    criterion_threshold: number;
    criteria: Record<string, {
      threshold?: number;
      score_threshold?: number;
      advisory?: boolean;
    }>;
    overall_by: "checks" | "cases";
    block_on_regression: boolean;
    max_errors: number;
    on_missing_baseline: "fail" | "skip" | "run";
    baseline_max_age_days: number;
    confirm: boolean;
    on_inconclusive: "warn" | "block";
    protect: boolean;
  };
  /** Why nothing can be concluded from it. A run with any is never a baseline. */
  errors: string[];
  summary: {
    /** For each criterion that has scores, their mean over cases. Absent when none has. */
    scores?: Record<string, number>;
    judge_cost_usd?: number;
    simulator_cost_usd?: number;
    cost_estimated?: boolean;
    median_latency_ms?: number;
    /** The total; null unless every trial that ran to its end tells its cost. */
    cost_usd: null | number;
    /** Counts are over trials; the rate is the mean over cases, and null when every check was skipped. */
    criteria: Record<string, {
      advisory?: boolean;
      passed: number;
      total: number;
      rate: null | number;
    }>;
    cases: number;
    cases_passed: number;
    /** The mean of all pairs of a case and a criterion; null when there is none. */
    pass_rate: null | number;
    /** At [k-1], the chance that k trials of a case all pass. */
    pass_hat_k: number[];
  };
};

/** It holds all that the comment shows, so that a comment can be rendered from this document alone. */
export type Verdict = {
  tags?: Record<string, {
    advisory?: boolean;
    standing?: "exact" | "confirmed" | "unconfirmed" | "inconclusive" | "cleared" | "accepted";
    /** A 95% interval on head minus base, with the case as the unit. */
    interval?: number[];
    p_value?: number;
    fell_far?: boolean;
    threshold: null | number;
    /** How many cases with the tag were compared or, where none could be, how many head has. */
    cases: number;
    base: null | number;
    head: null | number;
    tripped: boolean;
  }>;
  /** By criterion, and by tag. Verdicts of earlier releases lack both. */
  scores?: Record<string, {
    advisory?: boolean;
    standing?: "exact" | "confirmed" | "unconfirmed" | "inconclusive" | "cleared" | "accepted";
    /** A 95% interval on head minus base, with the case as the unit. */
    interval?: number[];
    p_value?: number;
    /** It fell far, so reports show it in the open even when it has no threshold. */
    fell_far?: boolean;
    /** When it fell far or reached its threshold: the few cases that lost the most, with their mean scores. */
    fell_most?: {
      id: string;
      base: number;
      head: number;
    }[];
    threshold: null | number;
    base: null | number;
    head: null | number;
    tripped: boolean;
  }>;
  /** No case was run, since none of the files that changed since this commit can affect the agent. */
  skipped?: {
    since: string;
    changed_files: number;
  };
  /** What this gate and its shards paid for, on both sides. Verdicts of earlier releases lack it. */
  spent?: {
    /** Beside a `cost_usd` of null: what the other parts cost. */
    known_cost_usd?: number;
    cost_estimated?: boolean;
    /** How many trials were taken over from a command that was stopped. */
    resumed_trials?: number;
    /** Null when the cost of any part is unknown. */
    cost_usd: null | number;
    /** How often the agent ran live, in whole or in part. Each try of a trial counts. */
    agent_runs: number;
    /** Null when an agent's calls were not seen, and its trace does not count them. */
    model_calls: null | number;
  };
  /** Present when the traces name other models on head than on base. */
  models?: {
    base: string[];
    head: string[];
  };
  /** For a branch's own run that has a history, and for a pull request under `drift_threshold`. */
  drift?: {
    advisory?: boolean;
    /** The run at which the history began, or drift was last accepted. */
    since?: {
      commit: null | string;
      created_at: string;
    };
    standing?: "exact" | "confirmed" | "unconfirmed" | "inconclusive" | "cleared" | "accepted";
    /** A 95% interval on head minus base, with the case as the unit. */
    interval?: number[];
    p_value?: number;
    threshold: null | number;
    base: number;
    head: number;
    tripped: boolean;
    /** The oldest first. There are none unless the branch is below its reference level by more than chance. */
    falls: {
      /** Absent when the traces name no model. */
      models?: {
        before: string[];
        after: string[];
      };
      commit: null | string;
      created_at: string;
      /** Those that fell there and have not come back, the worst first. A loss that is spread thin has none. */
      cases: string[];
      /** `about`: the runs vary too much to be sure of that run. `since`: it is so old that later steps may be part of it. */
      when: "at" | "since" | "about";
      loss: number;
      /** Whether the commit was another than in the run before. */
      code: "changed" | "same" | "unknown";
    }[];
  };
  /** The branch whose history was read, where its name is known. */
  branch?: string;
  /** For a branch's own run: its latest runs, this one last, and its flakiest cases. */
  trend?: {
    runs: {
      /** The mean score of each criterion that has one. */
      scores?: Record<string, number>;
      /** Tracked files differed from the commit. */
      dirty?: boolean;
      cost_estimated?: boolean;
      cost_usd: null | number;
      commit: null | string;
      created_at: string;
      /** Each criterion's rate. */
      criteria: Record<string, null | number>;
      cases: number;
      cases_passed: number;
      pass_rate: null | number;
      median_latency_ms: null | number;
      /** The models that its traces name. */
      models: string[];
    }[];
    flakiest: {
      id: string;
      passed: number;
      total: number;
      changes: number;
    }[];
  };
  /** The first one decides the verdict. */
  causes: {
    /** One plain sentence. */
    message: string;
    /** The kind of cause, such as `floor`. Several rules may give one kind. Reports show `criterion` and `overall` as rows. */
    rule: string;
    effect: "WARN" | "BLOCK" | "ERROR";
  }[];
  format: 1;
  suite: string;
  /** The config's path in the repository. */
  config: string;
  created_at: string;
  criteria: Record<string, {
    advisory?: boolean;
    standing?: "exact" | "confirmed" | "unconfirmed" | "inconclusive" | "cleared" | "accepted";
    /** A 95% interval on head minus base, with the case as the unit. */
    interval?: number[];
    p_value?: number;
    threshold: null | number;
    base: null | number;
    head: null | number;
    tripped: boolean;
  }>;
  cases: {
    /** A check that counts has no valid result to compare. Verdicts of the first release lack this list. */
    unevaluated?: string[];
    regressed: string[];
    fixed: string[];
    flaky: string[];
    still_failing: string[];
    added: string[];
    removed: string[];
    redefined: string[];
  };
  /** The trials behind the verdict, on both sides, and how many of them were extra. */
  agent_runs: number;
  verdict: "SHIP" | "WARN" | "BLOCK" | "ERROR";
  /** The cause in one plain line, without the verdict's word. */
  headline: string;
  extra_runs: number;
  base: null | {
    judge_cost_usd?: number;
    simulator_cost_usd?: number;
    dirty?: boolean;
    cost_estimated?: boolean;
    /** The branch or ref that people know it by. */
    label?: string;
    /** Set when trials began on base's traffic: the cases whose planned trials all matched it to their end. */
    untouched?: number;
    /** What its live trials cost, extra ones included and replayed calls left out. */
    live_cost_usd: null | number;
    commit: null | string;
    created_at: string;
    mode: "live" | "replay" | "incremental" | "replay-or-live";
    cases: number;
    cases_passed: number;
    pass_hat_k: number[];
    origin: "file" | "run" | "cache";
    /** How many cases had a trial from each source. */
    sources: Record<string, number>;
  };
  head: null | {
    judge_cost_usd?: number;
    simulator_cost_usd?: number;
    dirty?: boolean;
    cost_estimated?: boolean;
    /** The branch or ref that people know it by. */
    label?: string;
    /** Set when trials began on base's traffic: the cases whose planned trials all matched it to their end. */
    untouched?: number;
    /** What its live trials cost, extra ones included and replayed calls left out. */
    live_cost_usd: null | number;
    commit: null | string;
    created_at: string;
    mode: "live" | "replay" | "incremental" | "replay-or-live";
    cases: number;
    cases_passed: number;
    pass_hat_k: number[];
    origin: "file" | "run" | "cache";
    /** How many cases had a trial from each source. */
    sources: Record<string, number>;
  };
  accepted: {
    file: string;
    /** With no criterion, all that the case does is accepted, a divergence included. */
    cases: {
      criterion?: string;
      id: string;
    }[];
    reason: string;
    /** Ids of cases that no longer replay. */
    divergences: string[];
    /** Ids of loosened rules, or names of rules, such as `floor`. */
    rules: string[];
  }[];
  overall: {
    advisory?: boolean;
    standing?: "exact" | "confirmed" | "unconfirmed" | "inconclusive" | "cleared" | "accepted";
    /** A 95% interval on head minus base, with the case as the unit. */
    interval?: number[];
    p_value?: number;
    threshold: null | number;
    base: null | number;
    head: null | number;
    tripped: boolean;
  };
  /** The share of cases that pass; its threshold is the floor. */
  passing: {
    advisory?: boolean;
    standing?: "exact" | "confirmed" | "unconfirmed" | "inconclusive" | "cleared" | "accepted";
    /** A 95% interval on head minus base, with the case as the unit. */
    interval?: number[];
    p_value?: number;
    threshold: null | number;
    base: null | number;
    head: null | number;
    tripped: boolean;
  };
  /** The mean for a case, in USD. */
  cost: {
    advisory?: boolean;
    standing?: "exact" | "confirmed" | "unconfirmed" | "inconclusive" | "cleared" | "accepted";
    /** A 95% interval on head minus base, with the case as the unit. */
    interval?: number[];
    p_value?: number;
    threshold: null | number;
    base: null | number;
    head: null | number;
    tripped: boolean;
  };
  /** The median, in milliseconds. */
  latency: {
    advisory?: boolean;
    standing?: "exact" | "confirmed" | "unconfirmed" | "inconclusive" | "cleared" | "accepted";
    /** A 95% interval on head minus base, with the case as the unit. */
    interval?: number[];
    p_value?: number;
    threshold: null | number;
    base: null | number;
    head: null | number;
    tripped: boolean;
  };
  notes: {
    kind: "recordings" | "live" | "outage" | "cases" | "baseline" | "noise" | "power" | "uncounted";
    message: string;
  }[];
  /** Within each kind of change, the worst first. */
  details: {
    file?: string;
    line?: number;
    critical?: boolean;
    input?: string;
    /** The rest describe a head trial that did not pass, against a base trial that did. */
    fault?: {
      /** For `void`: the outage's cause. */
      outage?: string;
      /** `crashed` also covers a trace that ends in an error, and one that is missing or unreadable. `void`: it met an outage. */
      kind: "crashed" | "timed_out" | "diverged" | "void";
      message: string;
    };
    /** The causes that its checks name, and any that comparing the two trials shows. */
    causes?: {
      kind: "missing_call" | "unexpected_call" | "wrong_argument" | "changed_result" | "missing_phrase";
      name: string;
    }[];
    accepted?: boolean;
    /** The runs in which it passed, of the last 10 in the branch's history. */
    history?: {
      passed: number;
      total: number;
    };
    answer?: string;
    base_answer?: string;
    /** In a `conversation` case: the turn in which a check failed, or else the last. */
    failed_turn?: {
      answer?: string;
      base_answer?: string;
      turn: number;
      user: string;
    };
    /** With a simulated user: the last turns. */
    last_turns?: {
      answer?: string;
      turn: number;
      user: string;
    }[];
    /** The first step, from 1, where head's tool calls left base's. Each is `name(arguments)`, or null for no call. */
    first_difference?: {
      turn?: number;
      base: null | string;
      head: null | string;
      step: number;
    };
    /** The first call before that step which both sides made, and for which they got different results. */
    result_difference?: {
      turn?: number;
      base: string;
      head: string;
      step: number;
      tool: string;
    };
    id: string;
    /** The criteria that moved or do not pass; those that went down come first. */
    criteria: {
      message?: string;
      advisory?: boolean;
      criterion: string;
      /** With `message`, from a head trial that did not pass, if there is one. */
      status: "pass" | "fail" | "error" | "skip";
      base: null | {
        passed: number;
        total: number;
      };
      head: {
        passed: number;
        total: number;
      };
    }[];
    /** Trials that passed, extra ones included. */
    base: null | {
      passed: number;
      total: number;
    };
    head: {
      passed: number;
      total: number;
    };
    change: "regressed" | "fixed" | "flaky" | "still_failing" | "added" | "redefined" | "unevaluated" | "failing";
  }[];
  loosened: {
    /** What `accept --rule` names. It holds the new value, so that loosening further needs a new acceptance. */
    id: string;
    message: string;
    accepted: boolean;
    /** It blocks until it is accepted. Any other costs nothing, since base's value applies to the pull request. */
    blocks: boolean;
  }[];
  /** What `goldgate accept` names to clear this verdict. On a red one, that includes every loosened rule. */
  to_accept: {
    /** With no criterion, all that the case does is accepted, a divergence included. */
    cases: {
      criterion?: string;
      id: string;
    }[];
    /** Ids of cases that no longer replay. */
    divergences: string[];
    /** Ids of loosened rules, or names of rules, such as `floor`. */
    rules: string[];
  };
  /** Mistakes in the config or the cases. */
  problems: {
    /** Relative to the repository's root, with forward slashes, when the file is inside it. */
    file?: string;
    line?: number;
    /** What is wrong, then what to do next. */
    message: string;
  }[];
  /** The flags that overrode the config, as arguments, for the command that reproduces the verdict. */
  flags: string[];
};
