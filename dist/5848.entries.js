export const id = 5848;
export const ids = [5848,2722];
export const modules = {

/***/ 87184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/baseline/git.js
var git = __webpack_require__(59302);
// EXTERNAL MODULE: ./build/files/glob.js
var glob = __webpack_require__(14152);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
// EXTERNAL MODULE: ./build/files/write.js
var files_write = __webpack_require__(4011);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
;// CONCATENATED MODULE: ./build/init/drafts.js

// Latency varies more than cost does, and a short one varies most.
const COST_HEADROOM = 1.5;
const LATENCY_HEADROOM = 2;
const LEAST_LATENCY_MS = 1000;
const SPARE_TURNS = 2;
const MISSING_INPUT = 'TODO: the trace does not hold the input';
function inputOf({ input, trace }) {
    if (input !== undefined)
        return { input };
    const asked = (trace.messages ?? []).filter(({ role }) => role === 'user').map(({ content }) => content);
    return asked.length > 1 ? { conversation: asked } : { input: asked[0] ?? MISSING_INPUT };
}
function checksOf({ tool_calls, cost_usd, latency_ms, turns }) {
    const calls = tool_calls?.filter(({ error }) => !error);
    const checks = {
        // An empty list would forbid the calls that failed, too.
        expected_tools: calls?.length === 0 && tool_calls?.length
            ? undefined
            : calls?.map((call) => ({ name: call.name, arguments: call.arguments })),
        max_cost_usd: cost_usd ? Number((cost_usd * COST_HEADROOM).toPrecision(2)) : undefined,
        max_latency_ms: latency_ms && Math.max(LEAST_LATENCY_MS, Math.ceil((latency_ms * LATENCY_HEADROOM) / 100) * 100),
        max_turns: turns ? turns + SPARE_TURNS : undefined,
    };
    const found = Object.entries(checks).filter(([, value]) => value);
    return found.length > 0 ? Object.fromEntries(found) : { output_matches: '\\S' };
}
/** A case for each trace, but only for the first trial of an id. No id repeats one that is `taken`. */
function draftCases(examples, taken) {
    const used = new Set(taken);
    const drafted = new Set();
    return examples.flatMap((example) => {
        if (example.id !== undefined && drafted.has(example.id))
            return [];
        if (example.id !== undefined)
            drafted.add(example.id);
        const asked = inputOf(example);
        const first = 'input' in asked ? asked.input : asked.conversation[0];
        const stem = example.id ?? ((typeof first === 'string' && first !== MISSING_INPUT && (0,words/* slugOf */.tF)(first)) || 'case');
        let id = stem;
        for (let count = 2; used.has(id); count++)
            id = `${stem}-${count}`;
        used.add(id);
        const { trace } = example;
        // What is read as text is the whole record, such as an input and an error, and no answer.
        const answer = trace.format === 'text' ? undefined : trace.output || undefined;
        return [{ id, ...asked, expected_output: answer, ...checksOf(trace) }];
    });
}

;// CONCATENATED MODULE: ./build/init/project.js




const PYTHON = { uses: 'actions/setup-python@v6', with: { 'python-version': '3.13' } };
const NODE = { uses: 'actions/setup-node@v6', with: { 'node-version': 24 } };
const BUN = { uses: 'oven-sh/setup-bun@v2' };
const COREPACK = { run: 'corepack enable' };
/** The most telling first. */
const TOOLCHAINS = [
    {
        marker: 'uv.lock',
        language: 'python',
        steps: [{ uses: 'astral-sh/setup-uv@v7' }],
        install: 'uv sync',
        python: 'uv run',
    },
    {
        marker: 'poetry.lock',
        language: 'python',
        steps: [PYTHON, { run: 'pipx install poetry' }],
        install: 'poetry install',
        python: 'poetry run python',
    },
    {
        marker: 'Pipfile.lock',
        language: 'python',
        steps: [PYTHON, { run: 'pipx install pipenv' }],
        install: 'pipenv sync',
        python: 'pipenv run python',
    },
    { marker: 'requirements.txt', language: 'python', steps: [PYTHON], install: 'pip install -r requirements.txt' },
    { marker: 'pyproject.toml', language: 'python', steps: [PYTHON], install: 'pip install -e .' },
    { marker: 'pnpm-lock.yaml', language: 'node', steps: [NODE, COREPACK], install: 'pnpm install --frozen-lockfile' },
    { marker: 'yarn.lock', language: 'node', steps: [NODE, COREPACK], install: 'yarn install --frozen-lockfile' },
    { marker: 'bun.lock', language: 'node', steps: [NODE, BUN], install: 'bun install --frozen-lockfile' },
    { marker: 'package-lock.json', language: 'node', steps: [NODE], install: 'npm ci' },
    { marker: 'package.json', language: 'node', steps: [NODE], install: 'npm install' },
];
const AGENT_NAMES = ['agent.py', 'agent.js', 'agent.mjs', 'agent.ts'];
const AGENT_FILES = [...AGENT_NAMES, ...AGENT_NAMES.map((name) => `src/${name}`), 'main.py'];
async function defaultBranch(repository) {
    const remote = await (0,git/* tryGit */.Ii)(repository, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
    if (remote)
        return remote.replace(/^origin\//, '');
    const usual = await (0,git/* tryGit */.Ii)(repository, ['branch', '--list', '--format=%(refname:short)', 'main', 'master']);
    return usual?.split('\n')[0] || (await (0,git/* tryGit */.Ii)(repository, ['symbolic-ref', '--short', 'HEAD'])) || 'main';
}
function agentOf(named, python) {
    if (/^https?:\/\//.test(named))
        return { http: { url: named } };
    if (/^\S+\.[cm]?[jt]s$/.test(named))
        return { module: /^[./]/.test(named) ? named : `./${named}` };
    return { command: /^\S+\.py$/.test(named) ? `${python} ${named}` : named };
}
/** How the project around a folder is installed and run. */
async function inspectProject(repository, dir, agent) {
    const found = agent ?? AGENT_FILES.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, name)));
    const hinted = /\.py\b|\b(python3?|uv|poetry|pipenv)\b/.test(found ?? '')
        ? 'python'
        : /\.[cm]?[jt]s\b|\b(node|npm|npx|bun)\b/.test(found ?? '')
            ? 'node'
            : undefined;
    const [toolchain] = (0,paths/* foldersUpTo */.Kd)(repository.root, dir).flatMap((folder) => TOOLCHAINS.filter(({ marker, language }) => language === (hinted ?? language) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, marker))).map((kind) => ({ ...kind, folder })));
    const language = hinted ?? toolchain?.language;
    const named = found ?? (language === 'node' ? 'agent.mjs' : 'agent.py');
    const python = toolchain?.python ?? (process.platform === 'win32' ? 'python' : 'python3');
    return {
        agent: agentOf(named, python),
        guess: agent === undefined ? named : undefined,
        steps: toolchain?.steps ?? (language === 'python' ? [PYTHON] : language === 'node' ? [NODE] : []),
        install: toolchain && {
            command: toolchain.install,
            folder: (0,paths/* repositoryPath */.SH)(repository.root, toolchain.folder),
            fromConfig: (0,paths/* repositoryPath */.SH)(dir, toolchain.folder),
        },
        branch: await defaultBranch(repository),
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
;// CONCATENATED MODULE: ./build/init/templates.js


function schemaLine(name) {
    return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${version/* REPOSITORY */.Bw}/${version/* RELEASE_TAG */.Be}/docs/schemas/${name}.json\n`;
}
function yaml(value, indent = '') {
    return (0,dist.stringify)(value, { lineWidth: 0, aliasDuplicateObjects: false }).replace(/^(?=.)/gm, indent);
}
function configText({ agent, install }) {
    const setup = install && (install.fromConfig ? `cd ${install.fromConfig} && ${install.command}` : install.command);
    return `${schemaLine('config')}
# A command gets {"id", "input", ...} as JSON on stdin, and prints its answer or what its SDK returned.
# A module's default export gets the input, and returns the same.
${yaml({ agent })}${setup ? `\n# Installs the base branch when it has to be run.\n${yaml({ setup })}` : ''}
# Cases are the files in golden/. The normal preset blocks a drop of 5% overall, or of 10% in one criterion.
gate:
  preset: normal
`;
}
const FIRST_CASES = `${schemaLine('cases')}
# Replace this with requests that your agent must keep getting right.
- id: greeting
  input: Hello
  output_matches: '\\S' # it answers something
  # must_mention: [a fact, [one wording, or another]]
  # must_not_mention: [a phrase]
  # expected_tools: [{ name: search, arguments: { query: hello } }]
`;
function draftText(cases, source) {
    return `${schemaLine('cases')}
# Drafted from ${source.replace(/[\r\n]/g, ' ')}. These describe what the agent did, which may not be what it should do:
# review each one, and add the facts that its answer must mention.
${cases.map((draft) => yaml([draft])).join('\n')}`;
}
function workflowText({ steps, install, branch }, job, config) {
    const all = [
        { uses: 'actions/checkout@v6' },
        ...steps,
        ...(install ? [{ run: install.command, 'working-directory': install.folder || undefined }] : []),
        { uses: `${version/* REPOSITORY */.Bw}@${version/* RELEASE_TAG */.Be}`, with: config === undefined ? undefined : { config } },
    ];
    return `name: Goldgate
on:
  pull_request:
  merge_group:
  push: # saves the baseline
${yaml({ branches: [branch] }, '    ')}permissions:
  contents: read
  pull-requests: write
  checks: write
jobs:
  ${job}:
    runs-on: ubuntu-latest
    steps:
${yaml(all, '      ')}        # env:
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;
}

// EXTERNAL MODULE: ./build/files/text.js
var files_text = __webpack_require__(27961);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/suite/locate.js
var locate = __webpack_require__(38901);
;// CONCATENATED MODULE: ./build/init/workflows.js






const WORKFLOWS = '.github/workflows';
function fieldOf(value, key) {
    return (0,json/* isRecord */.u4)(value) ? value[key] : undefined;
}
function gates(step, config) {
    const inputs = fieldOf(step, 'with');
    if (!/\/goldgate@/i.test(String(fieldOf(step, 'uses'))) || fieldOf(inputs, 'publish'))
        return false;
    const named = String(fieldOf(inputs, 'config') ?? '.');
    return ['', ...locate/* CONFIG_NAMES */.We].some((name) => external_node_path_.posix.join(named, name) === config);
}
/** The workflow and job that already gate a config, given by its path in the repository. A second would run it twice. */
async function findGate(root, config) {
    for (const path of await (0,glob/* findFiles */.lY)(['*.yml', '*.yaml'], (0,external_node_path_.join)(root, WORKFLOWS))) {
        const workflow = await (0,files_text/* readText */.yR)(path)
            .then((text) => (0,dist.parse)(text, { logLevel: 'error' }))
            .catch(() => undefined);
        const jobs = fieldOf(workflow, 'jobs');
        for (const [id, job] of Object.entries((0,json/* isRecord */.u4)(jobs) ? jobs : {})) {
            const steps = fieldOf(job, 'steps');
            if (Array.isArray(steps) && steps.some((step) => gates(step, config))) {
                return { path, job: String(fieldOf(job, 'name') ?? id) };
            }
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/suite/load.js + 8 modules
var load = __webpack_require__(47914);
// EXTERNAL MODULE: ./build/commands/trace.js
var trace = __webpack_require__(22134);
;// CONCATENATED MODULE: ./build/commands/init.js
















const DEFAULT_CONFIG = 'goldgate.yml';
const CASE_FILE = /\.(ya?ml|jsonl?|[ct]sv)$/i;
function configPath(config, cwd) {
    const named = (0,external_node_path_.resolve)(cwd, config ?? '.');
    if ((0,glob/* isFolder */.lQ)(named))
        return (0,locate/* findConfig */.u0)(named) ?? (0,external_node_path_.join)(named, DEFAULT_CONFIG);
    if ((0,external_node_fs_.existsSync)(named) || /\.ya?ml$/i.test(named))
        return named;
    if (/\.json$/i.test(named))
        throw new errors/* UserError */.yo(`--config: init writes YAML. End the name in .yml, or name a folder.`);
    return (0,external_node_path_.join)(named, DEFAULT_CONFIG);
}
function placeOf(config, cwd) {
    const path = configPath(config, cwd);
    const dir = (0,external_node_path_.dirname)(path);
    const shown = (target) => (0,external_node_path_.relative)(cwd, target);
    const golden = (0,external_node_path_.join)(dir, 'golden');
    if ((0,glob/* isFile */.fo)(golden))
        throw new errors/* UserError */.yo({ file: shown(golden), message: 'is a file, where the folder of cases goes. Rename it.' });
    return { path, root: (0,git/* findRoot */.wg)(dir) ?? dir, golden, isNew: !(0,external_node_fs_.existsSync)(path), shown };
}
function freePath(folder, stem) {
    for (let count = 1;; count++) {
        const path = (0,external_node_path_.join)(folder, `${stem}${count > 1 ? `-${count}` : ''}.yml`);
        if (!(0,external_node_fs_.existsSync)(path))
            return path;
    }
}
async function caseIds({ path, root }) {
    const suite = await (0,load.loadSuite)({ path, root, overrides: {} }).catch(() => undefined);
    return suite?.cases.map(({ id }) => id);
}
async function writeDrafts(source, place, context, result) {
    const { path, golden, isNew, shown } = place;
    const taken = isNew ? undefined : await caseIds(place);
    const examples = await (0,trace.readTraceFile)(source, { config: taken && path }, context);
    if (examples.every(({ input, trace }) => input === undefined && trace.format === 'text')) {
        const message = 'holds no trace in a known format. Write a JSON object a line, with "input" and "output".';
        throw new errors/* UserError */.yo({ file: source, message });
    }
    const drafts = draftCases(examples, taken ?? []);
    const target = freePath(golden, (0,words/* slugOf */.tF)((0,external_node_path_.basename)(source, (0,external_node_path_.extname)(source))) || 'drafts');
    await (0,files_write/* writeAtomically */.v)(target, draftText(drafts, (0,external_node_path_.basename)(source)));
    result.written.push(shown(target));
    const lacking = drafts.some(({ input }) => input === MISSING_INPUT) ? ', and fill in the inputs marked TODO' : '';
    result.next.push(`Review the ${(0,words/* plural */.LS)(drafts.length, 'drafted case')} in ${shown(target)}${lacking}.`);
    if (taken && (await caseIds(place))?.length === taken.length) {
        result.next.push(`Add that file to "cases" in ${shown(path)}, which leaves it out.`);
    }
}
function agentStep({ guess }, named, { path, isNew, shown }) {
    if (!isNew)
        return named ? [`Change "agent" in ${shown(path)} yourself: --agent only applies to a new config.`] : [];
    if (guess === undefined)
        return [];
    const file = (0,external_node_path_.join)((0,external_node_path_.dirname)(path), guess);
    return (0,external_node_fs_.existsSync)(file)
        ? [`Check that ${shown(file)} is your agent, and answers as ${shown(path)} describes.`]
        : [`Point "agent" in ${shown(path)} at your agent, or write ${shown(file)}.`];
}
/** The name of the workflow and of its job. Each suite has its own. */
function workflowName(config) {
    if (locate/* CONFIG_NAMES */.We.includes(config))
        return 'goldgate';
    const stem = config.replace(/\/?goldgate\.\w+$|\.\w+$/, '');
    return `goldgate-${(0,words/* slugOf */.tF)(stem) || (0,external_node_crypto_.createHash)('sha256').update(stem).digest('hex').slice(0, 6)}`;
}
async function init(options, context) {
    const place = placeOf(options.config, context.cwd);
    const { path, root, golden, isNew, shown } = place;
    const agent = options.agent?.trim() || undefined;
    const project = await inspectProject({ root, environment: context.environment }, (0,external_node_path_.dirname)(path), agent);
    const result = { written: [], kept: [], next: agentStep(project, agent !== undefined, place) };
    const write = async (target, text) => {
        const exists = (0,external_node_fs_.existsSync)(target);
        if (!exists)
            await (0,files_write/* writeAtomically */.v)(target, text);
        (exists ? result.kept : result.written).push(shown(target));
    };
    // Drafts come first, so that a file which cannot be read leaves nothing behind.
    if (options.traces !== undefined)
        await writeDrafts(options.traces, place, context, result);
    const isFound = path === configPath(undefined, context.cwd);
    const tryThem = `Try them: goldgate run${isFound ? '' : ` -c ${(0,words/* shellWord */.r7)(shown(path))}`}`;
    if (options.traces !== undefined && !isNew)
        return { ...result, next: [...result.next, tryThem] };
    await write(path, configText(project));
    if (isNew && !((0,external_node_fs_.existsSync)(golden) && (0,external_node_fs_.readdirSync)(golden).some((name) => CASE_FILE.test(name)))) {
        await write((0,external_node_path_.join)(golden, 'cases.yml'), FIRST_CASES);
        result.next.push(`Write your cases in ${shown((0,external_node_path_.join)(golden, 'cases.yml'))}.`);
    }
    const config = (0,paths/* repositoryPath */.SH)(root, path);
    const name = workflowName(config);
    const gate = (await findGate(root, config)) ?? { path: (0,external_node_path_.join)(root, WORKFLOWS, `${name}.yml`), job: name };
    await write(gate.path, workflowText(project, name, locate/* CONFIG_NAMES */.We.includes(config) ? undefined : config));
    result.next.push(tryThem, `Give the workflow your model's key, commit, and make the "${gate.job}" check required on ${project.branch}.`);
    return result;
}


/***/ }),

/***/ 22134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTraceFile: () => (/* binding */ readTraceFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27961);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29598);
/* harmony import */ var _suite_suggestion_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50355);
/* harmony import */ var _traces_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34393);
/* harmony import */ var _traces_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89224);
/* harmony import */ var _traces_settle_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58268);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58354);









const MOST_PROBLEMS = 50;
const WHOLE_TRACE_KEYS = ['output', 'tool_calls', 'messages', 'scores', 'steps', 'contents'];
/** A message, an event and a span are parts of one trace. A list of messages, or a record with these keys, is a whole one. */
function isWholeTrace(value) {
    if (Array.isArray(value))
        return value.some((item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(item) && 'role' in item);
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value) || 'role' in value || 'type' in value)
        return false;
    return WHOLE_TRACE_KEYS.some((key) => key in value) || ('id' in value && ('input' in value || 'error' in value));
}
/** A file holds one trace, or several as a list or a line each. */
function entriesOf(text, file) {
    if (text.trim() === '')
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo({ file, message: 'is empty. Save a trace in it, or a trace a line.' });
    const whole = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .Bl)(text);
    if (Array.isArray(whole) && whole.length > 0 && whole.every(isWholeTrace))
        return whole.map((value) => ({ raw: { value } }));
    if (isWholeTrace(whole))
        return [{ raw: { value: whole } }];
    const lines = whole === undefined ? (0,_files_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withUnixLines */ .kQ)(text).split('\n') : [];
    const entries = lines.flatMap((row, at) => (row.trim() ? [{ raw: { value: (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .Bl)(row) }, line: at + 1 }] : []));
    if (entries.filter(({ raw }) => isWholeTrace(raw.value)).length < 2)
        return [{ raw: { text } }];
    // Read as one trace among log lines, such a file would lose all but its last.
    const broken = entries.filter(({ raw }) => raw.value === undefined).slice(0, MOST_PROBLEMS);
    const message = 'this line is not valid JSON, in a file of a trace a line. Correct it, or remove it.';
    if (broken.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(broken.map(({ line }) => ({ file, line, message })));
    return entries;
}
/** With `config`, the traces are priced and timed by its settings. */
async function readTraceFile(file, options, context) {
    const suite = options.config === undefined ? undefined : await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .openSuite */ .Hu)(options, context);
    const format = options.traceFormat ?? suite?.agent.format ?? 'auto';
    const known = [...new Set(['auto', 'text', ..._traces_list_js__WEBPACK_IMPORTED_MODULE_4__/* .FORMATS */ .h.map(({ name }) => name)])];
    if (!known.includes(format))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`--trace-format: there is no format "${format}". ${(0,_suite_suggestion_js__WEBPACK_IMPORTED_MODULE_8__/* .suggestion */ .h)(format, known)}`);
    const judging = suite?.home.judging ?? {};
    const found = [];
    for (const { raw, line } of entriesOf(await (0,_files_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(context.cwd, file), file), file)) {
        const { id, input } = 'value' in raw && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(raw.value) ? raw.value : {};
        try {
            const trace = await (0,_traces_settle_js__WEBPACK_IMPORTED_MODULE_6__/* .settleTrace */ .P)((0,_traces_read_js__WEBPACK_IMPORTED_MODULE_5__/* .readTrace */ .c)(raw, { format }), judging, input);
            found.push({ id: typeof id === 'string' || typeof id === 'number' ? String(id) : undefined, input, trace });
        }
        catch (error) {
            throw error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo
                ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(error.problems.map((problem) => ({ ...problem, file, line })))
                : error;
        }
    }
    return found;
}


/***/ }),

/***/ 77287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ tidy)
/* harmony export */ });
/** Without the noise of binary fractions, which would lift a sum over a limit that it equals: 3 × 0.1 is 0.3. */
function tidy(amount) {
    return Number.isInteger(amount) ? amount : Number(amount.toPrecision(12));
}


/***/ }),

/***/ 46755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ separateCalls),
/* harmony export */   v: () => (/* binding */ allCalls)
/* harmony export */ });
/** The calls of both kinds in the order in which they were made, which is the list that `after_calls` counts in. */
function allCalls({ tool_calls: own = [], provider_calls: hosted }) {
    if (hosted === undefined)
        return own;
    const calls = [];
    let taken = 0;
    for (const { after_calls: after = 0, ...call } of hosted) {
        const before = own.slice(taken, taken + Math.max(0, after - calls.length));
        for (const earlier of before)
            calls.push(earlier);
        taken += before.length;
        calls.push({ ...call, provider: true });
    }
    return calls.concat(own.slice(taken));
}
/** The reverse of `allCalls`. `ownKnown` says whether the list can be trusted to hold the agent's own calls. */
function separateCalls(calls, ownKnown) {
    const own = [];
    const hosted = [];
    for (const [index, { provider, ...call }] of calls.entries()) {
        if (provider)
            hosted.push(index === 0 ? call : { ...call, after_calls: index });
        else
            own.push(call);
    }
    return { ...(ownKnown && { tool_calls: own }), ...(hosted.length > 0 && { provider_calls: hosted }) };
}


/***/ })

};
