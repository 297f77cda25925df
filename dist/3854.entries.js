export const id = 3854;
export const ids = [3854,2938];
export const modules = {

/***/ 73854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  action: () => (/* binding */ action)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/validator.js + 1 modules
var validator = __webpack_require__(60403);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
;// CONCATENATED MODULE: ./build/github/retry.js


const ATTEMPTS = 4;
const FIRST_PAUSE_MS = 500;
/** What GitHub asks for after a rate limit that gives no time. */
const RATE_LIMIT_PAUSE_MS = 60_000;
/** A dropped connection or a timeout has no status. */
function statusOf(error) {
    const response = (0,json/* isRecord */.u4)(error) ? error.response : undefined;
    return (0,json/* isRecord */.u4)(response) && typeof response.status === 'number' ? response.status : undefined;
}
function headerOf(error, name) {
    const response = (0,json/* isRecord */.u4)(error) ? error.response : undefined;
    return (0,json/* isRecord */.u4)(response) && (0,json/* isRecord */.u4)(response.headers) ? Number(response.headers[name]) : Number.NaN;
}
/** How long a rate limit lasts, or undefined when the error is not one. GitHub sends these as 403 too. */
function rateLimitMs(error, now) {
    const status = statusOf(error);
    if (status !== 403 && status !== 429)
        return undefined;
    const after = headerOf(error, 'retry-after');
    if (after >= 0)
        return after * 1000;
    const reset = headerOf(error, 'x-ratelimit-reset');
    if (headerOf(error, 'x-ratelimit-remaining') === 0 && reset > 0)
        return Math.max(reset * 1000 - now, 0) + 1000;
    return status === 429 || /rate limit/i.test((0,errors/* messageOf */.bD)(error)) ? RATE_LIMIT_PAUSE_MS : undefined;
}
/**
 * Repeats whole operations and not single requests: a write whose reply was lost may have happened, so the operation
 * has to look before it writes again. `budgetMs` is shared, and counts failed attempts and the pauses after them.
 */
function retrier(budgetMs, clock) {
    let leftMs = budgetMs;
    let limit;
    return async (operation) => {
        if (limit && clock.now() < limit.until)
            throw limit.error;
        for (let attempt = 1;; attempt++) {
            const started = clock.now();
            try {
                return await operation(attempt > 1);
            }
            catch (error) {
                const now = clock.now();
                leftMs -= now - started;
                const limitedMs = rateLimitMs(error, now);
                if (limitedMs === undefined && (statusOf(error) ?? 500) < 500)
                    throw error;
                const pauseMs = limitedMs ?? FIRST_PAUSE_MS * 2 ** (attempt - 1);
                if (attempt === ATTEMPTS || pauseMs > leftMs) {
                    if (limitedMs !== undefined)
                        limit = { until: now + limitedMs, error };
                    throw error;
                }
                leftMs -= pauseMs;
                await clock.sleep(pauseMs);
            }
        }
    };
}

;// CONCATENATED MODULE: ./build/github/api.js






const REQUEST_TIMEOUT_MS = 30_000;
const RETRY_BUDGET_MS = 120_000;
const PAGE_SIZE = 100;
/** For a reply of which nothing is read. */
const ANY_REPLY = type/* Type */.ZU.Unknown();
function checked(route, schema, data) {
    if ((0,validator/* validatorFor */.qA)(schema)(data))
        return data;
    throw new Error(`the reply to ${route} is not what GitHub sends`);
}
function openApi(repository, token, signal) {
    const [owner, repo] = repository.split('/');
    async function client() {
        const { getOctokit } = await __webpack_require__.e(/* import() */ 2413).then(__webpack_require__.bind(__webpack_require__, 92413));
        return getOctokit(token ?? '', { userAgent: 'goldgate' });
    }
    // Not AbortSignal.any with AbortSignal.timeout: Node 20 may collect the timeout before it fires.
    async function bounded(send) {
        signal.throwIfAborted();
        const controller = new AbortController();
        const cancel = () => controller.abort();
        const timer = globalThis.setTimeout(() => controller.abort(new Error('no reply came')), REQUEST_TIMEOUT_MS);
        signal.addEventListener('abort', cancel);
        try {
            return await send({ signal: controller.signal });
        }
        finally {
            clearTimeout(timer);
            signal.removeEventListener('abort', cancel);
        }
    }
    async function send(route, parameters) {
        const octokit = await client();
        const scope = route.includes('{repo}') ? { owner, repo } : {};
        return bounded((request) => octokit.request(route, { ...scope, ...parameters, request }));
    }
    const retry = retrier(RETRY_BUDGET_MS, { now: Date.now, sleep: (ms) => (0,promises_.setTimeout)(ms, undefined, { signal }) });
    return {
        retry: (operation) => (token ? retry(operation) : Promise.reject(new Error('the github-token input is empty'))),
        request: async (route, parameters, reply) => checked(route, reply, (await send(route, parameters)).data),
        async list(route, parameters, item) {
            const schema = type/* Type */.ZU.Array(item);
            const items = [];
            for (let page = 1;; page++) {
                const { data, headers } = await send(route, { ...parameters, per_page: PAGE_SIZE, page });
                items.push(...checked(route, schema, data));
                if (!headers.link?.includes('rel="next"'))
                    return items;
            }
        },
        async graphql(query, reply) {
            const octokit = await client();
            return checked('a GraphQL query', reply, await bounded((request) => octokit.graphql(query, { request })));
        },
    };
}
/** GitHub answers 404 for what a token may not see. */
function isRefusal(error) {
    const status = statusOf(error);
    return (status === 403 || status === 404) && rateLimitMs(error, 0) === undefined;
}
/** Why a request failed and what to do, as the end of a sentence. */
function explainFailure(error, permission) {
    const status = statusOf(error);
    const cause = (0,words/* clip */.$Q)(`${status === undefined ? '' : `${status} `}${(0,errors/* messageOf */.bD)(error)}`.replace(/\s+/g, ' ').trim(), 200);
    if (isRefusal(error))
        return `GitHub refused it (${cause}). The job needs "${permission}" in its permissions.`;
    if (status === 401)
        return `GitHub does not accept the token (${cause}). Check the github-token input.`;
    if (rateLimitMs(error, 0) !== undefined)
        return `the token's rate limit is used up (${cause}). Run the job later.`;
    return `${cause}.`;
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/model/shape.js
var shape = __webpack_require__(77079);
;// CONCATENATED MODULE: ./build/github/event.js






const Commit = type/* Type */.ZU.String({ pattern: '^[0-9a-f]{7,64}$' });
/** Null when it is a fork that was deleted. */
const Repository = type/* Type */.ZU.Optional((0,shape/* nullable */.me)(type/* Type */.ZU.Object({ full_name: type/* Type */.ZU.Optional(type/* Type */.ZU.String()) })));
const Branch = type/* Type */.ZU.Object({ sha: Commit, ref: type/* Type */.ZU.Optional(type/* Type */.ZU.String()), repo: Repository });
const Pull = type/* Type */.ZU.Object({ number: type/* Type */.ZU.Integer(), head: Branch, base: Branch });
const WorkflowRun = type/* Type */.ZU.Object({
    event: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    conclusion: type/* Type */.ZU.Optional((0,shape/* nullable */.me)(type/* Type */.ZU.String())),
    html_url: type/* Type */.ZU.Optional(type/* Type */.ZU.String()),
    head_sha: Commit,
    head_branch: type/* Type */.ZU.Optional((0,shape/* nullable */.me)(type/* Type */.ZU.String())),
    head_repository: Repository,
});
/** The parts of a webhook's payload that Goldgate reads. */
const Payload = type/* Type */.ZU.Object({
    repository: type/* Type */.ZU.Optional(type/* Type */.ZU.Object({ default_branch: type/* Type */.ZU.Optional(type/* Type */.ZU.String()) })),
    pull_request: type/* Type */.ZU.Optional(Pull),
    merge_group: type/* Type */.ZU.Optional(type/* Type */.ZU.Object({ head_sha: Commit, base_sha: Commit, base_ref: type/* Type */.ZU.Optional(type/* Type */.ZU.String()) })),
    workflow_run: type/* Type */.ZU.Optional(WorkflowRun),
});
async function readEvent(environment) {
    const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_REPOSITORY: repository } = environment;
    if (!name || !path || !repository) {
        throw new errors/* UserError */.yo('No GitHub Actions event was found. Outside a workflow, use "goldgate gate".');
    }
    const payload = (0,json/* tryParseJson */.Bl)(await (0,external_node_fs_promises_.readFile)(path, 'utf8').catch(() => ''));
    const validate = (0,validator/* validatorFor */.qA)(Payload);
    if (!validate(payload)) {
        const first = validate.errors?.[0];
        const cause = `${first?.instancePath || 'it'} ${first?.message}`;
        throw new errors/* UserError */.yo(`The ${name} event in GITHUB_EVENT_PATH cannot be read (${cause}). Run the job again.`);
    }
    return { name, repository, commit: environment.GITHUB_SHA ?? '', ref: environment.GITHUB_REF ?? '', payload };
}
function isFromFork(pull, repository) {
    return pull.head.repo?.full_name?.toLowerCase() !== repository.toLowerCase();
}

// EXTERNAL MODULE: ./build/suite/overrides.js
var suite_overrides = __webpack_require__(77298);
// EXTERNAL MODULE: ./build/suite/select.js
var suite_select = __webpack_require__(40487);
;// CONCATENATED MODULE: ./build/github/inputs.js



const COMMENT_POLICIES = ['always', 'on-change', 'never'];
const OVERRIDES = [
    'preset',
    'overall-threshold',
    'criterion-threshold',
    'criterion-thresholds',
    'block-on-regression',
    'mode',
    'trials',
];
function linesOf(text) {
    return text.split('\n').flatMap((line) => line.trim() || []);
}
function readInputs(environment) {
    const problems = [];
    const input = (name) => environment[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
    function parsed(parse) {
        try {
            return parse();
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            problems.push(...error.problems);
            return undefined;
        }
    }
    const given = OVERRIDES.flatMap((name) => {
        const value = input(name);
        return value === undefined ? [] : [[name, value]];
    });
    const overrides = parsed(() => (0,suite_overrides/* parseOverrides */.f)(Object.fromEntries(given))) ?? {};
    const results = input('results');
    const shardText = input('shard');
    const shard = shardText === undefined ? undefined : parsed(() => (0,suite_select/* parseShard */.u)(shardText));
    const comment = COMMENT_POLICIES.find((policy) => policy === (input('comment') ?? 'always'));
    if (!comment)
        problems.push({ message: `comment is "${input('comment')}". Use always, on-change or never.` });
    const roles = ['shard', 'results', 'publish'].filter(input);
    if (roles.length > 1) {
        problems.push({ message: `${roles.join(' and ')} are given together. Give each a step of its own.` });
    }
    return {
        config: input('config'),
        token: input('github-token'),
        baseline: input('baseline'),
        publish: input('publish'),
        results: results === undefined ? undefined : linesOf(results),
        shard,
        comment: comment ?? 'always',
        overrides,
        flags: given.flatMap(([name, value]) => linesOf(value).flatMap((line) => [`--${name}`, line])),
        sharded: shardText !== undefined,
        problems,
    };
}

;// CONCATENATED MODULE: ./build/github/job.js



const PULL_EVENTS = ['pull_request', 'pull_request_target'];
const BRANCH_EVENTS = ['push', 'workflow_dispatch', 'schedule'];
const QUEUE_BRANCH = /^refs\/heads\/gh-readonly-queue\/(.+)\/pr-\d+-([0-9a-f]{40,64})$/;
/** It needs no valid inputs, so that a refusal reaches the same people as a verdict. */
function audienceOf({ name, commit, payload }) {
    const { pull_request: pull, merge_group: group } = payload;
    if (pull && PULL_EVENTS.includes(name))
        return { commit: pull.head.sha, pull };
    if (group)
        return { commit: group.head_sha };
    return BRANCH_EVENTS.includes(name) ? { commit } : undefined;
}
/**
 * Throws a UserError for every set-up in which the step could pass with nothing compared. `checkout` is what the
 * workflow checked out, which need not be what the event is about.
 */
function jobFor(event, inputs, checkout) {
    if (inputs.problems.length > 0)
        throw new errors/* UserError */.yo(inputs.problems);
    if (inputs.publish !== undefined) {
        const run = event.payload.workflow_run;
        if (run)
            return { kind: 'publish', file: inputs.publish, run };
        throw new errors/* UserError */.yo(`publish works only under workflow_run, and this is ${event.name}. Remove the input.`);
    }
    const job = comparisonFor(event, checkout);
    return inputs.shard ? { kind: 'shard', shard: inputs.shard } : job;
}
/** What a branch's job comes to, given the open pull requests whose head it runs. */
function jobForBranch(event, { audience }, pulls) {
    const pull = pulls.find(({ base }) => base.ref === event.payload.repository?.default_branch) ?? pulls[0];
    if (!pull)
        return { kind: 'gate', base: { kind: 'none' }, audience };
    // A push also starts the pull request's own run, and the comment is that run's to write.
    const commented = event.name === 'push' ? undefined : pull;
    return { kind: 'gate', base: baseOf(pull), audience: { commit: pull.head.sha, pull: commented } };
}
function baseOf({ head, base }, mergeSha) {
    return { kind: 'pull', headSha: head.sha, baseSha: base.sha, mergeSha, label: base.ref };
}
function comparisonFor(event, checkout) {
    const { name, payload } = event;
    const audience = audienceOf(event);
    if (!audience) {
        throw new errors/* UserError */.yo(name === 'workflow_run'
            ? 'Under workflow_run, Goldgate only posts a verdict. Give the publish input.'
            : `A ${name} event has no base to compare with. Use pull_request, merge_group, push, schedule or workflow_dispatch.`);
    }
    const { pull } = audience;
    if (pull) {
        const privileged = name === 'pull_request_target';
        if (privileged && isFromFork(pull, event.repository)) {
            throw new errors/* UserError */.yo("pull_request_target would run a fork's code with this repository's secrets, so nothing was run. " +
                'Use pull_request, and post the comment from a workflow_run with publish.');
        }
        // Under pull_request_target the event's own commit is base's.
        const merge = privileged ? undefined : event.commit;
        requireCheckout(checkout, pull.head.sha, merge);
        return { kind: 'gate', base: baseOf(pull, merge), audience };
    }
    if (payload.merge_group) {
        const { head_sha, base_sha, base_ref } = payload.merge_group;
        requireCheckout(checkout, head_sha);
        const label = base_ref?.replace(/^refs\/heads\//, '');
        return { kind: 'gate', base: { kind: 'commit', commit: base_sha, label }, audience };
    }
    return branchJob(event, checkout, audience);
}
function branchJob(event, checkout, audience) {
    if (checkout && checkout.commit !== event.commit) {
        const heads = [checkout.commit, ...checkout.parents.slice(1)];
        return { kind: 'branch', heads, audience: { commit: checkout.commit } };
    }
    // A queue's temporary branch also fires a push, whose check lands on the commit that the queue is waiting for.
    const [, label, commit] = QUEUE_BRANCH.exec(event.ref) ?? [];
    if (commit)
        return { kind: 'gate', base: { kind: 'commit', commit, label }, audience };
    if (event.name === 'schedule' || event.ref === `refs/heads/${event.payload.repository?.default_branch}`) {
        return { kind: 'gate', base: { kind: 'none' }, audience };
    }
    return { kind: 'branch', heads: [event.commit], audience };
}
/** A checkout of base would be compared with itself, and always pass. */
function requireCheckout(checkout, head, merge) {
    if (!checkout)
        throw new errors/* UserError */.yo('The workspace holds no git checkout. Put actions/checkout before this step.');
    if ([checkout.commit, ...checkout.parents].some((commit) => commit === head || commit === merge))
        return;
    throw new errors/* UserError */.yo(`The checkout is at ${(0,words/* shortCommit */.Ax)(checkout.commit)}, which is not the change to be judged (${(0,words/* shortCommit */.Ax)(head)}). ` +
        'Set the ref of actions/checkout to the head commit or, except under pull_request_target, leave ref out.');
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/secrets.js
var model_secrets = __webpack_require__(32115);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
;// CONCATENATED MODULE: ./build/github/log.js





/** The runner drops those past this many of one level in a step. */
const ANNOTATIONS_A_LEVEL = 10;
const PROGRESS_INTERVAL_MS = 15_000;
const COMMANDS = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
function openLog(secrets) {
    const safe = (text) => (0,plain/* plainText */.wh)((0,model_secrets/* maskText */.gC)(text, secrets));
    const counts = { error: 0, warning: 0, notice: 0 };
    let batch = { label: '', trials: 0, finished: 0, shownAt: 0 };
    const note = (message) => (0,core/* info */.pq)(safe(message).replace(/^/gm, 'goldgate: '));
    function annotate({ level, title, message, file, line }) {
        if (++counts[level] > ANNOTATIONS_A_LEVEL)
            return;
        COMMANDS[level](safe(message), { title: safe(title), file: file && safe(file), startLine: line });
    }
    return {
        note,
        annotate,
        warn(message) {
            // The last places are kept for what goes wrong in posting, which happens after every other warning.
            if (counts.warning < ANNOTATIONS_A_LEVEL - 3)
                annotate({ level: 'warning', title: 'Goldgate', message });
            else
                note(`warning: ${message}`);
        },
        print(text) {
            const token = (0,external_node_crypto_.randomUUID)();
            (0,core/* info */.pq)(`::stop-commands::${token}\n${safe(text).trimEnd()}\n::${token}::`);
        },
        begin(label, trials) {
            batch = { label, trials, finished: 0, shownAt: Date.now() };
            note(`${label}: ${(0,words/* plural */.LS)(trials, 'trial')}`);
        },
        finished() {
            batch.finished++;
            if (Date.now() - batch.shownAt < PROGRESS_INTERVAL_MS)
                return;
            batch.shownAt = Date.now();
            note(`${batch.label}: ${batch.finished} of ${batch.trials}`);
        },
        end() { },
    };
}

// EXTERNAL MODULE: ./build/report/view/entries.js
var view_entries = __webpack_require__(80593);
// EXTERNAL MODULE: ./build/report/view/verdict.js + 2 modules
var view_verdict = __webpack_require__(36274);
;// CONCATENATED MODULE: ./build/report/annotations.js




const LONGEST_TITLE = 200;
const LONGEST_MESSAGE = 4000;
function annotation(place, level, title, message) {
    return {
        ...(place.file !== undefined && { file: place.file }),
        ...(place.line !== undefined && { line: place.line }),
        level,
        title: (0,plain/* withoutLogCommands */.n9)((0,plain/* oneLine */.TN)(title, LONGEST_TITLE)),
        message: (0,words/* clip */.$Q)((0,plain/* plainText */.wh)((0,words/* clip */.$Q)(message, LONGEST_MESSAGE)), LONGEST_MESSAGE),
    };
}
/** One for each problem and each case that needs a look, the gravest first. Only a verdict that fails gives errors. */
function annotationsOf(verdict) {
    const { problems, findings, baseName } = (0,view_verdict/* verdictView */.n)(verdict);
    const level = verdict.verdict === 'BLOCK' || verdict.verdict === 'ERROR' ? 'error' : 'warning';
    const onCases = findings.flatMap(({ title, entries }) => entries
        .flatMap((entry) => [entry, ...entry.alike])
        .map((entry) => {
        const message = [...(0,view_entries/* explain */.WE)(entry, baseName), entry.outcome].filter(Boolean).join('\n') || title;
        // A case that was removed has no line on head to point at.
        return annotation(entry.tags.includes('removed here') ? {} : entry, level, `${title}: ${entry.id}`, message);
    }));
    return [...problems.map((problem) => annotation(problem, 'error', 'Goldgate', problem.message)), ...onCases];
}

;// CONCATENATED MODULE: ./build/report/title.js


const title_LONGEST_TITLE = 255;
/** The verdict and its cause, as one line of plain text. */
function titleOf({ verdict, headline }) {
    return (0,words/* clip */.$Q)((0,plain/* withoutLogCommands */.n9)(`${verdict}: ${(0,plain/* oneLine */.TN)(headline, title_LONGEST_TITLE)}`), title_LONGEST_TITLE);
}

;// CONCATENATED MODULE: ./build/github/check-run.js







const CHECK_RUNS = '/repos/{owner}/{repo}/check-runs';
const BATCH = 50;
/** Ten requests, of the thousand that a repository's token has in an hour. */
const MOST_ANNOTATIONS = 500;
const CONCLUSIONS = { SHIP: 'success', WARN: 'neutral', BLOCK: 'failure', ERROR: 'failure' };
const CHECK_SUMMARY_LIMIT = 65_535;
const CheckRun = type/* Type */.ZU.Object({
    id: type/* Type */.ZU.Integer(),
    external_id: type/* Type */.ZU.Optional((0,shape/* nullable */.me)(type/* Type */.ZU.String())),
    output: type/* Type */.ZU.Optional(type/* Type */.ZU.Object({ annotations_count: type/* Type */.ZU.Optional(type/* Type */.ZU.Integer()) })),
});
const CheckRuns = type/* Type */.ZU.Object({ check_runs: type/* Type */.ZU.Array(CheckRun) });
function onLine({ file, line = 1, level, title, message }, config) {
    return {
        path: file ?? config,
        start_line: line,
        end_line: line,
        annotation_level: level === 'error' ? 'failure' : level,
        title: (0,words/* clip */.$Q)(title, 255),
        message: (0,words/* clip */.$Q)(message, 4000),
    };
}
async function postCheckRun(api, commit, verdict, summary) {
    // The prefix keeps a suite from naming its check run after a job that is a required check.
    const name = (0,words/* clip */.$Q)(`Goldgate: ${verdict.suite}`, 200);
    const externalId = (0,external_node_crypto_.randomUUID)();
    const annotations = annotationsOf(verdict).slice(0, MOST_ANNOTATIONS);
    const outputFrom = (start) => ({
        title: (0,words/* clip */.$Q)(titleOf(verdict), 255),
        summary,
        annotations: annotations.slice(start, start + BATCH).map((annotation) => onLine(annotation, verdict.config)),
    });
    async function find() {
        const query = { ref: commit, check_name: name, filter: 'all', per_page: 100 };
        const found = await api.request('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', query, CheckRuns);
        return found.check_runs.find(({ external_id }) => external_id === externalId);
    }
    const { id } = await api.retry(async (isRepeat) => {
        const made = isRepeat ? await find() : undefined;
        const state = { status: 'completed', conclusion: CONCLUSIONS[verdict.verdict] };
        const body = { name, head_sha: commit, external_id: externalId, ...state, output: outputFrom(0) };
        return made ?? api.request(`POST ${CHECK_RUNS}`, body, CheckRun);
    });
    for (let start = BATCH; start < annotations.length; start += BATCH) {
        await api.retry(async (isRepeat) => {
            // Each update appends, so a batch that did arrive must not be sent again.
            if (isRepeat && ((await find())?.output?.annotations_count ?? 0) > start)
                return;
            const update = { check_run_id: id, output: outputFrom(start) };
            await api.request(`PATCH ${CHECK_RUNS}/{check_run_id}`, update, ANY_REPLY);
        });
    }
}

;// CONCATENATED MODULE: ./build/github/pulls.js

function openPulls(api, head) {
    const filter = head === undefined ? {} : { head };
    return api.retry(() => api.list('GET /repos/{owner}/{repo}/pulls', { state: 'open', ...filter }, Pull));
}
/** By commit alone, since a check counts for a commit whichever branch or tag it ran on. */
async function pullsWithHead(api, commits) {
    return (await openPulls(api)).filter(({ head }) => commits.includes(head.sha));
}
/** Anyone can put another's commit on a branch of their own, so the repository and the branch must match as well. */
async function pullsOfRun(api, run) {
    const repository = run.head_repository?.full_name;
    if (!repository || !run.head_branch)
        return [];
    const pulls = await openPulls(api, `${repository.split('/')[0]}:${run.head_branch}`);
    return pulls.filter(({ head }) => head.sha === run.head_sha && head.repo?.full_name === repository);
}
async function currentHead(api, pull) {
    const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
    return (await api.request(route, { pull_number: pull }, Pull)).head.sha;
}

;// CONCATENATED MODULE: ./build/github/comment.js





const COMMENTS = '/repos/{owner}/{repo}/issues/{issue_number}/comments';
const COMMENT = '/repos/{owner}/{repo}/issues/comments/{comment_id}';
const ACTIONS_BOT = 'github-actions[bot]';
const MARKER = /^<!-- goldgate suite=(\S+) config=(\S+) run=(\d+) -->/;
/** GitHub's 65,536, less room for the marker. */
const COMMENT_LIMIT = 65_400;
const Account = type/* Type */.ZU.Object({ login: type/* Type */.ZU.String(), type: type/* Type */.ZU.Optional(type/* Type */.ZU.String()) });
const Viewer = type/* Type */.ZU.Object({ viewer: Account });
const Comment = type/* Type */.ZU.Object({ id: type/* Type */.ZU.Integer(), body: type/* Type */.ZU.Optional(type/* Type */.ZU.String()), user: (0,shape/* nullable */.me)(Account) });
/** Whether `comment: on-change` starts a comment for it. */
function isNews({ verdict, cases, loosened, accepted }) {
    const changes = [cases.regressed, cases.fixed, cases.added, cases.removed, cases.redefined, loosened, accepted];
    return verdict !== 'SHIP' || changes.some((list) => list.length > 0);
}
function unlessRefused(request) {
    return request.catch((error) => (isRefusal(error) ? undefined : Promise.reject(error)));
}
/** Undefined for an app that cannot learn its own name. */
async function ownLogin(api) {
    const person = await unlessRefused(api.request('GET /user', {}, Account));
    if (person)
        return person.login;
    const app = await unlessRefused(api.graphql('{ viewer { login } }', Viewer));
    return app && `${app.viewer.login.replace(/\[bot\]$/, '')}[bot]`;
}
/**
 * A broken config cannot tell its suite's name, and a config can be moved, so a comment is the suite's when either
 * one matches. Anyone can copy a marker, so the author has to be this token, or the default one.
 */
async function findOurs(api, { pull, suite, config }) {
    const keys = { suite: (0,json/* digestOf */.ol)(suite), config: (0,json/* digestOf */.ol)(config) };
    const marked = (await api.list(`GET ${COMMENTS}`, { issue_number: pull }, Comment)).filter(({ body = '' }) => {
        const match = MARKER.exec(body);
        return match?.[1] === keys.suite || match?.[2] === keys.config;
    });
    if (marked.every(({ user }) => user?.login === ACTIONS_BOT))
        return marked;
    const login = await ownLogin(api);
    return marked.filter(({ user }) => user?.login === ACTIONS_BOT || (login === undefined ? user?.type === 'Bot' : user?.login === login));
}
async function isSuperseded(api, { pull, commit, runId }, earlier) {
    const head = await unlessRefused(currentHead(api, pull));
    if (head !== undefined)
        return head !== commit;
    return Number(MARKER.exec(earlier?.body ?? '')?.[3]) > runId;
}
/** Leaves the suite with one comment on the pull request, unless a newer commit has taken this one's place. */
function postComment(api, posting) {
    const { pull, suite, config, runId, markdown, create } = posting;
    const body = `<!-- goldgate suite=${(0,json/* digestOf */.ol)(suite)} config=${(0,json/* digestOf */.ol)(config)} run=${runId} -->\n${markdown}`;
    return api.retry(async () => {
        const [earlier, ...twins] = await findOurs(api, posting);
        if (!earlier && !create)
            return 'unwanted';
        if (await isSuperseded(api, posting, earlier))
            return 'superseded';
        if (earlier)
            await api.request(`PATCH ${COMMENT}`, { comment_id: earlier.id, body }, ANY_REPLY);
        else
            await api.request(`POST ${COMMENTS}`, { issue_number: pull, body }, ANY_REPLY);
        // Two runs that overlap can each start a comment.
        for (const { id } of twins)
            await unlessRefused(api.request(`DELETE ${COMMENT}`, { comment_id: id }, ANY_REPLY));
        return 'posted';
    });
}

;// CONCATENATED MODULE: ./build/github/links.js
function linksOf(environment, commit) {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = environment;
    if (!server || !repository)
        return {};
    return {
        blobUrl: commit ? `${server}/${repository}/blob/${commit}/` : undefined,
        runUrl: run ? `${server}/${repository}/actions/runs/${run}` : undefined,
    };
}

;// CONCATENATED MODULE: ./build/github/outputs.js


const OUTPUTS = [
    'verdict',
    'pass-rate',
    'base-pass-rate',
    'regressions',
    'run-file',
    'verdict-file',
    'report-file',
];
/** A step's summary is dropped whole when it is over 1 MiB. */
const SUMMARY_LIMIT = 1_000_000;
/** Every output is set, and those that have no value are empty. */
function setOutputs(outputs) {
    for (const name of OUTPUTS)
        (0,core/* setOutput */.uH)(name, String(outputs[name] ?? ''));
}
async function appendSummary(environment, markdown) {
    if (environment.GITHUB_STEP_SUMMARY)
        await (0,external_node_fs_promises_.appendFile)(environment.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}

// EXTERNAL MODULE: ./build/model/verdict.js
var model_verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./build/report/render.js + 12 modules
var render = __webpack_require__(36622);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/files/documents.js
var documents = __webpack_require__(11998);
// EXTERNAL MODULE: ./build/files/write.js
var files_write = __webpack_require__(4011);
;// CONCATENATED MODULE: ./build/commands/action/files.js







/** A new folder for each step, so that suites, shards and repeats in one job never overwrite each other. */
async function newFolder({ environment }) {
    const parent = (0,external_node_path_.join)(environment.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'goldgate');
    await (0,external_node_fs_promises_.mkdir)(parent, { recursive: true });
    return (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)(parent, 'step-'));
}
/** A file that cannot be written is a warning and an empty output: the verdict stands. */
async function writeFiles(step, { verdict, head, base, compared }, links) {
    let folder;
    async function write(name, content) {
        try {
            folder ??= await newFolder(step);
            await content((0,external_node_path_.join)(folder, name));
            return (0,external_node_path_.join)(folder, name);
        }
        catch (error) {
            step.progress.warn(`${name} was not written: ${(0,errors/* messageOf */.bD)(error)}`);
            return undefined;
        }
    }
    return {
        'verdict-file': await write('verdict.json', (path) => (0,documents.writeDocument)(path, verdict)),
        'run-file': head && (await write('run.json', (path) => (0,documents.writeDocument)(path, head))),
        'report-file': await write('report.html', async (path) => (0,files_write/* writeAtomically */.v)(path, await (0,render.renderVerdict)('html', { verdict, base, head: compared ?? head }, links))),
    };
}

;// CONCATENATED MODULE: ./build/commands/action/announce.js














/** Messages quote what git and `setup` printed. The runner masks secrets in its log, and not in what is posted. */
function masked(verdict, secrets) {
    const value = (0,model_secrets/* maskJson */.Te)(verdict, secrets);
    return (0,validator/* validatorFor */.qA)(model_verdict/* Verdict */.Y)(value) ? value : verdict;
}
function outputsOf({ verdict, overall, cases }) {
    return { verdict, 'pass-rate': overall.head, 'base-pass-rate': overall.base, regressions: cases.regressed.length };
}
async function summarize({ environment, progress }, markdown) {
    await appendSummary(environment, markdown).catch((error) => {
        progress.warn(`The job summary was not written: ${(0,errors/* messageOf */.bD)(error)}`);
    });
}
function warnNotPosted(step, { event, audience }, what, needs, error) {
    const { pull } = audience;
    const untrusted = pull && (isFromFork(pull, event.repository) || step.environment.GITHUB_ACTOR === 'dependabot[bot]');
    const hint = untrusted && event.name === 'pull_request' && isRefusal(error)
        ? " A fork's or Dependabot's token is read-only: a workflow_run workflow with publish can post the comment."
        : '';
    const message = `The ${what} was not posted: ${explainFailure(error, needs)}${hint} The verdict is in the job summary.`;
    step.progress.annotate({ level: 'warning', title: 'Goldgate', message });
}
async function comment(step, to, verdict, links) {
    const { pull, commit } = to.audience;
    if (!pull || step.inputs.comment === 'never')
        return;
    try {
        const result = await postComment(to.api, {
            pull: pull.number,
            commit,
            runId: Number(step.environment.GITHUB_RUN_ID) || 0,
            suite: verdict.suite,
            config: verdict.config,
            markdown: await (0,render.renderVerdict)('markdown', { verdict }, { ...links, limit: COMMENT_LIMIT }),
            create: step.inputs.comment === 'always' || isNews(verdict),
        });
        if (result === 'superseded')
            step.progress.note('The pull request has a newer commit, so the comment is left to it.');
    }
    catch (error) {
        warnNotPosted(step, to, 'comment', 'pull-requests: write', error);
    }
}
async function checkRun(step, to, verdict, links) {
    try {
        const summary = await (0,render.renderVerdict)('markdown', { verdict }, { ...links, limit: CHECK_SUMMARY_LIMIT });
        await postCheckRun(to.api, to.audience.commit, verdict, summary);
        return true;
    }
    catch (error) {
        warnNotPosted(step, to, 'check run', 'checks: write', error);
        return false;
    }
}
/** Shows a verdict everywhere it belongs, and gives its exit code. What needs no network comes first. */
async function announce(step, outcome, to) {
    const verdict = masked(outcome.verdict, step.secrets);
    const links = linksOf(step.environment, to?.audience.commit);
    const log = step.progress;
    const code = model_verdict/* EXIT_CODES */.ai[verdict.verdict];
    setOutputs({ ...outputsOf(verdict), ...(await writeFiles(step, { ...outcome, verdict }, links)) });
    await summarize(step, await (0,render.renderVerdict)('markdown', { verdict }, { ...links, limit: SUMMARY_LIMIT }));
    log.print(await (0,render.renderVerdict)('text', { verdict }, { colour: false, width: 120 }));
    if (verdict.verdict !== 'SHIP') {
        log.annotate({ level: code === 0 ? 'warning' : 'error', title: 'Goldgate', message: titleOf(verdict) });
    }
    // A cancelled run has seconds left, and has most often been replaced by a newer one.
    let checked = false;
    if (to && !step.signal.aborted) {
        await comment(step, to, verdict, links);
        checked = await checkRun(step, to, verdict, links);
    }
    // A mistake in the set-up belongs on the run's own page too.
    if (!checked || verdict.problems.length > 0)
        for (const annotation of annotationsOf(verdict))
            log.annotate(annotation);
    return code;
}

// EXTERNAL MODULE: ./build/baseline/commit.js
var commit = __webpack_require__(69433);
// EXTERNAL MODULE: ./build/baseline/git.js
var git = __webpack_require__(59302);
;// CONCATENATED MODULE: ./build/commands/action/checkout.js



/** HEAD of the repository that holds the config, which a workflow may have checked out below the workspace. */
async function readCheckout({ cwd, inputs, environment }) {
    const root = (0,git/* findRoot */.wg)((0,external_node_path_.resolve)(cwd, inputs.config ?? '.'));
    return root === undefined ? undefined : (0,commit/* readCommit */.kN)({ root, environment }, 'HEAD');
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./build/baseline/store.js
var store = __webpack_require__(32127);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
// EXTERNAL MODULE: ./build/github/cache-transfer.js
var cache_transfer = __webpack_require__(42938);
;// CONCATENATED MODULE: ./build/github/cache.js













const TRANSFER_TIMEOUT_MS = 120_000;
// The client throws nothing, and after a failed upload it can even report success. Only its log tells.
const CLIENT_FAILURE = /^(?:::(?:warning|error)::)?Failed to (?:save|restore): (.*)$/m;
const CLIENT_WARNING = /^::warning::(.*)$/m;
/** An entry's address is signed in its query. */
const QUERY = /\?\S+/g;
/** Entries cannot be replaced, so each save adds to this, and a restore takes the newest key that starts with it. */
function prefixOf({ suite, commit, mode }) {
    // Some cache servers hand keys back in lower case.
    return `goldgate-${version/* VERSION */.xv}-${(0,json/* digestOf */.ol)(suite)}-${mode}-${commit}-`.toLowerCase();
}
function fits(run, { suite, commit, mode }) {
    const same = run.suite === suite && run.commit === commit && run.mode === mode && run.goldgate === version/* VERSION */.xv;
    return same && (0,store/* canBeBaseline */.r)(run);
}
/** The Actions cache as a store of baselines. Nothing is written inside the workspace. */
function cacheStore(environment, progress, signal) {
    const available = Boolean(environment.ACTIONS_CACHE_URL || environment.ACTIONS_RESULTS_URL);
    /** False for a miss, and for a save that the job may not make. */
    function transfer(operation, key, folder) {
        const entry = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), 'action.js');
        const env = { ...environment, GITHUB_WORKSPACE: folder, RUNNER_TEMP: folder };
        const options = { cwd: folder, env, signal, timeout: TRANSFER_TIMEOUT_MS, maxBuffer: 1 << 26 };
        return new Promise((resolve, reject) => {
            (0,external_node_child_process_.execFile)(process.execPath, [entry, 'cache', operation, key], options, (error, stdout) => {
                const told = CLIENT_FAILURE.exec(stdout) ?? (error && CLIENT_WARNING.exec(stdout));
                const failure = error?.killed ? 'the cache did not answer in time' : told?.[1];
                if (failure === undefined)
                    resolve(!error);
                else
                    reject(new Error((0,words/* clip */.$Q)(failure.replace(QUERY, ''), 300)));
            });
        });
    }
    async function inFolder(work) {
        const folder = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)(environment.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'goldgate-cache-'));
        return work(folder).finally(() => (0,external_node_fs_promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 }));
    }
    async function restore(key, folder) {
        if (!(await transfer('restore', prefixOf(key), folder)))
            return undefined;
        const run = await (0,documents.readRun)((0,external_node_path_.join)(folder, cache_transfer/* ENTRY_FILE */.w)).catch(() => undefined);
        if (run && fits(run, key))
            return run;
        throw new Error('the entry is damaged, or holds another run');
    }
    async function save(run, commit, folder) {
        if (!available)
            throw new Error('this runner has no Actions cache');
        await (0,documents.writeDocument)((0,external_node_path_.join)(folder, cache_transfer/* ENTRY_FILE */.w), run);
        const key = prefixOf({ suite: run.suite, commit, mode: run.mode }) + (0,external_node_crypto_.randomBytes)(6).toString('hex');
        if (!(await transfer('save', key, folder)))
            throw new Error('the cache did not take it');
    }
    function warn(what, error) {
        if (!signal.aborted)
            progress.warn(`${what} (${(0,errors/* messageOf */.bD)(error)}).`);
    }
    return {
        async restore(key) {
            if (!available)
                return undefined;
            return inFolder((folder) => restore(key, folder)).catch((error) => warn(`The cached run of ${(0,words/* shortCommit */.Ax)(key.commit)} could not be used`, error));
        },
        async save(run) {
            const { commit } = run;
            if (commit === null || !(0,store/* canBeBaseline */.r)(run))
                return;
            await inFolder((folder) => save(run, commit, folder)).catch((error) => warn(`The run of ${(0,words/* shortCommit */.Ax)(commit)} was not saved as a baseline`, error));
        },
    };
}

// EXTERNAL MODULE: ./build/commands/gate.js + 18 modules
var gate = __webpack_require__(3719);
;// CONCATENATED MODULE: ./build/commands/action/gate.js






async function settleBranch(api, event, job) {
    const pulls = await pullsWithHead(api, job.heads).catch((error) => {
        const cause = explainFailure(error, 'pull-requests: read');
        throw new errors/* UserError */.yo(`This commit may be a pull request's head, and the open ones could not be listed: ${cause}`);
    });
    return jobForBranch(event, job, pulls);
}
async function runGate(step, api, event, job) {
    const { base: onto, audience } = job.kind === 'branch' ? await settleBranch(api, event, job) : job;
    const { config, overrides, flags, results, token, baseline } = step.inputs;
    const base = baseline === undefined ? onto : { kind: 'file', path: baseline, onto: onto.kind === 'none' ? undefined : onto };
    const store = cacheStore(step.environment, step.progress, step.signal);
    const outcome = await (0,gate.gate)({ config, overrides, flags, selection: {}, results, store, gitToken: token, base }, step);
    // A branch with a pull request of its own, such as develop, is still the base of others.
    if (job.kind === 'branch' && base.kind === 'pull' && outcome.head)
        await store.save(outcome.head);
    return { outcome, audience };
}

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/commands/action/publish.js














const PROVENANCE_BYTES = 300;
/** Whoever opened the pull request wrote the file, so it is held to what an agent may return. */
async function readUntrusted(cwd, file) {
    const path = (0,external_node_path_.resolve)(cwd, file);
    const stats = await (0,external_node_fs_promises_.lstat)(path).catch(() => undefined);
    if (!stats?.isFile()) {
        throw new errors/* UserError */.yo({
            file,
            message: 'is missing, or is not a plain file. Download the verdict before this step.',
        });
    }
    if (stats.size > limits/* LIMITS */.b.agentOutputBytes) {
        const message = `is over ${limits/* LIMITS */.b.agentOutputBytes / 2 ** 20} MiB. Read the verdict in the first run's summary.`;
        throw new errors/* UserError */.yo({ file, message });
    }
    return (0,documents.readVerdict)(path);
}
/** The run's conclusion comes from GitHub, so it is the one thing here that the pull request cannot write. */
function withProvenance(markdown, verdict, { conclusion }) {
    const contradicted = model_verdict/* EXIT_CODES */.ai[verdict.verdict] === 0 && conclusion !== 'success';
    const warning = contradicted ? '> [!WARNING]\n> The workflow run that reported this did not succeed.\n\n' : '';
    return `${warning}${markdown}\n\n<sub>As reported by this pull request's own run. The required check decides.</sub>\n`;
}
/**
 * Posts a verdict that a run with a read-only token uploaded. It makes no check run, as the file could then turn one
 * green. It passes whatever the verdict: this job belongs to the default branch, not to the pull request.
 */
async function publish(step, api, { file, run }) {
    const log = step.progress;
    if (run.event !== undefined && run.event !== 'pull_request') {
        log.note(`A ${run.event} run posts for itself, so there is nothing to publish.`);
        setOutputs({});
        return 0;
    }
    const verdict = await readUntrusted(step.cwd, file);
    const links = { ...linksOf(step.environment, run.head_sha), runUrl: run.html_url };
    const rendered = await (0,render.renderVerdict)('markdown', { verdict }, { ...links, limit: COMMENT_LIMIT - PROVENANCE_BYTES });
    const markdown = withProvenance(rendered, verdict, run);
    setOutputs({ ...outputsOf(verdict), ...(await writeFiles(step, { verdict }, links)) });
    await summarize(step, markdown);
    if (step.inputs.comment === 'never' || run.conclusion === 'cancelled')
        return 0;
    try {
        const pulls = await pullsOfRun(api, run);
        if (pulls.length === 0)
            log.note('No open pull request has that commit as its head now, so nothing was posted.');
        for (const { number } of pulls) {
            const { suite, config } = verdict;
            const create = step.inputs.comment === 'always' || isNews(verdict);
            const runId = Number(step.environment.GITHUB_RUN_ID) || 0;
            await postComment(api, { pull: number, commit: run.head_sha, runId, suite, config, markdown, create });
        }
    }
    catch (error) {
        log.warn(`The comment was not posted: ${explainFailure(error, 'pull-requests: write')}`);
    }
    return 0;
}

// EXTERNAL MODULE: ./build/verdict/decide.js + 10 modules
var decide = __webpack_require__(47127);
// EXTERNAL MODULE: ./build/commands/workspace.js
var workspace = __webpack_require__(58354);
;// CONCATENATED MODULE: ./build/commands/action/refusal.js



function configOf({ inputs, cwd }) {
    try {
        return (0,workspace/* locateConfig */.p0)(inputs.config, cwd).file;
    }
    catch {
        return inputs.config ?? 'goldgate.yml';
    }
}
/** The ERROR verdict for a step that could not do its job. The config's path stands for the suite, and is not read. */
function refusal(step, error) {
    const expected = error instanceof errors/* UserError */.yo;
    if (!expected && error instanceof Error)
        step.progress.print(error.stack ?? '');
    const problems = expected
        ? error.problems
        : [{ message: `Goldgate failed: ${(0,errors/* messageOf */.bD)(error)}. See the job's log.` }];
    const config = configOf(step);
    return (0,decide/* errorVerdict */.y)({ suite: config, config, problems, now: new Date().toISOString() });
}

// EXTERNAL MODULE: ./build/verdict/trials.js
var verdict_trials = __webpack_require__(69913);
// EXTERNAL MODULE: ./build/commands/run.js + 1 modules
var commands_run = __webpack_require__(74439);
;// CONCATENATED MODULE: ./build/commands/action/shard.js









/** The share of trials that may crash is judged over all shards, so one shard fails only if it has nothing to show. */
function failureOf(run) {
    if (run.incomplete)
        return 'The shard was interrupted. Run it again.';
    const trials = run.cases.flatMap((result) => result.trials);
    const first = trials[0]?.fault;
    if (!first || !trials.every(verdict_trials/* crashed */.zB))
        return undefined;
    return `Every trial of this shard crashed or timed out. The first: ${first.message}`;
}
/** Runs a part of the suite and leaves its run file. It decides nothing and posts nothing. */
async function runShard(step, shard) {
    const { config, overrides } = step.inputs;
    const run = await (0,commands_run.runSuite)({ config, overrides, selection: { shard } }, step);
    // The shards' artifacts are often unpacked into one folder, so their names differ.
    const file = (0,external_node_path_.join)(await newFolder(step), `run-${shard.index}-of-${shard.count}.json`);
    await (0,documents.writeDocument)(file, run);
    const failure = failureOf(run);
    const { cases, cases_passed, pass_rate } = run.summary;
    setOutputs({ verdict: failure && 'ERROR', 'pass-rate': pass_rate, 'run-file': file });
    const tally = `Shard ${shard.index} of ${shard.count}: ${cases_passed} of ${(0,words/* plural */.LS)(cases, 'case')} passed.`;
    const line = `${tally} The job that joins the shards decides.`;
    step.progress.note(line);
    await summarize(step, line);
    if (failure === undefined)
        return 0;
    step.progress.annotate({ level: 'error', title: 'Goldgate', message: failure });
    return model_verdict/* EXIT_CODES */.ai.ERROR;
}

;// CONCATENATED MODULE: ./build/commands/action/action.js













/** Does what the event and the inputs ask for, and gives the step's exit code. */
async function action(context) {
    const inputs = readInputs(context.environment);
    if (inputs.token)
        (0,core/* setSecret */.Pq)(inputs.token);
    const secrets = (0,model_secrets/* secretsIn */.VY)(context.environment);
    const cwd = context.environment.GITHUB_WORKSPACE || context.cwd;
    const step = { ...context, cwd, inputs, secrets, progress: openLog(secrets) };
    const api = openApi(context.environment.GITHUB_REPOSITORY ?? '', inputs.token, step.signal);
    let event;
    try {
        event = await readEvent(step.environment);
        const job = jobFor(event, inputs, await readCheckout(step));
        if (job.kind === 'publish')
            return await publish(step, api, job);
        if (job.kind === 'shard')
            return await runShard(step, job.shard);
        const { outcome, audience } = await runGate(step, api, event, job);
        return await announce(step, outcome, { api, event, audience });
    }
    catch (error) {
        // The joining job speaks for its shards.
        const audience = event && !inputs.sharded ? audienceOf(event) : undefined;
        return announce(step, { verdict: refusal(step, error) }, event && audience && { api, event, audience });
    }
}


/***/ }),

/***/ 42938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   transfer: () => (/* binding */ transfer),
/* harmony export */   w: () => (/* binding */ ENTRY_FILE)
/* harmony export */ });
/** Part of every entry's version, so it is the same text in every job, and relative to hold on every runner. */
const ENTRY_FILE = 'goldgate-run.json';
/**
 * Moves ENTRY_FILE between the current folder and the Actions cache. It is the whole of a child process's work:
 * the client takes its folder from the process, prints its failures as workflow commands, and cannot be cancelled.
 */
async function transfer(operation, key) {
    const { restoreCache, saveCache } = await Promise.all(/* import() */[__webpack_require__.e(3838), __webpack_require__.e(1691)]).then(__webpack_require__.bind(__webpack_require__, 61691));
    const acrossSystems = true;
    const done = operation === 'save'
        ? (await saveCache([ENTRY_FILE], key, {}, acrossSystems)) !== -1
        : (await restoreCache([ENTRY_FILE], key, [key], {}, acrossSystems))?.startsWith(key);
    // A download that failed leaves the client's sockets and timers behind.
    process.stdout.write('', () => process.exit(done ? 0 : 1));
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
