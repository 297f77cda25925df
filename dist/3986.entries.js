export const id = 3986;
export const ids = [3986,3144];
export const modules = {

/***/ 33986:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _cli_program_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48589);

process.exitCode = await (0,_cli_program_js__WEBPACK_IMPORTED_MODULE_0__/* .runCli */ .a)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 48589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
;// CONCATENATED MODULE: ./build/cli/commands.js
const format = (...choices) => ({
    flags: '--format <name>',
    description: 'what to print',
    choices,
});
const out = (what) => ({ flags: '-o, --out <file>', description: `save ${what}` });
const CONFIG = {
    flags: '-c, --config <file>',
    description: 'the config, or its folder (default: goldgate.yml)',
};
const FORMAT = format('text', 'markdown', 'json', 'html', 'junit');
const SELECTION = [
    { flags: '--case <id>', description: 'only this case', repeats: true },
    { flags: '--tag <tag>', description: 'only the cases with this tag', repeats: true },
    { flags: '--shard <i/n>', description: 'only one of n parts of the suite' },
];
const TRIALS = { flags: '--trials <n>', description: 'how often to run each case' };
const MODE = { flags: '--mode <mode>', description: 'live, replay or replay-or-live' };
const THRESHOLDS = [
    { flags: '--preset <name>', description: 'high-stakes, normal or experimental' },
    { flags: '--overall-threshold <share>', description: 'the overall drop that trips the gate, such as 5%' },
    { flags: '--criterion-threshold <share>', description: 'the drop of any one criterion that trips the gate' },
    {
        flags: '--criterion-thresholds <rule>',
        description: 'the same for one criterion, as "name: share"',
        repeats: true,
    },
    { flags: '--block-on-regression <bool>', description: 'false turns BLOCK into WARN' },
];
/** The help and the reference page come from this list. Each command's code is loaded only when it runs. */
const COMMANDS = [
    {
        usage: 'init',
        description: 'Write a config, a first case file and a workflow. Overwrites nothing.',
        flags: [
            CONFIG,
            { flags: '--agent <command>', description: 'the command that runs your agent (default: a guess)' },
            { flags: '--from-traces <file>', description: 'draft cases from these traces, for you to review' },
        ],
        examples: ['init', 'init --agent "python3 bot.py"', 'init --from-traces production.jsonl'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(809), __webpack_require__.e(7232)]).then(__webpack_require__.bind(__webpack_require__, 97232))).initCommand,
    },
    {
        usage: 'validate',
        description: 'Check the config and the cases. Runs no agent.',
        flags: [CONFIG, format('text', 'json'), ...SELECTION, TRIALS, MODE, ...THRESHOLDS],
        examples: ['validate', 'validate -c evals/goldgate.yml'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(809), __webpack_require__.e(7232)]).then(__webpack_require__.bind(__webpack_require__, 97232))).validateCommand,
    },
    {
        usage: 'run',
        description: 'Run the suite. Exits 1 when a case fails or, with a floor, when the floor is missed.',
        flags: [CONFIG, FORMAT, out('the run as JSON'), ...SELECTION, TRIALS, MODE, ...THRESHOLDS],
        examples: ['run', 'run --case refund --trials 5', 'run --shard 1/4 --out shard-1.json'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(809), __webpack_require__.e(6622), __webpack_require__.e(6170)]).then(__webpack_require__.bind(__webpack_require__, 66170))).runCommand,
    },
    {
        usage: 'gate',
        description: 'Run the working tree, compare it with base, and decide, as the Action does.',
        flags: [
            { flags: '--base <ref-or-run>', description: 'a branch, a commit or a saved run', required: true },
            CONFIG,
            FORMAT,
            out('the verdict as JSON'),
            { flags: '--run-out <file>', description: "save head's run as JSON" },
            { flags: '--results <glob>', description: "take head's results from these shards", repeats: true },
            ...SELECTION,
            TRIALS,
            MODE,
            ...THRESHOLDS,
        ],
        examples: [
            'gate --base main',
            'gate --base run.json --preset high-stakes',
            'gate --base main --format html > report.html',
        ],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(809), __webpack_require__.e(6622), __webpack_require__.e(6170)]).then(__webpack_require__.bind(__webpack_require__, 66170))).gateCommand,
    },
    {
        usage: 'compare <base.json> <head.json>',
        description: "Decide from two saved runs, with the config's gate if there is a config.",
        flags: [CONFIG, FORMAT, out('the verdict as JSON'), ...THRESHOLDS],
        examples: ['compare old.json new.json --format markdown'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(2463), __webpack_require__.e(8354), __webpack_require__.e(809), __webpack_require__.e(7127), __webpack_require__.e(6622), __webpack_require__.e(4730)]).then(__webpack_require__.bind(__webpack_require__, 74730))).compareCommand,
    },
    {
        usage: 'record',
        description: 'Run live, and save recordings of the cases that pass. Exits 1 when a case is left unrecorded.',
        flags: [
            CONFIG,
            { flags: '--include-failing', description: 'also save the cases that fail' },
            { flags: '--prune', description: 'delete the recordings whose case is gone' },
            FORMAT,
            out('the run as JSON'),
            ...SELECTION,
            TRIALS,
        ],
        examples: ['record', 'record --case refund', 'record --prune'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(809), __webpack_require__.e(6622), __webpack_require__.e(6170)]).then(__webpack_require__.bind(__webpack_require__, 66170))).recordCommand,
    },
    {
        usage: 'accept',
        description: 'Name an intended change in a new file under golden/accepted/.',
        flags: [
            { flags: '--reason <text>', description: 'why the change is intended', required: true },
            { flags: '--base <ref-or-run>', description: 'run the gate, and accept what it finds' },
            { flags: '--from <verdict.json>', description: 'accept what this verdict found' },
            { flags: '--case <id>', description: 'accept a case, or one criterion of it as ID::CRITERION', repeats: true },
            { flags: '--divergence <id>', description: 'accept that a case no longer replays', repeats: true },
            { flags: '--rule <id>', description: 'accept a rule, by the id that the comment gives', repeats: true },
            CONFIG,
            TRIALS,
            MODE,
            ...THRESHOLDS,
        ],
        examples: [
            'accept --reason "Refunds now need approval" --base main',
            'accept --reason "New tone" --case greeting::tone',
        ],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(809), __webpack_require__.e(6622), __webpack_require__.e(6170)]).then(__webpack_require__.bind(__webpack_require__, 66170))).acceptCommand,
    },
    {
        usage: 'merge <shards...>',
        description: 'Join the runs of shards into one run.',
        flags: [out('the run as JSON'), FORMAT],
        examples: ['merge shard-*.json --out run.json'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(2463), __webpack_require__.e(8354), __webpack_require__.e(809), __webpack_require__.e(7127), __webpack_require__.e(6622), __webpack_require__.e(4730)]).then(__webpack_require__.bind(__webpack_require__, 74730))).mergeCommand,
    },
    {
        usage: 'report <files...>',
        description: 'Show a saved run or verdict. Several runs give a trend.',
        flags: [FORMAT, out('the report, and print nothing')],
        examples: ['report run.json --format html --out report.html', 'report monday.json tuesday.json'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(2463), __webpack_require__.e(8354), __webpack_require__.e(809), __webpack_require__.e(7127), __webpack_require__.e(6622), __webpack_require__.e(4730)]).then(__webpack_require__.bind(__webpack_require__, 74730))).reportCommand,
    },
    {
        usage: 'trace <file>',
        description: 'Show how a trace is read.',
        flags: [
            { ...CONFIG, description: "apply this config's format, prices and tool settings" },
            format('text', 'json'),
            { flags: '--trace-format <name>', description: 'read it as this format (default: detect it)' },
        ],
        examples: ['trace result.json', 'trace spans.json --format json'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(809), __webpack_require__.e(7232)]).then(__webpack_require__.bind(__webpack_require__, 97232))).traceCommand,
    },
];

// EXTERNAL MODULE: ./build/cli/signals.js
var signals = __webpack_require__(13144);
// EXTERNAL MODULE: ./build/cli/terminal.js
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/program.js







const EXIT_ERROR = 2;
const FOOTER = `
Examples:
  goldgate init
  goldgate run
  goldgate gate --base main

Exit codes: 0 for SHIP and WARN, 1 for BLOCK, 2 for ERROR.
For a command's flags and examples: goldgate COMMAND --help`;
function optionOf({ flags, description, repeats, required, choices }) {
    const option = new esm/* Option */.c$(flags, repeats ? `${description} (repeatable)` : description).makeOptionMandatory(required === true);
    if (choices)
        option.choices(choices).default(choices[0]);
    return repeats ? option.argParser((value, earlier = []) => [...earlier, value]) : option;
}
async function execute(spec, command) {
    const { env } = process;
    const progress = (0,terminal/* terminalProgress */.e)(process.stderr, env);
    const context = { cwd: process.cwd(), environment: env, progress, signal: (0,signals.abortOnSignals)() };
    try {
        return await (await spec.load())(command.opts(), context, command.args);
    }
    finally {
        progress.end();
    }
}
/** Gives the exit code. Whatever goes wrong, it is never 0 and never BLOCK's 1. */
async function runCli(args) {
    const fail = (error) => {
        const bug = `Goldgate failed, which is a bug. Please report this:\n${error instanceof Error ? error.stack : error}`;
        process.stderr.write(`${(0,plain/* plainText */.wh)(error instanceof errors/* UserError */.yo ? error.message : bug)}\n`);
        return EXIT_ERROR;
    };
    process.on('uncaughtException', (error) => process.exit(fail(error)));
    // A reader that stops early, as `head` does, must not change the exit code.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    let code = EXIT_ERROR;
    const program = new esm/* Command */.uB('goldgate')
        .description('Stops AI agents from getting worse: runs golden cases, and compares the results with a base.')
        .version(version/* VERSION */.xv)
        .addHelpText('after', FOOTER)
        .configureHelp({ subcommandTerm: (command) => command.name() })
        .showHelpAfterError('Add --help to see what it takes.')
        .exitOverride();
    for (const spec of COMMANDS) {
        const command = program.command(spec.usage).description(spec.description);
        for (const flag of spec.flags)
            command.addOption(optionOf(flag));
        command.addHelpText('after', `\nExamples:\n${spec.examples.map((example) => `  goldgate ${example}`).join('\n')}`);
        command.action(async () => {
            code = await execute(spec, command);
        });
    }
    try {
        await program.parseAsync(args, { from: 'user' });
        return code;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? 0 : EXIT_ERROR;
        return fail(error);
    }
}


/***/ }),

/***/ 13144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   abortOnSignals: () => (/* binding */ abortOnSignals)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

/** The first signal asks for an orderly stop, which keeps finished trials and cleans up. A third ends the process. */
function abortOnSignals() {
    const controller = new AbortController();
    let received = 0;
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            // One Ctrl-C arrives twice under npm, and a runner follows SIGINT with SIGTERM.
            if (++received > 2)
                process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name]);
            controller.abort();
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 38565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ wantsColour),
/* harmony export */   e: () => (/* binding */ terminalProgress)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45583);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12071);


const REDRAW_MS = 100;
const QUIET_MS = 15_000;
const CLEAR_LINE = '\r\u001b[2K';
function wantsColour(screen, { NO_COLOR, FORCE_COLOR, TERM }) {
    if (NO_COLOR)
        return false;
    if (FORCE_COLOR)
        return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
    return screen.isTTY === true && TERM !== 'dumb';
}
function describe({ label, total, done, failed, spent, started }, now) {
    const parts = [`${label}: ${done}/${Math.max(done, total)}`];
    if (failed > 0)
        parts.push(`${failed} failed`);
    if (spent > 0)
        parts.push(`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(spent)} spent`);
    if (done > 0 && done < total)
        parts.push(`about ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(Math.ceil((((now - started) / done) * (total - done)) / 1000) * 1000)} left`);
    return parts.join(', ');
}
function costOf({ source, trace, judge_cost_usd = 0 }) {
    return source === 'live' ? (trace.cost_usd ?? 0) + judge_cost_usd : 0;
}
/** One line that redraws itself on a terminal. Elsewhere, a line now and then, and none for a quick batch. */
function terminalProgress(screen, environment, clock = Date.now) {
    const live = screen.isTTY === true && environment.TERM !== 'dumb';
    let batch;
    let shownAt = 0;
    const show = () => {
        if (!batch)
            return;
        shownAt = clock();
        const line = describe(batch, shownAt);
        screen.write(live ? CLEAR_LINE + line.slice(0, (screen.columns || 80) - 1) : `${line}\n`);
    };
    const note = (message) => {
        screen.write(`${live && batch ? CLEAR_LINE : ''}${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(message)}\n`);
        if (live)
            show();
    };
    return {
        note,
        warn: (message) => note(`Warning: ${message}`),
        begin(label, total) {
            shownAt = clock();
            batch = { label, total, done: 0, failed: 0, spent: 0, started: shownAt };
            if (live)
                show();
        },
        finished(_id, trial) {
            if (!batch)
                return;
            batch.done++;
            batch.spent += costOf(trial);
            if (trial.checks.some(({ status }) => status === 'fail' || status === 'error'))
                batch.failed++;
            if (clock() - shownAt >= (live ? REDRAW_MS : QUIET_MS))
                show();
        },
        end() {
            if (live && batch)
                screen.write(CLEAR_LINE);
            batch = undefined;
        },
    };
}


/***/ }),

/***/ 12011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   AF: () => (/* binding */ Problem),
/* harmony export */   BJ: () => (/* binding */ describeProblem),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74508);

const Problem = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Object({
    /** Relative to the repository's root, with forward slashes, when the file is inside it. */
    file: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String()),
    line: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Integer({ minimum: 1 })),
    /** What is wrong, then what to do next. */
    message: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String(),
});
function describeProblem({ file, line, message }) {
    if (file === undefined)
        return message;
    return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}
/** Something the user can put right. It is shown without a stack trace. */
class UserError extends Error {
    problems;
    constructor(cause) {
        const problems = typeof cause === 'string' ? [{ message: cause }] : [cause].flat();
        super(problems.map(describeProblem).join('\n'));
        this.name = 'UserError';
        this.problems = problems;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(error) {
    return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}


/***/ }),

/***/ 90178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ RELEASE_TAG),
/* harmony export */   Bw: () => (/* binding */ REPOSITORY),
/* harmony export */   uB: () => (/* binding */ FORMAT),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';
/** The version of the run, verdict, recording and accept files that this release writes. */
const FORMAT = 1;
/** Where the Action is published, and its moving tag. */
const REPOSITORY = 'OWNER/goldgate';
const RELEASE_TAG = 'v1';


/***/ }),

/***/ 45583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   tF: () => (/* binding */ slugOf),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/** "2,000". `toLocaleString` gives the same, after some milliseconds of loading locale data. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** "1 case", "2,000 cases". */
function plural(count, one, many = `${one}s`) {
    return `${grouped(count)} ${count === 1 ? one : many}`;
}
/** A fraction as a percentage with at most one decimal, which never rounds to 0% or 100%. */
function percent(share) {
    const rounded = Math.round(share * 1000) / 10;
    if (rounded === 0 && share > 0)
        return '<0.1%';
    if (rounded === 100 && share < 1)
        return '>99.9%';
    return `${rounded}%`;
}
function dollars(usd) {
    if (usd === 0)
        return '$0';
    const magnitude = Math.floor(Math.log10(Number(usd.toPrecision(2))));
    return `$${usd.toFixed(Math.max(2, Math.min(10, 1 - magnitude)))}`;
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    return ms < 120_000 ? `${Math.round(ms / 100) / 10} s` : `${Math.round(ms / 60_000)} min`;
}
/** Cuts text to a length, never inside a surrogate pair. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
/** "a, b, c and 4 more". */
function someOf(names, most = 3) {
    const shown = names.slice(0, most).join(', ');
    return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
function shortCommit(commit) {
    return commit.slice(0, 7);
}
/** A few words that are safe as an id and as a file name. */
function slugOf(text) {
    return (text
        .normalize('NFKD')
        .toLowerCase()
        .replace(/\p{M}/gu, '')
        .match(/[a-z0-9]{1,20}/g) ?? [])
        .slice(0, 5)
        .join('-');
}
/** One word for bash or zsh, on one line, in characters that no report has to change. */
function shellWord(word) {
    if (/^[\w./-][\w.,:/=%+@-]*$/.test(word))
        return word;
    if (!/[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]|##|```/u.test(word))
        return `'${word.replaceAll("'", `'\\''`)}'`;
    const byteOf = (byte) => {
        const character = String.fromCharCode(byte);
        return /[\w .,:/=%+-]/.test(character) ? character : `\\x${byte.toString(16).padStart(2, '0')}`;
    };
    return `$'${Array.from(new TextEncoder().encode(word), byteOf).join('')}'`;
}


/***/ }),

/***/ 12071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ visibleText),
/* harmony export */   RT: () => (/* binding */ unicodeEscape),
/* harmony export */   Sk: () => (/* binding */ someLines),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   n9: () => (/* binding */ withoutLogCommands),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45583);

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches a terminal's colour codes
const COLOUR_CODE = /\x1b\[[0-9;]*m/g;
/** Controls but for tab and line feed, and what hides or reorders text. Joiners stay: scripts and emoji need them. */
const UNSEEN = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u200b\u2028\u2029\ufeff\ufffe\uffff]/gu;
const LEADING_COMMAND = /^((?:[^\S\n]|\p{Cf})*:)(?=\p{Cf}*:)/gmu;
const INLINE_COMMAND = /(##(?:vso)?)(?=\p{Cf}*\[)/giu;
function unicodeEscape(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
/** Drops colour codes, and spells out each other character that would not show as itself. */
function visibleText(text) {
    return text.replace(COLOUR_CODE, '').replaceAll('\r\n', '\n').replace(UNSEEN, unicodeEscape);
}
/**
 * Breaks what a CI runner would obey: `::name::` at the start of a line, and `##[name]` anywhere.
 * Joining or wrapping safe texts can form either, so a whole report goes through this last.
 */
function withoutLogCommands(text) {
    return text.replace(LEADING_COMMAND, '$1 ').replace(INLINE_COMMAND, '$1 ');
}
/** Foreign text made safe for a terminal or a CI log. */
function plainText(text) {
    return withoutLogCommands(visibleText(text));
}
/** Visible text on one line of at most this length. */
function oneLine(text, length) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(visibleText((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, length * 4))
        .replace(/\s+/g, ' ')
        .trim(), length);
}
/** Visible text within bounds, which says how many lines it left out. */
function someLines(text, most, length) {
    const lines = text.trimEnd().split(/\r?\n/);
    const shown = (part) => part.map((line) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(visibleText((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(line, length * 4)), length));
    if (lines.length <= most + 1)
        return shown(lines);
    // A stack trace has its cause at the top in some languages and at the bottom in others.
    const tail = Math.floor(most / 3);
    const gap = `… ${lines.length - most} more lines`;
    return [...shown(lines.slice(0, most - tail)), gap, ...shown(lines.slice(lines.length - tail))];
}


/***/ })

};
