export const id = 3719;
export const ids = [3719,5038,2162];
export const modules = {

/***/ 69433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kN: () => (/* binding */ readCommit),
/* harmony export */   q$: () => (/* binding */ ensureCommit),
/* harmony export */   tI: () => (/* binding */ baseCommit)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45583);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59302);



const FULL_COMMIT = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const DEPTHS = ['--deepen=50', '--deepen=1000', '--unshallow'];
function commitOf(repository, ref) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(repository, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}
/** A shallow checkout hides a commit's parents from rev-parse, but the commit object still names them. */
async function readCommit(repository, ref) {
    const commit = await commitOf(repository, ref);
    if (commit === undefined)
        return undefined;
    const [header = ''] = (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(repository, ['cat-file', 'commit', commit])).split('\n\n', 1);
    return { commit, parents: header.match(/(?<=^parent )\w+$/gm) ?? [] };
}
async function isShallow(repository) {
    return (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(repository, ['rev-parse', '--is-shallow-repository'])) === 'true';
}
function fetchCommits(repository, options, commits) {
    const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules'];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitRemote */ .RS)(repository, ['fetch', ...quiet, ...options, '--end-of-options', 'origin', ...commits]);
}
/** Brings a commit that a shallow checkout lacks. A full clone stays full. */
async function ensureCommit(repository, commit) {
    if (await commitOf(repository, commit))
        return;
    await fetchCommits(repository, (await isShallow(repository)) ? ['--depth=1'] : [], [commit]);
}
/** Where HEAD left the history of a commit, so that what that branch did since is not blamed on HEAD. */
async function mergeBase(repository, commit) {
    const head = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(repository, ['rev-parse', 'HEAD']);
    let found = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(repository, ['merge-base', commit, head]);
    for (const depth of DEPTHS) {
        if (found || !(await isShallow(repository)))
            break;
        // HEAD may be a local commit that the remote does not have.
        await fetchCommits(repository, [depth], [commit, head]).catch(() => fetchCommits(repository, [depth], [commit]));
        found = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(repository, ['merge-base', commit, head]);
    }
    return found;
}
function mergedInto(merge, headSha) {
    return merge?.parents[1] === headSha ? merge.parents[0] : undefined;
}
/** The event's own base commit can lag behind both the merge and what head has taken in from its target. */
async function baseOfPull(repository, { headSha, baseSha, mergeSha }) {
    const head = await readCommit(repository, 'HEAD');
    const merged = mergedInto(head, headSha);
    if (merged)
        return merged;
    if (mergeSha)
        await ensureCommit(repository, mergeSha).catch(() => undefined);
    const tip = (mergeSha && mergedInto(await readCommit(repository, mergeSha), headSha)) || baseSha;
    await ensureCommit(repository, tip);
    const base = await mergeBase(repository, tip);
    if (base && (base !== head?.commit || base === headSha))
        return base;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The workspace holds ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(head?.commit ?? '')}, which is not this pull request (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(headSha)}). ` +
        'Check out its merge commit or its head.');
}
async function baseOfRef(repository, ref) {
    if (FULL_COMMIT.test(ref))
        await ensureCommit(repository, ref).catch(() => undefined);
    const commit = (await commitOf(repository, ref)) ?? (await commitOf(repository, `origin/${ref}`));
    if (!commit) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`--base "${ref}" is neither a run file nor a commit here. Check the name, or fetch it first.`);
    }
    return (await mergeBase(repository, commit).catch(() => undefined)) ?? commit;
}
async function baseCommit(repository, target) {
    if (!(0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findRoot */ .wg)(repository.root)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('The config is in no git repository, so there is no base. Check one out, or give a run file.');
    }
    if (target.kind === 'commit')
        return target.commit;
    return target.kind === 'pull' ? baseOfPull(repository, target) : baseOfRef(repository, target.ref);
}


/***/ }),

/***/ 32127:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isStale),
/* harmony export */   r: () => (/* binding */ canBeBaseline)
/* harmony export */ });
const DAY_MS = 86_400_000;
/** Models drift, so live results age. Replayed and scripted ones do not. */
function isStale(run, maxAgeDays, now) {
    const live = run.cases.some(({ trials }) => trials.some(({ source }) => source === 'live'));
    return live && !(now.getTime() - Date.parse(run.created_at) <= maxAgeDays * DAY_MS);
}
function canBeBaseline(run) {
    return run.errors.length === 0 && !run.incomplete && !run.filtered && !run.shard;
}


/***/ }),

/***/ 3719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gate: () => (/* binding */ gate)
});

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/verdict/decide.js + 10 modules
var decide = __webpack_require__(47127);
// EXTERNAL MODULE: ./build/baseline/acceptances.js
var acceptances = __webpack_require__(59726);
// EXTERNAL MODULE: ./build/baseline/store.js
var store = __webpack_require__(32127);
// EXTERNAL MODULE: ./build/runner/runner.js + 9 modules
var runner_runner = __webpack_require__(60375);
// EXTERNAL MODULE: ./build/suite/select.js
var suite_select = __webpack_require__(40487);
// EXTERNAL MODULE: ./build/model/gate.js
var model_gate = __webpack_require__(31647);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
;// CONCATENATED MODULE: ./build/verdict/protect.js



const raised = (base = Infinity, head = Infinity) => head > base;
const switchedOff = (base, head) => base && !head;
const ON_MISSING = ['skip', 'run', 'fail'];
/** For each key, whether head's value lets through what base's would stop. */
const LOOSER = {
    overall_threshold: raised,
    criterion_threshold: raised,
    // Neither way of counting is the stricter.
    overall_by: (base, head) => base !== head,
    min_passing: (base = 0, head = 0) => head < base,
    cost_threshold: raised,
    latency_threshold: raised,
    block_on_regression: switchedOff,
    max_errors: raised,
    on_missing_baseline: (base, head) => ON_MISSING.indexOf(head) < ON_MISSING.indexOf(base),
    baseline_max_age_days: raised,
    // Confirming can clear a drop that the threshold alone would block.
    confirm: (base, head) => !base && head,
    // A lower cap turns a drop that would be confirmed into an inconclusive one.
    max_extra_runs: (base, head) => base !== head && (base === undefined || head === undefined || head < base),
    max_extra_cost_usd: (base = Infinity, head = Infinity) => head < base,
    on_inconclusive: (base, head) => base === 'block' && head === 'warn',
    protect: switchedOff,
};
const SHARES = /threshold$|min_passing|max_errors/;
const JUDGING_KEYS = ['judge', 'prices', 'tool_latency_ms', 'tool_error_pattern', 'estimate_tokens'];
function isKey(key) {
    return Object.hasOwn(LOOSER, key);
}
function show(key, value) {
    if (value === undefined)
        return 'none';
    return typeof value === 'number' && SHARES.test(key) ? (0,words/* percent */.KN)(value) : String(value);
}
/** Collects the loosened rules, and picks for each the value that judges the pull request. */
class Ledger {
    loosened = [];
    #accepted;
    constructor(accepted) {
        this.#accepted = accepted;
    }
    #list(id, message, blocks) {
        const accepted = this.#accepted.has(id);
        this.loosened.push({ id, message, blocks, accepted });
        return accepted;
    }
    /** Nothing else shows the rule's id, since accepting it is a choice and not a way to clear what was found. */
    #offer(id, message) {
        return this.#list(id, this.#accepted.has(id) ? message : `${message} To apply that here, accept the rule ${id}.`, false);
    }
    /**
     * Accepting the looser value does not apply it yet, or it would also cover the next regression. max_errors covers
     * none, as a crash still scores as a failure, and under base's value no change could ever raise it.
     */
    stricter(key, base, head, looser) {
        if (!looser)
            return head;
        const [from, to] = [show(key, base), show(key, head)];
        const [id, message] = [`${key}=${to}`, `${key} went from ${from} to ${to}.`];
        if (key === 'gate.max_errors')
            return this.#offer(id, message) ? head : base;
        this.#list(id, message, false);
        return base;
    }
    /** Once accepted, head's value applies: under base's, head may not be fit to be judged at all. */
    bases(key, base, head) {
        if ((0,json/* canonicalJson */.dj)(base) === (0,json/* canonicalJson */.dj)(head))
            return head;
        return this.#offer(`${key}=${(0,json/* digestOf */.ol)(head).slice(0, 8)}`, `${key} changed.`) ? head : base;
    }
    mustStay(key, name, base, head) {
        if (base !== head)
            this.#list(`${key}=${head}`, `${name} changed from ${base} to ${head}.`, true);
    }
}
function stricterGate(base, head, ledger) {
    const gate = { ...head.gate };
    const settle = (key) => {
        const [from, to] = [base.gate[key], head.gate[key]];
        const looser = LOOSER[key];
        gate[key] = ledger.stricter(`gate.${key}`, from, to, looser(from, to));
    };
    Object.keys(LOOSER).filter(isKey).forEach(settle);
    const named = new Set([...Object.keys(base.gate.criteria), ...Object.keys(head.gate.criteria)]);
    const criteria = Array.from(named, (name) => {
        const only = !head.criteria.has(name) ? base : !base.criteria.has(name) ? head : undefined;
        if (only)
            return [name, (0,json/* own */.ZV)(only.gate.criteria, name) ?? {}];
        const key = `gate.criteria.${name}`;
        const [wasAdvisory, advisory] = [(0,model_gate/* isAdvisory */.kW)(base.gate, name), (0,model_gate/* isAdvisory */.kW)(head.gate, name)];
        const [from, to] = [(0,model_gate/* thresholdOf */.pI)(base.gate, name), (0,model_gate/* thresholdOf */.pI)(head.gate, name)];
        const hasOwn = [base, head].some((side) => (0,json/* own */.ZV)(side.gate.criteria, name)?.threshold !== undefined);
        return [
            name,
            {
                advisory: ledger.stricter(`${key}.advisory`, wasAdvisory, advisory, advisory && !wasAdvisory),
                ...(hasOwn && { threshold: ledger.stricter(`${key}.threshold`, from, to, to > from) }),
            },
        ];
    });
    return { ...gate, criteria: Object.fromEntries(criteria) };
}
/** The rules that judge a pull request, and those that it loosened. `accepted` holds ids of loosened rules. */
function protectRules(base, head, accepted) {
    if (!base.gate.protect && !head.gate.protect)
        return { rules: head, loosened: [] };
    const ledger = new Ledger(accepted);
    ledger.mustStay('agent', "The agent's kind", base.agent, head.agent);
    ledger.mustStay('mode', 'The mode', base.mode, head.mode);
    const judging = {};
    const settle = (key) => {
        judging[key] = ledger.bases(key, base.judging[key], head.judging[key]);
    };
    const gate = stricterGate(base, head, ledger);
    JUDGING_KEYS.forEach(settle);
    const trials = ledger.stricter('trials', base.trials, head.trials, head.trials < base.trials);
    const volatile = ledger.bases('volatile', base.volatile, head.volatile);
    return { rules: { ...head, gate, trials, volatile, judging }, loosened: ledger.loosened };
}

// EXTERNAL MODULE: ./build/verdict/trials.js
var verdict_trials = __webpack_require__(69913);
// EXTERNAL MODULE: ./build/commands/run.js + 1 modules
var commands_run = __webpack_require__(74439);
// EXTERNAL MODULE: ./build/verdict/summary.js
var summary = __webpack_require__(95102);
// EXTERNAL MODULE: ./build/baseline/commit.js
var baseline_commit = __webpack_require__(69433);
// EXTERNAL MODULE: ./build/baseline/git.js
var git = __webpack_require__(59302);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/files/documents.js
var documents = __webpack_require__(11998);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
;// CONCATENATED MODULE: ./build/commands/gate/base-file.js








/** Base's text of a committed file that the change edits. A file that the job wrote over is no part of the change. */
async function textOnBase({ onto }, path, repository) {
    if (!onto || !(0,paths/* isInside */.FK)(repository.root, path))
        return undefined;
    const file = (0,paths/* repositoryPath */.SH)(repository.root, path);
    const blobIn = (commit) => (0,git/* tryGit */.Ii)(repository, ['rev-parse', '--verify', '--quiet', `${commit}:${file}`]);
    const committed = await blobIn('HEAD');
    if (!committed || committed !== (await (0,git/* git */.$Y)(repository, ['hash-object', '--', file])))
        return undefined;
    const commit = await (0,baseline_commit/* baseCommit */.tI)(repository, onto);
    await (0,baseline_commit/* ensureCommit */.q$)(repository, commit);
    const before = await blobIn(commit);
    return before && before !== committed ? (0,git/* git */.$Y)(repository, ['cat-file', 'blob', before]) : undefined;
}
function wholeRun(text, file) {
    try {
        const run = (0,documents.parseRun)((0,json/* tryParseJson */.Bl)(text), file);
        return run.shard ? undefined : run;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return undefined;
        throw error;
    }
}
/**
 * The run in a baseline file. A change that saves its own run there would be compared with itself, so base's copy
 * counts. There is no run when that copy is of no use.
 */
async function readBaseFile(target, protect, repository, cwd) {
    const { path: file } = target;
    const run = await (0,documents.readRun)((0,external_node_path_.resolve)(cwd, file));
    if (run.shard)
        throw new errors/* UserError */.yo({ file, message: 'is one shard of a run. Join the shards with "goldgate merge" first.' });
    const text = await textOnBase(target, await (0,promises_.realpath)((0,external_node_path_.resolve)(cwd, file)), repository);
    if (text === undefined)
        return { run };
    const before = wholeRun(text, file);
    if (!protect && !before?.gate.protect)
        return { run };
    const outcome = before ? "The comparison uses base's copy." : "Base's copy is not a whole run, so it is not used.";
    return {
        run: before,
        notes: [{ kind: 'baseline', message: `This change edits the baseline file ${file}. ${outcome}` }],
    };
}

// EXTERNAL MODULE: ./build/agents/environment.js
var agents_environment = __webpack_require__(13434);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/baseline/checkout.js






/** Beside the workspace, never inside it: there Node would find head's packages by walking up. */
async function makeScratch(root) {
    const name = 'goldgate-base-';
    return (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_path_.dirname)(root), name)).catch(() => (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), name))));
}
async function checkOut(repository, commit) {
    await (0,baseline_commit/* ensureCommit */.q$)(repository, commit);
    const scratch = await makeScratch(repository.root);
    const root = (0,external_node_path_.join)(scratch, 'checkout', (0,external_node_path_.basename)(repository.root) || 'base');
    const remove = async () => {
        // With no signal, so that it also cleans up after a cancelled run.
        await (0,git/* tryGit */.Ii)({ ...repository, signal: undefined }, ['worktree', 'remove', '--force', '--force', root]);
        await (0,promises_.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
    };
    try {
        const noHooks = (0,external_node_path_.join)(scratch, 'no-hooks');
        await (0,git/* git */.$Y)(repository, ['worktree', 'add', '--quiet', '--detach', root, commit], [['core.hooksPath', noHooks]]);
        const submodules = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.gitmodules')) && (await (0,git/* git */.$Y)(repository, ['submodule', 'status']));
        // A leading "-" marks a submodule that head's checkout left out too.
        if (submodules && /^[^-]/m.test(submodules)) {
            await (0,git/* gitRemote */.RS)({ ...repository, root }, ['submodule', 'update', '--quiet', '--init', '--recursive']);
        }
    }
    catch (error) {
        await remove();
        throw error;
    }
    return { root, scratch, remove };
}

;// CONCATENATED MODULE: ./build/baseline/node-modules.js




async function mirror(from, to, roots) {
    await (0,promises_.mkdir)(to, { recursive: true });
    for (const entry of await (0,promises_.readdir)(from, { withFileTypes: true })) {
        const [source, link] = [(0,external_node_path_.join)(from, entry.name), (0,external_node_path_.join)(to, entry.name)];
        if (entry.isDirectory() && (entry.name === '.bin' || entry.name.startsWith('@'))) {
            await mirror(source, link, roots);
            continue;
        }
        // Other dot folders are caches, and hold what was compiled from head's code.
        const real = entry.name.startsWith('.') ? undefined : await (0,promises_.realpath)(source).catch(() => undefined);
        if (!real)
            continue;
        const way = (0,external_node_path_.relative)(roots.head, real);
        const ownCode = (0,paths/* isInside */.FK)(roots.head, real) && !way.split(external_node_path_.sep).includes('node_modules');
        const target = ownCode ? (0,external_node_path_.join)(roots.base, way) : real;
        // Windows lets anyone make a junction, but not a link to a file.
        if (process.platform !== 'win32' || (await (0,promises_.stat)(real)).isDirectory())
            await (0,promises_.symlink)(target, link, 'junction');
        else if ((0,external_node_fs_.existsSync)(target))
            await (0,promises_.copyFile)(target, link);
    }
}
/**
 * Lends head's installed packages to each of these folders of base that has none. A workspace package is the
 * repository's own code, so it leads to base's copy. Gives the folders that borrowed.
 */
async function lendNodeModules(folders, roots) {
    const borrowers = [];
    for (const folder of new Set(folders)) {
        const [from, to] = [(0,external_node_path_.join)(roots.head, folder, 'node_modules'), (0,external_node_path_.join)(roots.base, folder, 'node_modules')];
        if (!(0,external_node_fs_.existsSync)(from) || (0,external_node_fs_.existsSync)(to))
            continue;
        await mirror(from, to, roots);
        borrowers.push(folder);
    }
    return borrowers;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./build/model/validator.js + 1 modules
var validator = __webpack_require__(60403);
;// CONCATENATED MODULE: ./build/baseline/variables.js





// These name a file that a workflow step made for the job, unless base's commit has it: base needs the same one.
const SHARED_FILE = /CREDENTIAL|CERT|_CA_|KEY|TOKEN|SECRET|AUTH|KUBECONFIG/i;
const SHARED_FOLDER = /^(HOME|TMPDIR|TEMP|TMP|RUNNER_\w+)$/i;
const REFERENCE = /\$\{(\w+)\}|\$(\w+)|%(\w+)%|(?<=^|\s)~(?=\/)/g;
// These would make an installer in `setup` write to head's environment.
const INSTALL_TARGETS = ['UV_PROJECT_ENVIRONMENT', 'UV_SYSTEM_PYTHON', 'PIP_USER', 'PIP_TARGET', 'PIP_PREFIX'];
/** Rewrites each path into `from` as the same path into `to`. `/a/repo-2` is not a path into `/a/repo`. */
function movePaths(text, from, to) {
    const escaped = from.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    return text.replace(new RegExp(`(?<![\\w.-])${escaped}(?![\\w.-])`, 'g'), () => to);
}
/** Whether a command holds a path into a folder: in full, or starting from a variable for a folder above it. */
function namesFolder(command, folder, environment) {
    const spelt = command.replace(/["']/g, '').replace(REFERENCE, (reference, braced, bare, windows) => {
        const value = (0,json/* own */.ZV)(environment, braced ?? bare ?? windows ?? 'HOME');
        return value && value !== folder && (0,external_node_path_.isAbsolute)(value) && (0,paths/* isInside */.FK)(value, folder) ? value : reference;
    });
    return [command, spelt].some((text) => movePaths(text, folder, '') !== text);
}
/** Head's variables, with all that led into head's checkout leading into base's. */
function variablesForBase(inherited, headRoot, baseRoot) {
    const dropped = new Set([...git/* GIT_LOCATION_VARIABLES */.Zs, ...INSTALL_TARGETS]);
    function forBase(name, value) {
        const moved = movePaths(value, headRoot, baseRoot);
        return moved === value || SHARED_FOLDER.test(name) || (SHARED_FILE.test(name) && !(0,external_node_fs_.existsSync)(moved))
            ? value
            : moved;
    }
    return Object.fromEntries(Object.entries(inherited)
        .filter(([name]) => !dropped.has(name))
        .map(([name, value]) => [name, value && forBase(name, value)]));
}

;// CONCATENATED MODULE: ./build/baseline/python.js











const WINDOWS = process.platform === 'win32';
const VENV_BIN = WINDOWS ? 'Scripts' : 'bin';
const Installation = type/* Type */.ZU.Object({
    executable: type/* Type */.ZU.String(),
    prefix: type/* Type */.ZU.String(),
    sites: type/* Type */.ZU.Array(type/* Type */.ZU.String()),
    /** Where the packages that were copied from a local folder came from. */
    sources: type/* Type */.ZU.Array(type/* Type */.ZU.String()),
    scripts: type/* Type */.ZU.Array(type/* Type */.ZU.Object({ name: type/* Type */.ZU.String(), target: type/* Type */.ZU.String() })),
});
const DESCRIBE = `
import sys
sys.path = [entry for entry in sys.path if entry]
import json, os, site
from importlib.metadata import distributions
sites = ([site.getusersitepackages()] if site.ENABLE_USER_SITE else []) + site.getsitepackages()
sources, scripts = [], []
for package in distributions():
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    if origin.get("url", "").startswith("file:") and not origin.get("dir_info", {}).get("editable"):
        sources.append(origin["url"])
    scripts += [{"name": e.name, "target": e.value} for e in package.entry_points if e.group == "console_scripts"]
print(json.dumps({"executable": sys.executable, "prefix": sys.prefix, "sources": sources, "scripts": scripts,
                  "sites": [entry for entry in sites if os.path.isdir(entry)]}))
`;
async function python(program, args, env) {
    return (await (0,external_node_util_.promisify)(external_node_child_process_.execFile)(program, args, { env, maxBuffer: 1 << 26, timeout: 120_000 })).stdout.trim();
}
async function describeInstallation(env) {
    for (const program of ['python', 'python3']) {
        const found = (0,json/* tryParseJson */.Bl)(await python(program, ['-c', DESCRIBE], env).catch(() => ''));
        if ((0,validator/* validatorFor */.qA)(Installation)(found))
            return found;
    }
    return undefined;
}
/** Python reads no .pth file in a folder that another .pth file added, so head's hooks act only as copied here. */
async function copyHooks(site, ownSite, move) {
    for (const name of await (0,promises_.readdir)(site)) {
        const isPathFile = name.endsWith('.pth');
        if (!isPathFile && !/editable.*\.py$/.test(name))
            continue;
        const lines = (await (0,promises_.readFile)((0,external_node_path_.join)(site, name), 'utf8')).split(/\r?\n/).map((line) => {
            const relativePath = isPathFile && /^(?!#|import\s)\S/.test(line) && !(0,external_node_path_.isAbsolute)(line);
            return move(relativePath ? (0,external_node_path_.join)(site, line) : line);
        });
        // An import hook may need head's packages, so it runs after the file that adds them.
        const runsCode = isPathFile && lines.some((line) => /^import\s/.test(line));
        await (0,promises_.writeFile)((0,external_node_path_.join)(ownSite, runsCode ? `zzz-${name}` : name), lines.join('\n'));
    }
}
/** Head's own launchers name head's interpreter: `pip` would install there, and an agent would load head's code. */
async function writeLaunchers(scripts, bin) {
    for (const { name, target } of scripts.toReversed()) {
        const [, module, attribute] = /^([\w.]+)\s*:\s*([\w.]+)/.exec(target) ?? [];
        if (!module || !attribute || !/^(?!python)[\w.-]+$/.test(name))
            continue;
        const program = `import sys; sys.path = [p for p in sys.path if p]; sys.argv[0] = '${name}'; ` +
            `import importlib; sys.exit(importlib.import_module('${module}').${attribute}())`;
        if (WINDOWS)
            await (0,promises_.writeFile)((0,external_node_path_.join)(bin, `${name}.cmd`), `@"%~dp0python.exe" -c "${program}" %*\r\n`);
        else
            await (0,promises_.writeFile)((0,external_node_path_.join)(bin, name), `#!/bin/sh\nexec "\${0%/*}/python" -c "${program}" "$@"\n`, { mode: 0o755 });
    }
}
/**
 * Makes a virtual environment for base that sees head's third-party packages, takes installs itself, and finds
 * base's code wherever head's was installed. Gives the folder of head's environment, or undefined with no Python.
 */
async function makeBaseVenv(venv, roots, headEnvironment) {
    const head = await describeInstallation(headEnvironment);
    if (!head)
        return undefined;
    const prefixInHead = (0,paths/* isInside */.FK)(roots.head, head.prefix);
    const move = (line) => {
        if (prefixInHead && line.includes(head.prefix))
            return line;
        // Python source spells a Windows path with its backslashes doubled.
        const spelt = (path) => path.replaceAll('\\', '\\\\');
        const moved = movePaths(line, roots.head, roots.base);
        return WINDOWS ? movePaths(moved, spelt(roots.head), spelt(roots.base)) : moved;
    };
    try {
        await python(head.executable, ['-I', '-m', 'venv', '--without-pip', venv], headEnvironment);
        const askSite = ['-I', '-c', 'import sysconfig; print(sysconfig.get_path("purelib"))'];
        const ownSite = await python((0,external_node_path_.join)(venv, VENV_BIN, 'python'), askSite, headEnvironment);
        const sources = head.sources.map((url) => (0,external_node_url_.fileURLToPath)(url)).filter((path) => (0,paths/* isInside */.FK)(roots.head, path));
        const ownCode = sources.map(move).flatMap((source) => [(0,external_node_path_.join)(source, 'src'), source]);
        await (0,promises_.writeFile)((0,external_node_path_.join)(ownSite, 'zz-goldgate.pth'), [...ownCode, ...head.sites].join('\n'));
        for (const site of head.sites.toReversed())
            await copyHooks(site, ownSite, move);
        await writeLaunchers(head.scripts, (0,external_node_path_.join)(venv, VENV_BIN));
    }
    catch (error) {
        throw new errors/* UserError */.yo(`No Python environment could be made for base: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return head.prefix;
}

;// CONCATENATED MODULE: ./build/baseline/prepare.js









const NODE_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];
const PYTHON_LOCKS = ['requirements.txt', 'poetry.lock', 'Pipfile.lock', 'pdm.lock', 'uv.lock'];
const SETTINGS_FILES = ['.env', '.env.local'];
async function differs(first, second) {
    const read = (path) => (0,promises_.readFile)(path, 'utf8').catch(() => undefined);
    const [one, other] = await Promise.all([read(first), read(second)]);
    return one !== undefined && other !== undefined && one !== other;
}
function withVenv(environment, venv) {
    const path = Object.keys(environment).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
    return { ...environment, VIRTUAL_ENV: venv, [path]: `${(0,external_node_path_.join)(venv, VENV_BIN)}${external_node_path_.delimiter}${environment[path] ?? ''}` };
}
/** Makes a checkout of base ready to run base's code and none of head's. Gives the environment to run it in. */
async function prepareBase(preparation) {
    const { head, headEnvironment, checkout, dir, commands, setup } = preparation;
    const roots = { head: head.root, base: checkout.root };
    const folders = (0,paths/* foldersUpTo */.Kd)(roots.base, dir).map((folder) => (0,external_node_path_.relative)(roots.base, folder));
    const tracked = await (0,git/* gitPaths */.BQ)({ ...head, root: roots.base }, ['ls-files', '-z']);
    const onlyInHead = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(roots.head, path)) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(roots.base, path));
    const inFolders = (names) => folders.flatMap((folder) => names.map((name) => (0,external_node_path_.join)(folder, name)));
    // A committed one is part of the change. An untracked one holds this machine's keys.
    for (const path of inFolders(SETTINGS_FILES).filter(onlyInHead)) {
        const committed = await (0,git/* gitPaths */.BQ)(head, ['ls-files', '-z', '--', path]);
        if (committed.length === 0)
            await (0,promises_.copyFile)((0,external_node_path_.join)(roots.head, path), (0,external_node_path_.join)(roots.base, path));
    }
    let environment = variablesForBase(head.environment, roots.head, roots.base);
    const venv = (0,external_node_path_.join)(checkout.scratch, 'venv');
    const usesPython = tracked.some((path) => path.endsWith('.py')) || commands.some((text) => /\bpip3?\b/.test(text));
    const headVenv = usesPython ? await makeBaseVenv(venv, roots, headEnvironment) : undefined;
    if (headVenv)
        environment = withVenv(environment, venv);
    await setup?.(environment);
    const venvPath = headVenv && (0,paths/* isInside */.FK)(roots.head, headVenv) ? (0,external_node_path_.relative)(roots.head, headVenv) : undefined;
    // uv builds the environment that base's own lock file asks for.
    const installsItself = commands.some((text) => /\buvx? /.test(text));
    if (venvPath && !installsItself && onlyInHead(venvPath))
        await (0,promises_.symlink)(venv, (0,external_node_path_.join)(roots.base, venvPath), 'junction');
    const packages = tracked.filter((path) => external_node_path_.posix.basename(path) === 'package.json').map(external_node_path_.posix.dirname);
    const borrowers = await lendNodeModules([...folders, ...packages], roots);
    // On head's packages, base would show a regression that an upgrade caused as its own.
    const locks = [
        ...folders.filter((folder) => borrowers.includes(folder)).flatMap((at) => NODE_LOCKS.map((name) => (0,external_node_path_.join)(at, name))),
        ...(headVenv && !installsItself ? inFolders(PYTHON_LOCKS) : []),
    ];
    for (const lock of setup ? [] : locks) {
        if (!(await differs((0,external_node_path_.join)(roots.head, lock), (0,external_node_path_.join)(roots.base, lock))))
            continue;
        throw new errors/* UserError */.yo(`${lock} changed, so base cannot run on head's packages. Add a "setup" command that installs them to the config.`);
    }
    return environment;
}

// EXTERNAL MODULE: ./build/agents/process.js
var agents_process = __webpack_require__(84646);
// EXTERNAL MODULE: ./build/model/secrets.js
var secrets = __webpack_require__(32115);
// EXTERNAL MODULE: ./build/files/glob.js
var glob = __webpack_require__(14152);
;// CONCATENATED MODULE: ./build/commands/gate/foreign-agent.js






/** The commands that run the agent and its hooks. */
function commandsOf({ agent, before_each, after_each }) {
    const own = agent.kind === 'command' ? agent.command : agent.kind === 'http' ? agent.start : undefined;
    return [own, before_each, after_each].filter((command) => command !== undefined);
}
function refuseForeignCommands(commands, headRoot, environment) {
    if (!commands.some((command) => namesFolder(command, headRoot, environment)))
        return;
    throw new errors/* UserError */.yo("A command names head's checkout by its full path. Use a relative path or $GOLDGATE_ROOT.");
}
function refuseForeignServer({ agent }) {
    if (agent.kind !== 'http' || agent.start)
        return;
    throw new errors/* UserError */.yo('Its http agent has no "start", so the server that answers would be head\'s. Add "start".');
}
/** Refuses an agent that would load head's code, or read head's results, in base's name. Ask after `setup`. */
async function refuseForeignFiles({ agent, home }) {
    const isOwn = (path) => (0,external_node_fs_.existsSync)(path) && (0,paths/* isInside */.FK)(home.root, (0,external_node_fs_.realpathSync)(path));
    if (agent.kind === 'traces') {
        const files = await (0,glob/* findFiles */.lY)(agent.traces, home.dir);
        if (files.length > 0 && files.every(isOwn))
            return;
        throw new errors/* UserError */.yo(`Its traces (${agent.traces.join(', ')}) are not in the commit. Commit them, or give a run file.`);
    }
    if (agent.kind === 'module' && !isOwn((0,external_node_path_.resolve)(home.dir, agent.module))) {
        throw new errors/* UserError */.yo(`Its module ${agent.module} is not in the commit. Commit it, or build it in "setup".`);
    }
}

;// CONCATENATED MODULE: ./build/commands/gate/base-setup.js





const TIMEOUT_MS = 30 * 60_000;
const LINES_SHOWN = 12;
/** Tries the commands in turn, until one succeeds. One that would build in head's checkout is not started. */
async function runSetup(commands, home, { environment, progress, signal }, headRoot) {
    let failure = '';
    for (const command of commands) {
        refuseForeignCommands([command], headRoot, environment);
        progress.note(`Setting up base: ${command}`);
        const env = (0,agents_environment/* childEnvironment */.Q)(environment, home);
        const { code, stdout, stderr } = await (0,agents_process/* runShell */.E)(command, { cwd: home.dir, env, timeoutMs: TIMEOUT_MS, signal });
        if (code === 0)
            return;
        const tail = (stderr.trim() || stdout.trim()).split('\n').slice(-LINES_SHOWN).join('\n');
        failure = `Its setup (${command}) ${code === null ? 'did not finish' : `exited with ${code}`}. ${tail}`;
        if (signal.aborted)
            break;
    }
    throw new errors/* UserError */.yo((0,secrets/* maskText */.gC)(failure.trim(), (0,secrets/* secretsIn */.VY)(environment)));
}

// EXTERNAL MODULE: ./build/files/text.js
var files_text = __webpack_require__(27961);
// EXTERNAL MODULE: ./build/suite/config.js + 1 modules
var config = __webpack_require__(67142);
// EXTERNAL MODULE: ./build/suite/findings.js
var findings = __webpack_require__(59797);
// EXTERNAL MODULE: ./build/suite/load.js + 8 modules
var suite_load = __webpack_require__(47914);
// EXTERNAL MODULE: ./build/suite/locate.js
var locate = __webpack_require__(38901);
;// CONCATENATED MODULE: ./build/commands/gate/base-suite.js










async function loadAt(path, { head, root, overrides, build }) {
    // An override may name a criterion that only head has.
    const { criteria, ...gate } = overrides.gate ?? {};
    const load = () => (0,suite_load.loadSuite)({ path, root, unbuilt: true, overrides: { ...overrides, gate } });
    const suite = await load().catch(async (error) => {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        // `setup` may build a case, schema or check file.
        const setup = (await (0,config/* readConfig */.X)(path, root, new findings/* Findings */.F(), 'setup'))?.config.setup;
        if (!setup && !head.setup)
            throw error;
        await build((0,external_node_path_.dirname)(path), setup);
        return load();
    });
    return { ...suite, gate: (0,model_gate/* resolveGate */.mW)(suite.gate, { criteria }) };
}
/** The suite of base that head's takes the place of. Undefined when base has no config. */
async function findBaseSuite(search) {
    const { head, repository, commit, root } = search;
    const path = (0,external_node_path_.join)(root, head.file);
    if ((0,external_node_fs_.existsSync)(path))
        return loadAt(path, search);
    // The config was renamed, moved or put in front of another, and must not pass for a new one.
    const beside = /(^|\/)goldgate\.\w+$/.test(head.file) && (0,locate/* findConfig */.u0)((0,external_node_path_.dirname)(path));
    if (beside)
        return loadAt(beside, search);
    const gone = ['diff', '-z', '--name-only', '--no-renames', '--diff-filter=D', commit, '--'];
    const suites = [];
    const failures = [];
    for (const file of await (0,git/* gitPaths */.BQ)(repository, gone)) {
        if (!/\.(ya?ml|json)$/i.test(file) || !(0,locate/* looksLikeConfig */.kg)(await (0,files_text/* readText */.yR)((0,external_node_path_.join)(root, file)).catch(() => '')))
            continue;
        await loadAt((0,external_node_path_.join)(root, file), search).then((suite) => suites.push(suite), (error) => failures.push(error));
    }
    if (suites.length === 0 && failures.length > 0)
        throw failures[0];
    const ids = new Set(head.cases.map(({ id }) => id));
    const likeness = (suite) => suite.name === head.name ? Number.MAX_SAFE_INTEGER : suite.cases.filter(({ id }) => ids.has(id)).length;
    return suites.sort((a, b) => likeness(b) - likeness(a))[0];
}

;// CONCATENATED MODULE: ./build/commands/gate/base-tree.js












/** Base's commit on disk. Each step is taken once, and only when something needs it. */
class BaseTree {
    commit;
    #repository;
    #head;
    #overrides;
    #context;
    #checkout;
    #suite;
    #environment;
    #runner;
    constructor(commit, repository, head, overrides, context) {
        this.commit = commit;
        this.#repository = repository;
        this.#head = head;
        this.#overrides = overrides;
        this.#context = context;
    }
    #checkOut() {
        if (!this.#checkout)
            this.#context.progress.note(`Checking out base (${(0,words/* shortCommit */.Ax)(this.commit)})`);
        this.#checkout ??= checkOut(this.#repository, this.commit);
        return this.#checkout;
    }
    /** It needs no checkout, so that a base which cannot be checked out can be accepted as missing. */
    async acceptFileNames() {
        await (0,baseline_commit/* ensureCommit */.q$)(this.#repository, this.commit);
        const paths = await (0,git/* gitPaths */.BQ)(this.#repository, ['ls-tree', '-r', '-z', '--name-only', this.commit]);
        return paths.filter((path) => /(^|\/)accepted\/[^/]+$/.test(path)).map((path) => external_node_path_.posix.basename(path));
    }
    /** Undefined when base has no config. */
    suite() {
        this.#suite ??= this.#checkOut().then(({ root }) => findBaseSuite({
            head: this.#head,
            repository: this.#repository,
            commit: this.commit,
            root,
            overrides: this.#overrides,
            build: (dir, setup) => this.#prepare(dir, setup, commandsOf(this.#head)),
        }));
        return this.#suite;
    }
    /** Installs what base's own code needs. */
    #prepare(dir, setup, commands) {
        // Base's own command suits base's files. Head's is for a base that has none, or one that no longer works.
        const setups = [...new Set([setup, this.#head.setup])].filter((command) => command !== undefined);
        this.#environment ??= this.#checkOut().then((checkout) => {
            const run = (environment) => runSetup(setups, { root: checkout.root, dir }, { ...this.#context, environment }, this.#repository.root);
            return prepareBase({
                head: this.#repository,
                headEnvironment: (0,agents_environment/* childEnvironment */.Q)(this.#context.environment, this.#head.home),
                checkout,
                dir,
                commands: [...commands, ...setups],
                setup: setups.length > 0 ? run : undefined,
            });
        });
        return this.#environment;
    }
    async #requireSuite() {
        const suite = await this.suite();
        if (suite)
            return suite;
        throw new errors/* UserError */.yo('It has no config.');
    }
    async prepare() {
        const suite = await this.#requireSuite();
        return this.#prepare(suite.home.dir, suite.setup, commandsOf(suite));
    }
    /** Throws a UserError that says why, when base cannot really be run. */
    async runner() {
        const suite = await this.#requireSuite();
        if (!this.#runner) {
            refuseForeignServer(suite);
            const needsNothing = suite.agent.kind === 'traces' && !suite.setup && !hasCustomChecks(suite.cases);
            const environment = needsNothing ? this.#context.environment : await this.prepare();
            refuseForeignCommands(commandsOf(suite), this.#repository.root, environment);
            await refuseForeignFiles(suite);
            this.#runner = (0,runner_runner/* openRunner */.N)(suite, { ...this.#context, environment });
        }
        return { suite, runner: this.#runner };
    }
    async close() {
        await this.#runner?.close();
        await (await this.#checkout?.catch(() => undefined))?.remove();
    }
}
function hasCustomChecks(cases) {
    return cases.some(({ checks }) => checks.custom.length > 0);
}

;// CONCATENATED MODULE: ./build/commands/gate/standard.js







function rulesOf({ gate, trials, mode, agent, volatile, home, cases }) {
    const criteria = new Set(cases.flatMap(({ checks }) => checks.criteria));
    return { gate, trials, mode, agent: agent.kind, volatile, judging: home.judging, criteria };
}
function storedRules(run, head, overrides) {
    return {
        ...rulesOf(head),
        gate: (0,model_gate/* resolveGate */.mW)(run.gate, overrides.gate ?? {}),
        trials: overrides.trials ?? run.trials,
        mode: overrides.mode ?? run.mode,
        agent: run.agent,
        criteria: new Set(Object.keys(run.summary.criteria)),
    };
}
function unavailable(error) {
    if (!(error instanceof errors/* UserError */.yo))
        throw error;
    return { missing: 'unavailable', reason: `Base could not be run. ${error.message}` };
}
/** Names base, and fetches nothing from it yet. The caller closes its tree. */
async function openStandard(head, options, context) {
    const { base: target, overrides } = options;
    if (target.kind === 'none')
        return { absence: { missing: 'not_wanted', reason: 'This run is a baseline.' } };
    const { environment, signal } = context;
    const repository = { root: head.home.root, environment, signal, token: options.gitToken };
    const treeAt = (commit) => new BaseTree(commit, repository, head, overrides, context);
    const { run, notes } = target.kind === 'file' ? await readBaseFile(target, head.gate.protect, repository, context.cwd) : {};
    const onto = target.kind === 'file' ? target.onto : target;
    if (run || !onto) {
        const tree = run?.commit && (0,git/* findRoot */.wg)(repository.root) ? treeAt(run.commit) : undefined;
        return { stored: run && { run, origin: 'file' }, tree, notes };
    }
    const label = onto.kind === 'ref' ? onto.ref.replace(/^([0-9a-f]{7})[0-9a-f]{33,}$/, '$1') : onto.label;
    return { label, tree: treeAt(await (0,baseline_commit/* baseCommit */.tI)(repository, onto)), notes };
}
async function restore(suite, standard, options) {
    const commit = standard.tree?.commit;
    const run = commit && (await options.store?.restore({ suite: suite.name, commit, mode: suite.mode }));
    return run && (0,store/* canBeBaseline */.r)(run) ? { run, origin: 'cache', label: standard.label } : undefined;
}
/** Finds base's stored run and its rules. Base is checked out only when there is no run, or the suite changed. */
async function learnStandard(opened, head, options) {
    const standard = { ...opened };
    const { tree } = standard;
    standard.stored ??= await restore(head, standard, options);
    if (tree && standard.stored?.run.suite_digest !== head.digest) {
        try {
            standard.acceptFiles = await tree.acceptFileNames();
            standard.suite = await tree.suite();
            if (!standard.suite) {
                standard.absence = {
                    missing: 'waived',
                    reason: `Base has no ${head.file}, so there is nothing to compare with yet.`,
                };
            }
        }
        catch (error) {
            const { missing, reason } = unavailable(error);
            const unknown = standard.acceptFiles ? '' : ' No accept file counts until its commit can be fetched.';
            standard.absence = { missing, reason: reason + unknown };
        }
    }
    const { suite } = standard;
    if (suite && (suite.name !== head.name || suite.mode !== head.mode) && standard.stored?.origin !== 'file') {
        standard.stored = await restore(suite, standard, options);
    }
    const run = standard.stored?.run;
    if (run)
        standard.acceptFiles = run.accept_files ?? [];
    // A run file may have been made from files other than its commit's.
    if (run && standard.stored?.origin === 'file' && run.suite_digest !== suite?.digest)
        standard.suite = undefined;
    if (standard.suite)
        standard.rules = rulesOf(standard.suite);
    else if (run && run.suite_digest !== head.digest)
        standard.rules = storedRules(run, head, options.overrides);
    return standard;
}
/** The stored run, unless it is a cached one that has aged. */
function usableBaseline({ stored }, { gate }) {
    return stored?.origin === 'cache' && (0,store/* isStale */.Q)(stored.run, gate.baseline_max_age_days, new Date()) ? undefined : stored;
}

;// CONCATENATED MODULE: ./build/commands/gate/base-run.js






function canRetry(trial) {
    return (0,verdict_trials/* crashed */.zB)(trial) && trial.source !== 'traces';
}
/** A trial that crashed on base is no evidence, so it gets one more try where base can be run. */
async function retryCrashes(run, tree) {
    if (run.errors.length > 0 || !run.cases.some(({ trials }) => trials.some(canRetry)))
        return run;
    const opened = await tree.runner().catch((error) => void unavailable(error));
    if (!opened)
        return run;
    const byId = new Map(opened.suite.cases.map((kase) => [kase.id, kase]));
    const requests = run.cases.flatMap(({ id, trials }) => {
        const kase = byId.get(id);
        return kase ? trials.filter(canRetry).map((old) => ({ case: kase, trial: old.trial, old })) : [];
    });
    const fresh = await opened.runner
        .run(requests, 'Retrying on base')
        .catch((error) => void unavailable(error))
        .finally(() => opened.runner.close());
    if (!fresh)
        return run;
    const replacements = new Map(requests.map(({ old }, at) => [old, fresh[at]]));
    const cases = run.cases.map((result) => {
        const trials = result.trials.map((trial) => replacements.get(trial) ?? trial);
        return { ...result, trials, passed: (0,summary/* casePassed */.vV)(trials, run.gate) };
    });
    return { ...run, cases, summary: (0,summary/* summarize */.eh)(cases, run.gate) };
}
function only(run, ids) {
    const cases = run.cases.filter(({ id }) => ids.has(id));
    return { ...run, cases, summary: (0,summary/* summarize */.eh)(cases, run.gate), filtered: true };
}
async function runBase(tree, ids, context) {
    const { suite, runner } = await tree.runner();
    const shared = ids && suite.cases.map(({ id }) => id).filter((id) => ids.has(id));
    if (shared?.length === 0)
        throw new errors/* UserError */.yo('It has none of the selected cases.');
    const { dirty: _changedBySetup, ...run } = await (0,commands_run/* runPlanned */.i2)(runner, suite, { ids: shared }, context, 'Running base');
    return run;
}
/** Base's planned trials for the selected cases: stored ones, or else fresh ones, which are then stored. */
async function obtainBase(standard, head, options, context) {
    const { tree, absence, label } = standard;
    const ids = (0,commands_run/* isFiltered */.s4)(options.selection) ? new Set(head.cases.map(({ id }) => id)) : undefined;
    const stored = usableBaseline(standard, head.suite);
    if (stored) {
        const run = ids ? only(stored.run, ids) : stored.run;
        return { ...stored, run: tree && stored.origin === 'cache' ? await retryCrashes(run, tree) : run };
    }
    if (absence || !tree)
        return absence ?? unavailable(new errors/* UserError */.yo('It has no commit.'));
    const policy = head.suite.gate.on_missing_baseline;
    if (policy !== 'run') {
        const found = standard.stored ? 'The stored run of base is too old' : 'No run of base is stored';
        return {
            missing: policy === 'skip' ? 'waived' : 'unavailable',
            reason: `${found}, and on_missing_baseline is ${policy}.`,
        };
    }
    try {
        const run = await retryCrashes(await runBase(tree, ids, context), tree);
        if ((0,store/* canBeBaseline */.r)(run) && !context.signal.aborted)
            await options.store?.save(run);
        return { run, origin: 'run', label };
    }
    catch (error) {
        return unavailable(error);
    }
}

;// CONCATENATED MODULE: ./build/commands/gate/blind-spots.js




function sameTraces(base, head) {
    const before = new Map(base.cases.map((result) => [result.id, result]));
    const tracesOf = (result) => (0,json/* canonicalJson */.dj)(result?.trials.map(({ trace }) => trace) ?? []);
    return head.cases.every((result) => tracesOf(result) === tracesOf(before.get(result.id)));
}
function sameness({ run, origin }, head) {
    if (origin !== 'file' && head.commit !== null && head.commit === run.commit && !head.dirty) {
        return "Head is base's own commit, with no tracked file changed, so there is no change to judge.";
    }
    if (head.agent === 'traces' && run.agent === 'traces' && sameTraces(run, head)) {
        return "Head's traces are the same as base's, so they show nothing of this change. If it affects the agent, make them again.";
    }
    return undefined;
}
/** Extra trials that base fails can clear a drop, also when what broke head has reached base through the job. */
function drift({ run, origin }, { gate }) {
    if (origin !== 'cache')
        return undefined;
    const turned = run.cases.filter(({ trials }) => {
        const fresh = trials.filter((trial) => !(0,verdict_trials/* isPlanned */.H9)(trial) && !trial.fault);
        const passesAlone = ({ extra: _extra, ...trial }) => (0,summary/* casePassed */.vV)([trial], gate);
        return fresh.length > 1 && (0,summary/* casePassed */.vV)(trials, gate) && !fresh.some(passesAlone);
    });
    if (turned.length === 0)
        return undefined;
    return (`Base failed every new trial of ${(0,words/* plural */.LS)(turned.length, 'case')} (${(0,words/* someOf */.yU)(turned.map(({ id }) => id))}) that its ` +
        "stored run passed. That pass was luck, the model changed, or this job differs, as in a workflow's variable or a " +
        'file that "setup" does not build. A regression from such a difference does not show.');
}
/** Notes on where the two sides cannot differ as the change does, for reasons that lie in how they were had. */
function blindSpots(comparison) {
    const { base, head } = comparison;
    if (!('run' in base))
        return [];
    return [sameness(base, head), drift(base, comparison)].flatMap((message) => message === undefined ? [] : [{ kind: 'baseline', message }]);
}

// EXTERNAL MODULE: ./build/verdict/confirm.js + 1 modules
var verdict_confirm = __webpack_require__(75269);
;// CONCATENATED MODULE: ./build/commands/gate/confirm.js


async function withExtraTrials(run, counts, extra, side, name) {
    if (counts.size === 0)
        return run;
    const byId = new Map(side.cases.map((kase) => [kase.id, kase]));
    const requests = run.cases.flatMap(({ id, trials }) => {
        const [kase, length] = [byId.get(id), counts.get(id) ?? 0];
        const last = trials.reduce((highest, { trial }) => Math.max(highest, trial), 0);
        return kase ? Array.from({ length }, (_, at) => ({ case: kase, trial: last + at + 1, extra, live: true })) : [];
    });
    // Closed before the other side starts, since both may want one port or one database.
    const finished = await side.runner.run(requests, `Confirming on ${name}`).finally(() => side.runner.close());
    const trials = new Map(run.cases.filter(({ id }) => counts.has(id)).map(({ id, trials }) => [id, [...trials]]));
    for (const [at, trial] of finished.entries())
        if (trial)
            trials.get(requests[at]?.case.id ?? '')?.push(trial);
    return { ...run, cases: run.cases.map((result) => ({ ...result, trials: trials.get(result.id) ?? result.trials })) };
}
/** Base's run with the batch's trials, or why base cannot give them. */
async function extendBase(run, batch, tree) {
    try {
        const opened = await tree?.runner();
        const known = new Set(opened?.suite.cases.map(({ id }) => id));
        if (!opened || ![...batch.base.keys()].every((id) => known.has(id))) {
            return 'Base could not be run. Its checkout lacks cases that its stored run has.';
        }
        const side = { cases: opened.suite.cases, runner: opened.runner };
        return await withExtraTrials(run, batch.base, batch.extra, side, 'base');
    }
    catch (error) {
        return unavailable(error).reason;
    }
}
/** Runs extra trials for as long as they can decide something. */
async function confirm_confirm(start, head, tree, signal) {
    let comparison = start;
    for (let batch = (0,verdict_confirm/* nextBatch */.E)(comparison); batch && !signal.aborted; batch = (0,verdict_confirm/* nextBatch */.E)(comparison)) {
        let { base } = comparison;
        if (batch.base.size > 0 && 'run' in base) {
            const run = await extendBase(base.run, batch, tree);
            if (typeof run === 'string') {
                const notes = [...comparison.notes, { kind: 'baseline', message: run }];
                comparison = { ...comparison, notes, rerun: { ...comparison.rerun, base: false } };
                continue;
            }
            base = { ...base, run };
        }
        comparison = {
            ...comparison,
            base,
            head: await withExtraTrials(comparison.head, batch.head, batch.extra, head, 'head'),
        };
    }
    return comparison;
}

// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
// EXTERNAL MODULE: ./build/verdict/merge.js
var merge = __webpack_require__(32162);
// EXTERNAL MODULE: ./build/commands/shards.js
var commands_shards = __webpack_require__(95038);
;// CONCATENATED MODULE: ./build/commands/gate/head-run.js



/** Under replay-or-live, a new recording proves nothing about how often its case passes, so that case runs live. */
async function recordedAnew(suite, cases, standard) {
    const anew = new Set();
    if (suite.mode !== 'replay-or-live' || !(standard.suite || standard.stored))
        return anew;
    const { recordingsDigest } = await __webpack_require__.e(/* import() */ 7792).then(__webpack_require__.bind(__webpack_require__, 17792));
    const stored = new Map(standard.stored?.run.cases.map(({ id, recordings }) => [id, recordings]));
    const defined = new Map(standard.suite?.cases.map((kase) => [kase.id, kase]));
    for (const kase of cases) {
        const onBase = defined.get(kase.id);
        const before = onBase ? await recordingsDigest(onBase) : stored.get(kase.id);
        if (!kase.model_script && before !== (await recordingsDigest(kase)))
            anew.add(kase.id);
    }
    return anew;
}
/** Head's planned trials: from the shards where they ran as the rules ask, and else run here. */
async function headResults(runner, plan, context) {
    const { own, suite, cases, live, commit, shards } = plan;
    if (!shards)
        return runner.plan(cases, 'Running head');
    const { name, digest, mode, trials } = own;
    const identity = { suite: name, commit, suite_digest: digest, mode, trials, goldgate: version/* VERSION */.xv };
    const merged = (0,merge.mergeShards)(await (0,commands_shards.readShards)(shards, context.cwd), identity);
    // A shard knows only head's config.
    const asRuled = suite.trials === own.trials && (suite.mode === 'live' || suite.volatile === own.volatile);
    const results = new Map(asRuled ? merged.cases.map((result) => [result.id, result]) : []);
    const replayed = (id) => results.get(id)?.trials.some(({ source }) => source === 'replay') === true;
    const again = cases.filter(({ id }) => !results.has(id) || (live.has(id) && replayed(id)));
    for (const result of again.length > 0 ? await runner.plan(again, 'Running head') : [])
        results.set(result.id, result);
    return cases.flatMap(({ id }) => results.get(id) ?? []);
}

;// CONCATENATED MODULE: ./build/commands/gate/protection.js





function requestDigest({ inputs, conversation, vars, model_script }) {
    return (0,json/* digestOf */.ol)([inputs, conversation, vars ?? {}, model_script]);
}
/** Base's cases that head removed or redefined. */
function changedCases(base, head) {
    const digests = new Map(head.map(({ id, digest }) => [id, digest]));
    return base.filter(({ id, digest }) => digests.get(id) !== digest);
}
/**
 * Head's agent judged on every case as base defines it, with the cases that head added. A trace is used again
 * wherever the agent was asked the same thing, also under a new id.
 */
async function judgeAsBase(base, head, judging, runner) {
    const headCases = new Map(head.cases.map((kase) => [kase.id, kase]));
    const own = new Map(head.results.map((result) => [result.id, result]));
    const baseIds = new Set(base.map(({ id }) => id));
    const changed = new Set(changedCases(base, head.cases));
    const added = head.cases.filter(({ id }) => !baseIds.has(id));
    const renamed = new Map();
    for (const kase of changed.size > 0 ? added : []) {
        const digest = requestDigest(kase);
        renamed.set(digest, [...(renamed.get(digest) ?? []), kase.id]);
    }
    const sameJudging = (0,json/* canonicalJson */.dj)(judging) === (0,json/* canonicalJson */.dj)(head.cases[0]?.home.judging);
    const cases = new Map(headCases);
    const results = new Map(own);
    const toRun = [];
    const protection = { removed: [], redefined: [] };
    for (const original of base) {
        const { id } = original;
        const [now, result] = [headCases.get(id), own.get(id)];
        if (!changed.has(original) && sameJudging)
            continue;
        const defined = now && !changed.has(original) ? now : original;
        const kase = {
            ...defined,
            // Links point into head's files.
            ...(now && { file: now.file, line: now.line }),
            critical: original.critical || now?.critical === true,
            home: { ...defined.home, judging },
        };
        cases.set(id, kase);
        if (!now)
            protection.removed.push(id);
        else if (result && changed.has(original))
            protection.redefined.push(result);
        const digest = requestDigest(original);
        const donorId = now ? (requestDigest(now) === digest ? id : undefined) : renamed.get(digest)?.shift();
        const donor = donorId === undefined ? undefined : own.get(donorId);
        if (donor)
            results.set(id, { ...(await runner.rejudge(kase, donor)), id });
        else
            toRun.push(kase);
    }
    for (const result of toRun.length > 0 ? await runner.plan(toRun, "Running base's cases on head") : []) {
        results.set(result.id, result);
    }
    return { cases: [...cases.values()], results: [...results.values()], protection };
}
/** Base's cases that judge head. A tag selects on base too, or dropping it from a case would hide that case. */
function protectedCases(base, selected, selection) {
    if (!(0,commands_run/* isFiltered */.s4)(selection))
        return base.cases;
    const ids = new Set(selected.map(({ id }) => id));
    return base.cases.filter(({ id, tags }) => ids.has(id) || tags.some((tag) => selection.tags?.includes(tag)));
}
/** Head's run as base's cases and judging settings see it. */
async function underProtection(defined, { cases, head, runner }, judging, tree) {
    // Base's check files run in base's checkout, and may import what `setup` installs. Where that fails, a check that
    // needed it errs, which can be accepted.
    if (hasCustomChecks(changedCases(defined, cases)))
        await tree?.prepare().catch(unavailable);
    const { results, ...judged } = await judgeAsBase(defined, { cases, results: head.cases }, judging, runner).finally(() => runner.close());
    return { ...judged, head: { ...head, cases: results, summary: (0,summary/* summarize */.eh)(results, head.gate) } };
}
/** Without base's files, a changed case that passed there cannot be judged, and so may hide a regression. */
function unjudgedCases(base, head, accepted) {
    const digests = new Map(head.cases.map(({ id, digest }) => [id, digest]));
    return base.cases
        .filter(({ id, digest }) => !digests.has(id) || (digest !== undefined && digests.get(id) !== digest))
        .filter(({ trials }) => trials.some(({ checks }) => checks.some(({ status }) => status === 'pass')))
        .map(({ id }) => {
        const rule = `case=${id}`;
        const change = digests.has(id) ? 'redefined' : 'removed';
        const message = `Case ${id} was ${change}, and base's definition is not at hand to judge it by.`;
        return { id: rule, message, blocks: true, accepted: accepted.has(rule) };
    });
}

;// CONCATENATED MODULE: ./build/commands/gate/judge.js















const NOT_RUN = { missing: 'not_wanted', reason: 'Base was not run, since head gave nothing to compare.' };
function stopIfInterrupted({ signal }) {
    if (signal.aborted)
        throw new errors/* UserError */.yo('The run was interrupted before it could decide. Run it again.');
}
function isBroken({ errors, cases }) {
    return errors.length > 0 && cases.every(({ trials }) => trials.every(verdict_trials/* crashed */.zB));
}
/** The steps of one gate, in order. `own` is the suite as head has it. */
async function judge(own, opened, options, context, kept) {
    const { selection } = options;
    const cases = (0,suite_select/* selectCases */._)(own, selection);
    const state = await (0,commands_run/* stateOf */.L4)(own, context);
    const standard = await learnStandard(opened, own, options);
    const accepted = standard.acceptFiles ? await (0,acceptances/* readAcceptances */.$o)(own.home, own.name, standard.acceptFiles) : [];
    const acceptedRules = new Set(accepted.flatMap(({ rules }) => rules));
    const { rules, loosened } = protectRules(standard.rules ?? rulesOf(own), rulesOf(own), acceptedRules);
    const suite = { ...own, gate: rules.gate, trials: rules.trials, volatile: rules.volatile };
    const defined = suite.gate.protect && standard.suite ? protectedCases(standard.suite, cases, selection) : undefined;
    const live = await recordedAnew(suite, cases, standard);
    const runner = (0,runner_runner/* openRunner */.N)(suite, { ...context, live });
    try {
        const plan = { own, suite, cases, live, commit: state.commit, shards: options.results };
        const results = await headResults(runner, plan, context).finally(() => runner.close());
        const head = await (0,commands_run/* finishRun */.JH)({ suite, selection, cases, results, state }, context);
        kept.head = head;
        if (options.base.kind === 'none' && (0,store/* canBeBaseline */.r)(head))
            await options.store?.save(head);
        stopIfInterrupted(context);
        const base = isBroken(head) && !usableBaseline(standard, suite)
            ? NOT_RUN
            : await obtainBase(standard, { suite, cases: cases.concat(defined ?? []) }, options, context);
        stopIfInterrupted(context);
        const { cases: comparedCases, ...compared } = defined
            ? await underProtection(defined, { cases, head, runner }, rules.judging, standard.tree)
            : { cases, head };
        stopIfInterrupted(context);
        // A stored run that is too old to compare with still tells which cases base has.
        const known = 'run' in base ? base.run : head.filtered ? undefined : standard.stored?.run;
        const unjudged = known && suite.gate.protect && !defined ? unjudgedCases(known, head, acceptedRules) : [];
        const start = {
            ...compared,
            base,
            gate: suite.gate,
            loosened: [...loosened, ...unjudged],
            accepted,
            // A run file may owe its results to more than its commit, such as a variable that was set then.
            rerun: { base: 'run' in base && base.origin !== 'file', head: suite.agent.kind !== 'traces' },
            notes: standard.notes ?? [],
            flags: options.flags,
            now: head.created_at,
        };
        const comparison = await confirm_confirm(start, { cases: comparedCases, runner }, standard.tree, context.signal);
        kept.compared = comparison.head;
        kept.base = 'run' in comparison.base ? comparison.base.run : undefined;
        stopIfInterrupted(context);
        const notes = [...comparison.notes, ...blindSpots(comparison)];
        return { ...kept, verdict: (0,decide/* decide */.L)({ ...comparison, notes, now: new Date().toISOString() }) };
    }
    finally {
        await runner.close();
    }
}

// EXTERNAL MODULE: ./build/commands/workspace.js
var workspace = __webpack_require__(58354);
;// CONCATENATED MODULE: ./build/commands/gate.js





/** Runs head, gets base, and decides. Whatever the user can put right comes back as an ERROR verdict. */
async function gate(options, context) {
    const kept = {};
    let config = options.config ?? 'goldgate.yml';
    let suite;
    let standard;
    try {
        if (options.selection.shard) {
            throw new errors/* UserError */.yo('One shard decides nothing. Use "goldgate run --shard" for each, then "goldgate gate --results".');
        }
        config = (0,workspace/* locateConfig */.p0)(options.config, context.cwd).file;
        suite = await (0,workspace/* openSuite */.Hu)(options, context);
        standard = await openStandard(suite, options, context);
        return await judge(suite, standard, options, context, kept);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        const now = new Date().toISOString();
        return { ...kept, verdict: (0,decide/* errorVerdict */.y)({ suite: suite?.name ?? config, config, problems: error.problems, now }) };
    }
    finally {
        await standard?.tree?.close();
    }
}


/***/ }),

/***/ 95038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readShards: () => (/* binding */ readShards)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _files_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11998);
/* harmony import */ var _files_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14152);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);




async function readShards(patterns, cwd) {
    const shards = [];
    for (const pattern of patterns) {
        const paths = await (0,_files_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .findFiles */ .lY)([pattern], cwd);
        if (paths.length === 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`No file matches ${pattern}. Check that the shards' runs are there.`);
        for (const path of paths)
            shards.push({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, path), run: await (0,_files_documents_js__WEBPACK_IMPORTED_MODULE_1__.readRun)(path) });
    }
    return shards;
}


/***/ }),

/***/ 32162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeShards: () => (/* binding */ mergeShards)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45583);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95102);



const IDENTITY = [
    ['suite', 'suite'],
    ['commit', 'commit'],
    ['suite_digest', 'set of cases and rules'],
    ['mode', 'mode'],
    ['trials', 'number of trials'],
    ['goldgate', 'version of Goldgate'],
];
function faultOf(run, wanted, count) {
    if (!run.shard)
        return 'is not a shard. Run it with a shard, such as 1/4.';
    if (run.incomplete)
        return 'was interrupted. Run that shard again.';
    const [key, name] = IDENTITY.find(([field]) => run[field] !== wanted[field]) ?? [];
    if (key)
        return `belongs to another run: its ${name} is ${run[key]}, not ${wanted[key]}. Give only this run's shards.`;
    if (run.shard.count !== count)
        return `is one of ${run.shard.count} shards, not of ${count}. Give only one run's.`;
    return undefined;
}
function byPlace(a, b) {
    return a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : (a.file ?? '') < (b.file ?? '') ? -1 : 1;
}
/** One run from all its shards. Each must be there once, and belong to `identity`, or else to the first's run. */
function mergeShards(shards, identity) {
    const first = shards[0]?.run;
    if (!first)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('There are no shards to merge. Check that their jobs ran and saved their runs.');
    const { shard, ...common } = first;
    const problems = [];
    const seen = new Map();
    for (const { file, run } of shards) {
        const twin = run.shard && seen.get(run.shard.index);
        const message = faultOf(run, identity ?? first, shard?.count) ??
            (twin && `repeats shard ${run.shard?.index}/${shard?.count}, which ${twin} holds. Give each shard once.`);
        if (message)
            problems.push({ file, message });
        if (run.shard)
            seen.set(run.shard.index, file);
    }
    const count = shard?.count ?? 0;
    const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !seen.has(index));
    if (missing.length > 0) {
        const names = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(missing.map((index) => `${index}/${count}`));
        problems.push({ message: `Missing shard ${names}. Check that its job ran and saved its run.` });
    }
    if (problems.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(problems);
    const cases = shards.flatMap(({ run }) => run.cases).sort(byPlace);
    const distinct = new Set(cases.map(({ id }) => id)).size;
    if (distinct !== cases.length || distinct !== shard?.of) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The shards hold ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cases.length, 'result')} for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(shard?.of ?? 0, 'case')}. Run them all again.`);
    }
    return { ...common, errors: (0,_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .runErrors */ .d2)(cases, first.gate), summary: (0,_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summarize */ .eh)(cases, first.gate), cases };
}


/***/ })

};
