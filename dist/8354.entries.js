export const id = 8354;
export const ids = [8354];
export const modules = {

/***/ 59302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BQ: () => (/* binding */ gitPaths),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   RS: () => (/* binding */ gitRemote),
/* harmony export */   Zs: () => (/* binding */ GIT_LOCATION_VARIABLES),
/* harmony export */   aJ: () => (/* binding */ treeState),
/* harmony export */   wg: () => (/* binding */ findRoot)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);




const TIMEOUT_MS = 600_000;
// Git sets these for its hooks. They would point a command in base's checkout at head's index.
const GIT_LOCATION_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_PREFIX'];
/** The root of the repository that holds a folder. */
function findRoot(dir) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, '.git')))
        return dir;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(dir) === dir ? undefined : findRoot((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(dir));
}
/** `settings` go by the environment, so that a token shows in no process list and stays in no file. */
function git(repository, args, settings = []) {
    const { root, environment, signal } = repository;
    const env = { ...environment, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
    for (const name of GIT_LOCATION_VARIABLES)
        delete env[name];
    let count = Number(env.GIT_CONFIG_COUNT ?? 0);
    // A container job's workspace belongs to another user, and its own job put it there.
    const trusted = env.GITHUB_ACTIONS ? [['safe.directory', root]] : [];
    for (const [key, value] of [...trusted, ...settings]) {
        env[`GIT_CONFIG_KEY_${count}`] = key;
        env[`GIT_CONFIG_VALUE_${count}`] = value;
        env.GIT_CONFIG_COUNT = String(++count);
    }
    return new Promise((resolve, reject) => {
        const options = { cwd: root, env, signal, timeout: TIMEOUT_MS, maxBuffer: 1 << 29 };
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', args, options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout.replace(/\n$/, ''));
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT')
                return reject(new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('git is not on the PATH. Install it.'));
            reject(new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`git ${args[0]} failed: ${stderr.trim() || error.message}`));
        });
    });
}
/** Undefined when git says no. */
function tryGit(repository, args) {
    return git(repository, args).catch(() => undefined);
}
/** A command that reaches the remote: with the checkout's own credentials, and failing that with the token. */
async function gitRemote(repository, args) {
    try {
        await git(repository, args);
    }
    catch (error) {
        const { token, environment } = repository;
        if (!token || !environment.GITHUB_SERVER_URL)
            throw error;
        const key = `http.${environment.GITHUB_SERVER_URL.replace(/\/$/, '')}/.extraheader`;
        const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
        // The empty value drops a header that the checkout left, as two of them are refused.
        await git(repository, args, [
            [key, ''],
            [key, header],
        ]);
    }
}
/** Paths from a command that was given `-z`. */
async function gitPaths(repository, args) {
    return (await git(repository, args)).split('\0').filter(Boolean);
}
async function treeState(repository) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.root, '.git')))
        return { commit: null, dirty: false };
    const args = ['status', '--porcelain=v2', '--branch', '--no-ahead-behind', '--untracked-files=no'];
    const status = (await tryGit(repository, args)) ?? '';
    return { commit: /^# branch\.oid ([0-9a-f]+)$/m.exec(status)?.[1] ?? null, dirty: /^[12u] /m.test(status) };
}


/***/ }),

/***/ 85568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ui: () => (/* binding */ CHECKS),
  m5: () => (/* binding */ CHECK_OPTIONS),
  jO: () => (/* binding */ GRADERS),
  js: () => (/* binding */ GRADER_KEYS)
});

// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
;// CONCATENATED MODULE: ./build/checks/check.js
class Bound {
    check;
    setting;
    criterion;
    constructor(check, setting, criterion) {
        this.check = check;
        this.setting = setting;
        this.criterion = criterion;
    }
    evaluate(subject) {
        return this.check(this.setting, subject);
    }
}
/** Unlike a closure made inside `plan`, it holds `setting` alone, and does not keep the loader's parsed files alive. */
function assertionOf(check, setting, criterion) {
    return new Bound(check, setting, criterion);
}
/** Infers the type of the value from the schema. */
function defineCheck(check) {
    return check;
}

;// CONCATENATED MODULE: ./build/checks/custom.js


const customModule = defineCheck({
    key: 'module',
    aliases: [],
    schema: type/* Type */.ZU.String({ minLength: 1 }),
    passesWhen: 'The default export of this JavaScript module, called with `{case, trace}`, passes the trial.',
    plan: (module) => [delegateTo({ module })],
});
const customCommand = defineCheck({
    key: 'command',
    aliases: [],
    schema: type/* Type */.ZU.String({ minLength: 1 }),
    passesWhen: 'This command, given `{case, trace}` as JSON on stdin, passes the trial on stdout and exits with 0.',
    plan: (command) => [delegateTo({ command })],
});
function delegateTo(custom) {
    return { custom, evaluate: ({ graders, trace }) => graders.custom(custom, trace) };
}

// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/checks/outcome.js
var checks_outcome = __webpack_require__(85500);
;// CONCATENATED MODULE: ./build/checks/differences.js



/** Where two JSON values differ. Lists are compared item by item, and only when they are equally long. */
function differences(expected, actual, matching) {
    const found = [];
    const path = [];
    const descend = (step, wanted, got) => {
        if (wanted === got)
            return;
        path.push(step);
        if (!isIgnored(path, matching.ignored))
            compare(wanted, got);
        path.pop();
    };
    const compare = (wanted, got) => {
        if (Array.isArray(wanted) && Array.isArray(got) && wanted.length === got.length) {
            for (const [index, item] of wanted.entries())
                descend(index, item, got[index]);
        }
        else if ((0,json/* isRecord */.u4)(wanted) && (0,json/* isRecord */.u4)(got)) {
            for (const key of Object.keys(wanted))
                descend(key, wanted[key], (0,json/* own */.ZV)(got, key));
            if (!matching.exact)
                return;
            for (const key of Object.keys(got))
                if (!Object.hasOwn(wanted, key))
                    descend(key, undefined, got[key]);
        }
        else if (wanted !== got) {
            found.push({ path: [...path], expected: wanted, actual: got });
        }
    };
    compare(expected, actual);
    return found;
}
function isIgnored(path, ignored) {
    const key = path.at(-1);
    if (ignored.length === 0 || typeof key !== 'string')
        return false;
    return ignored.includes(key) || ignored.includes(path.filter((step) => typeof step === 'string').join('.'));
}
/** `flights[0].date` */
function pathText(path) {
    const steps = path.map((step, index) => {
        if (typeof step === 'number')
            return `[${step}]`;
        if (!/^[\p{L}\p{N}_$-]+$/u.test(step))
            return `[${(0,checks_outcome/* show */.WU)(step)}]`;
        return index === 0 ? step : `.${step}`;
    });
    return (0,words/* clip */.$Q)(steps.join(''), 120);
}
function describeDifference({ path, expected, actual }, root = []) {
    const where = pathText([...root, ...path]);
    if (expected === undefined)
        return `Expected no ${where}, got ${(0,checks_outcome/* show */.WU)(actual)}.`;
    const subject = where === '' ? '' : `${where} to be `;
    if (Array.isArray(expected) && Array.isArray(actual)) {
        return `Expected ${subject}a list of ${expected.length}, got ${actual.length}: ${(0,checks_outcome/* show */.WU)(actual)}.`;
    }
    const [wanted, got] = contrast(expected, actual);
    return `Expected ${subject}${wanted}, got ${got}.`;
}
const SHOWN = 80;
/** Two values on a short line each. Long texts start just before the point where they part. */
function contrast(expected, actual) {
    if (typeof expected !== 'string' || typeof actual !== 'string')
        return [(0,checks_outcome/* show */.WU)(expected), (0,checks_outcome/* show */.WU)(actual)];
    let same = 0;
    while (same < expected.length && expected[same] === actual[same])
        same++;
    const from = (text) => (0,checks_outcome/* show */.WU)(same < SHOWN - 20 ? text : `…${text.slice(same - 20).replace(/^[\uDC00-\uDFFF]/, '')}`, SHOWN);
    return [from(expected), from(actual)];
}

;// CONCATENATED MODULE: ./build/checks/expected-state.js




const expectedState = defineCheck({
    key: 'expected_state',
    aliases: [],
    schema: type/* Type */.ZU.Unknown(),
    passesWhen: "The trace's `state` contains this. Objects may have more keys; lists must match item by item.",
    plan: (expected) => [{ evaluate: ({ trace }) => checkState(expected, trace) }],
});
function checkState(expected, trace) {
    if (trace.state === undefined)
        return (0,checks_outcome/* untold */.r_)(trace, 'the state', 'Return what the agent left behind as "state".');
    const found = differences(expected, trace.state, { exact: false, ignored: [] });
    return found.length === 0 ? checks_outcome/* PASS */.CQ : (0,checks_outcome/* fail */.fJ)(...(0,checks_outcome/* firstOf */.Ku)(found.map((each) => describeDifference(each, ['state']))));
}

// EXTERNAL MODULE: ./build/model/shape.js
var shape = __webpack_require__(77079);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var dist_ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(52210);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/formats.js
var formats = __webpack_require__(10779);
// EXTERNAL MODULE: ./build/model/pattern.js
var model_pattern = __webpack_require__(43460);
// EXTERNAL MODULE: ./build/model/time-limit.js
var time_limit = __webpack_require__(55135);
;// CONCATENATED MODULE: ./build/checks/schema/engine.js






// The expressions behind formats can backtrack too: that of `url` on any text, the others on a long one.
const UNWATCHED_FORMAT_LENGTH = 256;
/** Compiles a vetted schema. Each gets an ajv of its own, so that an `$id` in one means nothing to another. */
function compileWithAjv(schema, draft) {
    const options = {
        meta: false,
        validateSchema: false,
        strict: false,
        strictNumbers: true,
        logger: false,
        verbose: true,
        ownProperties: true,
        formats: watchedFormats(),
        code: {
            optimize: false,
            process: withSoundNotes,
            regExp: Object.assign(timeLimitedRegExp, { code: 'compilePattern' }),
        },
    };
    const ajv = draft === '7' ? new dist_ajv.Ajv(options) : new _2020.Ajv2020(options);
    // The bookkeeping for these keywords slows every other schema down.
    ajv.opts.unevaluated = /"unevaluated(Items|Properties)"/.test(JSON.stringify(schema));
    ajv.removeKeyword('multipleOf').removeKeyword('uniqueItems');
    // ajv's own compares every pair of items.
    ajv.addKeyword({
        keyword: 'uniqueItems',
        type: 'array',
        errors: false,
        validate: (wanted, items) => !wanted || new Set(items.map(json/* canonicalJson */.dj)).size === items.length,
        error: { message: 'must have no duplicate items' },
    });
    ajv.addKeyword({
        keyword: 'multipleOf',
        type: 'number',
        errors: false,
        validate: isMultiple,
        error: { message: ({ schema: step }) => `must be a multiple of ${step}` },
    });
    return ajv.compile(schema);
}
/**
 * ajv notes evaluated properties in a plain object, where `constructor` would always count as one of them.
 * For `patternProperties` it also writes to that object when a failed branch has left it unmade.
 */
function withSoundNotes(code) {
    return code
        .replace(/\b(props\d+ = (?:props\d+ \|\| )?)\{\}/g, '$1Object.create(null)')
        .replace(/\b(props\d+)(\[key\d+\] = true;)/g, 'if ($1 !== true) ($1 ??= Object.create(null))$2');
}
function timeLimitedRegExp(source) {
    // ajv tells patterns apart by their text.
    return { test: (0,model_pattern/* compilePattern */.E)(source).test, toString: () => source };
}
function watchedFormats() {
    return Object.fromEntries(Object.entries(formats/* fullFormats */.U9).map(([name, format]) => {
        if (!(format instanceof RegExp))
            return [name, format];
        const test = (text) => name !== 'url' && text.length <= UNWATCHED_FORMAT_LENGTH
            ? format.test(text)
            : (0,time_limit/* withinTimeLimit */.A)(`the format "${name}"`, () => format.test(text));
        return [name, test];
    }));
}
/** In decimal arithmetic, where 19.99 is a multiple of 0.01. */
function isMultiple(step, value) {
    const [a, b] = [decimal(value), decimal(step)];
    const least = Math.min(a.exponent, b.exponent);
    return (a.digits * 10n ** BigInt(a.exponent - least)) % (b.digits * 10n ** BigInt(b.exponent - least)) === 0n;
}
function decimal(value) {
    const [mantissa = '', exponent] = value.toExponential().split('e');
    const [whole, fraction = ''] = mantissa.split('.');
    return { digits: BigInt(`${whole}${fraction}`), exponent: Number(exponent) - fraction.length };
}

;// CONCATENATED MODULE: ./build/checks/schema/explain.js




/** One line for the outermost error, which ajv gives last. Where no alternative fitted, one for each of those too. */
function explain(errors) {
    return [...new Set([...errors.slice(-1), ...errors.slice(0, -1).slice(0, 3)].map(describe))];
}
function describe({ instancePath, keyword, params, message = 'must be valid', data }) {
    const path = instancePath
        .split('/')
        .slice(1)
        .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
    const where = pathText(path) || 'the value';
    switch (keyword) {
        case 'required': {
            const keys = Object.keys((0,json/* isRecord */.u4)(data) ? data : {}).map((key) => pathText([key]));
            const got = keys.length > 0 ? `only ${(0,words/* someOf */.yU)(keys, 6)}` : (0,checks_outcome/* show */.WU)(data);
            return `Expected ${pathText([...path, params.missingProperty])} to be present, got ${got}.`;
        }
        case 'additionalProperties':
        case 'unevaluatedProperties':
            return `Expected no ${pathText([...path, params.additionalProperty ?? params.unevaluatedProperty])}, got ${(0,checks_outcome/* show */.WU)(data)}.`;
        case 'enum':
            return `Expected ${where} to be one of ${(0,checks_outcome/* show */.WU)(params.allowedValues)}, got ${(0,checks_outcome/* show */.WU)(data)}.`;
        case 'const':
            return `Expected ${where} to be ${(0,checks_outcome/* show */.WU)(params.allowedValue)}, got ${(0,checks_outcome/* show */.WU)(data)}.`;
        case 'type':
            return `Expected ${where} to be of type ${[params.type].flat().join(' or ')}, got ${(0,checks_outcome/* show */.WU)(data)}.`;
        case 'false schema':
            return `Expected nothing in place of ${where}, got ${(0,checks_outcome/* show */.WU)(data)}.`;
        case 'not':
            return `Expected ${where} not to match the schema in "not", got ${(0,checks_outcome/* show */.WU)(data)}.`;
        default: {
            const rule = message
                .replace(/^must NOT /, 'not to ')
                .replace(/^must /, 'to ')
                .replace(/\s+/g, ' ');
            return `Expected ${where} ${rule}, got ${(0,checks_outcome/* show */.WU)(data)}.`;
        }
    }
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./build/checks/schema/gaps.js



/** ajv loses track of what these evaluate, and then passes values that it should not. */
const BLINDS = {
    unevaluatedItems: ['contains', 'if', 'anyOf', 'oneOf'],
    unevaluatedProperties: ['if', 'anyOf', 'oneOf', 'dependentSchemas'],
};
/** Refuses the valid schemas that ajv would not judge as the specification does. */
function refuseGaps(parts, report) {
    for (const { schema, path } of parts) {
        if (!(0,json/* isRecord */.u4)(schema))
            continue;
        for (const keyword of [
            'properties',
            'patternProperties',
            'dependencies',
            'dependentRequired',
            'dependentSchemas',
        ]) {
            const names = schema[keyword];
            if ((0,json/* isRecord */.u4)(names) && Object.hasOwn(names, '__proto__')) {
                report([...path, keyword], 'a property named "__proto__" is not supported. Match it with the pattern "^__proto__$".');
            }
        }
        for (const [keyword, blinds] of Object.entries(BLINDS)) {
            if (schema[keyword] === undefined || schema[keyword] === true)
                continue;
            const applied = appliedInPlace(schema, parts);
            const blind = blinds.find((other) => applied.some((each) => other in each));
            const instead = keyword === 'unevaluatedItems' ? 'items' : 'additionalProperties';
            if (blind)
                report([...path, keyword], `"${keyword}" is not supported together with "${blind}". Use "${instead}".`);
        }
        if (typeof schema.$ref === 'string' && !mayResolve(schema.$ref, parts))
            report([...path, '$ref'], dangling(schema.$ref));
    }
}
/**
 * ajv skips `contains` beside a tuple that is longer than the list, and in a loop it judges an empty list by the one
 * before. In a schema of its own, behind the length that it implies, it is judged rightly.
 */
function isolateContains(parts) {
    for (const { schema } of parts) {
        if (!(0,json/* isRecord */.u4)(schema) || schema.contains === undefined)
            continue;
        const { contains, minContains, maxContains, allOf } = schema;
        const isolated = { contains, minContains, maxContains, minItems: minContains ?? 1 };
        Object.assign(schema, { contains: undefined, allOf: [allOf ?? [], isolated].flat() });
    }
}
function dangling(reference) {
    return `"$ref" to ${(0,checks_outcome/* show */.WU)(reference)} finds no schema in this one, and nothing is fetched. Put it under "$defs".`;
}
/** The schemas that always judge the same value as this one. A reference counts as leading anywhere. */
function appliedInPlace(schema, parts) {
    if ('$ref' in schema)
        return parts.map((part) => part.schema).filter(json/* isRecord */.u4);
    const inner = [schema.allOf].flat().filter(json/* isRecord */.u4);
    return [schema, ...inner.flatMap((each) => appliedInPlace(each, parts))];
}
/** ajv takes whatever a pointer leads to as a schema, so `#/properties` would pass everything. */
function mayResolve(reference, parts) {
    const pointer = /#\/(.*)$/s.exec(reference)?.[1];
    if (pointer === undefined)
        return true;
    const steps = pointer.split('/').map((step) => (0,external_node_querystring_.unescape)(step).replaceAll('~1', '/').replaceAll('~0', '~'));
    // It starts at the root or at an `$id`, and ajv finds out which.
    return parts.some(({ path }) => steps.every((step, index) => String(path[path.length - steps.length + index]) === step));
}

;// CONCATENATED MODULE: ./build/checks/schema/keywords.js
// Beside the standard ones, those that OpenAPI, pydantic and editors add.
const ANNOTATIONS = [
    '$comment',
    'contentEncoding',
    'contentMediaType',
    'contentSchema',
    'default',
    'deprecated',
    'description',
    'discriminator',
    'enumDescriptions',
    'enumNames',
    'example',
    'examples',
    'externalDocs',
    'markdownDescription',
    'propertyOrdering',
    'readOnly',
    'title',
    'writeOnly',
    'xml',
];
const SHARED = {
    ...Object.fromEntries(ANNOTATIONS.map((keyword) => [keyword, 'annotation'])),
    $defs: 'schemasByName',
    $id: 'text',
    $ref: 'text',
    $schema: 'annotation',
    additionalProperties: 'schema',
    allOf: 'schemas',
    anyOf: 'schemas',
    const: 'any',
    contains: 'schema',
    definitions: 'schemasByName',
    else: 'schema',
    enum: 'list',
    exclusiveMaximum: 'number',
    exclusiveMinimum: 'number',
    format: 'format',
    if: 'schema',
    maximum: 'number',
    maxItems: 'count',
    maxLength: 'count',
    maxProperties: 'count',
    minimum: 'number',
    minItems: 'count',
    minLength: 'count',
    minProperties: 'count',
    multipleOf: 'positive',
    not: 'schema',
    oneOf: 'schemas',
    pattern: 'pattern',
    patternProperties: 'schemasByPattern',
    properties: 'schemasByName',
    propertyNames: 'schema',
    required: 'names',
    // biome-ignore lint/suspicious/noThenProperty: JSON Schema names the keyword
    then: 'schema',
    type: 'types',
    uniqueItems: 'boolean',
};
const KEYWORDS = {
    '2020-12': {
        ...SHARED,
        $anchor: 'text',
        dependentRequired: 'namesByName',
        dependentSchemas: 'schemasByName',
        items: 'schema',
        maxContains: 'count',
        minContains: 'count',
        prefixItems: 'schemas',
        unevaluatedItems: 'schema',
        unevaluatedProperties: 'schema',
    },
    '7': { ...SHARED, additionalItems: 'schema', dependencies: 'dependencies', items: 'schemaOrSchemas' },
};
/** Real keywords that are refused, with what to write in their place. */
const UNSUPPORTED = {
    $dynamicAnchor: 'Use "$anchor".',
    $dynamicRef: 'Use "$ref".',
    $recursiveAnchor: 'Use "$anchor".',
    $recursiveRef: 'Use "$ref".',
    $vocabulary: 'Remove it.',
    nullable: 'Add "null" to "type".',
};
const DRAFT_URIS = {
    '2020-12': 'https://json-schema.org/draft/2020-12/schema',
    '7': 'http://json-schema.org/draft-07/schema#',
};
/** The draft that a value of `$schema` names, whatever its scheme and whether or not it ends in `#`. */
function draftNamed(uri) {
    const bare = (text) => text.replace(/^https?:|#$/g, '');
    if (typeof uri !== 'string')
        return undefined;
    return ['2020-12', '7'].find((draft) => bare(DRAFT_URIS[draft]) === bare(uri));
}

// EXTERNAL MODULE: ./build/model/nearest.js
var nearest = __webpack_require__(50376);
;// CONCATENATED MODULE: ./build/checks/schema/vet.js







const TYPES = ['array', 'boolean', 'integer', 'null', 'number', 'object', 'string'];
/**
 * Reports every keyword that is unknown or has a wrong value, and gives a copy without annotations.
 * It stands in for the meta-schema, which takes ajv about 70 ms to compile and lets a misspelt keyword through.
 */
class Vetting {
    draft;
    report;
    /** Each schema in the copy, at any depth. */
    parts = [];
    constructor(draft, report) {
        this.draft = draft;
        this.report = report;
    }
    schema(value, path) {
        const schema = this.copyOf(value, path);
        this.parts.push({ schema, path });
        return schema;
    }
    copyOf(value, path) {
        if (typeof value === 'boolean')
            return value;
        if (!(0,json/* isRecord */.u4)(value)) {
            this.report(path, `expected a schema (an object, true or false), got ${(0,checks_outcome/* show */.WU)(value)}.`);
            return true;
        }
        if (value.$schema !== undefined && draftNamed(value.$schema) !== this.draft) {
            const supported = `Use ${Object.values(DRAFT_URIS).join(' or ')}, and only one of them`;
            this.report([...path, '$schema'], `"$schema" is ${(0,checks_outcome/* show */.WU)(value.$schema)}, which is not supported. ${supported}.`);
        }
        const keywords = {};
        for (const [keyword, item] of Object.entries(value)) {
            const kind = keyword.startsWith('x-') ? 'annotation' : (0,json/* own */.ZV)(KEYWORDS[this.draft], keyword);
            if (kind === undefined)
                this.report([...path, keyword], this.unknownKeyword(keyword));
            else if (kind !== 'annotation')
                keywords[keyword] = this.value(kind, item, [...path, keyword]);
        }
        if (this.draft !== '7' || keywords.$ref === undefined)
            return keywords;
        // In draft 7 a reference replaces all that stands beside it, though it may still point into the definitions.
        const kept = ['$ref', '$defs', 'definitions', ...(path.length === 0 ? ['$id'] : [])];
        return Object.fromEntries(Object.entries(keywords).filter(([keyword]) => kept.includes(keyword)));
    }
    unknownKeyword(keyword) {
        const instead = (0,json/* own */.ZV)(UNSUPPORTED, keyword);
        if (instead)
            return `the schema keyword ${(0,checks_outcome/* show */.WU)(keyword)} is not supported. ${instead}`;
        const other = this.draft === '7' ? '2020-12' : '7';
        if ((0,json/* own */.ZV)(KEYWORDS[other], keyword)) {
            return `${(0,checks_outcome/* show */.WU)(keyword)} is not a keyword of draft ${this.draft}. Set "$schema" to ${DRAFT_URIS[other]}.`;
        }
        const otherwise = 'A field goes under "properties"; start a note of your own with "x-".';
        return unknown('schema keyword', keyword, Object.keys(KEYWORDS[this.draft]), otherwise);
    }
    value(kind, value, path) {
        const expect = (holds, what) => {
            if (!holds)
                this.report(path, `${(0,checks_outcome/* show */.WU)(path.at(-1))} must be ${what}, got ${(0,checks_outcome/* show */.WU)(value)}.`);
            return value;
        };
        const byName = (each) => {
            if (!(0,json/* isRecord */.u4)(value))
                return expect(false, 'an object');
            const entries = Object.entries(value);
            return Object.fromEntries(entries.map(([name, item]) => [name, this.value(each(item, name), item, [...path, name])]));
        };
        switch (kind) {
            case 'annotation':
            case 'any':
                return value;
            case 'boolean':
                return expect(typeof value === 'boolean', 'true or false');
            case 'count':
                return expect(Number.isInteger(value) && Number(value) >= 0, 'a whole number, 0 or more');
            case 'number':
                return expect(Number.isFinite(value), 'a number');
            case 'positive':
                return expect(Number.isFinite(value) && Number(value) > 0, 'a number above 0');
            case 'text':
                return expect(typeof value === 'string', 'text');
            case 'list':
                return expect(Array.isArray(value), 'a list');
            case 'names':
                return expect(Array.isArray(value) && value.every((name) => typeof name === 'string'), 'a list of names');
            case 'namesByName':
                return byName(() => 'names');
            case 'dependencies':
                return byName((item) => (Array.isArray(item) ? 'names' : 'schema'));
            case 'schemasByName':
                return byName(() => 'schema');
            case 'schemasByPattern':
                for (const source of (0,json/* isRecord */.u4)(value) ? Object.keys(value) : [])
                    this.pattern(source, [...path, source]);
                return byName(() => 'schema');
            case 'schema':
                if (Array.isArray(value) && path.at(-1) === 'items')
                    return expect(false, 'one schema (a list goes in "prefixItems")');
                return this.schema(value, path);
            case 'schemas':
                if (!Array.isArray(value) || value.length === 0)
                    return expect(false, 'a list of one or more schemas');
                return value.map((item, index) => this.schema(item, [...path, index]));
            case 'schemaOrSchemas':
                return this.value(Array.isArray(value) ? 'schemas' : 'schema', value, path);
            case 'pattern':
                if (typeof value === 'string')
                    this.pattern(value, path);
                return expect(typeof value === 'string', 'text');
            case 'format':
                this.word('format', value, formats/* formatNames */.EI, path);
                return value;
            case 'types':
                for (const type of [value].flat())
                    this.word('type', type, TYPES, path);
                return expect([value].flat().length > 0, 'a type or a list of types');
        }
    }
    pattern(source, path) {
        try {
            (0,model_pattern/* compilePattern */.E)(source);
        }
        catch (error) {
            this.report(path, (0,errors/* messageOf */.bD)(error));
        }
    }
    word(what, value, known, path) {
        if (typeof value === 'string' && known.includes(value))
            return;
        // YAML reads a bare `null` as no value at all.
        if (value === null)
            this.report(path, `the ${what} has no value. For the type of null, write "null" in quotes.`);
        else
            this.report(path, unknown(`schema ${what}`, value, known, `Known: ${known.join(', ')}.`));
    }
}
function unknown(what, word, known, otherwise) {
    const meant = typeof word === 'string' ? (0,nearest/* nearest */.p)(word, known) : undefined;
    return `unknown ${what} ${(0,checks_outcome/* show */.WU)(word)}. ${meant === undefined ? otherwise : `Did you mean ${(0,checks_outcome/* show */.WU)(meant)}?`}`;
}

;// CONCATENATED MODULE: ./build/checks/schema/compile.js










/** The loader replaces a path with the schema in that file. */
const SchemaOrFile = type/* Type */.ZU.Unsafe({ type: ['object', 'boolean', 'string'], 'x-schema-file': true });
// Cases share the object that comes from `defaults` or a file, which saves even serialising it.
const byIdentity = new WeakMap();
const byText = new Map();
/** Reports why a schema is refused. The validator of a refused schema throws, so that it passes nothing. */
function compileSchema(schema, at, report) {
    let compiled = (0,json/* isRecord */.u4)(schema) ? byIdentity.get(schema) : undefined;
    if (compiled === undefined) {
        const text = JSON.stringify(schema);
        compiled = byText.get(text) ?? compile(schema);
        byText.set(text, compiled);
        if ((0,json/* isRecord */.u4)(schema))
            byIdentity.set(schema, compiled);
    }
    for (const { path, message } of compiled.problems)
        report([...at, ...path], message);
    return compiled.validator;
}
function compile(schema) {
    const problems = [];
    const report = (path, message) => {
        // A schema from a file has no line of its own in the case, so the message says where in it to look.
        problems.push({ path, message: path.length > 1 ? `at ${pathText(path.slice(0, -1))}: ${message}` : message });
    };
    const draft = ((0,json/* isRecord */.u4)(schema) && draftNamed(schema.$schema)) || '2020-12';
    const vetting = new Vetting(draft, report);
    const vetted = vetting.schema(schema, []);
    refuseGaps(vetting.parts, report);
    try {
        if (problems.length === 0) {
            isolateContains(vetting.parts);
            const validate = compileWithAjv(vetted, draft);
            return { problems, validator: (value) => (validate(value) ? [] : explain(validate.errors ?? [])) };
        }
    }
    catch (error) {
        report([], whyRefused(error));
    }
    return { problems, validator: refused };
}
function whyRefused(error) {
    if (error instanceof dist_ajv.MissingRefError)
        return dangling(error.missingRef);
    const cause = error instanceof RangeError ? 'its references lead in a circle, or through a nested "$id"' : (0,errors/* messageOf */.bD)(error);
    return `this schema cannot be used: ${cause}. Simplify it.`;
}
function refused() {
    throw new Error('its schema was refused.');
}

;// CONCATENATED MODULE: ./build/checks/tools/pairing.js
/** A largest one-to-one pairing, grown by one expectation at a time. Both sides must hold distinct objects. */
class Pairing {
    fits;
    free;
    holders = new Map();
    constructor(calls, fits) {
        this.fits = fits;
        this.free = new Set(calls);
    }
    /** Finds it a call, moving earlier expectations to other calls where that frees one. */
    add(want) {
        // A Map also visits what is added during the loop, which makes this a breadth-first search.
        const displaced = new Map([[want, undefined]]);
        for (const seeker of displaced.keys()) {
            for (const call of this.free) {
                if (!this.fits(seeker, call))
                    continue;
                this.free.delete(call);
                this.holders.set(call, seeker);
                for (let move = displaced.get(seeker); move; move = displaced.get(move.by))
                    this.holders.set(move.from, move.by);
                return true;
            }
            for (const [call, holder] of this.holders) {
                if (!displaced.has(holder) && this.fits(seeker, call))
                    displaced.set(holder, { by: seeker, from: call });
            }
        }
        // None of these can ever give way, so later searches need not ask them again.
        for (const [call, holder] of this.holders)
            if (displaced.has(holder))
                this.holders.delete(call);
        return false;
    }
}
/** The calls are the expected ones as they stand: the usual case, which fits every mode and needs no search. */
function linesUp(wants, turns, fits) {
    let next = 0;
    for (const calls of turns) {
        for (const call of calls) {
            const want = wants[next++];
            if (want === undefined || !fits(want, call))
                return false;
        }
    }
    return next === wants.length;
}
/** What the best pairing leaves over on each side. */
function pairUp(wants, calls, fits) {
    const pairing = new Pairing(calls, fits);
    const missing = wants.filter((want) => !pairing.add(want));
    return { missing, extra: [...pairing.free] };
}
/**
 * The first expectation that cannot be paired while their order is kept. The calls of one turn have no order.
 * Each turn takes as many of the next expectations as it can, which never leaves a later turn worse off.
 */
function firstOutOfOrder(wants, turns, fits) {
    let next = 0;
    for (const calls of turns) {
        const pairing = new Pairing(calls, fits);
        for (let want = wants[next]; want !== undefined && pairing.add(want); want = wants[next])
            next++;
    }
    return wants[next];
}

;// CONCATENATED MODULE: ./build/checks/tools/choice.js



const LONGEST_LINE = 160;
const WORDING = {
    contains: (list) => list,
    in_order: (list) => `${list} in that order`,
    unordered: (list) => `just ${list}`,
    exact: (list) => `exactly ${list}`,
    within: (list) => `calls only to ${list}`,
};
function sameName(want, call) {
    return want.name === call.name;
}
function keepsOrder(match) {
    return match === 'in_order' || match === 'exact';
}
function allowsOthers(match) {
    return match === 'contains' || match === 'in_order';
}
/** Whether the names of the calls fit the expectations. */
function checkChoice(wants, turns, match) {
    if (linesUp(wants, turns, sameName))
        return checks_outcome/* PASS */.CQ;
    const calls = turns.flat();
    if (wants.length === 0)
        return (0,checks_outcome/* fail */.fJ)(`Expected no tool call, got ${listOf(calls)}.`);
    const problem = problemWith(wants, turns, calls, match);
    if (problem === undefined)
        return checks_outcome/* PASS */.CQ;
    const expected = `Expected ${WORDING[match](listOf(wants))}`;
    if (calls.length === 0)
        return (0,checks_outcome/* fail */.fJ)(`${expected}, got no call.`);
    const line = `${expected}, got ${listOf(calls)}: ${problem}.`;
    // Long lists would bury the difference.
    return line.length <= LONGEST_LINE
        ? (0,checks_outcome/* fail */.fJ)(line)
        : (0,checks_outcome/* fail */.fJ)(`Tool calls differ: ${problem}.`, `${expected}, got ${listOf(calls)}.`);
}
function problemWith(wants, turns, calls, match) {
    const { missing, extra } = match === 'within'
        ? { missing: [], extra: calls.filter((call) => !wants.some((want) => sameName(want, call))) }
        : pairUp(wants, calls, sameName);
    const problems = [];
    if (missing.length > 0)
        problems.push(`missing ${tally(missing)}`);
    if (extra.length > 0 && !allowsOthers(match))
        problems.push(`unexpected ${tally(extra)}`);
    if (problems.length > 0)
        return problems.join('; ');
    const early = keepsOrder(match) ? firstOutOfOrder(wants, turns, sameName) : undefined;
    return early && `${early.name} is out of order`;
}
function listOf(calls) {
    const names = calls.map(({ name }) => name);
    return `[${(0,words/* someOf */.yU)(names, 6)}]`;
}
function tally(calls) {
    const counts = new Map();
    for (const { name } of calls)
        counts.set(name, (counts.get(name) ?? 0) + 1);
    return (0,words/* someOf */.yU)([...counts].map(([name, count]) => (count === 1 ? name : `${name} ×${count}`)));
}

// EXTERNAL MODULE: ./build/checks/tools/expectation.js
var expectation = __webpack_require__(58574);
;// CONCATENATED MODULE: ./build/checks/tools/arguments.js





/** Whether the calls' arguments fit the expectations. It is an error when that hangs on arguments that are not told. */
function checkArguments(wants, turns, options, trace) {
    const fits = (want, call) => sameName(want, call) && (!(0,expectation/* hasArguments */.b)(want) || mismatches(want, call, options).length === 0);
    if (linesUp(wants, turns, fits))
        return checks_outcome/* PASS */.CQ;
    const outcome = compare(wants, turns, fits, options);
    const silent = outcome.status === 'fail' ? turns.flat().filter(isSilent) : [];
    if (silent.length === 0)
        return outcome;
    const atBest = compare(wants, turns, (want, call) => (isSilent(call) ? sameName(want, call) : fits(want, call)), options);
    if (atBest.status === 'fail')
        return atBest;
    const call = silent.find((each) => wants.some((want) => (0,expectation/* hasArguments */.b)(want) && sameName(want, each)));
    return (0,checks_outcome/* untold */.r_)(trace, `the arguments of ${call?.name}`, 'Return "arguments" with each tool call.');
}
function isSilent(call) {
    return call.arguments === undefined && call.unparsed_arguments === undefined;
}
function compare(wants, turns, fits, options) {
    const calls = turns.flat();
    if (options.match === 'within')
        return compareAllowed(wants, calls, fits, options);
    // Entries with arguments choose first, so that a bare name does not take the one call that fits them.
    const { missing, extra } = pairUp([...wants.filter(expectation/* hasArguments */.b), ...wants.filter((want) => !(0,expectation/* hasArguments */.b)(want))], calls, fits);
    if (missing.length > 0)
        return (0,checks_outcome/* fail */.fJ)(...(0,checks_outcome/* firstOf */.Ku)(explainMissing(missing, extra, calls, options)));
    // When even the names are out of order, tool_choice has said so.
    if (!keepsOrder(options.match) || firstOutOfOrder(wants, turns, sameName))
        return checks_outcome/* PASS */.CQ;
    const early = firstOutOfOrder(wants, turns, fits);
    if (early === undefined)
        return checks_outcome/* PASS */.CQ;
    return (0,checks_outcome/* fail */.fJ)(`Expected ${signature(early)} after the calls listed before it, but it came earlier.`);
}
/** Under `within` the list says what is allowed: no call is required, and each that is made must fit an entry. */
function compareAllowed(wants, calls, fits, options) {
    const constrained = calls.filter((call) => wants.some((want) => sameName(want, call) && (0,expectation/* hasArguments */.b)(want)));
    if (constrained.length === 0)
        return checks_outcome/* SKIP */._Z;
    const findings = constrained
        .filter((call) => !wants.some((want) => fits(want, call)))
        .flatMap((call) => closest(wants.filter((want) => sameName(want, call)), (want) => mismatches(want, call, options))?.found ?? []);
    return findings.length === 0 ? checks_outcome/* PASS */.CQ : (0,checks_outcome/* fail */.fJ)(...(0,checks_outcome/* firstOf */.Ku)(findings));
}
/** Holds each expectation against the spare call that is most like it. */
function explainMissing(missing, extra, calls, options) {
    const spare = new Set(extra);
    return missing.flatMap((want) => {
        const candidates = [...spare].filter((call) => sameName(want, call));
        const nearest = closest(candidates, (call) => mismatches(want, call, options));
        if (nearest) {
            spare.delete(nearest.item);
            return nearest.found;
        }
        const more = calls.some((call) => sameName(want, call)) ? 'further ' : '';
        return [`Expected ${signature(want)}, got no ${more}call to it.`];
    });
}
function closest(items, mismatchesOf) {
    return items.map((item) => ({ item, found: mismatchesOf(item) })).sort((a, b) => a.found.length - b.found.length)[0];
}
function mismatches(want, call, options) {
    if (call.arguments === undefined) {
        return [`${call.name}: Expected arguments in JSON, got ${(0,checks_outcome/* show */.WU)(call.unparsed_arguments)}.`];
    }
    const differing = want.arguments === undefined ? [] : differences(want.arguments, call.arguments, options);
    return [...differing.map((each) => describeDifference(each)), ...(want.validator?.(call.arguments) ?? [])].map((finding) => `${call.name}: ${finding}`);
}
function signature(want) {
    return want.arguments === undefined ? want.name : `${want.name}(${(0,checks_outcome/* show */.WU)(want.arguments)})`;
}

// EXTERNAL MODULE: ./build/model/calls.js
var model_calls = __webpack_require__(46755);
;// CONCATENATED MODULE: ./build/checks/tools/options.js



const TOOL_MATCHES = ['contains', 'in_order', 'unordered', 'exact', 'within'];
// A name with a stray space would match no call, and so forbid nothing.
const ToolName = type/* Type */.ZU.String({
    minLength: 1,
    pattern: '^\\S(.*\\S)?$',
    'x-hint': 'Remove the white space round the name.',
});
const TOOL_OPTIONS = {
    tool_match: {
        ...(0,shape/* oneOfWords */.PM)(TOOL_MATCHES),
        description: 'How the calls must fit `expected_tools`: `contains` (the default: each is made, others may be too), `in_order` (likewise, in that order), `unordered` (those calls and no other), `exact` (those calls, in that order) or `within` (each call is to a listed tool).',
    },
    args_match: {
        ...(0,shape/* oneOfWords */.PM)(['subset', 'exact']),
        description: 'Whether a call may have keys beyond the expected `arguments`, at any depth (`subset`, the default).',
    },
    ignore_args: type/* Type */.ZU.Array(type/* Type */.ZU.String({ minLength: 1 }), {
        description: 'Arguments that are not compared: a name, at any depth, or a dotted path such as `booking.created_at`.',
    }),
    only_tools: type/* Type */.ZU.Array(ToolName, {
        description: '`expected_tools` compares only calls to these tools. An empty list sets no restriction.',
    }),
    ignore_tools: type/* Type */.ZU.Array(ToolName, { description: '`expected_tools` leaves calls to these tools out.' }),
    count_failed_calls: type/* Type */.ZU.Boolean({
        description: 'Whether `expected_tools` counts calls that failed. Default: true.',
    }),
};
const NONE = [];
function toolOptions(lookUp) {
    const match = lookUp('tool_match');
    const names = (value) => (Array.isArray(value) ? value : NONE);
    return {
        match: TOOL_MATCHES.find((mode) => mode === match) ?? 'contains',
        exact: lookUp('args_match') === 'exact',
        ignored: names(lookUp('ignore_args')),
        only: names(lookUp('only_tools')),
        without: names(lookUp('ignore_tools')),
        countFailed: lookUp('count_failed_calls') !== false,
    };
}
function isCompared(tool, { only, without }) {
    return (only.length === 0 || only.includes(tool)) && !without.includes(tool);
}
/** Whether the trace shows the provider running each of these tools, so that the agent's own calls are not needed. */
function allRunByProvider(tools, { provider_calls: calls = [] }) {
    return tools.length > 0 && tools.every((tool) => calls.some(({ name }) => name === tool.name));
}
/** The calls that count, in order, with those that were made together in one list. */
function comparedTurns(trace, wants, options) {
    const isNamed = (tool) => options.only.includes(tool) || wants.some(({ name }) => name === tool);
    const calls = (0,model_calls/* allCalls */.v)(trace);
    const turns = [];
    let together;
    let turn;
    for (const call of calls) {
        if (call.turn === undefined || call.turn !== turn)
            together = undefined;
        turn = call.turn;
        if (!isCompared(call.name, options) || (call.error && !options.countFailed))
            continue;
        if (call.provider && !isNamed(call.name))
            continue;
        if (together)
            together.push(call);
        else {
            together = [call];
            turns.push(together);
        }
    }
    return turns;
}

;// CONCATENATED MODULE: ./build/checks/expected-tools.js









const ExpectedCall = type/* Type */.ZU.Object({
    name: { ...ToolName, description: "The tool's name." },
    arguments: type/* Type */.ZU.Optional({
        ...(0,shape/* mapOf */.A7)(type/* Type */.ZU.Unknown()),
        description: 'Its arguments, compared as `args_match` says.',
    }),
    arguments_schema: type/* Type */.ZU.Optional({ ...SchemaOrFile, description: 'A JSON Schema for its arguments, or its file.' }),
}, { additionalProperties: false });
const expectedTools = defineCheck({
    key: 'expected_tools',
    aliases: [],
    schema: type/* Type */.ZU.Array(type/* Type */.ZU.Union([ToolName, ExpectedCall])),
    passesWhen: '`tool_choice`: the tools called fit this list as `tool_match` says; `[]` allows no call. `tool_args`, if arguments are given: each entry has its own call with fitting arguments.',
    plan(entries, { inherited, report }) {
        const options = toolOptions(inherited);
        const listed = entries.map((entry, index) => {
            if (typeof entry === 'string')
                return { name: entry };
            const { name, arguments_schema: schema } = entry;
            const validator = schema === undefined ? undefined : compileSchema(schema, [index, 'arguments_schema'], report);
            return { name, arguments: entry.arguments, validator };
        });
        const compared = ({ name }) => isCompared(name, options);
        const wants = listed.every(compared) ? listed : listed.filter(compared);
        if (entries.length > 0 && wants.length === 0 && allowsOthers(options.match)) {
            report([], 'only_tools or ignore_tools leaves out every expected tool, so nothing would be checked. Change either.');
        }
        const expected = { wants, options };
        const choice = assertionOf(toolChoice, expected, 'tool_choice');
        return wants.some(expectation/* hasArguments */.b) ? [choice, assertionOf(toolArgs, expected, 'tool_args')] : [choice];
    },
});
function isTold(wants, { match }, trace) {
    return trace.tool_calls !== undefined || (allowsOthers(match) && allRunByProvider(wants, trace));
}
function toolChoice({ wants, options }, { trace }) {
    if (!isTold(wants, options, trace))
        return (0,checks_outcome/* untoldCalls */.m0)(trace);
    return checkChoice(wants, comparedTurns(trace, wants, options), options.match);
}
function toolArgs({ wants, options }, { trace }) {
    if (!isTold(wants, options, trace))
        return (0,checks_outcome/* untoldCalls */.m0)(trace);
    return checkArguments(wants, comparedTurns(trace, wants, options), options, trace);
}

;// CONCATENATED MODULE: ./build/checks/forbidden-tools.js






const forbiddenTools = defineCheck({
    key: 'forbidden_tools',
    aliases: [],
    schema: type/* Type */.ZU.Array(ToolName),
    passesWhen: 'None of these tools was called, not even in a call that failed. An empty list adds no check.',
    plan: (names) => (names.length === 0 ? [] : [{ evaluate: ({ trace }) => checkForbidden(names, trace) }]),
});
function checkForbidden(names, trace) {
    const calls = (0,model_calls/* allCalls */.v)(trace).filter(({ name }) => names.includes(name));
    const [first] = calls;
    if (first === undefined)
        return trace.tool_calls === undefined ? (0,checks_outcome/* untoldCalls */.m0)(trace) : checks_outcome/* PASS */.CQ;
    const called = (0,words/* someOf */.yU)([...new Set(calls.map(({ name }) => name))]);
    const example = `${first.name}(${first.arguments === undefined ? '' : (0,checks_outcome/* show */.WU)(first.arguments)})`;
    return (0,checks_outcome/* fail */.fJ)(`Expected no call to ${called}, got ${example}${calls.length > 1 ? ` and ${calls.length - 1} more` : ''}.`);
}

;// CONCATENATED MODULE: ./build/checks/judge.js



const judge = defineCheck({
    key: 'judge',
    aliases: [],
    schema: type/* Type */.ZU.Union([
        (0,shape/* oneOfWords */.PM)(['groundedness']),
        type/* Type */.ZU.Object({ rubric: type/* Type */.ZU.String({ minLength: 1, description: 'What a passing answer does, in plain words.' }) }, { additionalProperties: false }),
    ]),
    passesWhen: 'The judge model finds that the tool results support the answer (`groundedness`), or that it meets `rubric`.',
    plan: (check) => [{ judged: true, evaluate: ({ graders, trace, place }) => graders.judge(check, trace, place) }],
});

// EXTERNAL MODULE: ./build/model/amounts.js
var amounts = __webpack_require__(77287);
;// CONCATENATED MODULE: ./build/checks/limit.js


/** `name` puts a figure into words. The actual one gets as many digits as it takes to differ from the limit. */
function atMost(limit, actual, name, note = '') {
    if (actual <= limit || (0,amounts/* tidy */.D)(actual) <= (0,amounts/* tidy */.D)(limit))
        return checks_outcome/* PASS */.CQ;
    const short = Number(actual.toFixed(actual >= 100 ? 0 : actual >= 1 ? 2 : 6));
    const shown = short > limit ? short : (0,amounts/* tidy */.D)(actual);
    return (0,checks_outcome/* fail */.fJ)(`Expected at most ${name((0,amounts/* tidy */.D)(limit))}, got ${name(shown)}${note}.`);
}

;// CONCATENATED MODULE: ./build/checks/max-cost-usd.js




const maxCostUsd = defineCheck({
    key: 'max_cost_usd',
    aliases: [{ key: 'cost_threshold_cents', convert: (cents) => (typeof cents === 'number' ? cents / 100 : cents) }],
    schema: shape/* Amount */.J0,
    passesWhen: 'The trial cost at most this many US dollars (cents, under `cost_threshold_cents`).',
    plan: (limit) => [assertionOf(checkCost, limit)],
});
function checkCost(limit, { trace }) {
    if (trace.cost_usd === undefined)
        return (0,checks_outcome/* untold */.r_)(trace, 'the cost', remedyFor(trace));
    return atMost(limit, trace.cost_usd, (usd) => `$${usd}`, trace.cost_source === 'estimated' ? ' (estimated)' : '');
}
function remedyFor({ usage, model }) {
    if (usage?.input_tokens === undefined || usage.output_tokens === undefined || model === undefined) {
        return 'Return "cost_usd", or "model" and "usage", or set "capture: true" or "estimate_tokens".';
    }
    return `Add ${(0,checks_outcome/* show */.WU)(model)}, and any other model that was called, to "prices", or return "cost_usd".`;
}

;// CONCATENATED MODULE: ./build/checks/max-latency-ms.js




const maxLatencyMs = defineCheck({
    key: 'max_latency_ms',
    aliases: [{ key: 'latency_threshold_ms' }],
    schema: shape/* Amount */.J0,
    passesWhen: 'The trial took at most this many milliseconds.',
    plan: (limit) => [
        {
            evaluate: ({ trace }) => trace.latency_ms === undefined
                ? (0,checks_outcome/* untold */.r_)(trace, 'the latency', 'Return "latency_ms", or set "tool_latency_ms" and return the tool calls.')
                : atMost(limit, trace.latency_ms, (ms) => `${ms} ms`),
        },
    ],
});

;// CONCATENATED MODULE: ./build/checks/max-tokens.js





const maxTokens = defineCheck({
    key: 'max_tokens',
    aliases: [],
    schema: shape/* Count */.y_,
    passesWhen: 'Input and output tokens together are at most this many.',
    plan: (limit) => [{ evaluate: ({ trace }) => checkTokens(limit, trace) }],
});
function checkTokens(limit, trace) {
    const { input_tokens: input, output_tokens: output } = trace.usage ?? {};
    if (input === undefined || output === undefined) {
        const remedy = 'Return "usage" with "input_tokens" and "output_tokens", or set "capture: true".';
        return (0,checks_outcome/* untold */.r_)(trace, 'the tokens used', remedy);
    }
    return atMost(limit, input + output, (tokens) => (0,words/* plural */.LS)(tokens, 'token'), ` (${input} in, ${output} out)`);
}

;// CONCATENATED MODULE: ./build/checks/max-turns.js





const maxTurns = defineCheck({
    key: 'max_turns',
    aliases: [],
    schema: shape/* Count */.y_,
    passesWhen: 'The model took at most this many turns.',
    plan: (limit) => [
        {
            evaluate: ({ trace }) => trace.turns === undefined
                ? (0,checks_outcome/* untold */.r_)(trace, 'the number of turns', 'Return "turns" or "messages", or set "capture: true".')
                : atMost(limit, trace.turns, (turns) => (0,words/* plural */.LS)(turns, 'turn')),
        },
    ],
});

;// CONCATENATED MODULE: ./build/checks/min-scores.js






const minScores = defineCheck({
    key: 'min_scores',
    aliases: [],
    schema: (0,shape/* mapOf */.A7)(type/* Type */.ZU.Number()),
    passesWhen: 'The score of that name in the trace is at least the number. Each name is a criterion.',
    plan: (minimums) => Object.entries(minimums).map(([name, minimum]) => ({
        criterion: name,
        evaluate: ({ trace }) => checkScore(name, minimum, trace),
    })),
});
function checkScore(name, minimum, trace) {
    const score = (0,json/* own */.ZV)(trace.scores ?? {}, name);
    if (score === undefined) {
        const others = Object.keys(trace.scores ?? {}).map((other) => (0,checks_outcome/* show */.WU)(other));
        const remedy = `Return it under "scores"${others.length > 0 ? `, which holds only ${(0,words/* someOf */.yU)(others, 5)}` : ''}.`;
        return (0,checks_outcome/* untold */.r_)(trace, `the score ${(0,checks_outcome/* show */.WU)(name)}`, remedy);
    }
    return score >= minimum ? checks_outcome/* PASS */.CQ : (0,checks_outcome/* fail */.fJ)(`Expected ${(0,checks_outcome/* show */.WU)(name)} to score at least ${minimum}, got ${score}.`);
}

// EXTERNAL MODULE: ./build/checks/phrases.js + 1 modules
var checks_phrases = __webpack_require__(84609);
;// CONCATENATED MODULE: ./build/checks/must-mention.js





const mustMention = defineCheck({
    key: 'must_mention',
    aliases: [],
    schema: type/* Type */.ZU.Array(type/* Type */.ZU.Union([type/* Type */.ZU.String(), type/* Type */.ZU.Array(type/* Type */.ZU.String(), { minItems: 1 })])),
    passesWhen: 'The answer holds every fact. A fact is a phrase, or a list of phrases of which one is enough.',
    plan(list, { inherited, report }) {
        const facts = list.map((written, index) => ({
            written,
            forms: typeof written === 'string'
                ? [(0,checks_phrases/* foldPhrase */.fe)(written, [index], report)]
                : written.map((form, at) => (0,checks_phrases/* foldPhrase */.fe)(form, [index, at], report)),
        }));
        const reference = inherited('expected_output');
        return facts.length === 0 ? [] : [assertionOf(checkFacts, { facts, reference })];
    },
});
function checkFacts({ facts, reference }, { trace, answers, place }) {
    const told = answers.filter((answer) => answer !== undefined);
    const texts = told.map(checks_phrases/* fold */.AU);
    const missing = facts.filter(({ forms }) => !forms.some((form) => texts.some((text) => (0,checks_phrases/* surroundings */.i5)(text, form))));
    if (missing.length === 0)
        return checks_outcome/* PASS */.CQ;
    if (told.length < answers.length)
        return (0,checks_outcome/* untoldAnswer */.f1)(trace);
    const found = facts.length - missing.length;
    // The reference answers the case as a whole, and so says nothing of a turn before the last.
    const answersCase = place?.turn === undefined || place.turn === place.turns.length - 1;
    return (0,checks_outcome/* fail */.fJ)(`Found ${found}/${(0,words/* plural */.LS)(facts.length, 'fact')}; missing ${(0,words/* someOf */.yU)(missing.map(describeFact))}.`, `Answer: ${(0,checks_outcome/* show */.WU)(told.join(' … '), 240)}`, ...(reference !== undefined && answersCase ? [`Reference: ${(0,checks_outcome/* show */.WU)(reference, 240)}`] : []));
}
function describeFact({ written }) {
    const [first, ...others] = [written].flat().map((form) => (0,checks_outcome/* show */.WU)(form, 60));
    return others.length === 0 ? `${first}` : `${first} (or ${(0,words/* someOf */.yU)(others, 2)})`;
}

;// CONCATENATED MODULE: ./build/checks/must-not-mention.js





const mustNotMention = defineCheck({
    key: 'must_not_mention',
    aliases: [],
    schema: type/* Type */.ZU.Array(type/* Type */.ZU.String()),
    passesWhen: 'The answer holds none of these phrases. An empty list adds no check.',
    plan(list, { report }) {
        const phrases = list.map((written, index) => ({ written, form: (0,checks_phrases/* foldPhrase */.fe)(written, [index], report) }));
        return phrases.length === 0 ? [] : [assertionOf(checkAbsent, phrases)];
    },
});
function checkAbsent(phrases, { trace, answers }) {
    const texts = answers.filter((answer) => answer !== undefined).map(checks_phrases/* fold */.AU);
    const found = phrases.flatMap(({ written, form }) => {
        const excerpt = texts.map((text) => (0,checks_phrases/* surroundings */.i5)(text, form)).find((each) => each !== undefined);
        return excerpt === undefined ? [] : [{ written, excerpt }];
    });
    if (found[0] === undefined)
        return texts.length < answers.length ? (0,checks_outcome/* untoldAnswer */.f1)(trace) : checks_outcome/* PASS */.CQ;
    const names = (0,words/* someOf */.yU)(found.map(({ written }) => (0,checks_outcome/* show */.WU)(written, 60)));
    return (0,checks_outcome/* fail */.fJ)(`Expected no mention of ${names}, got ${(0,checks_outcome/* show */.WU)(found[0].excerpt, 140)}.`);
}

;// CONCATENATED MODULE: ./build/checks/no-errors.js




const noErrors = defineCheck({
    key: 'no_errors',
    aliases: [],
    schema: type/* Type */.ZU.Boolean(),
    passesWhen: 'No tool call and no model call failed. `false` adds no check.',
    plan: (wanted) => (wanted ? [{ evaluate: ({ trace }) => checkErrors(trace) }] : []),
});
function checkErrors(trace) {
    const [first, ...others] = [
        ...(0,model_calls/* allCalls */.v)(trace)
            .filter(({ error }) => error)
            .map(({ name, result }) => `${name} failed${result === undefined ? '' : `: ${(0,checks_outcome/* show */.WU)(result, 120)}`}`),
        ...(trace.model_errors ?? []).map((error) => `a model call failed: ${(0,checks_outcome/* show */.WU)(error, 120)}`),
    ];
    if (first !== undefined)
        return (0,checks_outcome/* fail */.fJ)(...(0,checks_outcome/* firstOf */.Ku)([`Expected no errors, but ${first}`, ...others]));
    return trace.tool_calls === undefined ? (0,checks_outcome/* untoldCalls */.m0)(trace) : checks_outcome/* PASS */.CQ;
}

;// CONCATENATED MODULE: ./build/checks/output-equals.js




const outputEquals = defineCheck({
    key: 'output_equals',
    aliases: [],
    schema: type/* Type */.ZU.String(),
    passesWhen: 'The answer is this text, apart from white space at its ends and the style of line breaks.',
    plan: (expected) => [{ evaluate: ({ trace }) => checkEquals(tidy(expected), trace) }],
});
function checkEquals(expected, trace) {
    if (trace.output === undefined)
        return (0,checks_outcome/* untoldAnswer */.f1)(trace);
    const actual = tidy(trace.output);
    if (actual === expected)
        return checks_outcome/* PASS */.CQ;
    const [wanted, got] = contrast(expected, actual);
    return (0,checks_outcome/* fail */.fJ)(`Expected the answer ${wanted}, got ${got}.`);
}
function tidy(text) {
    return text.trim().replaceAll('\r\n', '\n');
}

;// CONCATENATED MODULE: ./build/checks/output-matches.js





const outputMatches = defineCheck({
    key: 'output_matches',
    aliases: [],
    schema: type/* Type */.ZU.String({ minLength: 1 }),
    passesWhen: 'This regular expression is found in the answer. Start it with `(?i)` to ignore letter case.',
    plan(source, { report }) {
        try {
            const pattern = (0,model_pattern/* compilePattern */.E)(source);
            return [{ evaluate: ({ trace }) => checkMatch(pattern, trace) }];
        }
        catch (error) {
            report([], (0,errors/* messageOf */.bD)(error));
            return [];
        }
    },
});
function checkMatch(pattern, trace) {
    if (trace.output === undefined)
        return (0,checks_outcome/* untoldAnswer */.f1)(trace);
    const answer = trace.output.trim();
    return pattern.test(answer) ? checks_outcome/* PASS */.CQ : (0,checks_outcome/* fail */.fJ)(`Expected the answer to match ${pattern.shown}, got ${(0,checks_outcome/* show */.WU)(answer, 120)}.`);
}

;// CONCATENATED MODULE: ./build/checks/output-schema.js




const outputSchema = defineCheck({
    key: 'output_schema',
    aliases: [],
    schema: SchemaOrFile,
    passesWhen: 'The whole answer is JSON that fits this JSON Schema, which may be the path of a file.',
    plan(schema, { report }) {
        const validator = compileSchema(schema, [], report);
        return [{ evaluate: ({ trace }) => checkAnswer(validator, trace) }];
    },
});
function checkAnswer(validator, trace) {
    if (trace.output === undefined)
        return (0,checks_outcome/* untoldAnswer */.f1)(trace);
    const answer = (0,json/* tryParseJson */.Bl)(trace.output);
    if (answer === undefined)
        return (0,checks_outcome/* fail */.fJ)(`Expected the answer to be JSON, got ${(0,checks_outcome/* show */.WU)(trace.output, 120)}.`);
    const findings = validator(answer);
    return findings.length === 0 ? checks_outcome/* PASS */.CQ : (0,checks_outcome/* fail */.fJ)(...findings);
}

// EXTERNAL MODULE: ./build/traces/stop-reason.js
var stop_reason = __webpack_require__(976);
;// CONCATENATED MODULE: ./build/checks/stop-reason.js




const stopReason = defineCheck({
    key: 'stop_reason',
    aliases: [],
    schema: type/* Type */.ZU.String({ minLength: 1 }),
    passesWhen: "The run ended for this reason. Vendors' words for one reason, such as `end_turn` and `stop`, are equal.",
    plan: (expected) => [{ evaluate: ({ trace }) => checkReason(expected, trace) }],
});
function checkReason(expected, trace) {
    const actual = trace.stop_reason;
    if (actual === undefined)
        return (0,checks_outcome/* untold */.r_)(trace, 'why the run ended', 'Return "stop_reason", or set "capture: true".');
    if ((0,stop_reason/* commonStopReason */.i)(actual) === (0,stop_reason/* commonStopReason */.i)(expected))
        return checks_outcome/* PASS */.CQ;
    return (0,checks_outcome/* fail */.fJ)(`Expected the run to end with ${(0,checks_outcome/* show */.WU)(expected)}, got ${(0,checks_outcome/* show */.WU)(actual)}.`);
}

;// CONCATENATED MODULE: ./build/checks/tool-schemas.js








const toolSchemas = defineCheck({
    key: 'tool_schemas',
    aliases: [],
    schema: (0,shape/* mapOf */.A7)(SchemaOrFile),
    passesWhen: "Each successful result of these tools fits the tool's JSON Schema, and each of them that was expected gave a result. Skipped if none was expected or called.",
    plan(schemas, { inherited, report }) {
        const options = toolOptions(inherited);
        const required = options.match === 'within' ? [] : (0,expectation/* namesIn */.w)(inherited('expected_tools'));
        const tools = Object.entries(schemas).map(([name, schema]) => ({
            name,
            validator: compileSchema(schema, [name], report),
            expected: required.includes(name) && isCompared(name, options),
            returnsText: typeof schema === 'object' && schema.type === 'string',
        }));
        return tools.length === 0 ? [] : [assertionOf(checkTools, tools)];
    },
});
function checkTools(tools, { trace }) {
    if (trace.tool_calls === undefined && !allRunByProvider(tools, trace))
        return (0,checks_outcome/* untoldCalls */.m0)(trace);
    const calls = (0,model_calls/* allCalls */.v)(trace);
    return (0,checks_outcome/* combine */.kg)(tools.map((tool) => checkTool(tool, calls, trace)));
}
function checkTool(tool, made, trace) {
    const calls = made.filter(({ name }) => name === tool.name);
    const successful = calls.filter(({ error }) => !error);
    if (successful.length > 0)
        return (0,checks_outcome/* combine */.kg)(successful.map(({ result }) => checkResult(tool, result, trace)));
    const last = calls.at(-1);
    if (!tool.expected)
        return last ? checks_outcome/* PASS */.CQ : checks_outcome/* SKIP */._Z;
    if (!last)
        return (0,checks_outcome/* fail */.fJ)(`Expected a result from ${tool.name}, but it was not called.`);
    return (0,checks_outcome/* fail */.fJ)(`Expected a result from ${tool.name}, but it failed${last.result ? `: ${(0,checks_outcome/* show */.WU)(last.result)}` : ''}.`);
}
function checkResult({ name, validator, returnsText }, result, trace) {
    if (result === undefined)
        return (0,checks_outcome/* untold */.r_)(trace, `the result of ${name}`, 'Return "result" with each tool call.');
    const parsed = typeof result === 'string' ? (0,json/* tryParseJson */.Bl)(result) : undefined;
    const findings = validator(parsed === undefined || (returnsText && typeof parsed !== 'string') ? result : parsed);
    return findings.length === 0 ? checks_outcome/* PASS */.CQ : (0,checks_outcome/* fail */.fJ)(...findings.map((finding) => `${name} result: ${finding}`));
}

;// CONCATENATED MODULE: ./build/checks/list.js



















/** Every check, in the order of a trial's results. */
const CHECKS = [
    expectedTools,
    forbiddenTools,
    toolSchemas,
    outputSchema,
    outputEquals,
    outputMatches,
    mustMention,
    mustNotMention,
    maxCostUsd,
    maxLatencyMs,
    maxTurns,
    maxTokens,
    stopReason,
    noErrors,
    expectedState,
    minScores,
];
/** The checks that have no criterion of their own, and so stand only inside a named one. */
const GRADERS = [customModule, customCommand, judge];
const GRADER_KEYS = Object.fromEntries(GRADERS.map(({ key, schema, passesWhen }) => [key, { ...schema, description: passesWhen }]));
/** Keys that change how checks compare. Turns and named criteria inherit them from the case. */
const CHECK_OPTIONS = TOOL_OPTIONS;


/***/ }),

/***/ 85500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ PASS),
/* harmony export */   JM: () => (/* binding */ cannotTell),
/* harmony export */   Ku: () => (/* binding */ firstOf),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   _Z: () => (/* binding */ SKIP),
/* harmony export */   f1: () => (/* binding */ untoldAnswer),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   m0: () => (/* binding */ untoldCalls),
/* harmony export */   rS: () => (/* binding */ thrown),
/* harmony export */   r_: () => (/* binding */ untold)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45583);
/* harmony import */ var _traces_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34393);



const PASS = { status: 'pass' };
const SKIP = { status: 'skip' };
/** A sentence that ends in a clipped value needs no full stop after its ellipsis. */
function messageFrom(lines) {
    return lines.join('\n').replace(/…\.$/gm, '…');
}
function fail(...lines) {
    return { status: 'fail', message: messageFrom(lines) };
}
function cannotTell(...lines) {
    return { status: 'error', message: messageFrom(lines) };
}
function thrown(error) {
    return cannotTell(`Could not be evaluated: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
}
/** The error for a check on something that the trace leaves out. */
function untold(trace, what, remedy) {
    const message = `The trace does not tell ${what}. ${remedy}`;
    if (trace.format !== 'text')
        return cannotTell(message);
    const formats = _traces_list_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .h.map(({ name }) => name).join(', ');
    return cannotTell(message, `The agent's output was in no trace format, so it was taken as the answer. Supported formats: ${formats}.`);
}
function untoldAnswer(trace) {
    return untold(trace, 'the answer', 'Return it as "output", or as the last assistant text in "messages".');
}
function untoldCalls(trace) {
    return untold(trace, 'which tools were called', 'Return "tool_calls" or "messages", or set "capture: true".');
}
/** A JSON value on one short line. */
function show(value, length = 80) {
    return (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(JSON.stringify(typeof value === 'string' ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(value, length) : value) ?? 'nothing', length + 2);
}
const MOST_FINDINGS = 5;
/** The first findings, a line each, and a count of the rest. */
function firstOf(findings) {
    if (findings.length <= MOST_FINDINGS)
        return [...findings];
    return [...findings.slice(0, MOST_FINDINGS), `… and ${findings.length - MOST_FINDINGS} more.`];
}
/** All must pass. A failure outranks an error, since it settles the matter; skips count only when nothing else does. */
function combine(outcomes) {
    if (outcomes.length === 1 && outcomes[0])
        return outcomes[0];
    const failed = outcomes.filter(({ status }) => status === 'fail');
    const erred = outcomes.filter(({ status }) => status === 'error');
    if (failed.length + erred.length === 0)
        return outcomes.some(({ status }) => status === 'pass') ? PASS : SKIP;
    const messages = firstOf([...new Set([...failed, ...erred].map(({ message }) => message ?? ''))]);
    return failed.length > 0 ? fail(...messages) : cannotTell(...messages);
}


/***/ }),

/***/ 84609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AU: () => (/* binding */ fold),
  fe: () => (/* binding */ foldPhrase),
  wy: () => (/* binding */ mentions),
  i5: () => (/* binding */ surroundings)
});

;// CONCATENATED MODULE: ./build/checks/fold.js
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const MARKERS = /\\[*_`~]|\*+|_+|`+|~~/g;
/** Evens out letter case, Unicode forms, dashes, quotes and white space. */
function foldCharacters(text) {
    const lowered = /[^\0-\x7f]/.test(text) ? foldUnicode(text) : text.toLowerCase();
    return lowered
        .replace(/\s{2,}|[^\S ]/g, ' ')
        .replace(/-{2,}/g, '-')
        .trim();
}
function foldUnicode(text) {
    return (text
        .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
        // Before normalising, which would split some of them in two.
        .replace(/[‘’‚‛′‵´ʼʹ‹›]/g, "'")
        .replace(/[“”„‟″‶«»]/g, '"')
        .normalize('NFKC')
        // The way through upper case makes ß and ss one.
        .toLowerCase()
        .toUpperCase()
        .toLowerCase()
        .replaceAll('ς', 'σ')
        .replaceAll('i\u0307', 'i')
        .normalize('NFC')
        .replace(/\p{Dash}/gu, '-')
        .replaceAll('\u0085', ' '));
}
/** Removes the markers of Markdown emphasis and code. Those of snake_case, `2*3` or a bullet have no partner, and stay. */
function withoutEmphasis(text) {
    if (!/[*_`~]/.test(text))
        return text;
    const dropped = pairedMarkers(text);
    const plain = text.replace(MARKERS, (marker, at) => {
        if (marker.startsWith('\\'))
            return marker.slice(1);
        return dropped.has(at) ? '' : marker;
    });
    return plain.replace(/ {2,}/g, ' ').trim();
}
/** The offsets of the runs of markers that open or close a span. */
function pairedMarkers(text) {
    const paired = new Set();
    const open = new Map();
    for (const { 0: marker, index: at } of text.matchAll(MARKERS)) {
        const kind = marker.charAt(0);
        const { opens, closes } = rolesOf(marker, text[at - 1] ?? ' ', text[at + marker.length] ?? ' ');
        const waiting = open.get(kind) ?? [];
        open.set(kind, waiting);
        // One run can close several, as in `**very *much***`.
        let left = marker.length;
        for (let opener = waiting.at(-1); closes && opener && left > 0; opener = waiting.at(-1)) {
            const used = Math.min(left, opener.left);
            paired.add(opener.at).add(at);
            left -= used;
            opener.left -= used;
            if (opener.left === 0)
                waiting.pop();
        }
        if (opens && left === marker.length)
            waiting.push({ at, left });
    }
    return paired;
}
function rolesOf(marker, before, after) {
    if (marker.startsWith('\\'))
        return { opens: false, closes: false };
    if (marker.startsWith('_')) {
        return {
            opens: after !== ' ' && !WORD_CHARACTER.test(before),
            closes: before !== ' ' && !WORD_CHARACTER.test(after),
        };
    }
    if (marker !== '*')
        return { opens: true, closes: true };
    const multiplies = /\d/.test(before) && /\d/.test(after);
    return { opens: after !== ' ' && !multiplies, closes: before !== ' ' && !multiplies };
}

;// CONCATENATED MODULE: ./build/checks/phrases.js

function fold(text) {
    const marked = foldCharacters(text);
    return { plain: withoutEmphasis(marked) || marked, marked };
}
/** Folds a phrase of a case, and refuses one that would be found in any answer. */
function foldPhrase(phrase, path, report) {
    const folded = fold(phrase);
    if (folded.plain === '')
        report(path, 'this phrase is blank, so every answer would contain it. Write it, or remove it.');
    return folded;
}
function mentions(text, phrase) {
    return surroundings(fold(text), fold(phrase)) !== undefined;
}
const CONTEXT = 30;
/** The first mention with the folded text round it, or undefined when there is none. */
function surroundings(text, { plain: phrase }) {
    if (phrase === '')
        return undefined;
    // A phrase with a marker that has no partner, such as `**` or `sk_`, asks for that marker.
    return search(text.plain, phrase) ?? (/[*_`~]/.test(phrase) ? search(text.marked, phrase) : undefined);
}
function search(text, phrase) {
    for (let at = text.indexOf(phrase); at !== -1; at = text.indexOf(phrase, at + 1)) {
        const end = at + phrase.length;
        if (splitsNumber(text, at) || splitsNumber(text, end))
            continue;
        const excerpt = text.slice(Math.max(0, at - CONTEXT), end + CONTEXT).replace(/^\p{Cs}|\p{Cs}$/gu, '');
        return `${at > CONTEXT ? '…' : ''}${excerpt}${end + CONTEXT < text.length ? '…' : ''}`;
    }
    return undefined;
}
// Between two digits, on either side of a separator that stands between two, or after the point of `.5`.
const INSIDE_NUMBER = /(?<=\p{Nd})[.,]?\p{Nd}|(?<=\p{Nd}[.,]|(?:^|[ (\p{Sc}])\.)\p{Nd}/uy;
function splitsNumber(text, at) {
    INSIDE_NUMBER.lastIndex = at;
    return INSIDE_NUMBER.test(text);
}


/***/ }),

/***/ 62843:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ inheritedIn),
/* harmony export */   Z: () => (/* binding */ scopesOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

function scopesOf(definition) {
    const kase = { keys: definition, path: [] };
    if (!Array.isArray(definition.conversation))
        return withCriteria(kase);
    const turns = definition.conversation;
    return withCriteria(kase).concat(turns.flatMap((keys, turn) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(keys) ? withCriteria({ keys, path: ['conversation', turn], outer: kase, turn }) : []));
}
function withCriteria(outer) {
    const scopes = [outer];
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(outer.keys.criteria))
        return scopes;
    for (const [criterion, keys] of Object.entries(outer.keys.criteria)) {
        const path = [...outer.path, 'criteria', criterion];
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(keys))
            scopes.push({ keys, path, outer, criterion, turn: outer.turn });
    }
    return scopes;
}
function inheritedIn(scope, key) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(scope.keys, key) ?? (scope.outer && inheritedIn(scope.outer, key));
}


/***/ }),

/***/ 58574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ hasArguments),
/* harmony export */   w: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

function hasArguments(expectation) {
    return expectation.arguments !== undefined || expectation.validator !== undefined;
}
/** The tools that a value of `expected_tools` names. */
function namesIn(expectedTools) {
    const entries = Array.isArray(expectedTools) ? expectedTools : [];
    return entries.map((entry) => ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(entry) ? entry.name : entry)).filter((name) => typeof name === 'string');
}


/***/ }),

/***/ 58354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DY: () => (/* binding */ findConfigLocation),
/* harmony export */   Hu: () => (/* binding */ openSuite),
/* harmony export */   p0: () => (/* binding */ locateConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _baseline_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59302);
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33684);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _suite_load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47914);
/* harmony import */ var _suite_locate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38901);







/** Undefined when none was named and the working folder has none. A folder stands for the config in it. */
function findConfigLocation(config, cwd) {
    const named = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, config ?? '.');
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(named) && ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(named).isDirectory() ? (0,_suite_locate_js__WEBPACK_IMPORTED_MODULE_6__/* .findConfig */ .u0)(named) : named);
    if (!found && config === undefined)
        return undefined;
    if (!found)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo({ file: config, message: 'there is no config here. Check the path.' });
    const dir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(found));
    const [path, root] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(found)), (0,_baseline_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findRoot */ .wg)(dir) ?? dir];
    return { path, root, file: (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryPath */ .SH)(root, path) };
}
function locateConfig(config, cwd) {
    const location = findConfigLocation(config, cwd);
    if (location)
        return location;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('There is no goldgate.yml in this folder. Name the config, or make one with "goldgate init".');
}
async function openSuite(options, context, beforeCases) {
    const { path, root } = locateConfig(options.config, context.cwd);
    const suite = await (0,_suite_load_js__WEBPACK_IMPORTED_MODULE_5__.loadSuite)({ path, root, overrides: options.overrides ?? {}, beforeCases });
    for (const warning of suite.warnings)
        context.progress.warn(new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(warning).message);
    return suite;
}


/***/ }),

/***/ 14152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VB: () => (/* binding */ isExclusion),
/* harmony export */   _l: () => (/* binding */ literalFile),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   lY: () => (/* binding */ findFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function isFile(path) {
    return statOf(path)?.isFile() === true;
}
function isFolder(path) {
    return statOf(path)?.isDirectory() === true;
}
/** The file that a path names, also when it was typed on Windows or its accents were composed another way. */
function literalFile(path, dir) {
    return [path, path.replaceAll('\\', '/'), path.normalize('NFC'), path.normalize('NFD')]
        .map((form) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, form))
        .find(isFile);
}
async function expand(pattern, dir) {
    const literal = literalFile(pattern, dir);
    if (literal !== undefined)
        return [literal];
    if (!/[*?[{(]/.test(pattern))
        return [];
    const { glob } = await __webpack_require__.e(/* import() */ 3382).then(__webpack_require__.bind(__webpack_require__, 73382));
    const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**'];
    const forms = [pattern, pattern.replaceAll('\\', '/'), pattern.normalize('NFC'), pattern.normalize('NFD')];
    for (const form of new Set(forms)) {
        // The folders before the first wildcard may have brackets in their own names.
        const folder = /^[^*?]*\//.exec(form)?.[0] ?? '';
        const [cwd, rest] = isFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, folder))
            ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, folder), form.slice(folder.length)]
            : [dir, form];
        const found = rest === '' ? [] : await glob(rest, { cwd, ignore, absolute: true, expandDirectories: false });
        if (found.length > 0)
            return found.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path));
    }
    return [];
}
/**
 * The files that the patterns name, absolute and sorted. A pattern that is a file's own name means that file, and one
 * that starts with `!` takes files out. Wildcards skip hidden files and node_modules.
 */
async function findFiles(patterns, dir) {
    const found = new Set();
    const excluded = new Set();
    for (const pattern of [patterns].flat()) {
        const excludes = isExclusion(pattern, dir);
        for (const path of await expand(excludes ? pattern.slice(1) : pattern, dir))
            (excludes ? excluded : found).add(path);
    }
    return [...found].filter((path) => !excluded.has(path)).sort();
}
function isExclusion(pattern, dir) {
    return /^![^(]/.test(pattern) && literalFile(pattern, dir) === undefined;
}


/***/ }),

/***/ 33684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Kd: () => (/* binding */ foldersUpTo),
/* harmony export */   SH: () => (/* binding */ repositoryPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** True for the folder itself too. Links are not followed. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way !== '..' && !way.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
}
/** A path as git and GitHub write it. */
function repositoryPath(root, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/');
}
/** `dir`, then each folder above it, ending with `root`. */
function foldersUpTo(root, dir) {
    return dir === root || !isInside(root, dir) ? [dir] : [dir, ...foldersUpTo(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(dir))];
}


/***/ }),

/***/ 43460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ compilePattern)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _time_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55135);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45583);



// A match that cannot take more steps than this is over in milliseconds, and needs no watchdog.
const UNWATCHED_STEPS = 20_000_000;
const LEADING_FLAGS = /^\(\?([ims]+)\)/;
const compiled = new Map();
/** JavaScript syntax, after an optional `(?i)`, `(?m)`, `(?s)` or a mix of them. Throws when it is not valid. */
function compilePattern(source) {
    const known = compiled.get(source);
    if (known)
        return known;
    const shown = `/${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(source.replaceAll('\n', '\\n'), 80)}/`;
    const once = parse(source, shown);
    const everywhere = new RegExp(once, `${once.flags}g`);
    const stepsFor = worstCaseOf(once.source);
    const watched = (text, work) => stepsFor(text.length) <= UNWATCHED_STEPS ? work() : (0,_time_limit_js__WEBPACK_IMPORTED_MODULE_1__/* .withinTimeLimit */ .A)(`the pattern ${shown}`, work);
    const pattern = {
        shown,
        test: (text) => watched(text, () => once.test(text)),
        replaceAll: (text, by) => watched(text, () => text.replace(everywhere, () => by)),
    };
    compiled.set(source, pattern);
    return pattern;
}
function parse(source, shown) {
    const flags = [...new Set(LEADING_FLAGS.exec(source)?.[1])].join('');
    const body = source.replace(LEADING_FLAGS, '');
    try {
        // Unicode mode refuses needless escapes such as `\-` and `\#`, which most other dialects allow.
        const escaped = body.replace(/\\(.)/gs, (whole, char) => /[ !"#%&',:;<=>@_`~-]/.test(char) ? `\\x${char.charCodeAt(0).toString(16)}` : whole);
        return new RegExp(escaped, `${flags}u`);
    }
    catch (error) {
        // The older mode takes a lone brace as text. It would also take `\A`, `\p{L}` or `[[:alpha:]]` as text, silently.
        const foreign = /\\[^bBdDfnrsStvwW\W\d_]|\[:\w+:\]|\{,\d+\}/.test(body.replaceAll('\\\\', ''));
        const lenient = foreign ? undefined : tryRegExp(body, flags);
        if (lenient)
            return lenient;
        const reason = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).split(': ').at(-1)?.toLowerCase();
        throw new Error(`${shown} is not a valid regular expression: ${reason}. Use JavaScript's syntax.`);
    }
}
function tryRegExp(body, flags) {
    try {
        return new RegExp(body, flags);
    }
    catch {
        return undefined;
    }
}
/** An upper bound on backtracking, by the length of the text: every choice in the pattern multiplies it. */
function worstCaseOf(source) {
    const skeleton = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, (atom) => (/^\\[1-9k]/.test(atom) ? '\\' : 'x'));
    const repeatsGroupOrRefersBack = /\)[*+{]|\\/.test(skeleton);
    if (repeatsGroupOrRefersBack)
        return () => Number.POSITIVE_INFINITY;
    const count = (choice) => skeleton.match(choice)?.length ?? 0;
    const repeats = count(/[*+]|\{\d+,/g);
    const branches = 2 ** count(/\||(?<!\()\?/g);
    const width = [...skeleton.matchAll(/\{(\d+)/g)].reduce((sum, [, times]) => sum + Number(times), skeleton.length);
    return (length) => width * branches * (length + 1) ** (repeats + 1);
}


/***/ }),

/***/ 55135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withinTimeLimit)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45583);




let sandbox;
/** Only a script's timeout can interrupt a regular expression. Each call starts a thread, at about 0.1 ms. */
function withinTimeLimit(what, work) {
    sandbox ??= { context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)(), script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()') };
    sandbox.context.work = work;
    try {
        return sandbox.script.runInContext(sandbox.context, { timeout: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.patternMs });
    }
    catch (error) {
        // The timeout belongs to the script's own realm, so it is no instance of our Error.
        if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new Error(`${what} took more than ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.patternMs)}. Use a pattern that backtracks less.`);
    }
    finally {
        sandbox.context.work = undefined;
    }
}


/***/ }),

/***/ 78483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ caseSchemas)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74508);
/* harmony import */ var _checks_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85568);
/* harmony import */ var _model_shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77079);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63603);




function aliasesOf(of, schema, aliases) {
    return Object.fromEntries(aliases.map(({ key, convert }) => {
        const description = convert ? `\`${of}\` in the unit that this key names.` : `Another name for \`${of}\`.`;
        return [key, { ...schema, description, 'x-alias': { of, convert } }];
    }));
}
function withAliases(key, schema, aliases) {
    return { [key]: schema, ...aliasesOf(key, schema, aliases) };
}
function optional(properties) {
    return Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(schema)]));
}
function scriptSchema() {
    const textBlock = (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)({
        type: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Literal('text', { description: 'Text from the model.' }),
        text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ description: 'What the model says.' }),
    });
    const callBlock = (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)({
        type: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Literal('tool_use', { description: 'A tool call from the model.' }),
        id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ description: "The call's id. One is made up when it is left out." })),
        name: (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('The tool.'),
        input: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Unknown({ description: "The call's arguments." })),
    });
    const usage = (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)({
        input_tokens: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional((0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .described */ .WY)(_model_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Count */ .y_, 'Tokens in the request.')),
        output_tokens: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional((0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .described */ .WY)(_model_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .Count */ .y_, 'Tokens in the reply.')),
    }, { description: 'The usage that the reply reports.' });
    const reply = (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)({
        stop_reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional((0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('Why the reply ends, such as `tool_use` or `end_turn`.')),
        content: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Union([textBlock, callBlock]), { description: "The reply's text and tool calls." }),
        usage: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(usage),
    });
    return _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(reply, { minItems: 1, description: 'Scripted replies, served in order in place of a model.' });
}
function build() {
    const checks = {};
    for (const { key, schema, aliases, passesWhen } of _checks_list_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui) {
        Object.assign(checks, withAliases(key, (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .described */ .WY)(schema, `Passes when: ${passesWhen}`), aliases ?? []));
    }
    Object.assign(checks, _checks_list_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_OPTIONS */ .m5);
    const criteria = (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .byName */ .nG)((0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)(optional({ ...checks, ..._checks_list_js__WEBPACK_IMPORTED_MODULE_0__/* .GRADER_KEYS */ .js }), { description: 'The checks of this criterion. All must pass.' }), 'Named groups of checks. Results add up across cases under each name.');
    const input = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Union([_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(), _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Unknown()], { description: 'Text or any JSON, handed to the agent.' });
    const inputs = withAliases('input', input, [{ key: 'query' }, { key: 'question' }, { key: 'task' }]);
    const turn = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Union([_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ minLength: 1 }), (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)(optional({ ...inputs, ...checks, criteria }))], {
        'x-by-member': true,
    });
    const shared = {
        ...inputs,
        conversation: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(turn, {
            minItems: 1,
            description: "In place of `input`: the user's turns, each text or an `input` with checks of its own.",
            'x-by-member': true,
        }),
        vars: (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .described */ .WY)((0,_model_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Unknown()), 'Data that the agent gets beside the input.'),
        tags: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ minLength: 1 }), { description: 'Labels to select cases by.' }),
        description: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ description: 'A note for readers.' }),
        expected_output: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({
            description: 'A reference answer for reports, judges and custom checks. It is not a check.',
        }),
        critical: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean({ description: 'A regression of this case trips the gate whatever the thresholds.' }),
        model_script: scriptSchema(),
        ...checks,
        criteria,
    };
    const ids = withAliases('id', (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('Unique in the suite. It pairs base with head.'), [{ key: 'name' }]);
    const hint = { 'x-hint': 'Write it as keys, such as "id:", "input:" and a check.' };
    return {
        case: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Unsafe((0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)(optional({ ...ids, ...shared }), hint)),
        defaults: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Unsafe((0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)(optional(shared))),
    };
}
let built;
function caseSchemas() {
    built ??= build();
    return built;
}


/***/ }),

/***/ 67142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ readConfig)
});

// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/nearest.js
var nearest = __webpack_require__(50376);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./build/model/gate.js
var gate = __webpack_require__(31647);
// EXTERNAL MODULE: ./build/model/shape.js
var shape = __webpack_require__(77079);
// EXTERNAL MODULE: ./build/model/suite.js
var suite = __webpack_require__(79530);
// EXTERNAL MODULE: ./build/traces/list.js + 7 modules
var list = __webpack_require__(34393);
// EXTERNAL MODULE: ./build/suite/case-schema.js
var case_schema = __webpack_require__(78483);
// EXTERNAL MODULE: ./build/suite/keys.js
var keys = __webpack_require__(63603);
;// CONCATENATED MODULE: ./build/suite/config-schema.js







const { Optional } = type/* Type */.ZU;
// Node's timers fire at once when given more than this.
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
function share(description) {
    const anyOf = [{ type: 'string' }, { type: 'number' }];
    return type/* Type */.ZU.Unsafe({
        anyOf,
        description: `${description} Write 5% or 0.05.`,
        'x-hint': 'Write 5% or 0.05.',
    });
}
function flag(description) {
    return type/* Type */.ZU.Unsafe({ type: 'boolean', description });
}
function globs(description) {
    const glob = type/* Type */.ZU.String({ minLength: 1 });
    return type/* Type */.ZU.Unsafe({ anyOf: [glob, type/* Type */.ZU.Array(glob, { minItems: 1 })], description });
}
// The return types of these builders are their schemas' own types, which only inference can spell.
function agentKeys() {
    const formats = [...new Set(['auto', 'text', ...list/* FORMATS */.h.map(({ name }) => name)])];
    const http = {
        url: (0,keys/* text */.Qq)('Where each request is posted. `${NAME}` reads the environment.'),
        headers: Optional((0,keys/* described */.WY)((0,shape/* mapOf */.A7)(type/* Type */.ZU.String()), 'Headers to send. `${NAME}` reads the environment.')),
        start: Optional((0,keys/* text */.Qq)('A command that starts the server from the checkout.')),
    };
    return {
        command: Optional((0,keys/* text */.Qq)('A command that reads a request on stdin and prints the answer or the trace.')),
        persistent: Optional(flag('Keep the command running: a JSON line in, a JSON line out.')),
        module: Optional((0,keys/* text */.Qq)('A JavaScript file whose default export takes `(input, request)`.')),
        http: Optional((0,keys/* section */.uW)(http, { description: 'An agent behind HTTP.', 'x-hint': 'Write: http: { url: ... }' })),
        traces: Optional(globs('Files of runs that were made elsewhere: a trace a line, each with the `id` of its case.')),
        format: Optional((0,keys/* described */.WY)((0,shape/* oneOfWords */.PM)(formats), "How the agent's output is read. Default: `auto`.")),
    };
}
function gateKeys() {
    const rule = (0,keys/* section */.uW)({
        threshold: Optional(share('The drop at which this criterion trips.')),
        advisory: Optional(flag('Report it, but count it in no total and never block. Default: only judged criteria.')),
    }, { 'x-hint': 'Write: { threshold: 5% }' });
    return {
        preset: Optional((0,keys/* described */.WY)((0,shape/* oneOfWords */.PM)(gate/* PRESET_NAMES */.dO), 'A set of thresholds to start from. Default: `normal`.')),
        overall_threshold: Optional(share('The drop of the overall rate that trips the gate.')),
        criterion_threshold: Optional(share("The drop of any one criterion's rate that trips the gate.")),
        criteria: Optional((0,keys/* byName */.nG)(rule, 'Settings for single criteria, by name.')),
        overall_by: Optional((0,keys/* described */.WY)((0,shape/* oneOfWords */.PM)(['checks', 'cases']), 'What the overall rate counts. Default: `checks`.')),
        min_passing: Optional(share('The least share of cases that must pass.')),
        cost_threshold: Optional(share('The rise of the mean cost of a case that trips the gate.')),
        latency_threshold: Optional(share('The rise of the median latency that trips the gate.')),
        block_on_regression: Optional(flag('When false, a rule that trips warns and does not block.')),
        max_errors: Optional(share('The share of trials that may crash or time out. Default: 20%.')),
        on_missing_baseline: Optional((0,keys/* described */.WY)((0,shape/* oneOfWords */.PM)(['run', 'fail', 'skip']), 'What to do when base has no saved run. Default: `run`.')),
        baseline_max_age_days: Optional((0,keys/* described */.WY)(shape/* Amount */.J0, 'A live baseline older than this is not used. Default: 7.')),
        confirm: Optional(flag('Run extra trials to tell a regression from noise. Default: true.')),
        max_extra_runs: Optional((0,keys/* described */.WY)(shape/* Count */.y_, 'The most agent runs that confirming may add.')),
        max_extra_cost_usd: Optional((0,keys/* described */.WY)(shape/* Amount */.J0, 'The most dollars that confirming may spend.')),
        on_inconclusive: Optional((0,keys/* described */.WY)((0,shape/* oneOfWords */.PM)(['warn', 'block']), 'What a drop does when it is neither confirmed nor cleared.')),
        protect: Optional(flag("Judge a pull request by base's cases and limits. Default: true.")),
    };
}
function judgingKeys() {
    const judge = {
        model: (0,keys/* text */.Qq)('The model that grades.'),
        base_url: Optional((0,keys/* text */.Qq)('Its OpenAI-compatible endpoint.')),
        api_key_env: Optional((0,keys/* text */.Qq)('The name of the variable that holds its key.')),
    };
    const price = (0,keys/* section */.uW)({
        input: (0,keys/* described */.WY)(shape/* Amount */.J0, 'USD per million input tokens.'),
        output: (0,keys/* described */.WY)(shape/* Amount */.J0, 'USD per million output tokens.'),
        cache_read: Optional((0,keys/* described */.WY)(shape/* Amount */.J0, 'USD per million tokens read from the cache.')),
        cache_write: Optional((0,keys/* described */.WY)(shape/* Amount */.J0, 'USD per million tokens written to the cache.')),
    });
    return {
        judge: Optional((0,keys/* section */.uW)(judge, { description: 'The model for `judge` checks.', 'x-hint': 'Write: judge: { model: ... }' })),
        tool_error_pattern: Optional((0,keys/* text */.Qq)('A tool result that matches this regular expression is a failed call.')),
        tool_latency_ms: Optional((0,keys/* described */.WY)((0,shape/* mapOf */.A7)(shape/* Amount */.J0), 'Modelled latency by tool, summed over successful calls.')),
        prices: Optional((0,keys/* described */.WY)((0,shape/* mapOf */.A7)(price), 'Prices by model, which override the built-in table.')),
        estimate_tokens: Optional((0,keys/* section */.uW)({ model: (0,keys/* text */.Qq)('The model whose price applies.') }, { description: 'With no usage reported, estimate tokens from characters.', 'x-hint': 'Write: { model: ... }' })),
    };
}
function build() {
    const volatile = type/* Type */.ZU.Union([
        (0,keys/* section */.uW)({ pattern: (0,keys/* text */.Qq)('A regular expression for text that changes between runs.') }),
        (0,keys/* section */.uW)({ path: (0,keys/* text */.Qq)('A dotted path in the request, such as `metadata.request_id`.') }),
    ], { 'x-hint': 'Write { pattern: ... } or { path: ... }.' });
    const upstream = {
        openai: Optional((0,keys/* text */.Qq)('The base URL of the OpenAI API.')),
        anthropic: Optional((0,keys/* text */.Qq)('The base URL of the Anthropic API.')),
        gemini: Optional((0,keys/* text */.Qq)('The base URL of the Gemini API.')),
    };
    return (0,keys/* section */.uW)({
        $schema: Optional(type/* Type */.ZU.String({ description: "This file's JSON Schema, for editors." })),
        name: Optional((0,keys/* text */.Qq)("Keys the baseline, the comment and the check. Default: the config's path in the repository.")),
        agent: Optional((0,keys/* section */.uW)(agentKeys(), {
            description: 'The agent under test: one of `command`, `module`, `http` and `traces`.',
            'x-hint': 'Write: agent: { command: ... }',
        })),
        setup: Optional((0,keys/* text */.Qq)('A command that prepares a fresh checkout of base.')),
        before_each: Optional((0,keys/* text */.Qq)("A command to run before each trial. It gets the agent's request on stdin.")),
        after_each: Optional((0,keys/* text */.Qq)("A command to run after each trial. It gets the agent's request on stdin.")),
        cases: Optional(globs('A glob, a list of globs, or the cases themselves. Default: the case files directly in golden/.')),
        defaults: Optional((0,keys/* described */.WY)((0,case_schema/* caseSchemas */.D)().defaults, "Keys for every case. A case's own key replaces one; `criteria` merges by name.")),
        trials: Optional(type/* Type */.ZU.Integer({ minimum: 1, maximum: 10_000, description: 'Runs of each case. Default: 1.' })),
        concurrency: Optional(type/* Type */.ZU.Integer({ minimum: 1, maximum: 10_000, description: 'Trials at a time. Default: 4.' })),
        timeout_ms: Optional(type/* Type */.ZU.Integer({
            minimum: 1,
            maximum: LONGEST_TIMEOUT_MS,
            description: 'The time that a trial may take. Default: 120000.',
        })),
        mode: Optional((0,keys/* described */.WY)((0,shape/* oneOfWords */.PM)(suite/* MODES */.F), 'Whether model calls are live or come from recordings. Default: `live`.')),
        recordings: Optional((0,keys/* text */.Qq)('The folder of the recordings. Default: golden/recordings.')),
        volatile: Optional(type/* Type */.ZU.Array(volatile, { description: 'Parts of a model request that replay does not compare.' })),
        capture: Optional(flag('Build traces from the model traffic in live mode too.')),
        upstream: Optional((0,keys/* section */.uW)(upstream, { description: "Where model calls go. Default: the SDK's variable, else the vendor." })),
        ...judgingKeys(),
        gate: Optional((0,keys/* section */.uW)(gateKeys(), { description: 'The rules of the verdict.' })),
    }, { 'x-hint': 'Start with: agent: { command: ... }' });
}
let built;
/** Inline cases are taken out before this applies, and whether `agent` is there is checked after. */
function configShape() {
    built ??= build();
    return built;
}

// EXTERNAL MODULE: ./build/suite/conform.js
var conform = __webpack_require__(73477);
// EXTERNAL MODULE: ./build/suite/read-file.js
var read_file = __webpack_require__(27310);
// EXTERNAL MODULE: ./build/suite/reading.js
var suite_reading = __webpack_require__(61027);
// EXTERNAL MODULE: ./build/suite/source.js
var suite_source = __webpack_require__(63006);
// EXTERNAL MODULE: ./build/suite/validate.js
var validate = __webpack_require__(21657);
;// CONCATENATED MODULE: ./build/suite/config.js









/** Undefined when the file gives nothing to go on with. With `only`, the other keys that it knows are left unread. */
async function readConfig(path, root, findings, only) {
    const file = (0,paths/* repositoryPath */.SH)(root, path);
    const source = await (0,read_file/* readSource */.o$)(path, file, findings, 'agent: { command: ... }');
    if (!source)
        return undefined;
    const reading = new suite_reading/* Reading */.z(findings, file, source);
    const shape = configShape();
    const raw = source.value;
    if (!(0,suite_source/* isMapping */.pi)(raw)) {
        (0,validate/* validate */.t)((0,conform/* conform */.f)(raw, shape, reading), shape, reading);
        return undefined;
    }
    const inline = Array.isArray(raw.cases) && raw.cases.some(suite_source/* isMapping */.pi) ? raw.cases : undefined;
    const config = {};
    const refused = new Set();
    for (const [key, value] of Object.entries(raw)) {
        const isKnown = Object.hasOwn(shape.properties, key);
        if ((key === 'cases' && inline) || (only && isKnown && key !== only))
            continue;
        const { faults } = findings;
        const part = (0,conform/* conform */.f)({ [key]: value }, shape, reading);
        if ((0,json/* isRecord */.u4)(part) && (0,validate/* validate */.t)(part, shape, reading) && findings.faults === faults)
            Object.assign(config, part);
        else
            refused.add(isKnown ? key : ((0,nearest/* nearest */.p)(key, Object.keys(shape.properties)) ?? key));
    }
    return { config, refused: (key) => refused.has(key), reading, ...(inline && { inline }) };
}


/***/ }),

/***/ 73477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ conform),
/* harmony export */   q: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51758);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91686);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63006);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21657);





// What YAML reads as a number beyond these (007, +15550100, 0x1F, .inf) is far more often a code, so it stays text.
const PLAIN_NUMBER = /^-?((0|[1-9]\d*)(\.\d+)?|\.\d+)([eE][+-]?\d+)?$/;
const ANYTHING = {};
function isExact(text, value) {
    return Number.isFinite(value) && (Number.isSafeInteger(value) || !/^-?\d+$/.test(text) || String(value) === text);
}
/** Free-form JSON, such as arguments. Parts that need no change are not copied. */
function dataOf(raw, onInexact) {
    if (typeof raw !== 'object' || raw === null)
        return raw;
    if (raw instanceof _source_js__WEBPACK_IMPORTED_MODULE_3__/* .Unquoted */ .KL) {
        const { text, value } = raw;
        if (typeof value !== 'number')
            return value;
        if (!PLAIN_NUMBER.test(text))
            return text;
        if (!isExact(text, value))
            onInexact?.(text);
        return value;
    }
    if (Array.isArray(raw)) {
        const items = raw.map((item) => dataOf(item, onInexact));
        return items.every((item, index) => item === raw[index]) ? raw : items;
    }
    if (!(0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(raw))
        return raw;
    let record = raw;
    for (const key of Object.keys(raw)) {
        const value = dataOf(raw[key], onInexact);
        if (value === raw[key])
            continue;
        if (record === raw)
            record = { ...raw };
        (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .put */ .yJ)(record, key, value);
    }
    return record;
}
function data(raw, trail, reading) {
    return dataOf(raw, (text) => {
        reading.problem(trail, `the number ${text} is too large to hold exactly. Put it in quotes to keep it as text.`);
    });
}
function unquoted(raw, shape, trail, reading) {
    const { text, value } = raw;
    const takesText = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, 'string') !== undefined;
    if ((0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .takesAnything */ .TV)(shape)) {
        // Where text and a number would both do, a number is one that loses nothing: 42, and not 60.00.
        const loses = raw.syntax === 'yaml' && typeof value === 'number' && String(value) !== text;
        return takesText && loses ? text : data(raw, trail, reading);
    }
    if ((0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(value)))
        return typeof value === 'number' && !Number.isFinite(value) ? text : value;
    if (takesText)
        return text;
    return typeof value === 'string' && (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, 'boolean') ? (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .booleanOf */ .S)(text) : value;
}
/** A name that a user chose can start with `_` too, so there it is a comment only when it holds a note. */
function isComment(key, raw, branch, entry) {
    if (!key.startsWith('_'))
        return false;
    if (!entry || branch['x-by-member'])
        return true;
    return (typeof raw === 'string' && (entry['x-schema-file'] ? !/\.(json|ya?ml)$/i.test(raw) : !(0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(entry, 'string')));
}
/** Schemas are data too, but a bound such as 9223372036854775807 loses nothing by being rounded. */
function schemaIn(raw, shape, trail, reading) {
    return dataOf(raw instanceof _source_js__WEBPACK_IMPORTED_MODULE_3__/* .Cell */ .fh ? (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOfCell */ .r)(raw, shape, trail, reading) : raw);
}
/** Changing the unit leaves noise in the last digit, which would tell 0.7 cents from 0.007 dollars. */
function converted(value, convert) {
    const result = convert(value);
    return typeof result === 'number' ? Number(result.toPrecision(15)) : result;
}
function copyBefore(raw, end) {
    const record = {};
    for (const key of Object.keys(raw)) {
        if (key === end)
            break;
        (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .put */ .yJ)(record, key, raw[key]);
    }
    return record;
}
function members(raw, branch, trail, reading) {
    const { properties } = branch;
    const entry = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .entryShape */ .iQ)(branch);
    // What was parsed is kept until a member differs, which spares the collector.
    let record;
    for (const written of Object.keys(raw)) {
        const given = raw[written];
        if (isComment(written, given, branch, entry)) {
            record ??= copyBefore(raw, written);
            continue;
        }
        // An unknown key is kept for validation to name.
        const shape = (properties && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(properties, written)) ?? entry ?? ANYTHING;
        const isSlot = shape['x-schema-file'] === true;
        trail.push(written);
        let key = written;
        let value = isSlot ? schemaIn(given, shape, trail, reading) : walk(given, shape, trail, reading);
        const alias = shape['x-alias'];
        // An invalid value keeps the name that it was written under, for validation to quote.
        if (alias && value !== null && (0,_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .fits */ .l)(value, shape)) {
            key = alias.of;
            if (alias.convert)
                value = converted(value, alias.convert);
        }
        // A slot is written to later, so it needs the copy.
        if (isSlot || key !== written || value !== given)
            record ??= copyBefore(raw, written);
        if (record && isSlot)
            reading.slots.push({ holder: record, key, path: trail.slice() });
        trail.pop();
        if (!record)
            continue;
        if (key !== written) {
            const other = Object.hasOwn(raw, key) ? key : Object.hasOwn(record, key) && reading.writtenAs?.get(key);
            if (other)
                reading.problem(trail, `"${written}" and "${other}" are two names for one key. Keep one.`, written);
            reading.writtenAs = (reading.writtenAs ?? new Map()).set(key, written);
        }
        (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .put */ .yJ)(record, key, value);
    }
    return record ?? raw;
}
function walk(raw, shape, trail, reading) {
    if (typeof raw !== 'object' || raw === null) {
        if (typeof raw === 'string' || raw === null || raw === undefined)
            return raw;
        const isText = !(0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(raw)) && (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchOfKind */ .mB)(shape, 'string') && !(0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .takesAnything */ .TV)(shape);
        return isText ? String(raw) : raw;
    }
    if (raw instanceof _source_js__WEBPACK_IMPORTED_MODULE_3__/* .Unquoted */ .KL)
        return unquoted(raw, shape, trail, reading);
    if (raw instanceof _source_js__WEBPACK_IMPORTED_MODULE_3__/* .Cell */ .fh)
        return walk((0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOfCell */ .r)(raw, shape, trail, reading), shape, trail, reading);
    const branch = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchFor */ .yC)(raw, shape) ?? ANYTHING;
    if ((0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(raw) && (branch.properties || (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .entryShape */ .iQ)(branch))) {
        const entry = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .entryShape */ .iQ)(branch);
        const isFree = entry && !entry['x-schema-file'] && (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .takesAnything */ .TV)(entry);
        if (!isFree)
            return members(raw, branch, trail, reading);
    }
    const { items } = branch;
    if (!Array.isArray(raw) || !items)
        return data(raw, trail, reading);
    let list = raw;
    for (let index = 0; index < raw.length; index++) {
        trail.push(index);
        const value = walk(raw[index], items, trail, reading);
        trail.pop();
        if (value === raw[index])
            continue;
        if (list === raw)
            list = [...raw];
        list[index] = value;
    }
    return list;
}
/**
 * Turns what a file holds into plain JSON, as the schema directs: scalars and cells get their types, comments go, and
 * aliases become their keys. A part that was reported as unreadable is left undefined. The rest is not yet validated.
 */
function conform(raw, shape, reading) {
    return walk(raw, shape, [], reading);
}


/***/ }),

/***/ 59797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Findings)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45583);


const MOST_SHOWN = 200;
function ordered(found, noun) {
    const files = new Map();
    for (const problem of found.values()) {
        if (!files.get(problem.file)?.push(problem))
            files.set(problem.file, [problem]);
    }
    const all = [...files.values()].flatMap((list) => list.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
    if (all.length <= MOST_SHOWN)
        return all;
    const message = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(all.length - MOST_SHOWN, `more ${noun}`)} not shown. Fix those above to see the rest.`;
    return [...all.slice(0, MOST_SHOWN), { message }];
}
/** Everything that loading finds, each thing once, so that it can all be fixed in one go. */
class Findings {
    #problems = new Map();
    #warnings = new Map();
    /** Rises with every problem, repeated or not, so that a step can tell whether it went well. */
    faults = 0;
    problem(problem) {
        this.faults++;
        this.#problems.set((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)(problem), problem);
    }
    warning(warning) {
        this.#warnings.set((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)(warning), warning);
    }
    in(file) {
        return {
            problem: (line, message) => this.problem({ file, ...(line && { line }), message }),
            warning: (line, message) => this.warning({ file, ...(line && { line }), message }),
        };
    }
    /** Keeps the problems of a UserError. Any other error is not the user's, and goes on. */
    absorb(error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
            throw error;
        for (const problem of error.problems)
            this.problem(problem);
    }
    warnings() {
        return ordered(this.#warnings, 'warning');
    }
    error() {
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(ordered(this.#problems, 'problem'));
    }
}


/***/ }),

/***/ 63603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   WY: () => (/* binding */ described),
/* harmony export */   nG: () => (/* binding */ byName),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74508);

/** An object with fixed keys. */
function section(properties, options = {}) {
    return _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Object(properties, { additionalProperties: false, 'x-by-member': true, ...options });
}
/** An object whose keys are criteria. */
function byName(entry, description) {
    return _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Unsafe({
        type: 'object',
        additionalProperties: entry,
        description,
        'x-by-member': true,
    });
}
function text(description) {
    return _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Unsafe({ type: 'string', minLength: 1, description });
}
function described(schema, description) {
    return { ...schema, description };
}


/***/ }),

/***/ 47914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadGateSettings: () => (/* binding */ loadGateSettings),
  loadSuite: () => (/* binding */ loadSuite)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/gate.js
var model_gate = __webpack_require__(31647);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/files/glob.js
var glob = __webpack_require__(14152);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __webpack_require__(33684);
// EXTERNAL MODULE: ./build/model/nearest.js
var nearest = __webpack_require__(50376);
// EXTERNAL MODULE: ./build/suite/case-schema.js
var case_schema = __webpack_require__(78483);
// EXTERNAL MODULE: ./build/suite/locate.js
var locate = __webpack_require__(38901);
// EXTERNAL MODULE: ./build/suite/read-file.js
var read_file = __webpack_require__(27310);
// EXTERNAL MODULE: ./build/suite/reading.js
var reading = __webpack_require__(61027);
// EXTERNAL MODULE: ./build/suite/source.js
var suite_source = __webpack_require__(63006);
// EXTERNAL MODULE: ./build/suite/suggestion.js
var suggestion = __webpack_require__(50355);
;// CONCATENATED MODULE: ./build/suite/case-files.js











const KINDS = 'Use .yml, .yaml, .json, .jsonl, .csv or .tsv.';
const MAY_HOLD_CASES = /\.(xlsx?|xlsm|ods|numbers|toml|json5|jsonc|parquet)$/i;
async function filesIn(folder) {
    const names = await (0,promises_.readdir)(folder).catch(() => []);
    return names
        .filter((name) => !name.startsWith('.'))
        .map((name) => (0,external_node_path_.join)(folder, name))
        .filter(glob/* isFile */.fo);
}
/** The case files, in order. Goldgate's own files are never among them, however wide the glob. */
async function findCaseFiles(file, path, home, agent) {
    const { config, reading, inline } = file;
    const { root, dir } = home;
    const listed = inline ?? (config.cases === undefined ? undefined : [config.cases].flat());
    const patterns = (listed ?? []).filter((item) => typeof item === 'string');
    const exclusions = patterns.filter((pattern) => (0,glob/* isExclusion */.VB)(pattern, dir)).map((pattern) => pattern.slice(1));
    const others = new Set([
        path,
        ...(await (0,glob/* findFiles */.lY)([...exclusions, ...(agent?.kind === 'traces' ? agent.traces : [])], dir)),
    ]);
    // A folder of recordings that is golden/ itself, or above it, cannot be left out.
    const folders = [(0,external_node_path_.join)(dir, 'golden', 'accepted'), (0,external_node_path_.join)(dir, 'golden', 'recordings'), home.recordings];
    const ownFolders = folders.filter((folder) => !(0,paths/* isInside */.FK)(folder, (0,external_node_path_.join)(dir, 'golden')));
    function isCaseFile(found) {
        const name = (0,external_node_path_.basename)(found);
        if (others.has(found) || ownFolders.some((folder) => (0,paths/* isInside */.FK)(folder, found)))
            return false;
        // Office keeps a lock file beside each open one.
        if (locate/* CONFIG_NAMES */.We.includes(name) || name.startsWith('~$'))
            return false;
        if (MAY_HOLD_CASES.test(name)) {
            reading.findings.warning({ file: (0,paths/* repositoryPath */.SH)(root, found), message: `is not read as a case file. ${KINDS}` });
        }
        return (0,read_file/* syntaxOf */.rS)(found) !== undefined;
    }
    if (!listed) {
        const found = (await filesIn((0,external_node_path_.join)(dir, 'golden'))).filter(isCaseFile);
        if (found.length === 0)
            reading.problem([], 'no cases: there is no case file directly in golden/. Add one, or name yours under "cases".');
        return found.sort();
    }
    const files = new Set();
    for (const [index, pattern] of listed.entries()) {
        if (typeof pattern !== 'string' || (0,glob/* isExclusion */.VB)(pattern, dir))
            continue;
        const literal = (0,glob/* literalFile */._l)(pattern, dir);
        const matches = (0,glob/* isFolder */.lQ)((0,external_node_path_.resolve)(dir, pattern))
            ? await filesIn((0,external_node_path_.resolve)(dir, pattern))
            : await (0,glob/* findFiles */.lY)([pattern], dir);
        const found = literal !== undefined && literal !== path && (0,read_file/* syntaxOf */.rS)(literal) && !exclusions.length
            ? [literal]
            : matches.filter(isCaseFile);
        for (const each of found)
            files.add(each);
        if (found.length > 0)
            continue;
        const cause = literal
            ? `is not a case file. ${KINDS}`
            : "matches no case file. Check it: paths start from the config's folder.";
        reading.problem(inline || Array.isArray(config.cases) ? ['cases', index] : ['cases'], `${(0,suggestion/* quoted */.TL)(pattern)} ${cause}`);
    }
    return [...files].sort();
}
/** One at a time, so that what reading a case takes is garbage before the next. */
function* entriesOf(list, reading) {
    for (const [index, raw] of list.entries())
        yield { raw, reading: reading.part([index]) };
}
/** A document is a list of cases, an object with `cases`, or one case. */
function entriesIn(source, reading) {
    const { value } = source;
    if (Array.isArray(value))
        return entriesOf(value, reading);
    if (!(0,suite_source/* isMapping */.pi)(value))
        return [{ raw: value, reading }];
    const keys = Object.keys(value).filter((key) => !key.startsWith('_') && key !== '$schema');
    const { properties = {} } = (0,case_schema/* caseSchemas */.D)().case;
    if (!keys.includes('cases') && keys.some((key) => Object.hasOwn(properties, key)) && !isJsonSchema(value)) {
        const { $schema, ...raw } = value;
        return [{ raw, reading }];
    }
    if (keys.length > 0 && !keys.some((key) => (0,nearest/* nearest */.p)(key, ['cases']))) {
        const next = 'Make it a list of cases, or move it, or set "cases" in the config so that it is left out.';
        reading.problem([], `is not a case file: it has ${(0,suggestion/* quoted */.TL)(keys[0] ?? '')} where a list or "cases" should be. ${next}`);
        return [];
    }
    for (const key of keys.filter((name) => name !== 'cases')) {
        const next = key === 'defaults' ? 'Move it to the config.' : 'To keep it as a note, start it with "_".';
        const message = (0,nearest/* nearest */.p)(key, ['cases'])
            ? (0,suggestion/* unknownName */.U0)('key', key, ['cases'])
            : `unknown key ${(0,suggestion/* quoted */.TL)(key)} beside "cases". ${next}`;
        reading.problem([], message, key);
    }
    if (Array.isArray(value.cases))
        return entriesOf(value.cases, reading.part(['cases']));
    if (value.cases !== undefined && value.cases !== null)
        reading.problem(['cases'], 'must be a list. Start each case with "- ".');
    return [];
}
function isJsonSchema(value) {
    return Object.hasOwn(value, 'properties') && Object.hasOwn(value, 'type');
}
function* entriesOfFile(sources, file, findings, faultsBefore) {
    let isEmpty = true;
    for (const source of sources) {
        for (const entry of entriesIn(source, new reading/* Reading */.z(findings, file, source))) {
            isEmpty = false;
            yield entry;
        }
    }
    if (isEmpty && findings.faults === faultsBefore) {
        findings.problem({ file, message: 'has no cases. Add one, or delete the file.' });
    }
}
async function readCaseFile(path, root, findings) {
    const file = (0,paths/* repositoryPath */.SH)(root, path);
    const { faults } = findings;
    const sources = await (0,read_file/* readSources */.tW)(path, file, findings, Object.keys((0,case_schema/* caseSchemas */.D)().case.properties ?? {}));
    return entriesOfFile(sources, file, findings, faults);
}

// EXTERNAL MODULE: ./build/checks/list.js + 31 modules
var list = __webpack_require__(85568);
// EXTERNAL MODULE: ./build/checks/outcome.js
var checks_outcome = __webpack_require__(85500);
// EXTERNAL MODULE: ./build/checks/scopes.js
var scopes = __webpack_require__(62843);
;// CONCATENATED MODULE: ./build/checks/plan.js



const NONE = [];
/** Reports each problem with its path in the definition, and plans what is left. */
function planChecks(definition, report) {
    const criteria = [];
    const steps = [];
    let judged = NONE;
    let custom = NONE;
    for (const scope of (0,scopes/* scopesOf */.Z)(definition)) {
        const checks = checksIn(scope);
        if (scope.criterion !== undefined && checks.length === 0) {
            report(scope.path, `criterion "${scope.criterion}" has no check. Give it one, such as must_mention or judge.`);
        }
        for (const check of checks) {
            for (const assertion of check.plan(scope.keys[check.key], planningOf(scope, check, report))) {
                const name = scope.criterion ?? assertion.criterion ?? check.key;
                const known = criteria.indexOf(name);
                steps.push({ criterion: known < 0 ? criteria.push(name) - 1 : known, assertion, turn: scope.turn });
                if (assertion.judged && !judged.includes(name))
                    judged = [...judged, name];
                if (assertion.custom)
                    custom = [...custom, assertion.custom];
            }
        }
    }
    // A list that has grown keeps room for more, and a plan is kept for the whole run.
    return new Plan(criteria.slice(), judged, custom, steps.slice());
}
function checksIn({ keys, criterion }) {
    return (criterion === undefined ? list/* CHECKS */.ui : [...list/* CHECKS */.ui, ...list/* GRADERS */.jO]).filter(({ key }) => keys[key] !== undefined);
}
function planningOf(scope, check, report) {
    return {
        inherited: (key) => (0,scopes/* inheritedIn */.U)(scope, key),
        report: (path, message) => report([...scope.path, check.key, ...path], message),
    };
}
class Plan {
    criteria;
    judged;
    custom;
    steps;
    constructor(criteria, judged, custom, steps) {
        this.criteria = criteria;
        this.judged = judged;
        this.custom = custom;
        this.steps = steps;
    }
    evaluate({ trace, turns }, graders) {
        if (trace.error !== undefined) {
            return this.criteria.map((criterion) => resultOf(criterion, (0,checks_outcome/* cannotTell */.JM)(`The run ended in an error: ${trace.error}`)));
        }
        const answers = turns ? turns.map(({ output }) => output) : [trace.output];
        const whole = { trace, answers, place: turns && { turns }, graders };
        const outcomes = this.steps.map((step) => takeStep(step, whole));
        return outcomes.every(isSettled) ? this.results(outcomes) : Promise.all(outcomes).then((all) => this.results(all));
    }
    /** From the outcome of each step. */
    results(outcomes) {
        const { criteria, steps } = this;
        return criteria.map((criterion, index) => {
            const alone = steps.length === criteria.length ? outcomes[index] : undefined;
            return resultOf(criterion, alone ?? (0,checks_outcome/* combine */.kg)(outcomes.filter((_, at) => steps[at]?.criterion === index)));
        });
    }
}
/** Nearly every result is a pass, and a literal has a fraction of the size and the cost of a spread. */
function resultOf(criterion, outcome) {
    return outcome === checks_outcome/* PASS */.CQ ? { criterion, status: 'pass' } : { criterion, ...outcome };
}
function isSettled(outcome) {
    return !(outcome instanceof Promise);
}
function takeStep({ assertion, turn }, whole) {
    if (turn === undefined)
        return attempt(assertion, whole);
    const turns = whole.place?.turns ?? [];
    const trace = turns[turn];
    const inTurn = (outcome) => outcome.message === undefined ? outcome : { ...outcome, message: `turn ${turn + 1}: ${outcome.message}` };
    if (trace === undefined)
        return inTurn((0,checks_outcome/* cannotTell */.JM)('The trial has no trace of this turn alone.'));
    const outcome = attempt(assertion, { ...whole, trace, answers: [trace.output], place: { turns, turn } });
    return outcome instanceof Promise ? outcome.then(inTurn) : inTurn(outcome);
}
function attempt(assertion, subject) {
    try {
        const outcome = assertion.evaluate(subject);
        return outcome instanceof Promise ? outcome.catch(checks_outcome/* thrown */.rS) : outcome;
    }
    catch (error) {
        return (0,checks_outcome/* thrown */.rS)(error);
    }
}

// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/files/text.js
var files_text = __webpack_require__(27961);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/suite/check-files.js









const JS_FILE = /\.[cm]?[jt]sx?$/;
const JS_IMPORT = /\b(?:from|import|require|URL)\s*(?:\(\s*)?(["'`])(\.{1,2}(?:\/[^"'`\n]*)?)\1/g;
const JS_ENDINGS = ['', '.js', '.mjs', '.cjs', '.ts', '.json', '/index.js', '/index.ts'];
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.+)/gm;
const SHELL_WORD = /(\d?>{1,2}[ \t]*)?((?:"[^"]*"|'[^']*'|\\ |[^\s"'|&;<>()])+)/g;
const RUNS_A_SCRIPT = /^(?:(?:python[\d.]*|py|node|tsx|bun|ruby|bash|sh|uv run(?: python)?) +([\w./-]+\.(?:py|[cm]?[jt]s|rb|sh))|(\.\/[\w./-]+))(?: |$)/;
// These differ between two checkouts of one commit.
const INSTALLED = /(^|\/)(node_modules|\.?venv|\.git)\//;
function jsImports(text, dir) {
    return [...text.matchAll(JS_IMPORT)].flatMap(([, , name = '']) => {
        const forms = [...JS_ENDINGS.map((ending) => name + ending), name.replace(/\.([cm]?)js$/, '.$1ts')];
        return forms.map((form) => (0,external_node_path_.resolve)(dir, form)).find(glob/* isFile */.fo) ?? [];
    });
}
function pythonFiles(name, dirs) {
    const dots = /^\.*/.exec(name)?.[0].length ?? 0;
    const parts = [...Array.from({ length: Math.max(dots - 1, 0) }, () => '..'), ...name.slice(dots).split('.')];
    return dirs.flatMap((dir) => [`${(0,external_node_path_.join)(dir, ...parts)}.py`, (0,external_node_path_.join)(dir, ...parts, '__init__.py')]).filter(glob/* isFile */.fo);
}
function pythonImports(text, dirs) {
    return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, list = '']) => {
        const names = list.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
        const modules = from ? [from, ...names.map((name) => `${from}${from.endsWith('.') ? '' : '.'}${name}`)] : names;
        return modules.flatMap((name) => pythonFiles(name, dirs));
    });
}
/** Finds the files behind custom checks, so that editing one redefines the cases that use it. */
class CheckFiles {
    home;
    #contents = new Map();
    #files = new Map();
    constructor(home) {
        this.home = home;
    }
    contentOf(check) {
        const key = JSON.stringify(check);
        let content = this.#contents.get(key);
        if (!content) {
            content = this.#read(check);
            this.#contents.set(key, content);
        }
        return content;
    }
    #read(check) {
        const { dir } = this.home;
        const needed = 'module' in check ? check.module : RUNS_A_SCRIPT.exec(check.command)?.slice(1).find(Boolean);
        if (needed !== undefined && !(0,glob/* isFile */.fo)((0,external_node_path_.resolve)(dir, needed)) && ('module' in check || !INSTALLED.test(needed))) {
            return { fault: `there is no check file ${(0,suggestion/* quoted */.TL)(needed)}. Give its path from the config's folder.` };
        }
        try {
            const paths = new Set('module' in check ? [(0,external_node_path_.resolve)(dir, check.module)] : this.#named(check.command));
            const digests = [];
            for (const path of paths) {
                const { digest, imports } = this.#file(path);
                digests.push(digest);
                for (const imported of imports)
                    paths.add(imported);
            }
            return { digests };
        }
        catch (error) {
            return { fault: `a file of this check cannot be read (${(0,errors/* messageOf */.bD)(error)}). Check it.` };
        }
    }
    #isOwn(path) {
        const { root } = this.home;
        return ((0,glob/* isFile */.fo)(path) && !INSTALLED.test((0,paths/* repositoryPath */.SH)(root, path)) && (0,paths/* isInside */.FK)((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(path)));
    }
    /** The files that a command's words name, except those that it redirects its output to. */
    #named(command) {
        const { root, dir } = this.home;
        const words = [...command.matchAll(SHELL_WORD)].flatMap(([, redirect, word = '']) => redirect ? [] : word.replace(/["']|\\(?= )/g, '').replace(/\$\{?GOLDGATE_ROOT\}?|%GOLDGATE_ROOT%/g, () => root));
        let cwd = dir;
        const paths = words.flatMap((word, index) => {
            if (words[index - 1] === 'cd')
                cwd = (0,external_node_path_.resolve)(cwd, word);
            if (words[index - 1] === '-m')
                return pythonFiles(word, [cwd]).concat(pythonFiles(`${word}.__main__`, [cwd]));
            return [word, word.replace(/^[^=]*=/, '')].map((name) => (0,external_node_path_.resolve)(cwd, name.replaceAll('\\', '/')));
        });
        return paths.filter((path) => this.#isOwn(path));
    }
    #file(path) {
        let file = this.#files.get(path);
        if (file)
            return file;
        if ((0,external_node_fs_.statSync)(path).size > limits/* LIMITS */.b.fileBytes)
            throw new Error(`${path} is over the limit of ${(0,limits/* inMib */.U)(limits/* LIMITS */.b.fileBytes)}`);
        const text = (0,files_text/* withUnixLines */.kQ)((0,files_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path)));
        const dir = (0,external_node_path_.dirname)(path);
        let imports = [];
        if (JS_FILE.test(path))
            imports = jsImports(text, dir);
        else if (path.endsWith('.py'))
            imports = pythonImports(text, [dir, this.home.dir]);
        file = {
            digest: (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64url'),
            imports: imports.filter((each) => this.#isOwn(each)),
        };
        this.#files.set(path, file);
        return file;
    }
}

// EXTERNAL MODULE: ./build/suite/conform.js
var conform = __webpack_require__(73477);
;// CONCATENATED MODULE: ./build/suite/digest.js


const NOTES = new Set(['id', 'tags', 'description', 'expected_output']);
const FEW_KEYS = 16;
const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff]/;
function fingerprint(text) {
    // The one-shot form is several times faster on short text, and Node has it from 20.12.
    const hash = external_node_crypto_.hash?.('sha256', text, 'base64url') ?? external_node_crypto_.createHash('sha256').update(text).digest('base64url');
    return hash.slice(0, 22);
}
function quote(text) {
    return NEEDS_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`;
}
/** On the few keys that most objects have, this is several times faster than `sort`. */
function sortedKeys(record) {
    const keys = Object.keys(record);
    if (keys.length > FEW_KEYS)
        return keys.sort();
    for (let next = 1; next < keys.length; next++) {
        const key = keys[next] ?? '';
        let at = next;
        for (; at > 0 && key < (keys[at - 1] ?? ''); at--)
            keys[at] = keys[at - 1] ?? '';
        keys[at] = key;
    }
    return keys;
}
/** As `canonicalJson`, with each schema's digest in its place, so that a large one costs its size only once. */
function canonical(value, schemas) {
    if (typeof value === 'string')
        return quote(value);
    let text = '';
    if (Array.isArray(value)) {
        for (const item of value)
            text += `${canonical(item, schemas)},`;
        return `[${text}]`;
    }
    if (!(0,json/* isRecord */.u4)(value))
        return (0,json/* canonicalJson */.dj)(value);
    const digest = schemas.get(value);
    if (digest !== undefined)
        return `<${digest}>`;
    for (const key of sortedKeys(value))
        text += `${quote(key)}:${canonical(value[key], schemas)},`;
    return `{${text}}`;
}
/** A key that says no more than its absence does. */
function isIdle(key, value) {
    if (key === 'critical')
        return value === false;
    if (key === 'must_not_mention')
        return Array.isArray(value) && value.length === 0;
    return (key === 'vars' || key === 'criteria') && (0,json/* isRecord */.u4)(value) && Object.keys(value).length === 0;
}
/** Saved runs hold these, so the method is part of the format. */
function caseDigest({ definition, checks }, checkFiles, schemas) {
    // The reference answer is only a note, unless a grader gets to read it.
    const isGraded = checks.judged.length + checks.custom.length > 0;
    let text = '';
    for (const key of sortedKeys(definition)) {
        const isNote = NOTES.has(key) && !(isGraded && key === 'expected_output');
        if (!isNote && !isIdle(key, definition[key]))
            text += `${key}:${canonical(definition[key], schemas)},`;
    }
    return fingerprint(checkFiles.length > 0 ? text + checkFiles.toSorted().join() : text);
}
function suiteDigest(suite) {
    const { gate, trials, mode, agent, volatile, home } = suite;
    const cases = fingerprint(suite.cases
        .map(({ id, digest }) => [digest, quote(id)].join(''))
        .sort()
        .join());
    return (0,json/* digestOf */.ol)({ cases, gate, trials, mode, agent: agent.kind, volatile, judging: home.judging });
}

// EXTERNAL MODULE: ./build/suite/validate.js
var validate = __webpack_require__(21657);
;// CONCATENATED MODULE: ./build/suite/cases.js









// Tools that export tables write null for an empty cell. Under a check, that is refused.
const MAY_BE_NULL = ['description', 'expected_output', 'tags', 'vars', 'critical'];
const NO_TAGS = [];
function idIn(raw) {
    const id = (0,suite_source/* isMapping */.pi)(raw) ? (raw.id ?? raw.name) : undefined;
    if (id instanceof suite_source/* Unquoted */.KL || id instanceof suite_source/* Cell */.fh)
        return id.text;
    return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}
function withoutNulls(raw) {
    if (!(0,suite_source/* isMapping */.pi)(raw))
        return raw;
    const isNull = (key) => {
        const value = raw[key];
        return (value instanceof suite_source/* Unquoted */.KL ? value.value : value) === null;
    };
    if (!MAY_BE_NULL.some(isNull))
        return raw;
    return Object.fromEntries(Object.entries(raw).filter(([key]) => !(MAY_BE_NULL.includes(key) && isNull(key))));
}
function withDefaults(keys, defaults) {
    if (!defaults)
        return keys;
    const merged = { ...defaults, ...keys };
    if (defaults.criteria && keys.criteria)
        merged.criteria = { ...defaults.criteria, ...keys.criteria };
    // `input` and `conversation` are two ways to give one thing, so either replaces the other.
    if (keys.conversation && keys.input === undefined)
        delete merged.input;
    if (keys.input !== undefined && !keys.conversation)
        delete merged.conversation;
    return merged;
}
/** A plan may keep its callback, so that must not reach the parsed file, which is far larger than the cases. */
function plan(definition) {
    const refusals = [];
    return { checks: planChecks(definition, (path, message) => refusals.push([path, message])), refusals };
}
/** Turns entries into cases, one at a time, so that a file's parsed form can be let go. */
class CaseBuilder {
    file;
    home;
    schemas;
    hasAllDefaults;
    cases = [];
    #firstUse = new Map();
    #checkFiles;
    constructor(file, home, schemas, 
    /** False when the defaults were refused, so that what a case lacks may well be in them. */
    hasAllDefaults) {
        this.file = file;
        this.home = home;
        this.schemas = schemas;
        this.hasAllDefaults = hasAllDefaults;
        this.#checkFiles = new CheckFiles(home);
    }
    async add(entries) {
        const shape = (0,case_schema/* caseSchemas */.D)().case;
        for (const { raw, reading } of entries) {
            const id = idIn(raw);
            reading.subject = () => (id === undefined ? 'a case' : `case ${(0,suggestion/* quoted */.TL)(id)}`);
            const { faults } = reading.findings;
            const keys = (0,conform/* conform */.f)(withoutNulls(raw), shape, reading);
            const valid = (0,validate/* validate */.t)(keys, shape, reading) && reading.findings.faults === faults ? keys : undefined;
            const line = reading.lineOf([]);
            if (id !== undefined)
                this.#claim(id, line, reading);
            if (!valid)
                continue;
            const filled = this.schemas.fill(reading);
            if (filled === true || (await filled))
                this.#build(valid, line, reading);
        }
    }
    #claim(id, line, reading) {
        const first = this.#firstUse.get(id);
        if (first)
            reading.problem([], `duplicate id: ${first.file}:${first.line} has it too. Give each case its own.`);
        else
            this.#firstUse.set(id, { file: reading.file, line });
    }
    #inputs({ input, conversation }, reading) {
        if (conversation) {
            if (input !== undefined)
                reading.problem([], 'has both "input" and "conversation". Keep one.', 'conversation');
            return conversation.map((turn, index) => {
                const said = (0,json/* isRecord */.u4)(turn) ? turn.input : turn;
                if (said === undefined)
                    reading.problem(['conversation', index], '"input" is missing. Add what the user says.');
                return said;
            });
        }
        if (input !== undefined)
            return [input];
        // Runs that were made elsewhere need no input from here.
        const isNeeded = this.file.config.agent !== undefined && this.file.config.agent.traces === undefined;
        if (isNeeded && this.hasAllDefaults)
            reading.problem([], '"input" is missing. Add it, or a "conversation".');
        return [''];
    }
    /** Reports a problem where the key at fault is written, so that one in the defaults is given once. */
    #report(keys, reading, path, message) {
        const [key = '', name] = path;
        const defaults = this.file.config.defaults ?? {};
        const isOwn = key === 'criteria' && name !== undefined ? Object.hasOwn(keys.criteria ?? {}, name) : Object.hasOwn(keys, key);
        if (isOwn || !Object.hasOwn(defaults, key))
            reading.problem(path, message);
        else
            this.file.reading.problem(['defaults', ...path], message);
    }
    /** The digests of the files behind the custom checks. */
    #graderFiles(definition, checks, report) {
        const criteria = Object.entries(definition.criteria ?? {});
        if (!this.home.judging.judge && !this.file.refused('judge')) {
            for (const name of checks.judged) {
                report(['criteria', name], 'needs a model to judge it. Add to the config: judge: { model: ... }');
            }
        }
        return checks.custom.flatMap((check) => {
            const content = this.#checkFiles.contentOf(check);
            const [key, value] = 'module' in check ? ['module', check.module] : ['command', check.command];
            // The name goes with each digest, so that swapping two files is a change.
            if ('digests' in content)
                return `${value}:${content.digests.join(' ')}`;
            const name = criteria.find(([, criterion]) => criterion[key] === value)?.[0];
            report(name === undefined ? ['conversation'] : ['criteria', name, key], content.fault);
            return [];
        });
    }
    #build(keys, line, reading) {
        const { faults } = reading.findings;
        const definition = withDefaults(keys, this.hasAllDefaults ? this.file.config.defaults : undefined);
        const { id, vars, tags = NO_TAGS, description, expected_output, critical = false, model_script } = definition;
        if (id === undefined)
            reading.problem([], '"id" is missing. Add one that is unique and will not change.');
        const inputs = this.#inputs(definition, reading);
        const report = (path, message) => this.#report(keys, reading, path, message);
        const { checks, refusals } = plan(definition);
        for (const [path, message] of refusals)
            report(path, message);
        if (checks.criteria.length === 0 && this.hasAllDefaults && refusals.length === 0) {
            const note = expected_output === undefined ? '' : ' ("expected_output" is only a reference)';
            reading.problem([], `has no check${note}, so it could never fail. Add one, such as "must_mention" or "expected_tools".`);
        }
        const isGraded = checks.judged.length + checks.custom.length > 0;
        const files = isGraded ? this.#graderFiles(definition, checks, report) : [];
        if (id === undefined || reading.findings.faults > faults)
            return;
        const digest = caseDigest({ definition, checks }, files, this.schemas.digests);
        const conversation = definition.conversation !== undefined;
        const kase = {
            id,
            file: reading.file,
            line,
            inputs,
            conversation,
            tags,
            critical,
            definition,
            checks,
            digest,
            home: this.home,
        };
        if (vars)
            kase.vars = vars;
        if (description !== undefined)
            kase.description = description;
        if (expected_output !== undefined)
            kase.expected_output = expected_output;
        if (model_script)
            kase.model_script = model_script;
        this.cases.push(kase);
    }
}

// EXTERNAL MODULE: ./build/suite/config.js + 1 modules
var suite_config = __webpack_require__(67142);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
;// CONCATENATED MODULE: ./build/suite/criteria.js



function criteriaOf(cases) {
    const criteria = { all: new Set(), judged: new Set() };
    for (const { checks } of cases) {
        for (const name of checks.criteria)
            criteria.all.add(name);
        for (const name of checks.judged)
            criteria.judged.add(name);
    }
    return criteria;
}
/** The lowest layer of the gate: what a model judges is advisory until the config says otherwise. */
function judgedAsAdvisory({ judged }) {
    return { criteria: Object.fromEntries([...judged].sort().map((name) => [name, { advisory: true }])) };
}
/** A rule for a criterion that no case has would guard nothing. */
function checkRules({ all }, own, overrides, reading) {
    const unknown = (gate) => Object.keys(gate.criteria ?? {})
        .filter((name) => !all.has(name))
        .map((name) => [name, `no case has the criterion ${(0,suggestion/* quoted */.TL)(name)}. ${(0,suggestion/* suggestion */.h)(name, [...all])}`]);
    for (const [name, message] of unknown(own))
        reading.problem(['gate', 'criteria'], message, name);
    for (const [, message] of unknown(overrides))
        reading.findings.problem({ message: `criterion-thresholds: ${message}` });
}
/** Warns where being advisory switches off more than it may seem to. */
function checkAdvisory(cases, { all, judged }, gate, own, reading) {
    const names = [...all];
    const toCount = (name) => `To make it count, set gate.criteria.${name}.advisory to false.`;
    if (names.every((name) => (0,model_gate/* isAdvisory */.kW)(gate, name))) {
        const cause = `every criterion (${(0,words/* someOf */.yU)(names)}) is advisory, so no regression can block.`;
        reading.warning([], `${cause} Add a check, or set "advisory: false" for one under gate.criteria.`);
    }
    for (const name of judged) {
        const rule = Object.hasOwn(own.criteria ?? {}, name) ? own.criteria?.[name] : undefined;
        if (rule?.advisory !== undefined)
            continue;
        const unjudged = cases.find(({ checks }) => checks.criteria.includes(name) && !checks.judged.includes(name));
        if (rule?.threshold !== undefined) {
            reading.warning(['gate', 'criteria', name], `a judged criterion is advisory, so this threshold has no effect. ${toCount(name)}`);
        }
        else if (unjudged) {
            const cause = `${(0,suggestion/* quoted */.TL)(name)} is advisory here too, since a model judges it in another case.`;
            reading.findings.warning({
                file: unjudged.file,
                line: unjudged.line,
                message: `case ${(0,suggestion/* quoted */.TL)(unjudged.id)}: ${cause} ${toCount(name)}`,
            });
        }
    }
}

// EXTERNAL MODULE: ./build/suite/findings.js
var suite_findings = __webpack_require__(59797);
;// CONCATENATED MODULE: ./build/suite/schema-files.js







const DATA_KEYWORDS = new Set(['const', 'enum', 'default', 'examples']);
const NAMING_KEYWORDS = new Set([
    'properties',
    'patternProperties',
    '$defs',
    'definitions',
    'dependentSchemas',
    'dependencies',
]);
const NOT_A_RELATIVE_FILE = /^([a-z][a-z0-9+.-]*:|\/|$)/i;
/** The schema and each one inside it, in an order that does not depend on how its keys are written. */
function subschemas(node, found, enters) {
    if (Array.isArray(node))
        for (const item of node)
            subschemas(item, found, enters);
    if (!(0,json/* isRecord */.u4)(node) || (found.length > 0 && !enters(node)))
        return found;
    found.push(node);
    for (const keyword of Object.keys(node).sort()) {
        const value = node[keyword];
        if (DATA_KEYWORDS.has(keyword))
            continue;
        const named = NAMING_KEYWORDS.has(keyword) && (0,json/* isRecord */.u4)(value);
        subschemas(named
            ? Object.keys(value)
                .sort()
                .map((name) => value[name])
            : value, found, enters);
    }
    return found;
}
function decoded(reference) {
    try {
        return decodeURIComponent(reference);
    }
    catch {
        return reference;
    }
}
function draftOf(schema) {
    return (0,json/* isRecord */.u4)(schema) && typeof schema.$schema === 'string'
        ? schema.$schema.replace(/^https?:|#$/g, '')
        : undefined;
}
/** Reads each schema once, and gives equal schemas as one object, so that each is compiled and digested once. */
class SchemaFiles {
    home;
    findings;
    /** The digest of each schema that was handed out. */
    digests = new Map();
    #byText = new Map();
    #documents = new Map();
    constructor(home, findings) {
        this.home = home;
        this.findings = findings;
    }
    /** Puts the schema itself in each of a reading's slots. A promise only when one of them is new. False on a fault. */
    fill(reading) {
        for (let slot = reading.slots.pop(); slot; slot = reading.slots.pop()) {
            const { holder, key, path } = slot;
            const text = JSON.stringify(holder[key]);
            const known = this.#byText.get(text);
            if (known === undefined)
                return this.#fillNew(text, slot, (message) => reading.problem(path, message), reading);
            holder[key] = known;
        }
        return true;
    }
    async #fillNew(text, { holder, key }, report, reading) {
        const { faults } = this.findings;
        const written = JSON.parse(text);
        let schema;
        if (typeof written !== 'string')
            schema = await this.#bundle(written, undefined, report);
        else {
            const path = this.#find(written, this.home.dir, report);
            schema = path && (await this.#bundle(await this.#document(path), path, report));
        }
        const isRead = schema !== undefined && this.findings.faults === faults;
        if (isRead) {
            this.#byText.set(text, schema);
            if ((0,json/* isRecord */.u4)(schema))
                this.digests.set(schema, (0,json/* digestOf */.ol)(schema));
            holder[key] = schema;
        }
        return (await this.fill(reading)) && isRead;
    }
    #find(name, dir, report) {
        const path = (0,glob/* literalFile */._l)(name, dir);
        const from = dir === this.home.dir ? "the config's folder" : 'the schema that refers to it';
        if (!path)
            report(`there is no schema file ${(0,suggestion/* quoted */.TL)(name)}. Give its path from ${from}.`);
        return path;
    }
    /** A copy of the file's schema. */
    async #document(path) {
        if (!this.#documents.has(path)) {
            const file = (0,paths/* repositoryPath */.SH)(this.home.root, path);
            const source = await (0,read_file/* readSource */.o$)(path, file, this.findings, '{ "type": "object" }');
            const value = (0,conform/* dataOf */.q)(source?.value);
            const isSchema = (0,json/* isRecord */.u4)(value) || typeof value === 'boolean';
            if (source && !isSchema)
                this.findings.problem({ file, message: 'is not a JSON Schema. Start with: { "type": "object" }' });
            this.#documents.set(path, isSchema ? value : undefined);
        }
        const value = this.#documents.get(path);
        return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
    }
    /** Moves the files that a schema refers to under its `$defs`, numbered so that no path of this checkout shows. */
    async #bundle(root, rootPath, report) {
        if (!(0,json/* isRecord */.u4)(root))
            return root;
        const pointers = new Map([[rootPath, '']]);
        const queue = [{ schema: root, path: rootPath }];
        const embedded = [];
        for (const { schema, path } of queue) {
            if (!(0,json/* isRecord */.u4)(schema))
                continue;
            const ids = subschemas(schema, [], () => true).flatMap(({ $id }) => (typeof $id === 'string' ? [`/${$id}`] : []));
            // Inside a part with an `$id` of its own, references start from that id and not from this file.
            for (const node of subschemas(schema, [], ({ $id }) => typeof $id !== 'string' || $id.startsWith('#'))) {
                if (typeof node.$ref !== 'string')
                    continue;
                const [name = '', fragment = ''] = node.$ref.split('#');
                const isId = ids.some((id) => id.endsWith(`/${external_node_path_.posix.normalize(name)}`));
                const isOwnId = isId && `/${schema.$id}`.endsWith(`/${external_node_path_.posix.normalize(name)}`);
                const isLocal = name === '' || isOwnId;
                if (isLocal ? schema === root : isId || NOT_A_RELATIVE_FILE.test(name))
                    continue;
                const target = isLocal ? path : this.#find(decoded(name), path ? (0,external_node_path_.dirname)(path) : this.home.dir, report);
                if (!target)
                    continue;
                if (!pointers.has(target)) {
                    const entry = { schema: await this.#document(target), path: target };
                    if (entry.schema === undefined)
                        return undefined;
                    queue.push(entry);
                    embedded.push([`goldgate-file-${pointers.size}`, entry.schema]);
                    pointers.set(target, `/$defs/goldgate-file-${pointers.size}`);
                }
                node.$ref = /^(\/|$)/.test(fragment) ? `#${pointers.get(target)}${fragment}` : `#${fragment}`;
            }
            if (schema === root)
                continue;
            if (schema.$schema !== undefined)
                root.$schema ??= schema.$schema;
            if (schema.$schema !== undefined && draftOf(schema) !== draftOf(root)) {
                report('the schema refers to a file that follows another draft. Give them all the same "$schema".');
            }
            delete schema.$schema;
            delete schema.$id;
        }
        if (embedded.length > 0)
            root.$defs = { ...((0,json/* isRecord */.u4)(root.$defs) && root.$defs), ...Object.fromEntries(embedded) };
        return root;
    }
}

// EXTERNAL MODULE: ./build/model/pattern.js
var pattern = __webpack_require__(43460);
// EXTERNAL MODULE: ./build/model/suite.js
var suite = __webpack_require__(79530);
// EXTERNAL MODULE: ./build/suite/share.js
var suite_share = __webpack_require__(63632);
;// CONCATENATED MODULE: ./build/suite/settings.js







const SHARES = [
    ['overall_threshold', 'drop'],
    ['criterion_threshold', 'drop'],
    ['min_passing', 'portion'],
    ['max_errors', 'portion'],
    ['cost_threshold', 'rise'],
    ['latency_threshold', 'rise'],
];
// The address is not quoted, since it may hold a key.
function checkUrl(url, path, reading) {
    if (url === undefined || url.includes('${') || (/^https?:\/\//i.test(url) && URL.canParse(url)))
        return;
    reading.problem(path, 'is not a web address. Write it in full, starting with http:// or https://.');
}
function checkPattern(source, path, reading) {
    try {
        if (source !== undefined)
            (0,pattern/* compilePattern */.E)(source);
    }
    catch (error) {
        reading.problem(path, (0,errors/* messageOf */.bD)(error));
    }
}
/** The config's own `gate`, with its shares as fractions. */
function gateOf({ config, reading }) {
    function fraction(written, kind, path) {
        const share = (0,suite_share/* readShare */.c)(written, kind);
        if (typeof share === 'number')
            return share;
        reading.problem(['gate', ...path], share);
        return 0;
    }
    const written = config.gate ?? {};
    const { overall_threshold, criterion_threshold, min_passing, max_errors, cost_threshold, latency_threshold, criteria, ...plain } = written;
    const gate = plain;
    for (const [key, kind] of SHARES) {
        const share = written[key];
        if (share !== undefined)
            gate[key] = fraction(share, kind, [key]);
    }
    if (!criteria)
        return gate;
    const rules = Object.entries(criteria).map(([name, { threshold, ...rule }]) => [
        name,
        threshold === undefined
            ? rule
            : { ...rule, threshold: fraction(threshold, 'drop', ['criteria', name, 'threshold']) },
    ]);
    return { ...gate, criteria: Object.fromEntries(rules) };
}
/** With `dir`, a module must be there. */
function agentOf({ config, refused, reading }, dir) {
    if (!config.agent) {
        if (!refused('agent'))
            reading.problem([], '"agent" is missing. Add: agent: { command: ... }');
        return undefined;
    }
    const { command, persistent, module, http, traces, format = 'auto' } = config.agent;
    const kinds = suite/* AGENT_KINDS */.y.filter((kind) => config.agent?.[kind] !== undefined);
    if (kinds.length !== 1) {
        const found = kinds.length === 0 ? 'does not say how to run the agent' : `has ${kinds.map(suggestion/* quoted */.TL).join(' and ')}`;
        reading.problem(['agent'], `${found}. Give exactly one of: ${suite/* AGENT_KINDS */.y.join(', ')}.`);
        return undefined;
    }
    if (command !== undefined)
        return { kind: 'command', command, persistent: persistent ?? false, format };
    if (persistent)
        reading.problem(['agent', 'persistent'], 'applies only to a "command" agent. Remove it.');
    if (module !== undefined) {
        if (dir !== undefined && !(0,glob/* isFile */.fo)((0,external_node_path_.resolve)(dir, module))) {
            reading.problem(['agent', 'module'], `there is no file ${(0,suggestion/* quoted */.TL)(module)}. Give its path from the config's folder, or build it first.`);
        }
        return { kind: 'module', module, format };
    }
    if (!http)
        return { kind: 'traces', traces: [traces ?? []].flat(), format };
    checkUrl(http.url, ['agent', 'http', 'url'], reading);
    return { kind: 'http', ...http, headers: http.headers ?? {}, format };
}
function judgingOf({ config, reading }) {
    const { judge, prices, tool_latency_ms, tool_error_pattern, estimate_tokens } = config;
    checkPattern(tool_error_pattern, ['tool_error_pattern'], reading);
    checkUrl(judge?.base_url, ['judge', 'base_url'], reading);
    if (judge?.api_key_env !== undefined && !/^[A-Za-z_]\w*$/.test(judge.api_key_env)) {
        reading.problem(['judge', 'api_key_env'], "takes a variable's name, not its value. Write it as in OPENAI_API_KEY.");
    }
    return {
        ...(judge && { judge }),
        ...(prices && { prices }),
        ...(tool_latency_ms && { tool_latency_ms }),
        ...(tool_error_pattern && { tool_error_pattern }),
        ...(estimate_tokens && { estimate_tokens }),
    };
}
/** The settings of the model endpoint. */
function checkTraffic({ config, reading }, agent, mode = config.mode) {
    for (const [provider, url] of Object.entries(config.upstream ?? {}))
        checkUrl(url, ['upstream', provider], reading);
    for (const [index, part] of (config.volatile ?? []).entries()) {
        if ('pattern' in part)
            checkPattern(part.pattern, ['volatile', index, 'pattern'], reading);
    }
    if (agent?.kind !== 'traces')
        return;
    if (mode !== undefined && mode !== 'live') {
        reading.problem(['mode'], `${mode} runs the agent, and a "traces" agent is never run. Use live, or another kind of agent.`);
    }
    if (config.capture)
        reading.warning(['capture'], 'has no effect, since a "traces" agent is never run. Remove it.');
}

;// CONCATENATED MODULE: ./build/suite/load.js










async function loadCases(file, path, home, agent) {
    const { reading, inline } = file;
    const { findings } = reading;
    const schemas = new SchemaFiles(home, findings);
    const hasAllDefaults = !file.refused('defaults') && (await schemas.fill(reading));
    const builder = new CaseBuilder(file, home, schemas, hasAllDefaults);
    if (inline)
        await builder.add([...entriesOf(inline, reading.part(['cases']))].filter(({ raw }) => typeof raw !== 'string'));
    for (const found of file.refused('cases') ? [] : await findCaseFiles(file, path, home, agent)) {
        await builder.add(await readCaseFile(found, home.root, findings));
    }
    return builder.cases;
}
/** Throws one UserError with every problem. */
async function loadSuite({ path, root, overrides = {}, unbuilt, beforeCases }) {
    const findings = new suite_findings/* Findings */.F();
    const file = await (0,suite_config/* readConfig */.X)(path, root, findings);
    if (!file)
        throw findings.error();
    const { config, reading } = file;
    const dir = (0,external_node_path_.dirname)(path);
    const agent = agentOf(file, unbuilt ? undefined : dir);
    const ownGate = gateOf(file);
    checkTraffic(file, agent, overrides.mode);
    const recordings = (0,external_node_path_.resolve)(dir, config.recordings ?? 'golden/recordings');
    const home = { root, dir, recordings, judging: judgingOf(file) };
    const { trials = 1, mode = 'live', capture = false, volatile = [], setup, before_each, after_each } = config;
    const { faults } = findings;
    if (agent && faults === 0)
        beforeCases?.({ agent, home, mode: overrides.mode ?? mode, capture, before_each, after_each });
    const cases = await loadCases(file, path, home, agent);
    const criteria = criteriaOf(cases);
    // A case that did not load may be the one that has the criterion.
    if (findings.faults === faults && !file.refused('cases') && !file.refused('defaults')) {
        if (cases.length === 0)
            reading.problem(['cases'], 'no cases. Name at least one case file.');
        else
            checkRules(criteria, ownGate, overrides.gate ?? {}, reading);
    }
    if (findings.faults > 0 || !agent)
        throw findings.error();
    const gate = (0,model_gate/* resolveGate */.mW)(judgedAsAdvisory(criteria), ownGate);
    checkAdvisory(cases, criteria, gate, ownGate, reading);
    return {
        name: config.name ?? reading.file,
        file: reading.file,
        home,
        agent,
        ...(setup && { setup }),
        ...(before_each && { before_each }),
        ...(after_each && { after_each }),
        trials: overrides.trials ?? trials,
        concurrency: config.concurrency ?? 4,
        timeout_ms: config.timeout_ms ?? 120_000,
        mode: overrides.mode ?? mode,
        volatile,
        capture,
        upstream: config.upstream ?? {},
        gate: (0,model_gate/* resolveGate */.mW)(judgedAsAdvisory(criteria), ownGate, overrides.gate ?? {}),
        cases,
        digest: suiteDigest({ cases, gate, trials, mode, agent, volatile, home }),
        warnings: findings.warnings(),
    };
}
/** The config's own `gate`. The agent and the cases are not looked at, and need not be there. */
async function loadGateSettings(path, root) {
    const findings = new suite_findings/* Findings */.F();
    const file = await (0,suite_config/* readConfig */.X)(path, root, findings, 'gate');
    const gate = file && gateOf(file);
    if (!gate || findings.faults > 0)
        throw findings.error();
    return gate;
}


/***/ }),

/***/ 38901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: () => (/* binding */ CONFIG_NAMES),
/* harmony export */   kg: () => (/* binding */ looksLikeConfig),
/* harmony export */   u0: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _files_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14152);


const CONFIG_NAMES = ['goldgate.yml', 'goldgate.yaml', 'goldgate.json'];
const AGENT_KEY = /^\uFEFF?["']?agent["']?[ \t]*:/m;
const AGENT_KIND = /(?:^|[\s{,])["']?(?:command|module|http|traces)["']?[ \t]*:/;
function findConfig(dir) {
    return CONFIG_NAMES.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, name)).find(_files_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo);
}
/** Tells a config under any name from other YAML and JSON, without parsing it: it has an `agent` of some kind. */
function looksLikeConfig(text) {
    const agent = text.trimStart().startsWith('{') ? /[{,]\s*"?agent"?\s*:\s*\{/.exec(text) : AGENT_KEY.exec(text);
    return agent !== null && AGENT_KIND.test(text.slice(agent.index));
}


/***/ }),

/***/ 27310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o$: () => (/* binding */ readSource),
/* harmony export */   rS: () => (/* binding */ syntaxOf),
/* harmony export */   tW: () => (/* binding */ readSources)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _files_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27961);
/* harmony import */ var _json_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57038);



const SYNTAXES = new Map([
    ['.yml', 'yaml'],
    ['.yaml', 'yaml'],
    ['.json', 'json'],
    ['.jsonl', 'lines'],
    ['.ndjson', 'lines'],
    ['.csv', 'table'],
    ['.tsv', 'table'],
]);
function syntaxOf(path) {
    return SYNTAXES.get((0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path).toLowerCase());
}
/** The documents of a file that could be parsed. A table is read only when its possible `columns` are given. */
async function readSources(path, file, findings, columns) {
    const notes = findings.in(file);
    let text;
    try {
        text = (0,_files_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withUnixLines */ .kQ)(await (0,_files_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(path, file));
        // Some DOS and Windows tools end a file with Ctrl-Z.
        if (text.endsWith('\x1a'))
            text = text.slice(0, -1);
    }
    catch (error) {
        findings.absorb(error);
        return [];
    }
    if (text.includes('\0')) {
        notes.problem(undefined, 'is not a text file. Save it as UTF-8 text; from a spreadsheet, choose CSV.');
        return [];
    }
    if (/^\s*```/.test(text)) {
        notes.problem(1, 'starts with a Markdown code fence. Remove the ``` lines at the top and the bottom.');
        return [];
    }
    const syntax = syntaxOf(path);
    if (syntax === 'json' || syntax === 'lines')
        return (0,_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readJson */ .V)(text, notes, { lines: syntax === 'lines' });
    if (syntax === 'table' && columns)
        return (await Promise.all(/* import() */[__webpack_require__.e(5175), __webpack_require__.e(350)]).then(__webpack_require__.bind(__webpack_require__, 30350))).readTable(text, columns, notes);
    return (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4231)]).then(__webpack_require__.bind(__webpack_require__, 44231))).readYaml(text, notes);
}
/** A file that holds one document. Undefined, with a problem noted, when there is none to use. */
async function readSource(path, file, findings, example) {
    const { faults } = findings;
    const [source, second] = await readSources(path, file, findings);
    if (second)
        findings.in(file).problem(second.lineOf([]), 'a second document starts here. Keep one in this file.');
    if (!source && findings.faults === faults)
        findings.problem({ file, message: `is empty. Start with: ${example}` });
    return source;
}


/***/ }),

/***/ 61027:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ Reading)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45583);

/** `expected_tools[0].name`, with items counted from 0. */
function labelOf(path) {
    return path
        .map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(step, 60)}`))
        .join('');
}
/** One part of a file as it is being read, such as a case. It gives each finding its file, line and subject. */
class Reading {
    findings;
    file;
    source;
    start;
    slots = [];
    /** Goes before each message, as in `case "refund"`. */
    subject;
    /** The keys that were written under another name, from the canonical one. */
    writtenAs;
    constructor(findings, file, source, start = []) {
        this.findings = findings;
        this.file = file;
        this.source = source;
        this.start = start;
    }
    /** A reading of the part at this path. */
    part(path) {
        return new Reading(this.findings, this.file, this.source, this.pathTo(path));
    }
    lineOf(path) {
        return this.source.lineOf(this.pathTo(path));
    }
    /** With `key`, the message is about the object at `path`, and the line is that key's. */
    problem(path, message, key) {
        this.findings.problem(this.locate(path, message, key));
    }
    warning(path, message) {
        this.findings.warning(this.locate(path, message));
    }
    pathTo(path) {
        if (path.length === 0)
            return this.start;
        return this.start.length === 0 ? path : [...this.start, ...path];
    }
    locate(path, message, key) {
        const written = path.map((step) => (typeof step === 'string' && this.writtenAs?.get(step)) || step);
        return {
            file: this.file,
            line: this.lineOf(key === undefined ? written : [...written, key]),
            message: [this.subject?.(), labelOf(written), message].filter(Boolean).join(': '),
        };
    }
}


/***/ }),

/***/ 21657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ fits),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74508);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _model_validator_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60403);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45583);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91686);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50355);






const KIND_WORDS = {
    string: 'text',
    number: 'a number',
    integer: 'a whole number',
    boolean: 'true or false',
    array: 'a list',
    object: 'keys with values',
    null: 'null',
};
const BOUNDS = { '>=': 'at least', '>': 'above', '<=': 'at most', '<': 'below' };
const EMPTY = 'is empty. Fill it in, or remove it.';
const validators = new WeakMap();
function validatorOf(shape) {
    let validator = validators.get(shape);
    if (!validator) {
        validator = (0,_model_validator_js__WEBPACK_IMPORTED_MODULE_1__/* .validatorFor */ .qA)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Unsafe(shape));
        validators.set(shape, validator);
    }
    return validator;
}
function fits(value, shape) {
    return validatorOf(shape)(value);
}
function wordsOf(branch) {
    return branch.const === undefined ? branch.enum : [branch.const];
}
function wanted(shape) {
    const forms = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(shape).flatMap((branch) => wordsOf(branch)?.map((word) => JSON.stringify(word)) ?? KIND_WORDS[String(branch.type)] ?? 'any value');
    return [...new Set(forms)].join(' or ');
}
function shown(value) {
    if (typeof value === 'string')
        return `the text ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(value)}`;
    if (Array.isArray(value))
        return 'a list';
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? `keys with values, ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(JSON.stringify(value), 60)}` : String(value);
}
function wrongKind(value, shape) {
    if (value === null)
        return `has no value. Give it ${(0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .takesAnything */ .TV)(shape) ? 'one' : wanted(shape)}, or remove it.`;
    const kinds = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(shape).map(_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .kindTaken */ .iH);
    let next = 'Correct it.';
    if (kinds.includes('array'))
        next = 'Put it in [brackets], or start each item with "- ".';
    else if (kinds.includes('string') && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
        next = 'Put text that holds ": " or starts with "{" in quotes.';
    else if (kinds.includes('string') && Array.isArray(value))
        next = 'Put text that starts with "[" in quotes.';
    else if (kinds.includes('number'))
        next = 'Write it with digits and a decimal point only: no quotes, units or commas.';
    else if (kinds.includes('boolean'))
        next = 'Write true or false, without quotes.';
    return `must be ${wanted(shape)}, not ${shown(value)}. ${shape['x-hint'] ?? next}`;
}
function wrongValue(value, shape, error) {
    const words = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(shape).flatMap((branch) => wordsOf(branch) ?? []);
    if (typeof value === 'string' && words.length > 0) {
        return `${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(value)} is not a value that it takes. ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .suggestion */ .h)(value, words.map(String))}`;
    }
    const { comparison, limit } = error?.params ?? {};
    if (limit === 1 && /^min(Length|Items|Properties)$/.test(error?.keyword ?? ''))
        return EMPTY;
    if (comparison)
        return `must be ${BOUNDS[comparison]} ${limit}, not ${shown(value)}. Correct it.`;
    if (error?.keyword === 'type' || words.length > 0)
        return `must be ${wanted(shape)}, not ${shown(value)}. Correct it.`;
    return `${error?.message ?? 'is not valid'}. ${shape['x-hint'] ?? 'Correct it.'}`;
}
function checkMembers(value, branch, path, reading) {
    const { properties = {}, required = [] } = branch;
    const entry = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .entryShape */ .iQ)(branch);
    let valid = true;
    for (const key of Object.keys(value)) {
        const shape = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(properties, key) ?? entry;
        if (shape)
            valid = check(value[key], shape, path, key, reading) && valid;
        else if (branch.additionalProperties === false) {
            reading.problem(path, (0,_suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownName */ .U0)('key', key, Object.keys(properties)), key);
            valid = false;
        }
    }
    for (const key of required) {
        if (Object.hasOwn(value, key))
            continue;
        reading.problem(path, `"${key}" is missing. ${(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(properties, key)?.['x-hint'] ?? 'Add it.'}`);
        valid = false;
    }
    return valid;
}
/** ajv decides. Where it refuses, this goes down to the part at fault, so that a union gives one message. */
function check(value, shape, parent, step, reading) {
    if (value === undefined)
        return false;
    const byMember = shape['x-by-member'] === true;
    // A key with nothing after it is a slip, even where any value would do.
    if (!byMember && value !== null && fits(value, shape))
        return true;
    const path = step === undefined ? parent : [...parent, step];
    const branch = (0,_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .branchFor */ .yC)(value, shape);
    if (!branch) {
        reading.problem(path, wrongKind(value, shape));
        return false;
    }
    const { items, minItems, minProperties } = branch;
    if (Array.isArray(value) && items) {
        if (value.map((item, index) => check(item, items, path, index, reading)).includes(false))
            return false;
        if (byMember && value.length >= (minItems ?? 0))
            return true;
    }
    else if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value)) {
        if (!checkMembers(value, branch, path, reading))
            return false;
        if (byMember && (!minProperties || Object.keys(value).length >= minProperties))
            return true;
    }
    const validator = validatorOf(branch);
    if (validator(value) && byMember)
        return true;
    reading.problem(path, wrongValue(value, shape, validator.errors?.[0]));
    return false;
}
/** Reports every way in which a conformed value breaks the schema. */
function validate(value, schema, reading) {
    return check(value, schema, [], undefined, reading);
}


/***/ }),

/***/ 82438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   FY: () => (/* binding */ userSteps),
/* harmony export */   Qw: () => (/* binding */ isToolPart),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   vY: () => (/* binding */ gapsIn)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87558);


const TEXT_TYPES = new Set([undefined, 'text', 'input_text', 'output_text', 'refusal']);
function textOfPart(part) {
    if (typeof part === 'string')
        return part;
    const { type, text, refusal, content, thought } = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(part);
    if (!TEXT_TYPES.has(type) || thought === true)
        return undefined;
    const found = text ?? refusal ?? (type === 'text' ? content : undefined);
    return typeof found === 'string' ? found : undefined;
}
/** What a message says, without its reasoning. Neighbouring parts can split a sentence, as citations do. */
function textOf(content) {
    let text = '';
    let apart = false;
    for (const part of (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(content)) {
        const piece = textOfPart(part);
        if (piece === undefined)
            apart = true;
        else if (piece !== '') {
            text += apart && text !== '' ? `\n\n${piece}` : piece;
            apart = false;
        }
    }
    return text;
}
/** A tool's result, as text when it is nothing but text parts. */
function resultOf(content) {
    const parts = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(content);
    const isText = (part) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(part) && 'type' in part && textOfPart(part) !== undefined;
    return parts.length > 0 && parts.every(isText) ? parts.map(textOfPart).join('\n') : content;
}
/** Whether a part speaks of a tool, in whatever format. */
function isToolPart(part) {
    const labels = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .wordOf */ .aG)(part.type) ??
        Object.keys(part)
            .filter((key) => part[key] !== null)
            .join();
    return /tool|function/i.test(labels);
}
/** A gap when the content has tool parts, for a reader that knows none. */
function gapsIn(content) {
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .recordsOf */ .M$)(content).some(isToolPart) ? [{ kind: 'gap' }] : [];
}
/** A message that only carries results is no message of the user's. */
function userSteps(content, results = []) {
    const text = textOf(content);
    return text === '' && results.length > 0 ? results : [...results, { kind: 'user', text }];
}


/***/ }),

/***/ 87558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   DH: () => (/* binding */ decoded),
/* harmony export */   E7: () => (/* binding */ isFlaggedFailed),
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   IM: () => (/* binding */ isClientCall),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   aG: () => (/* binding */ wordOf),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   eO: () => (/* binding */ known),
/* harmony export */   kc: () => (/* binding */ errorText),
/* harmony export */   n6: () => (/* binding */ checkNesting),
/* harmony export */   o: () => (/* binding */ someItem),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   vv: () => (/* binding */ isFailedMcpResult)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45583);




const NO_FIELDS = Object.freeze({});
function fieldsOf(value) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : NO_FIELDS;
}
function recordsOf(value) {
    return Array.isArray(value) ? value.filter(_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4) : [];
}
/** A list as it is, and anything else as a list of one. */
function listOf(value) {
    return Array.isArray(value) ? value : [value];
}
function someItem(value, test) {
    return Array.isArray(value) ? value.some((item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(item) && test(item)) : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) && test(value);
}
/** An empty id or name tells no more than a missing one. */
function wordOf(value) {
    return typeof value === 'string' && value !== '' ? value : undefined;
}
function amountOf(value) {
    return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}
function countOf(value) {
    return Number.isSafeInteger(value) ? amountOf(value) : undefined;
}
function isAbsent(value) {
    return value === undefined || value === null;
}
/** Text as it is, and any other value as its JSON text. */
function asText(value) {
    return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
function errorText(error) {
    return wordOf(fieldsOf(error).message) ?? asText(error);
}
/** A copy without the keys whose value is undefined, so that spreading it overwrites nothing with them. */
function known(record) {
    const copy = {};
    for (const key in record)
        if (record[key] !== undefined)
            copy[key] = record[key];
    return copy;
}
function invalid(where, wanted, found) {
    const shown = found === undefined ? 'is missing' : `is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(JSON.stringify(found), 60)}`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The trace is not valid: ${where} must be ${wanted}, and ${shown}. ` +
        'Correct it or, if this JSON is the answer itself, set "format: text" under "agent".');
}
/** The items of a conversation. Skipping one that is not an object could hide a call. */
function itemsOf(value) {
    return listOf(value).map((item, index) => {
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(item))
            throw invalid(`item ${index + 1} of the conversation`, 'an object', item);
        return item;
    });
}
function nestsWithin(value, levels) {
    if (typeof value !== 'object' || value === null)
        return true;
    if (levels === 0)
        return false;
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value)) {
        for (const key in value)
            if (!nestsWithin(value[key], levels - 1))
                return false;
    }
    else {
        for (const item of listOf(value))
            if (!nestsWithin(item, levels - 1))
                return false;
    }
    return true;
}
function checkNesting(value) {
    if (nestsWithin(value, _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting))
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The trace nests more than ${_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting} levels deep. Return flatter data.`);
}
/** The value of JSON text; undefined when it is not JSON. */
function parseJson(text) {
    const value = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .Bl)(text);
    checkNesting(value);
    return value;
}
/** A value that may have been written as JSON text. */
function decoded(value) {
    return typeof value === 'string' ? (parseJson(value) ?? value) : value;
}
/** The flags that frameworks put on a failed call, or on its result's message. */
function isFlaggedFailed({ error, is_error, isError, status }) {
    return error === true || is_error === true || isError === true || status === 'error';
}
/** An MCP server reports a failure inside its result, which clients pass on as a success. */
function isFailedMcpResult(result) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(result) && result.isError === true && Array.isArray(result.content);
}
function isClientCall(call) {
    return !call.provider;
}
function argumentsOf(value) {
    if (isAbsent(value))
        return {};
    if (typeof value !== 'string')
        return { arguments: value };
    // Models write nothing at all for a tool without parameters.
    if (value.trim() === '')
        return { arguments: {} };
    const parsed = parseJson(value);
    return parsed === undefined ? { unparsed_arguments: value } : { arguments: parsed };
}
/** Anthropic's ids for the calls that it runs. They survive in formats that have no mark of their own for those. */
const PROVIDER_ID = /^(srv|mcp)toolu_/;
function callOf(id, name, args, byProvider = false) {
    if (typeof name !== 'string')
        throw invalid('the name of a tool call', 'text', name);
    const call = { id: wordOf(id), name, ...argumentsOf(args) };
    if (byProvider || PROVIDER_ID.test(call.id ?? ''))
        call.provider = true;
    return call;
}


/***/ }),

/***/ 45888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readAnthropicMessage),
/* harmony export */   P: () => (/* binding */ anthropic)
/* harmony export */ });
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82438);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87558);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(976);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49756);




const anthropic = {
    name: 'anthropic',
    description: 'Anthropic Messages: a list of messages, or a response.',
    detect: (value) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .someItem */ .o)(value, isAnthropic),
    read: (value) => ({ steps: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(value).flatMap(readAnthropicMessage) }),
};
function isCall({ type }) {
    return typeof type === 'string' && /(^|_)tool_use$/.test(type);
}
function isResult({ type }) {
    return typeof type === 'string' && /(^|_)tool_result$/.test(type);
}
function isAnthropic(item) {
    if (typeof item.role !== 'string' || !Array.isArray(item.content))
        return false;
    return 'stop_reason' in item || (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .someItem */ .o)(item.content, (block) => isCall(block) || isResult(block));
}
function readResult(block) {
    // A tool that Anthropic runs has no flag: its content is an error block.
    const error = block.is_error === true || /_error$/.test((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .wordOf */ .aG)((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(block.content).type) ?? '');
    return { kind: 'result', id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .wordOf */ .aG)(block.tool_use_id), result: (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .resultOf */ .Bg)(block.content ?? ''), error };
}
function readAnthropicMessage(message) {
    const { role, content } = message;
    if (role === 'system')
        return [];
    if (role !== 'user' && role !== 'assistant')
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .invalid */ .Gq)('the role of a message', 'user or assistant', role);
    const blocks = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .recordsOf */ .M$)(content);
    const others = blocks.filter((block) => !isCall(block) && !isResult(block));
    const results = [...blocks.filter(isResult).map(readResult), ...(0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .gapsIn */ .vY)(others)];
    if (role === 'user')
        return (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .userSteps */ .FY)(content, results);
    return [
        {
            kind: 'reply',
            text: (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(content),
            calls: blocks.filter(isCall).map((block) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .callOf */ .C8)(block.id, block.name, block.input, block.type !== 'tool_use')),
            model: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .wordOf */ .aG)(message.model),
            usage: (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .readUsage */ .k9)(message.usage),
            stop: (0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_2__/* .stopOf */ .E)(message.stop_reason),
        },
        ...results,
    ];
}


/***/ }),

/***/ 94689:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ gemini)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82438);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87558);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(976);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49756);





const CODE_TOOL = 'code_execution';
const SEARCH_TOOL = 'google_search_web';
const PART_KEYS = ['text', 'functionCall', 'functionResponse', 'inlineData', 'fileData', 'executableCode'];
const gemini = {
    name: 'gemini',
    description: 'Gemini: a list of contents, a request or a response, in camel or snake case.',
    detect: (value) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .someItem */ .o)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(value).contents ?? value, (item) => isResponse(item) || isContent(item)),
    read,
};
/** The REST API and the JavaScript SDK write camel case; Python writes snake case, and null for what is not set. */
function field(fields, key) {
    return fields[key] ?? fields[key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)] ?? undefined;
}
function isContent({ role, parts }) {
    if (role !== 'user' && role !== 'model' && role !== 'function' && role !== 'tool')
        return false;
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(parts).some((part) => !('type' in part) && PART_KEYS.some((key) => field(part, key) !== undefined));
}
function isResponse(item) {
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(item.promptFeedback ?? item.prompt_feedback) || (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(item.usageMetadata))
        return true;
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(item.candidates).some((one) => 'parts' in (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(one.content) || field(one, 'finishReason'));
}
function callsOf(part) {
    const call = field(part, 'functionCall');
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(call))
        return [(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(call.id, call.name, call.args ?? {})];
    const hosted = field(part, 'toolCall');
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(hosted)) {
        return [(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(hosted.id, (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(field(hosted, 'toolType'))?.toLowerCase() ?? 'tool', hosted.args, true)];
    }
    const code = field(part, 'executableCode');
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(code) ? [(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(code.id, CODE_TOOL, code, true)] : [];
}
function resultsOf(part) {
    const sent = field(part, 'functionResponse') ?? field(part, 'toolResponse');
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(sent)) {
        const error = Boolean((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(sent.response).error);
        return [{ kind: 'result', id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(sent.id), name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(sent.name), result: sent.response, error }];
    }
    const ran = field(part, 'codeExecutionResult');
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(ran))
        return [];
    const error = !(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(ran.outcome) && ran.outcome !== 'OUTCOME_OK';
    return [{ kind: 'result', id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(ran.id), name: CODE_TOOL, result: ran.output ?? '', error }];
}
function replySteps(parts, more = {}) {
    return [{ kind: 'reply', text: (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(parts), calls: parts.flatMap(callsOf), ...more }, ...parts.flatMap(resultsOf)];
}
function readContent({ role, parts }) {
    const records = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(parts));
    if (role === 'system')
        return [];
    return role === 'model' ? replySteps(records) : (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .userSteps */ .FY)(parts, records.flatMap(resultsOf));
}
/** Unless the request asks for the provider's calls as parts, a search shows only in the grounding metadata. */
function searchesOf(candidate, parts) {
    const queries = field((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(field(candidate, 'groundingMetadata')), 'webSearchQueries');
    if (!Array.isArray(queries) || queries.length === 0 || parts.some((part) => field(part, 'toolCall')))
        return [];
    return [(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(undefined, SEARCH_TOOL, { queries }, true)];
}
function readResponse(response) {
    const [candidate = {}] = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(response.candidates);
    const parts = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(candidate.content).parts);
    const blocked = field((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(field(response, 'promptFeedback')), 'blockReason');
    const waits = parts.some((part) => field(part, 'functionCall'));
    return replySteps(parts, {
        calls: [...searchesOf(candidate, parts), ...parts.flatMap(callsOf)],
        model: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(field(response, 'modelVersion')),
        usage: (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .readUsage */ .k9)(field(response, 'usageMetadata')),
        stop: blocked ? 'refusal' : (0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .stopOf */ .E)(field(candidate, 'finishReason'), waits),
    });
}
/** A streamed reply is kept as many contents or responses, of which only the last has a finish reason. */
function joinChunks(steps) {
    const joined = [];
    for (const step of steps) {
        const before = joined.at(-1);
        if (step.kind !== 'reply' || before?.kind !== 'reply' || before.stop !== undefined) {
            joined.push(step);
            continue;
        }
        for (const call of step.calls)
            before.calls.push(call);
        Object.assign(before, { text: before.text + step.text, stop: step.stop });
        // Each chunk's usage is the running total.
        before.usage = step.usage ?? before.usage;
        before.model = step.model ?? before.model;
    }
    return joined;
}
function read(value) {
    const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(value);
    // The SDKs run tools themselves when given functions, and keep those turns beside the last response.
    const earlier = fields.contents ?? field(fields, 'automaticFunctionCallingHistory') ?? [];
    const items = [...(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(earlier), ...('contents' in fields && !isResponse(fields) ? [] : (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(value))];
    return { steps: joinChunks(items.flatMap((item) => (isResponse(item) ? readResponse(item) : readContent(item)))) };
}


/***/ }),

/***/ 91339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sy: () => (/* binding */ readSaved),
/* harmony export */   ak: () => (/* binding */ goldgate),
/* harmony export */   jU: () => (/* binding */ readOwn),
/* harmony export */   wM: () => (/* binding */ readAdditions)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29598);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87558);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49756);




// Validated by hand: it runs for every trial, and compiling a schema would cost more than a small suite does.
const COUNTS = new Set(['input', 'output', 'prompt', 'completion', 'cache_read', 'cache_write'].map((kind) => `${kind}_tokens`));
const MARKS = ['output', 'tool_calls', 'messages', 'scores'];
const goldgate = {
    name: 'goldgate',
    description: "Goldgate's own shape: an object with `output`, `tool_calls`, `messages` or `scores`.",
    detect: (value) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) && MARKS.some((key) => key in value),
    read: (value) => ({ steps: [], told: readOwn((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(value)) }),
};
function text(value, where) {
    if (typeof value !== 'string')
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`"${where}"`, 'text', value);
    return value;
}
function amount(value, where) {
    const found = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .amountOf */ .MT)(value);
    if (found === undefined)
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`"${where}"`, 'a number from 0 up', value);
    return found;
}
function count(value, where) {
    const found = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(value);
    if (found === undefined)
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`"${where}"`, 'a whole number from 0 up', value);
    return found;
}
function score(value, where) {
    if (typeof value !== 'number' || !Number.isFinite(value))
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`"${where}"`, 'a number', value);
    return value;
}
function record(value, where) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value))
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`"${where}"`, 'an object', value);
    return value;
}
function list(value, where, read) {
    if (!Array.isArray(value))
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`"${where}"`, 'a list', value);
    return value.map((item, index) => read(item, `${where}[${index}]`));
}
function map(value, where, read) {
    const entries = Object.entries(record(value, where)).filter(([, item]) => !(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(item));
    return Object.fromEntries(entries.map(([key, item]) => [key, read(item, `${where}.${key}`)]));
}
function usage(value, where) {
    const fields = record(value, where);
    for (const key in fields)
        if (COUNTS.has(key) && !(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(fields[key]))
            count(fields[key], `${where}.${key}`);
    return (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .readUsage */ .k9)(value);
}
/** The message of a failure; undefined when the value says that there was none. */
function failure(value, where) {
    if ((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(value) || value === false || value === '')
        return undefined;
    if (value === true)
        return 'The agent reported an error, with no message.';
    if (typeof value !== 'string' && !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value))
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(`"${where}"`, 'true, false or a message', value);
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .errorText */ .kc)(value);
}
function toolCall(value, where) {
    const fields = record(value, where);
    // The `tool_calls` of an OpenAI or LangChain message can be passed on as they are.
    const named = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(fields.function) ? fields.function : fields;
    const call = { name: text(named.name, `${where}.name`), ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentsOf */ .aX)(named.arguments ?? named.args) };
    if (!(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(fields.unparsed_arguments)) {
        call.unparsed_arguments = text(fields.unparsed_arguments, `${where}.unparsed_arguments`);
    }
    const message = failure(fields.error, `${where}.error`);
    const result = fields.result ?? (fields.error === true ? undefined : message);
    if (result !== undefined)
        call.result = result;
    if (message !== undefined || fields.error === false)
        call.error = message !== undefined;
    else if ((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isFlaggedFailed */ .E7)(fields) || (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isFailedMcpResult */ .vv)(result))
        call.error = true;
    if (!(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(fields.turn))
        call.turn = count(fields.turn, `${where}.turn`);
    return call;
}
function providerCalls(value, where, read) {
    return list(value, where, (item, at) => {
        const { after_calls: after } = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(item);
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(after) ? read(item, at) : { ...read(item, at), after_calls: count(after, `${at}.after_calls`) };
    });
}
const ADDITIONS = {
    cost_usd: amount,
    latency_ms: amount,
    state: (value) => value,
    scores: (value, where) => map(value, where, score),
};
const OWN = {
    output: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1,
    tool_calls: (value, where) => list(value, where, toolCall),
    provider_calls: (value, where) => providerCalls(value, where, toolCall),
    model: text,
    usage,
    usage_by_model: (value, where) => map(value, where, (item, at) => usage(item, at) ?? {}),
    turns: count,
    stop_reason: text,
    error: failure,
    model_errors: (value, where) => list(value, where, text),
    ...ADDITIONS,
};
function readInto(trace, key, value) {
    if (value !== undefined)
        trace[key] = value;
}
function readFields(fields, readers, lenient = false) {
    const trace = {};
    let key;
    for (key in readers) {
        const given = fields[key];
        if ((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(given))
            continue;
        try {
            readInto(trace, key, readers[key]?.(given, key));
        }
        catch (error) {
            if (!lenient || !(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
                throw error;
        }
    }
    return trace;
}
/** Every field but `messages`. When lenient, one of the wrong type is taken to be someone else's. */
function readOwn(fields, lenient = false) {
    return readFields(fields, OWN, lenient);
}
/** The fields that an agent may add to an SDK's result. An SDK's own `output` and `error` are not text. */
function readAdditions(fields) {
    return readFields(fields, { ...ADDITIONS, output: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG, error: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG });
}
function savedCall(value, where) {
    const { arguments: args, result, error_source: source, ...rest } = record(value, where);
    const call = toolCall(rest, where);
    if (args !== undefined)
        call.arguments = args;
    if (result !== undefined)
        call.result = result;
    if (source === 'pattern')
        call.error_source = source;
    return call;
}
function isSavedMessage(value) {
    const { role, content, after_calls: after, ...rest } = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(value);
    const placed = after === undefined || (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(after) !== undefined;
    return ((role === 'user' || role === 'assistant') && typeof content === 'string' && placed && Object.keys(rest).length === 0);
}
const SAVED = {
    ...OWN,
    tool_calls: (value, where) => list(value, where, savedCall),
    provider_calls: (value, where) => providerCalls(value, where, savedCall),
    cost_source: (value) => (value === 'priced' || value === 'estimated' ? value : undefined),
    unmodelled_latency_ms: amount,
    format: text,
};
/**
 * A trace that Goldgate printed, which names the format that it was read as. Nothing is parsed or derived again,
 * so what was unknown stays unknown. Undefined when the value holds something that a printed trace does not.
 */
function readSaved({ id: _id, trial: _trial, messages, ...fields }) {
    if (!Object.keys(fields).every((key) => Object.hasOwn(SAVED, key)))
        return undefined;
    if (messages !== undefined && !(Array.isArray(messages) && messages.every(isSavedMessage)))
        return undefined;
    const trace = readFields(fields, SAVED);
    if (messages !== undefined)
        trace.messages = messages;
    if (fields.unmodelled_latency_ms === null)
        trace.unmodelled_latency_ms = null;
    return trace;
}


/***/ }),

/***/ 18721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ langchain),
/* harmony export */   p: () => (/* binding */ answerOfState)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82438);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87558);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(976);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49756);
/* harmony import */ var _openai_chat_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69587);






const KIND = /^(human|ai|system|tool|function|chat|generic|remove)(?:Message(?:Chunk)?)?$/i;
const langchain = {
    name: 'langchain',
    description: "LangChain and LangGraph, Python or JavaScript: messages, or a graph's state with `messages`.",
    detect: (value) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .someItem */ .o)(value, (item) => unwrap(item) !== undefined),
    read: (value) => ({ steps: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(value).flatMap(readMessage) }),
};
/** An agent with a response format keeps its answer in the state, beside the messages. */
function answerOfState(state) {
    return state.output ?? state.structuredResponse ?? state.structured_response;
}
/** A message is written as a constructor call, as `{type, data}`, or as its own fields. */
function unwrap(item) {
    const constructed = item.type === 'constructor' && Array.isArray(item.id);
    const label = constructed && Array.isArray(item.id) ? item.id.at(-1) : item.type;
    const kind = typeof label === 'string' ? KIND.exec(label)?.[1]?.toLowerCase() : undefined;
    if (kind === undefined)
        return undefined;
    const message = constructed ? (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(item.kwargs) : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(item.data) ? item.data : item;
    const marked = kind === 'ai' || kind === 'human' || 'additional_kwargs' in message || 'tool_call_id' in message;
    return constructed || ('content' in message && marked) ? { kind, message } : undefined;
}
function readCalls(message) {
    const calls = [
        ...(0,_openai_chat_js__WEBPACK_IMPORTED_MODULE_5__/* .readChatCalls */ .UV)({ tool_calls: message.tool_calls }),
        ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(message.invalid_tool_calls).map(({ id, name, args }) => ({
            id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(id),
            name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(name) ?? '',
            unparsed_arguments: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(args),
        })),
    ];
    return calls.length > 0 ? calls : (0,_openai_chat_js__WEBPACK_IMPORTED_MODULE_5__/* .readChatCalls */ .UV)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(message.additional_kwargs));
}
/** Tools that the provider ran are only in the content, as standard blocks or in the provider's own form. */
function readHosted(message) {
    const calls = [];
    const results = [];
    for (const block of [...(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(message.content), ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(message.additional_kwargs).tool_outputs)]) {
        const type = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(block.type) ?? '';
        if (/^(server_tool_(call|use)|mcp_(tool_use|call)|(web_search|file_search|code_interpreter)_call)$/.test(type)) {
            const args = block.args ?? block.input ?? block.arguments ?? block.action;
            calls.push((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(block.id, block.name ?? type.replace(/_call$/, ''), args, true));
        }
        else if (type.endsWith('_tool_result')) {
            const id = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(block.tool_call_id ?? block.tool_use_id);
            const error = block.status === 'error' || block.is_error === true;
            results.push({ kind: 'result', id, result: (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .resultOf */ .Bg)(block.output ?? block.content), error });
        }
    }
    return { calls, results };
}
function readReply(message) {
    const meta = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(message.response_metadata);
    const hosted = readHosted(message);
    // Some integrations repeat the provider's calls in `tool_calls`.
    const calls = readCalls(message).filter(({ id }) => id === undefined || !hosted.calls.some((call) => call.id === id));
    return [
        {
            kind: 'reply',
            text: (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(message.content),
            calls: [...hosted.calls, ...calls],
            model: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(meta.model_name) ?? (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(meta.model) ?? (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(meta.model_id),
            usage: (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .readUsage */ .k9)(message.usage_metadata) ?? (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .readUsage */ .k9)(meta.token_usage ?? meta.usage ?? meta.tokenUsage),
            stop: (0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .stopOf */ .E)(meta.finish_reason ?? meta.stop_reason ?? meta.finishReason ?? meta.stopReason ?? meta.status, calls.some(_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isClientCall */ .IM)),
        },
        ...hosted.results,
    ];
}
function readMessage(item) {
    const { kind, message } = unwrap(item) ?? { kind: 'chat', message: item };
    // A graph without a reducer keeps the plain `{role, content}` objects that it was given.
    const role = kind === 'chat' || kind === 'generic' ? (message.role ?? message.type) : kind;
    if (typeof role !== 'string')
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('each message', 'a LangChain message', item);
    if (role === 'human' || role === 'user')
        return (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .userSteps */ .FY)(message.content);
    if (role === 'ai' || role === 'assistant')
        return readReply(message);
    if (role !== 'tool' && role !== 'function')
        return [];
    const { tool_call_id: id, name, content, status } = message;
    return [{ kind: 'result', id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(id), name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(name), result: (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .resultOf */ .Bg)(content), error: status === 'error' }];
}


/***/ }),

/***/ 69587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ openaiChat),
/* harmony export */   FA: () => (/* binding */ isPlainChat),
/* harmony export */   UV: () => (/* binding */ readChatCalls)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82438);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87558);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(976);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49756);





const ROLES = new Set(['system', 'developer', 'user', 'assistant', 'tool', 'function']);
const openaiChat = {
    name: 'openai-chat',
    description: 'OpenAI Chat Completions: a list of messages, or a completion.',
    detect: (value) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .someItem */ .o)(value, (item) => isCompletion(item) || (isMessage(item) && (Array.isArray(value) || item.role === 'assistant'))),
    read: (value) => ({
        steps: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(value).flatMap((item) => (isCompletion(item) ? readCompletion(item) : readMessage(item))),
    }),
};
function isCompletion(item) {
    return (item.object === 'chat.completion' || (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(item.choices).some(({ message }) => isMessage((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(message))));
}
function isMessage(item) {
    return ROLES.has(item.role) && ('content' in item || 'tool_calls' in item || 'function_call' in item);
}
/** A conversation of text alone. */
function isPlainChat(value) {
    const isPlain = (item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(item) && isMessage(item) && item.role !== 'tool' && !item.tool_calls && (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsIn */ .vY)(item.content).length === 0;
    return Array.isArray(value) && value.length > 0 && value.every(isPlain);
}
function readChatCalls({ tool_calls: calls, function_call: legacy }) {
    if (!(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(calls) && !Array.isArray(calls))
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('"tool_calls" of a message', 'a list', calls);
    const found = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(calls ?? []).map((call) => {
        // A custom tool takes free text, which is not meant to be JSON.
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(call.custom))
            return { ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(call.id, call.custom.name, undefined), arguments: call.custom.input };
        const named = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(call.function) ? call.function : call;
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(call.id, named.name, named.arguments ?? named.args);
    });
    return found.length === 0 && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(legacy) ? [(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(undefined, legacy.name, legacy.arguments)] : found;
}
function replyOf(message) {
    const text = (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(message.content) || (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(message.refusal) || (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(message.audio).transcript);
    return { kind: 'reply', text, calls: readChatCalls(message), stop: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(message.refusal) && 'refusal' };
}
function readMessage(message) {
    const { role, content } = message;
    if (!ROLES.has(role))
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('the role of a message', `one of ${[...ROLES].join(', ')}`, role);
    if (role === 'user')
        return (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .userSteps */ .FY)(content, (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsIn */ .vY)(content));
    if (role === 'assistant') {
        const foreign = message.toolCalls || message.toolInvocations ? [{ kind: 'gap' }] : (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsIn */ .vY)(content);
        return [replyOf(message), ...foreign];
    }
    if (role !== 'tool' && role !== 'function')
        return [];
    const error = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isFlaggedFailed */ .E7)(message);
    return [
        { kind: 'result', id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(message.tool_call_id), name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(message.name), result: (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .resultOf */ .Bg)(content), error },
    ];
}
function readCompletion({ choices, model, usage }) {
    const [choice] = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(choices);
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(choice?.message))
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('"choices" of a completion', 'a list with a message', choices);
    const reply = replyOf(choice.message);
    const stop = reply.stop ?? (0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .stopOf */ .E)(choice.finish_reason, reply.calls.some(_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isClientCall */ .IM));
    return [{ ...reply, stop, model: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(model), usage: (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .readUsage */ .k9)(usage), cost: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .amountOf */ .MT)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(usage).cost) }];
}


/***/ }),

/***/ 32421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ openaiResponses)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82438);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87558);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(976);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49756);
/* harmony import */ var _openai_chat_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69587);






const HOSTED_CALL = /^(web_search|file_search|code_interpreter|image_generation|mcp|hosted_tool)_call$/;
const CALL = /_call$/;
// `_result` and `callId` are the spellings of the Agents SDK for JavaScript.
const RESULT = /_call_(output|result)$|^tool_search_output$/;
const openaiResponses = {
    name: 'openai-responses',
    description: 'OpenAI Responses and Agents SDK: a list of items, a request or a response.',
    detect: (value) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .someItem */ .o)(conversationOf(value), (item) => isResponse(item) || isItem(item)) || isPlainRequest(value),
    read,
};
function conversationOf(value) {
    const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(value);
    return Array.isArray(fields.input) && !('output' in fields || 'messages' in fields) ? fields.input : value;
}
function isPlainRequest(value) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && 'model' in value && (0,_openai_chat_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainChat */ .FA)(conversationOf(value));
}
function typeOf(item) {
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(item.type) ?? '';
}
function isItem(item) {
    const type = typeOf(item);
    if (CALL.test(type) || RESULT.test(type)) {
        return 'call_id' in item || 'callId' in item || HOSTED_CALL.test(type);
    }
    return item.role === 'assistant' && (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .someItem */ .o)(item.content, (part) => part.type === 'output_text');
}
function isResponse(item) {
    if (item.object === 'response')
        return true;
    return (Array.isArray(item.output) &&
        !('type' in item || 'tool_calls' in item || 'messages' in item) &&
        (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .someItem */ .o)(item.output, isItem));
}
function idOf(item) {
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(item.call_id) ?? (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(item.callId) ?? (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(item.id);
}
function hasFailed(item) {
    return item.status === 'failed' || (!(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(item.error) && item.error !== '');
}
/** A tool search and a shell may run on either side. */
function isRunByProvider(item) {
    const inContainer = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(item.environment).type === 'container_reference';
    return HOSTED_CALL.test(typeOf(item)) || item.execution === 'server' || inContainer;
}
/** The Agents SDK for JavaScript wraps the provider's items, of which some, such as a list of tools, are no calls. */
function unwrapped(item) {
    const inner = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(item.providerData);
    if (item.type !== 'hosted_tool_call' || (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(inner.type) === undefined)
        return item;
    return { id: item.id, status: item.status, output: item.output, ...inner };
}
function readCall(item) {
    const type = typeOf(item);
    if (type === 'function_call')
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(idOf(item), item.name, item.arguments);
    const call = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(idOf(item), item.name ?? type.replace(CALL, ''), item.arguments, isRunByProvider(item));
    const own = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .known */ .eO)({ queries: item.queries, code: item.code, actions: item.actions });
    const args = item.input ?? item.action ?? item.operation ?? (Object.keys(own).length > 0 ? own : undefined);
    const result = item.output ?? item.results ?? item.outputs ?? item.error ?? undefined;
    return { ...call, ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .known */ .eO)({ arguments: args, result, error: hasFailed(item) || undefined }) };
}
/** Items carry no mark of their turn. The model's items between two of the client's are one reply. */
function readItems(items, into) {
    const steps = into ? [into] : [];
    let reply = into;
    const current = () => {
        if (reply === undefined) {
            reply = { kind: 'reply', text: '', calls: [] };
            steps.push(reply);
        }
        return reply;
    };
    for (const item of items.map(unwrapped)) {
        const type = typeOf(item);
        if (isResponse(item)) {
            for (const step of readResponse(item))
                steps.push(step);
            reply = into;
        }
        else if (RESULT.test(type)) {
            steps.push({
                kind: 'result',
                id: idOf(item),
                result: (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .resultOf */ .Bg)(item.output ?? item.tools),
                error: hasFailed(item),
            });
            reply = into;
        }
        else if (item.role === 'user') {
            steps.push(...(0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .userSteps */ .FY)(item.content));
            reply = into;
        }
        else if (CALL.test(type)) {
            current().calls.push(readCall(item));
        }
        else if (item.role === 'assistant') {
            // Commentary on the way to an answer is not part of it.
            const said = item.phase === 'final_answer' ? [] : [current().text];
            current().text = [...said, (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item.content)].filter(Boolean).join('\n\n');
            if ((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .someItem */ .o)(item.content, (part) => part.type === 'refusal'))
                current().stop = 'refusal';
            if (item.tool_calls)
                steps.push({ kind: 'gap' });
        }
        else if (type === 'item_reference')
            steps.push({ kind: 'gap' });
    }
    return steps;
}
function readResponse({ output, model, usage, status, incomplete_details: details }) {
    if (!Array.isArray(output))
        throw (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('"output" of a response', 'a list of items', output);
    const waits = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .someItem */ .o)(output, (item) => CALL.test(typeOf(item)) && !isRunByProvider(item));
    return readItems((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(output), {
        kind: 'reply',
        text: '',
        calls: [],
        model: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .wordOf */ .aG)(model),
        usage: (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .readUsage */ .k9)(usage),
        cost: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .amountOf */ .MT)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(usage).cost),
        stop: status === 'failed' ? 'error' : (0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .stopOf */ .E)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(details).reason ?? status, waits),
    });
}
function read(value) {
    const { input } = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(value);
    const items = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(conversationOf(value));
    const last = items.at(-1) ?? {};
    const sent = isResponse((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(value)) && Array.isArray(input) ? (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(input) : [];
    const error = isResponse(last) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(last.error) ? (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .errorText */ .kc)(last.error) : undefined;
    return { steps: readItems([...sent, ...items]), told: { error } };
}


/***/ }),

/***/ 34393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ FORMATS)
});

// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/traces/content.js
var traces_content = __webpack_require__(82438);
// EXTERNAL MODULE: ./build/traces/fields.js
var traces_fields = __webpack_require__(87558);
// EXTERNAL MODULE: ./build/traces/stop-reason.js
var stop_reason = __webpack_require__(976);
// EXTERNAL MODULE: ./build/traces/usage.js
var traces_usage = __webpack_require__(49756);
;// CONCATENATED MODULE: ./build/traces/formats/ai-sdk.js





const OUTPUT_TYPES = /^(text|json|content|error-text|error-json|execution-denied)$/;
const aiSdk = {
    name: 'ai-sdk',
    description: 'Vercel AI SDK: a result, its steps, or a list of model or UI messages.',
    detect: (value) => (0,traces_fields/* someItem */.o)((0,traces_fields/* fieldsOf */.Pf)(value).steps, isStep) || (0,traces_fields/* someItem */.o)(value, (item) => isStep(item) || isMessage(item)),
    read,
};
function isStep(item) {
    return ('finishReason' in item &&
        (Array.isArray(item.content) ||
            Array.isArray(item.toolCalls) ||
            ('usage' in item && ('object' in item || 'text' in item))));
}
function isMessage({ role, content, parts }) {
    if (typeof role !== 'string')
        return false;
    const isUiPart = (part) => 'toolCallId' in part || (part.type === 'text' && 'text' in part);
    return (0,traces_fields/* recordsOf */.M$)(content).some((part) => 'toolCallId' in part) || (0,traces_fields/* recordsOf */.M$)(parts).some(isUiPart);
}
/** Version 4 says `args` and `result` where later ones say `input` and `output`. */
function readCall(part, name) {
    const input = part.input ?? part.args ?? part.rawInput;
    const call = (0,traces_fields/* callOf */.C8)(part.toolCallId, name, input, part.providerExecuted === true);
    return part.invalid === true ? { ...call, error: true } : call;
}
/** A message wraps a tool's output in `{type, value}`. A step holds it as the tool returned it. */
function readResult(part, wrapped) {
    const named = { kind: 'result', id: (0,traces_fields/* wordOf */.aG)(part.toolCallId), name: (0,traces_fields/* wordOf */.aG)(part.toolName) };
    if (part.type === 'tool-error')
        return { ...named, result: (0,traces_fields/* errorText */.kc)(part.error), error: true };
    if (part.type === 'tool-output-denied')
        return { ...named, result: undefined, error: true };
    const { type, value, reason } = (0,traces_fields/* fieldsOf */.Pf)(part.output);
    if (!wrapped || typeof type !== 'string' || !OUTPUT_TYPES.test(type)) {
        return { ...named, result: 'output' in part ? part.output : part.result, error: part.isError === true };
    }
    return {
        ...named,
        result: type === 'content' ? (0,traces_content/* resultOf */.Bg)(value) : (reason ?? value),
        error: type.startsWith('error-') || type === 'execution-denied',
    };
}
function readParts(content, wrapped) {
    const parts = (0,traces_fields/* recordsOf */.M$)(content);
    const isResult = ({ type, preliminary }) => (type === 'tool-result' || type === 'tool-error' || type === 'tool-output-denied') && preliminary !== true;
    return {
        calls: parts.filter((part) => part.type === 'tool-call').map((part) => readCall(part, part.toolName)),
        results: parts.filter(isResult).map((part) => readResult(part, wrapped)),
    };
}
function readStep(step) {
    const content = step.content ?? [
        { type: 'text', text: (0,traces_fields/* isAbsent */.W0)(step.object) ? step.text : (0,traces_fields/* asText */.e1)(step.object) },
        ...(0,traces_fields/* recordsOf */.M$)(step.toolCalls).map((part) => ({ ...part, type: 'tool-call' })),
        ...(0,traces_fields/* recordsOf */.M$)(step.toolResults).map((part) => ({ ...part, type: 'tool-result' })),
    ];
    const { calls, results } = readParts(content, false);
    const model = (0,traces_fields/* wordOf */.aG)((0,traces_fields/* fieldsOf */.Pf)(step.response).modelId) ?? (0,traces_fields/* wordOf */.aG)((0,traces_fields/* fieldsOf */.Pf)(step.model).modelId);
    const stop = (0,stop_reason/* stopOf */.E)((0,traces_fields/* fieldsOf */.Pf)(step.finishReason).unified ?? step.finishReason);
    return [{ kind: 'reply', text: (0,traces_content/* textOf */.b6)(content), calls, model, usage: (0,traces_usage/* readUsage */.k9)(step.usage), stop }, ...results];
}
function isUiCall(part) {
    return 'toolCallId' in part || 'toolInvocation' in part;
}
function readUiCall(part) {
    const fields = (0,json/* isRecord */.u4)(part.toolInvocation) ? part.toolInvocation : part;
    const call = readCall(fields, fields.toolName ?? (0,traces_fields/* wordOf */.aG)(part.type)?.replace(/^tool-/, ''));
    const failed = fields.state === 'output-error' || fields.state === 'output-denied';
    return { ...call, result: fields.errorText ?? fields.output ?? fields.result, error: failed || undefined };
}
/** One UI message holds all the steps of a turn, and each tool part holds its own result. */
function readUiReplies(parts) {
    const groups = [];
    for (const part of parts) {
        if (part.type === 'step-start' || groups.length === 0)
            groups.push([]);
        groups.at(-1)?.push(part);
    }
    return groups.map((group) => ({
        kind: 'reply',
        text: (0,traces_content/* textOf */.b6)(group),
        calls: group.filter(isUiCall).map(readUiCall),
    }));
}
function readMessage({ role, content, parts }) {
    if (role === 'user')
        return (0,traces_content/* userSteps */.FY)(parts ?? content);
    if (role === 'assistant' && Array.isArray(parts)) {
        return [...readUiReplies((0,traces_fields/* recordsOf */.M$)(parts)), ...(0,traces_content/* gapsIn */.vY)((0,traces_fields/* recordsOf */.M$)(parts).filter((part) => !isUiCall(part)))];
    }
    const { calls, results } = readParts(content, true);
    return role === 'assistant' ? [{ kind: 'reply', text: (0,traces_content/* textOf */.b6)(content), calls }, ...results] : results;
}
function read(value) {
    const result = (0,traces_fields/* fieldsOf */.Pf)(value);
    const items = (0,traces_fields/* itemsOf */.S3)(Array.isArray(result.steps) ? result.steps : value);
    const steps = items.flatMap((item) => (isStep(item) ? readStep(item) : readMessage(item)));
    const [first = {}] = items;
    const listed = Array.isArray(result.steps) || Array.isArray(value);
    const output = result.output ?? result._output;
    return {
        steps,
        whole: isStep(first) ? listed && !first.stepNumber : undefined,
        told: { output: (0,traces_fields/* isAbsent */.W0)(output) || output === '' ? undefined : (0,traces_fields/* asText */.e1)(output) },
    };
}

// EXTERNAL MODULE: ./build/traces/formats/anthropic.js
var anthropic = __webpack_require__(45888);
;// CONCATENATED MODULE: ./build/traces/formats/claude-code.js




const claudeCode = {
    name: 'claude-code',
    description: 'Claude Code and the Claude Agent SDK: `stream-json` lines, or the list of messages.',
    detect: (value) => (0,traces_fields/* someItem */.o)(value, (item) => isLine(item) || isUntagged(item)),
    read: claude_code_read,
};
function isLine(item) {
    if (item.type === 'user' || item.type === 'assistant')
        return (0,traces_fields/* fieldsOf */.Pf)(item.message).role === item.type;
    if (item.type === 'result')
        return 'subtype' in item && ('num_turns' in item || 'is_error' in item);
    return item.type === 'system' && 'subtype' in item && 'session_id' in item;
}
/** The Python SDK's messages are dataclasses, which lose their type when they become JSON. */
function isUntagged(item) {
    if ('type' in item)
        return false;
    return (('parent_tool_use_id' in item && 'content' in item) ||
        ('subtype' in item && ('num_turns' in item || item.subtype === 'init')));
}
function tagBlock(block) {
    if ('tool_use_id' in block)
        return { ...block, type: 'tool_result' };
    return 'input' in block ? { ...block, type: 'tool_use' } : block;
}
function tagged(item) {
    if (!isUntagged(item))
        return item;
    if ('subtype' in item)
        return { ...(0,traces_fields/* fieldsOf */.Pf)(item.data), ...item, type: 'num_turns' in item ? 'result' : 'system' };
    const role = 'model' in item ? 'assistant' : 'user';
    const content = Array.isArray(item.content) ? (0,traces_fields/* recordsOf */.M$)(item.content).map(tagBlock) : item.content;
    return { ...item, type: role, message: { role, content, model: item.model, id: item.message_id } };
}
/** Each block of a reply comes on a line of its own, with usage that is not final. */
function readSteps(lines) {
    const steps = [];
    const replies = new Map();
    for (const line of lines) {
        if ((line.type !== 'user' && line.type !== 'assistant') || !(0,traces_fields/* isAbsent */.W0)(line.error))
            continue;
        const message = (0,traces_fields/* fieldsOf */.Pf)(line.message);
        const delegated = !(0,traces_fields/* isAbsent */.W0)(line.parent_tool_use_id) || line.isSidechain === true;
        for (const step of (0,anthropic/* readAnthropicMessage */.C)({ ...message, role: line.type, usage: undefined })) {
            if (step.kind !== 'reply') {
                if (step.kind !== 'user' || !delegated)
                    steps.push(step);
                continue;
            }
            const id = (0,traces_fields/* wordOf */.aG)(message.id);
            const before = steps.at(-1);
            const neighbour = before?.kind === 'reply' && before.delegated === delegated ? before : undefined;
            const begun = id === undefined ? neighbour : replies.get(id);
            if (begun) {
                begun.text += step.text;
                begun.stop = step.stop ?? begun.stop;
                for (const call of step.calls)
                    begun.calls.push(call);
            }
            else {
                steps.push(Object.assign(step, { delegated }));
                if (id !== undefined)
                    replies.set(id, step);
            }
        }
    }
    return steps;
}
/** A limit that was reached is a reason to stop, which a check can judge, and not an error. */
function readEnd(end) {
    const limit = end.subtype === 'error_max_turns' || end.subtype === 'error_max_budget_usd';
    if (limit)
        return { stop_reason: (0,stop_reason/* stopOf */.E)(end.subtype) };
    if (end.is_error === true || end.subtype !== 'success') {
        const errors = (0,traces_fields/* listOf */.c3)(end.errors).filter(traces_fields/* wordOf */.aG).join('; ');
        return { error: errors || ((0,traces_fields/* wordOf */.aG)(end.result) ?? `The run ended with ${(0,traces_fields/* asText */.e1)(end.subtype)}.`) };
    }
    const output = (0,traces_fields/* isAbsent */.W0)(end.structured_output) ? (0,traces_fields/* wordOf */.aG)(end.result) : (0,traces_fields/* asText */.e1)(end.structured_output);
    return { output, stop_reason: (0,stop_reason/* stopOf */.E)(end.stop_reason) ?? 'end_turn' };
}
function failureOf(line) {
    const retried = line.type === 'system' && line.subtype === 'api_retry';
    return retried || (line.type === 'assistant' && !(0,traces_fields/* isAbsent */.W0)(line.error)) ? [(0,traces_fields/* asText */.e1)(line.error ?? 'api_retry')] : [];
}
function claude_code_read(value) {
    const lines = (0,traces_fields/* itemsOf */.S3)(value).map(tagged);
    const steps = readSteps(lines);
    const init = lines.find((line) => line.type === 'system' && line.subtype === 'init');
    const ends = lines.filter((line) => line.type === 'result');
    const end = ends.at(-1);
    const failures = lines.flatMap(failureOf);
    const told = {
        ...(end ? readEnd(end) : { error: init && 'The stream ends before its "result" line.' }),
        model_errors: failures.length > 0 ? failures : undefined,
    };
    // `usage` leaves out sub-agents. `modelUsage` has them, and like the cost it is a running total.
    const perModel = Object.entries((0,traces_fields/* fieldsOf */.Pf)(end?.modelUsage ?? end?.model_usage));
    const delegated = perModel.length > 0 && steps.some((step) => step.kind === 'reply' && step.delegated);
    const spent = delegated
        ? (0,traces_usage/* totalUsage */.GG)(perModel.map(([model, usage]) => ({ model, usage: (0,traces_usage/* readUsage */.k9)(usage) })))
        : { usage: (0,traces_usage/* sumUsage */.Rl)(ends.map((line) => (0,traces_usage/* readUsage */.k9)(line.usage))) };
    const totals = {
        ...spent,
        turns: (0,traces_usage/* sumOf */.XN)(ends.map((line) => (0,traces_fields/* countOf */.pq)(line.num_turns))),
        cost_usd: (0,traces_fields/* amountOf */.MT)(end?.total_cost_usd ?? end?.cost_usd),
        latency_ms: (0,traces_usage/* sumOf */.XN)(ends.map((line) => (0,traces_fields/* amountOf */.MT)(line.duration_ms))),
    };
    return { steps, whole: init ? true : undefined, told, totals };
}

// EXTERNAL MODULE: ./build/traces/formats/gemini.js
var gemini = __webpack_require__(94689);
// EXTERNAL MODULE: ./build/traces/formats/goldgate.js
var goldgate = __webpack_require__(91339);
// EXTERNAL MODULE: ./build/traces/formats/langchain.js
var langchain = __webpack_require__(18721);
// EXTERNAL MODULE: ./build/traces/formats/openai-chat.js
var openai_chat = __webpack_require__(69587);
// EXTERNAL MODULE: ./build/traces/formats/openai-responses.js
var openai_responses = __webpack_require__(32421);
// EXTERNAL MODULE: ./build/traces/pairing.js
var pairing = __webpack_require__(20075);
// EXTERNAL MODULE: ./build/traces/transcript.js
var transcript = __webpack_require__(99173);
;// CONCATENATED MODULE: ./build/traces/span-transcript.js




function treeOf(spans, interpret) {
    const nodes = spans.map((span) => ({ span, meaning: interpret(span), inAgent: false, root: true }));
    const ids = new Set(spans.map((span) => span.id));
    const children = new Map();
    for (const node of nodes) {
        if (!children.get(node.span.parentId)?.push(node))
            children.set(node.span.parentId, [node]);
    }
    const queue = nodes.filter((node) => !ids.has(node.span.parentId));
    for (const parent of queue) {
        const kind = parent.meaning?.kind;
        for (const node of children.get(parent.span.id) ?? []) {
            node.root = false;
            node.owner = kind === 'model' || kind === 'tool' ? parent : parent.owner;
            node.scope = kind === 'tool' ? parent : parent.scope;
            node.inAgent = kind === 'agent' || parent.inAgent;
            queue.push(node);
        }
        children.delete(parent.span.id);
    }
    return nodes;
}
/** A framework and the client below it may each trace the same call. The inner span stands for it. */
function withoutWrappers(nodes) {
    const wrappers = new Set();
    for (const node of nodes) {
        const { meaning: inner, owner } = node;
        const outer = owner?.meaning;
        if (owner === undefined)
            continue;
        if (inner?.kind === 'model' && outer?.kind === 'model') {
            // What the outer span tells of its one call must not be counted again for a second.
            if (!wrappers.has(owner) && !node.span.error)
                node.meaning = { ...outer, ...(0,traces_fields/* known */.eO)(inner), kind: 'model' };
            if (!node.span.error)
                wrappers.add(owner);
        }
        else if (inner?.kind === 'tool' && outer?.kind === 'tool' && inner.call.name === outer.call.name) {
            if (inner.call.arguments === undefined || (0,pairing/* signatureOf */.yK)(inner.call) === (0,pairing/* signatureOf */.yK)(outer.call))
                wrappers.add(node);
        }
    }
    return nodes.filter((node) => !wrappers.has(node));
}
function keysOf(call) {
    const keys = [`like ${(0,pairing/* signatureOf */.yK)(call)}`, `name ${call.name}`];
    return call.id === undefined ? keys : [`id ${call.id} ${call.name}`, ...keys];
}
/** A call is asked for in a model's span and run in a tool's. Either may be missing, and both are one call. */
function stepsOf(nodes) {
    const steps = [];
    const rounds = [];
    const waiting = new Map();
    const ran = [];
    /** The last reply of each scope, when its content was not captured. */
    const silent = new Map();
    const unexplained = new Set();
    for (const { span, meaning, scope } of nodes) {
        if (meaning?.kind === 'tool') {
            const call = span.error
                ? { ...meaning.call, result: meaning.call.result ?? span.error, error: true }
                : meaning.call;
            const asked = waiting.get(scope)?.take(keysOf(call)) ?? waiting.get(undefined)?.take(keysOf(call).slice(0, 1));
            const reply = silent.get(scope);
            if (asked)
                ran.push([asked, call]);
            else if (reply)
                reply.calls.push(call);
            else
                steps.push({ kind: 'call', call });
        }
        if (meaning?.kind !== 'model' || span.error)
            continue;
        const { sent = [], said, model, usage, cost, stop } = meaning;
        const question = sent.at(-1);
        if (question?.kind === 'user' && !scope)
            steps.push(question);
        const reply = {
            kind: 'reply',
            text: '',
            calls: [],
            ...said,
            model,
            usage,
            cost,
            stop,
            delegated: Boolean(scope),
        };
        steps.push(reply);
        rounds.push({ sent, calls: [...reply.calls] });
        silent.set(scope, said ? undefined : reply);
        if (stop === 'tool_use' || (!said && stop === undefined))
            unexplained.add(reply);
        const calls = waiting.get(scope) ?? new pairing/* WaitingCalls */.lu();
        waiting.set(scope, calls);
        for (const call of reply.calls)
            calls.add(call, reply, keysOf(call));
    }
    (0,pairing/* pairAcrossRounds */.VI)(rounds);
    for (const [asked, call] of ran)
        (0,pairing/* answer */.ZF)(asked, call);
    const toolsTraced = nodes.some((node) => node.meaning?.kind === 'tool');
    if (!toolsTraced && [...unexplained].some((reply) => !reply.calls.some(traces_fields/* isClientCall */.IM)))
        steps.push({ kind: 'gap' });
    return steps;
}
function latencyOf(spans) {
    const start = spans[0]?.start;
    if (start === undefined || spans.some((span) => span.end === undefined))
        return undefined;
    return Math.round(spans.reduce((longest, { end = start }) => Math.max(longest, end - start), 0));
}
function transcriptOfSpans(spans, interpret) {
    const nodes = withoutWrappers(treeOf(spans, interpret));
    const steps = stepsOf(nodes);
    const models = nodes.filter((node) => node.meaning?.kind === 'model');
    const agents = nodes.flatMap(({ meaning, inAgent, scope }) => meaning?.kind === 'agent' && !inAgent && !scope ? [meaning] : []);
    const last = models.findLast((node) => !node.scope);
    const top = nodes.findLast(({ meaning, inAgent, scope, root }) => meaning ? meaning.kind === 'agent' && !inAgent && !scope : root);
    const failures = models.flatMap((node) => (node.span.error && node !== last ? [node.span.error] : []));
    const spoke = steps.filter(transcript/* isReply */.n).findLast((reply) => !reply.delegated)?.text;
    const told = {
        output: spoke ? undefined : agents.at(-1)?.output,
        error: last?.span.error ?? top?.span.error,
        model_errors: failures.length > 0 ? failures : undefined,
    };
    // An agent's span repeats the sum of its model calls, so it counts only when they do not tell.
    const counted = models.length > 0 && steps.every((step) => step.kind !== 'reply' || step.usage);
    const usage = counted ? undefined : (0,traces_usage/* sumUsage */.Rl)(agents.map((agent) => agent.usage));
    return { steps, whole: true, told, totals: { usage, latency_ms: latencyOf(spans) } };
}

;// CONCATENATED MODULE: ./build/traces/spans.js


/** OTLP tags each value with its type, and may write a 64-bit integer as text. */
function untag(value) {
    const [entry] = Object.entries((0,traces_fields/* fieldsOf */.Pf)(value));
    if (entry === undefined)
        return undefined;
    const [tag, inner] = entry;
    if (/^(int|double)/.test(tag))
        return typeof inner === 'string' ? Number(inner) : inner;
    const values = (0,traces_fields/* recordsOf */.M$)((0,traces_fields/* fieldsOf */.Pf)(inner).values);
    if (tag.startsWith('array'))
        return values.map(untag);
    return tag.startsWith('kvlist')
        ? Object.fromEntries(values.map((item) => [(0,traces_fields/* wordOf */.aG)(item.key) ?? '', untag(item.value)]))
        : inner;
}
function attributesOf(value) {
    const attributes = new Map();
    for (const { key, value: tagged } of (0,traces_fields/* recordsOf */.M$)(value))
        if (typeof key === 'string')
            attributes.set(key, untag(tagged));
    // Some stores nest what the conventions write with dots.
    const add = (key, item) => {
        attributes.set(key, item ?? undefined);
        if (typeof item !== 'object' || item === null)
            return;
        for (const [name, inner] of Object.entries(item))
            add(`${key}.${name}`, inner);
    };
    for (const [key, item] of Object.entries((0,traces_fields/* fieldsOf */.Pf)(value)))
        add(key, item);
    return attributes;
}
/** The groups under `prefix.0.`, `prefix.1.` and so on, in order, each with its keys after that prefix. */
function indexed(attributes, prefix) {
    const groups = new Map();
    for (const [key, value] of attributes) {
        const [, index, rest] = (key.startsWith(prefix) && /^\.(\d+)\.(.+)$/.exec(key.slice(prefix.length))) || [];
        if (rest !== undefined)
            groups.set(Number(index), (groups.get(Number(index)) ?? new Map()).set(rest, value));
    }
    return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}
/** The first of the attributes that is set. Conventions rename them from one version to the next. */
function firstOf(attributes, ...keys) {
    return keys.map((key) => attributes.get(key)).find((value) => value !== undefined);
}
/** A date, `[seconds, nanoseconds]`, or a count since 1970 whose size tells its unit. */
function millisecondsOf(time) {
    if (Array.isArray(time))
        return (0,traces_fields/* amountOf */.MT)(((0,traces_fields/* amountOf */.MT)(time[0]) ?? Number.NaN) * 1e3 + ((0,traces_fields/* amountOf */.MT)(time[1]) ?? 0) / 1e6);
    if (typeof time === 'string' && !/^[\d.]+$/.test(time)) {
        return (0,traces_fields/* amountOf */.MT)(Date.parse(time) + Number(`0.${/\.\d{3}(\d+)/.exec(time)?.[1] ?? 0}`));
    }
    const count = (0,traces_fields/* amountOf */.MT)(typeof time === 'string' ? Number(time) : time);
    if (count === undefined)
        return undefined;
    return count > 1e17 ? count / 1e6 : count > 1e14 ? count / 1e3 : count > 1e11 ? count : count * 1e3;
}
function timeOf(nanoseconds, other) {
    const exact = (0,traces_fields/* amountOf */.MT)(typeof nanoseconds === 'string' ? Number(nanoseconds) : nanoseconds);
    return exact === undefined ? millisecondsOf(other) : exact / 1e6;
}
function idOf(span) {
    const context = (0,traces_fields/* fieldsOf */.Pf)(span.context ?? span._spanContext ?? span.spanContext);
    return (0,traces_fields/* wordOf */.aG)(span.spanId ?? span.span_id ?? context.span_id ?? context.spanId ?? span.id);
}
function readSpan(span) {
    const attributes = attributesOf(span.attributes);
    const events = (0,traces_fields/* recordsOf */.M$)(span.events ?? span.span_events).map((event) => ({
        name: (0,traces_fields/* wordOf */.aG)(event.name ?? event.event_name),
        attributes: attributesOf(event.attributes),
    }));
    const status = (0,traces_fields/* fieldsOf */.Pf)(span.status);
    const code = status.code ?? status.status_code ?? span.status_code;
    const kind = (0,traces_fields/* wordOf */.aG)(attributes.get('error.type'));
    const failed = code === 2 || /error$/i.test((0,traces_fields/* wordOf */.aG)(code) ?? '') || kind !== undefined;
    const thrown = events.find((event) => event.name === 'exception')?.attributes.get('exception.message');
    const message = (0,traces_fields/* wordOf */.aG)(status.message ?? status.description ?? span.status_message) ?? (0,traces_fields/* wordOf */.aG)(thrown) ?? kind;
    const name = (0,traces_fields/* wordOf */.aG)(span.name) ?? '';
    return {
        id: idOf(span),
        parentId: (0,traces_fields/* wordOf */.aG)(span.parentSpanId ??
            span.parent_span_id ??
            span.parent_id ??
            span.parentId ??
            (0,traces_fields/* fieldsOf */.Pf)(span.parentSpanContext).spanId),
        name,
        start: timeOf(span.startTimeUnixNano ?? span.start_time_unix_nano, span.start_time ?? span.startTime ?? span.timestamp),
        end: timeOf(span.endTimeUnixNano ?? span.end_time_unix_nano, span.end_time ?? span.endTime),
        attributes,
        events,
        error: failed ? (message ?? `The span "${name}" failed.`) : undefined,
    };
}
function rawSpans(value) {
    if (Array.isArray(value))
        return value.flatMap(rawSpans);
    if (!(0,json/* isRecord */.u4)(value))
        return [];
    const inner = value.resourceSpans ?? value.resource_spans ?? value.scopeSpans ?? value.scope_spans ?? value.spans;
    if (inner !== undefined)
        return rawSpans((0,traces_fields/* listOf */.c3)(inner));
    return 'name' in value && idOf(value) !== undefined && ('attributes' in value || 'spanId' in value) ? [value] : [];
}
/** Whether the value holds a span that passes the test. */
function hasSpan(value, test) {
    return rawSpans(value).some((span) => test(attributesOf(span.attributes)));
}
/** Whether the value is spans that nothing but a tracer would write. */
function isTracerOutput(value) {
    return rawSpans(value).some((span) => ['spanId', 'span_id', 'traceId', '_spanContext'].some((key) => key in span) ||
        'span_id' in (0,traces_fields/* fieldsOf */.Pf)(span.context));
}
/** The spans of an OTLP export or a flat list, in the order in which they began, and each only once. */
function readSpans(value) {
    const spans = new Map(rawSpans(value)
        .map(readSpan)
        .map((span) => [`${span.id} ${span.start}`, span]));
    return [...spans.values()].sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
}

;// CONCATENATED MODULE: ./build/traces/formats/openinference.js






const KIND = 'openinference.span.kind';
const openinference = {
    name: 'openinference',
    description: 'OpenInference spans: OTLP JSON, or a flat list.',
    detect: (value) => hasSpan(value, (attributes) => attributes.has(KIND)),
    read: (value) => transcriptOfSpans(readSpans(value), interpret),
};
function textIn(message) {
    const parts = indexed(message, 'message.contents').map((part) => ({
        type: part.get('message_content.type'),
        text: part.get('message_content.text'),
    }));
    return (0,traces_content/* textOf */.b6)(parts) || (0,traces_content/* textOf */.b6)(message.get('message.content'));
}
function callsIn(message) {
    const calls = indexed(message, 'message.tool_calls').map((call) => (0,traces_fields/* callOf */.C8)(call.get('tool_call.id'), call.get('tool_call.function.name'), call.get('tool_call.function.arguments')));
    const legacy = message.get('message.function_call_name');
    return legacy === undefined
        ? calls
        : [...calls, (0,traces_fields/* callOf */.C8)(undefined, legacy, message.get('message.function_call_arguments_json'))];
}
function readSent(message) {
    const role = message.get('message.role');
    const id = (0,traces_fields/* wordOf */.aG)(message.get('message.tool_call_id'));
    if (role === 'tool' || id !== undefined) {
        return [{ kind: 'result', id, name: (0,traces_fields/* wordOf */.aG)(message.get('message.name')), result: textIn(message) }];
    }
    if (role === 'user')
        return [{ kind: 'user', text: textIn(message) }];
    return role === 'system' ? [] : [{ kind: 'reply', text: textIn(message), calls: callsIn(message) }];
}
function readSaid(attributes) {
    const messages = indexed(attributes, 'llm.output_messages');
    if (messages.length === 0)
        return undefined;
    return { text: messages.map(textIn).filter(Boolean).join('\n\n'), calls: messages.flatMap(callsIn) };
}
/** Few instrumentations set the attribute, and most keep the provider's whole response. */
function reasonOf(attributes) {
    const response = (0,traces_fields/* fieldsOf */.Pf)((0,traces_fields/* decoded */.DH)(attributes.get('output.value')));
    const incomplete = (0,traces_fields/* fieldsOf */.Pf)(response.incomplete_details).reason;
    const reason = (0,traces_fields/* recordsOf */.M$)(response.choices)[0]?.finish_reason ?? response.stop_reason ?? incomplete ?? response.status;
    return attributes.get('llm.finish_reason') ?? reason;
}
function readTool({ name, attributes }) {
    const call = (0,traces_fields/* callOf */.C8)(firstOf(attributes, 'tool_call.id', 'tool.id'), attributes.get('tool.name') ?? name, attributes.get('input.value'));
    // The input of a tool that takes one text is that text.
    const { unparsed_arguments: text, ...rest } = call;
    return { ...rest, arguments: call.arguments ?? text, result: attributes.get('output.value') };
}
function interpret(span) {
    const { attributes } = span;
    const kind = (0,traces_fields/* wordOf */.aG)(attributes.get(KIND))?.toUpperCase();
    if (kind === 'TOOL')
        return { kind: 'tool', call: readTool(span) };
    const tokens = (key) => attributes.get(`llm.token_count.${key}`);
    const usage = (0,traces_usage/* usageOf */.Fs)(tokens('prompt'), tokens('completion'), tokens('prompt_details.cache_read'), tokens('prompt_details.cache_write'));
    if (kind === 'AGENT' || kind === 'CHAIN')
        return { kind: 'agent', usage, output: (0,traces_fields/* wordOf */.aG)(attributes.get('output.value')) };
    if (kind !== 'LLM')
        return undefined;
    const said = readSaid(attributes);
    return {
        kind: 'model',
        sent: indexed(attributes, 'llm.input_messages').flatMap(readSent),
        said,
        model: (0,traces_fields/* wordOf */.aG)(attributes.get('llm.model_name')),
        usage,
        cost: (0,traces_fields/* amountOf */.MT)(attributes.get('llm.cost.total')),
        stop: (0,stop_reason/* stopOf */.E)(reasonOf(attributes), said?.calls.some(traces_fields/* isClientCall */.IM)),
    };
}

;// CONCATENATED MODULE: ./build/traces/formats/otel-genai.js









const otelGenai = {
    name: 'otel-genai',
    description: 'OpenTelemetry GenAI spans: OTLP JSON, or a flat list.',
    detect: (value) => isTracerOutput(value) || hasSpan(value, (attributes) => attributes.has('gen_ai.operation.name')),
    read: (value) => transcriptOfSpans(readSpans(value), otel_genai_interpret),
};
function otel_genai_readMessage({ role, parts }) {
    const typed = (pattern) => (0,traces_fields/* recordsOf */.M$)(parts).filter((part) => pattern.test((0,traces_fields/* wordOf */.aG)(part.type) ?? ''));
    const results = typed(/tool_call_response$/).map((part) => {
        const result = part.response ?? part.result ?? part.server_tool_call_response;
        return { kind: 'result', id: (0,traces_fields/* wordOf */.aG)(part.id), name: (0,traces_fields/* wordOf */.aG)(part.name), result };
    });
    if (role === 'user')
        return (0,traces_content/* userSteps */.FY)(parts, results);
    if (role !== 'assistant' && role !== 'model')
        return results;
    const calls = typed(/tool_call$/).map((part) => {
        // `builtin` is Pydantic AI's mark.
        const byProvider = part.type === 'server_tool_call' || part.builtin === true;
        return (0,traces_fields/* callOf */.C8)(part.id, part.name, part.arguments ?? part.server_tool_call, byProvider);
    });
    return [{ kind: 'reply', text: (0,traces_content/* textOf */.b6)(parts), calls }, ...results];
}
/** Content is an attribute of the span, or of an event on it. */
function messagesOf({ attributes, events }, key) {
    const holder = [attributes, ...events.map((event) => event.attributes)].find((one) => one.has(key));
    return (0,traces_fields/* recordsOf */.M$)((0,traces_fields/* decoded */.DH)(holder?.get(key)));
}
/** Earlier versions of the conventions, and the AI SDK up to version 6. */
function readOlderSaid({ attributes, events }) {
    const [completion] = indexed(attributes, 'gen_ai.completion');
    if (completion) {
        const calls = indexed(completion, 'tool_calls').map((call) => (0,traces_fields/* callOf */.C8)(call.get('id'), call.get('name'), call.get('arguments')));
        return { text: (0,traces_content/* textOf */.b6)(completion.get('content')), calls };
    }
    const choice = events.find((event) => event.name === 'gen_ai.choice')?.attributes.get('message');
    if (choice !== undefined) {
        const message = (0,traces_fields/* decoded */.DH)(choice);
        if ((0,traces_fields/* recordsOf */.M$)(message).some(traces_content/* isToolPart */.Qw))
            return undefined;
        return { text: (0,traces_content/* textOf */.b6)((0,traces_fields/* fieldsOf */.Pf)(message).content ?? message), calls: (0,openai_chat/* readChatCalls */.UV)((0,traces_fields/* fieldsOf */.Pf)(message)) };
    }
    const text = firstOf(attributes, 'ai.response.text', 'ai.response.object');
    const calls = (0,traces_fields/* decoded */.DH)(attributes.get('ai.response.toolCalls'));
    if (text === undefined && calls === undefined)
        return undefined;
    return {
        text: (0,traces_content/* textOf */.b6)(text),
        calls: (0,traces_fields/* recordsOf */.M$)(calls).map((call) => (0,traces_fields/* callOf */.C8)(call.toolCallId, call.toolName, call.input ?? call.args, call.providerExecuted === true)),
    };
}
function otel_genai_readSaid(span) {
    // Further messages are other choices for the same request.
    const steps = messagesOf(span, 'gen_ai.output.messages').slice(0, 1).flatMap(otel_genai_readMessage);
    (0,pairing/* pairResults */.li)(steps);
    const reply = steps.find(transcript/* isReply */.n);
    return reply ? { text: reply.text, calls: reply.calls } : readOlderSaid(span);
}
function readTokens(attributes) {
    const tokens = (...keys) => firstOf(attributes, ...keys.map((key) => `gen_ai.usage.${key}`));
    return (0,traces_usage/* usageOf */.Fs)(tokens('input_tokens', 'prompt_tokens') ?? attributes.get('gen_ai.aggregated_usage.input_tokens'), tokens('output_tokens', 'completion_tokens') ?? attributes.get('gen_ai.aggregated_usage.output_tokens'), tokens('cache_read.input_tokens', 'cache_read_input_tokens', 'details.cache_read_tokens') ??
        attributes.get('ai.usage.cachedInputTokens'), tokens('cache_creation.input_tokens', 'cache_write.input_tokens', 'cache_creation_input_tokens', 'details.cache_write_tokens'));
}
function otel_genai_readTool({ name, attributes }) {
    const call = (0,traces_fields/* callOf */.C8)(firstOf(attributes, 'gen_ai.tool.call.id', 'ai.toolCall.id'), firstOf(attributes, 'gen_ai.tool.name', 'ai.toolCall.name') ?? name.replace(/^execute_tool /, ''), firstOf(attributes, 'gen_ai.tool.call.arguments', 'ai.toolCall.args', 'tool_arguments'));
    const result = firstOf(attributes, 'gen_ai.tool.call.result', 'ai.toolCall.result', 'tool_response');
    // Some tracers write every result as JSON, which puts a text in quotes.
    return { ...call, result: typeof result === 'string' && result.startsWith('"') ? (0,traces_fields/* decoded */.DH)(result) : result };
}
function kindOf(attributes) {
    const operation = (0,traces_fields/* wordOf */.aG)(firstOf(attributes, 'gen_ai.operation.name', 'llm.request.type'));
    if (operation === undefined) {
        if (attributes.has('gen_ai.tool.call.id') || attributes.has('ai.toolCall.name'))
            return 'tool';
        return attributes.has('gen_ai.request.model') ? 'model' : undefined;
    }
    if (operation === 'execute_tool')
        return 'tool';
    if (operation === 'invoke_agent' || operation === 'invoke_workflow')
        return 'agent';
    return /^(chat|(text_)?completion|generate_content)$/.test(operation) ? 'model' : undefined;
}
function otel_genai_interpret(span) {
    const { attributes } = span;
    const kind = kindOf(attributes);
    if (kind === undefined)
        return undefined;
    if (kind === 'tool')
        return { kind, call: otel_genai_readTool(span) };
    const said = otel_genai_readSaid(span);
    const usage = readTokens(attributes);
    if (kind === 'agent')
        return { kind, usage, output: (0,traces_fields/* wordOf */.aG)(attributes.get('final_result')) ?? (0,traces_fields/* wordOf */.aG)(said?.text) };
    const [reason] = (0,traces_fields/* listOf */.c3)((0,traces_fields/* decoded */.DH)(firstOf(attributes, 'gen_ai.response.finish_reasons', 'gen_ai.completion.0.finish_reason')));
    return {
        kind,
        sent: messagesOf(span, 'gen_ai.input.messages').flatMap(otel_genai_readMessage),
        said,
        model: (0,traces_fields/* wordOf */.aG)(firstOf(attributes, 'gen_ai.response.model', 'gen_ai.request.model')),
        usage,
        cost: (0,traces_fields/* amountOf */.MT)(firstOf(attributes, 'gen_ai.usage.cost', 'operation.cost')),
        stop: (0,stop_reason/* stopOf */.E)(reason ?? messagesOf(span, 'gen_ai.output.messages')[0]?.finish_reason, said?.calls.some((call) => !call.provider && call.result === undefined)),
    };
}

;// CONCATENATED MODULE: ./build/traces/formats/regista.js





const regista = {
    name: 'regista',
    description: "regista: a session's JSON Lines.",
    detect: (value) => (0,traces_fields/* someItem */.o)(value, (item) => 'schema_version' in item && 'session_id' in item && 'seq' in item),
    read: regista_read,
};
function readResponse(event, start) {
    const { message, model, stop_reason } = (0,traces_fields/* fieldsOf */.Pf)(event.response);
    const counts = (0,traces_fields/* fieldsOf */.Pf)(event.usage);
    // Each provider's input count is passed on as it is, and Anthropic's leaves out the cache.
    const usage = start?.provider === 'anthropic'
        ? (0,traces_usage/* usageBesideCache */._E)(counts.input_tokens, counts.output_tokens, counts.cache_read_tokens, counts.cache_write_tokens)
        : (0,traces_usage/* readUsage */.k9)(counts);
    const delegated = Boolean(start?.parent_session_id);
    // The session's own total counts a call without a price as free, so the cost is summed from the calls.
    return (0,anthropic/* readAnthropicMessage */.C)({ ...(0,traces_fields/* fieldsOf */.Pf)(message), role: 'assistant', model, stop_reason }).map((step) => (0,transcript/* isReply */.n)(step) ? { ...step, usage, cost: (0,traces_fields/* amountOf */.MT)(event.cost_usd), delegated } : step);
}
/** `tool.call` events repeat what the response holds. */
function readEvent(event, start) {
    if (event.type === 'session.start')
        return event.parent_session_id ? [] : [{ kind: 'user', text: (0,traces_fields/* asText */.e1)(event.task) }];
    if (event.type === 'llm.response')
        return readResponse(event, start);
    if (event.type !== 'tool.result')
        return [];
    return [{ kind: 'result', id: (0,traces_fields/* wordOf */.aG)(event.tool_use_id), result: event.content, error: event.is_error === true }];
}
function regista_read(value) {
    const events = (0,traces_fields/* itemsOf */.S3)(value);
    const newer = events.find((event) => event.schema_version !== 1);
    if (newer)
        throw (0,traces_fields/* invalid */.Gq)('"schema_version" of a regista event', '1', newer.schema_version);
    const starts = new Map(events.filter((event) => event.type === 'session.start').map((event) => [event.session_id, event]));
    // A sub-agent's file on its own is a run like any other.
    for (const [id, start] of starts) {
        if (!starts.has(start.parent_session_id))
            starts.set(id, { ...start, parent_session_id: undefined });
    }
    const isMain = (event) => !starts.get(event.session_id)?.parent_session_id;
    const steps = events.flatMap((event) => {
        const start = starts.get(event.session_id);
        return readEvent(event.type === 'session.start' && start ? start : event, start);
    });
    const end = events.findLast((event) => event.type === 'session.end' && isMain(event));
    const failures = events.filter((event) => event.type === 'error').map((event) => (0,traces_fields/* asText */.e1)(event.message));
    const told = { output: (0,traces_fields/* wordOf */.aG)(end?.final_output) };
    if (end === undefined)
        told.error = failures.pop() ?? 'The session ends before its "session.end" event.';
    else if (end.stop_reason === 'error')
        told.error = failures.pop() ?? 'The session ended in an error.';
    // `completed` covers every way in which the model can stop, and the last reply says which.
    else if (end.stop_reason !== 'completed' || !steps.some(transcript/* isReply */.n))
        told.stop_reason = (0,stop_reason/* stopOf */.E)(end.stop_reason);
    if (failures.length > 0)
        told.model_errors = failures;
    const turns = starts.size > 1 ? undefined : (0,traces_fields/* countOf */.pq)(end?.turns);
    return { steps, told, totals: { turns, latency_ms: (0,traces_fields/* amountOf */.MT)(end?.wall_time_ms) } };
}

;// CONCATENATED MODULE: ./build/traces/list.js











/** The first that detects a value reads it, so a format stands before those whose shapes it embeds or extends. */
const FORMATS = [
    claudeCode,
    regista,
    openinference,
    otelGenai,
    langchain/* langchain */.W,
    aiSdk,
    gemini/* gemini */.S,
    openai_responses/* openaiResponses */.j,
    anthropic/* anthropic */.P,
    openai_chat/* openaiChat */.Dx,
    goldgate/* goldgate */.ak,
];


/***/ }),

/***/ 20075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   VI: () => (/* binding */ pairAcrossRounds),
/* harmony export */   ZF: () => (/* binding */ answer),
/* harmony export */   li: () => (/* binding */ pairResults),
/* harmony export */   lu: () => (/* binding */ WaitingCalls),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

/** Calls that wait for a result, each filed under several keys. */
class WaitingCalls {
    #queues = new Map();
    #answered = new Set();
    /** A later turn takes a key over, since ids are reused and a call may never have been answered. */
    add(call, turn, keys) {
        for (const key of keys) {
            const queue = this.#queues.get(key);
            if (queue !== undefined && queue.turn === turn)
                queue.calls.push(call);
            else
                this.#queues.set(key, { turn, calls: [call], next: 0 });
        }
    }
    /** The earliest call under the first of the keys that has one. */
    take(keys) {
        for (const key of keys) {
            const queue = this.#queues.get(key);
            while (queue !== undefined && queue.next < queue.calls.length) {
                const call = queue.calls[queue.next++];
                if (call === undefined || this.#answered.has(call))
                    continue;
                this.#answered.add(call);
                return call;
            }
        }
        return undefined;
    }
}
function signatureOf(call) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)([call.name, call.arguments, call.unparsed_arguments]);
}
function answer(call, { result, error }) {
    if (result !== undefined)
        call.result = result;
    if (error)
        call.error = true;
}
function keysOfCall({ id, name }) {
    const keys = [`name ${name}`, 'any'];
    return id === undefined ? [...keys, `no-id ${name}`, 'no-id'] : [...keys, `both ${id} ${name}`, `id ${id}`];
}
function keysOfResult({ id, name }) {
    if (id === undefined)
        return [name === undefined ? 'any' : `name ${name}`];
    // A client makes an id up for a call that came without one.
    return name === undefined ? [`id ${id}`, 'no-id'] : [`both ${id} ${name}`, `id ${id}`, `no-id ${name}`];
}
/** Writes each result into its call, and gives the results that have none. */
function pairResults(steps) {
    const waiting = new WaitingCalls();
    const orphans = [];
    for (const step of steps) {
        if (step.kind === 'reply')
            for (const call of step.calls)
                waiting.add(call, step, keysOfCall(call));
        if (step.kind !== 'result')
            continue;
        const call = waiting.take(keysOfResult(step));
        if (call)
            answer(call, step);
        else
            orphans.push(step);
    }
    return orphans;
}
function callsIn(steps) {
    return steps.flatMap((step) => (step.kind === 'reply' ? step.calls : step.kind === 'call' ? [step.call] : []));
}
function isAnswered(call) {
    return call.result !== undefined || call.error === true;
}
/**
 * Finds each call's result in a later request. A request repeats old results, and may belong to another
 * conversation that runs at the same time, so it is searched from its end for the calls that still wait.
 */
function pairAcrossRounds(rounds) {
    const waiting = new WaitingCalls();
    const issued = new Set();
    for (const round of rounds) {
        const orphans = pairResults(round.sent);
        const seen = new Set();
        for (const echo of callsIn(round.sent).filter(isAnswered).reverse()) {
            const signature = signatureOf(echo);
            const keys = issued.has(echo.id) ? [`exact ${echo.id} ${signature}`] : [`like ${signature}`];
            // A client may rewrite the arguments. Only the last use of an id can then be the one that waits.
            if (echo.id !== undefined && !seen.has(echo.id))
                keys.push(`both ${echo.id} ${echo.name}`);
            seen.add(echo.id);
            const call = waiting.take(keys);
            if (call)
                answer(call, echo);
        }
        for (const orphan of orphans.reverse()) {
            const call = waiting.take(keysOfResult(orphan));
            if (call)
                answer(call, orphan);
        }
        for (const call of round.calls.filter((made) => !isAnswered(made)).reverse()) {
            const signature = signatureOf(call);
            if (call.id !== undefined)
                issued.add(call.id);
            // One turn for all: the calls of conversations that run at the same time wait side by side.
            waiting.add(call, rounds, [`like ${signature}`]);
            waiting.add(call, round, [`exact ${call.id} ${signature}`, ...keysOfCall(call)]);
        }
    }
}


/***/ }),

/***/ 976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ stopOf),
/* harmony export */   i: () => (/* binding */ commonStopReason)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87558);

const SYNONYMS = [
    ['end_turn', /^(stop|completed?|success)$/],
    ['tool_use', /^(tool_calls?|function_call)$/],
    ['max_tokens', /^(length|max_output_tokens)$/],
    ['refusal', /^(content_filter(ed)?|(image_)?(safety|recitation|prohibited_content)|blocklist|spii)$/],
    ['max_turns', /^error_max_turns$/],
    ['budget', /^error_max_budget_usd$/],
];
/** One spelling for each reason, whichever SDK named it. Reasons that only one SDK has keep their word. */
function commonStopReason(reason) {
    const word = reason.toLowerCase().replaceAll('-', '_');
    return SYNONYMS.find(([, pattern]) => pattern.test(word))?.[0] ?? word;
}
/** Some APIs report a plain stop for a reply that waits for its tools. */
function stopOf(reason, waitsForTools = false) {
    const word = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .wordOf */ .aG)(reason);
    const common = word && commonStopReason(word);
    if (common === 'unknown')
        return undefined;
    return common === 'end_turn' && waitsForTools ? 'tool_use' : common;
}


/***/ }),

/***/ 99173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ traceOf),
/* harmony export */   n: () => (/* binding */ isReply)
/* harmony export */ });
/* harmony import */ var _model_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46755);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87558);
/* harmony import */ var _pairing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20075);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49756);




function isReply(step) {
    return step.kind === 'reply';
}
function toolCallOf({ id: _, ...call }, turn) {
    return {
        name: call.name,
        ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .known */ .eO)({ ...call, error: call.error || (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailedMcpResult */ .vv)(call.result) || undefined, turn }),
    };
}
function said(role, content, callsBefore) {
    return callsBefore === 0 ? { role, content } : { role, content, after_calls: callsBefore };
}
/** The trace of the steps from `start` on. Those before it were the agent's input, or earlier turns. */
function traceOf({ steps: all, whole, told, totals }, start = 0) {
    const steps = all.slice(start);
    const orphans = (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .pairResults */ .li)(steps);
    const calls = [];
    const messages = [];
    const replies = [];
    for (const step of steps) {
        if (step.kind === 'user' && step.text !== '')
            messages.push(said('user', step.text, calls.length));
        if (step.kind === 'call')
            calls.push(toolCallOf(step.call));
        if (step.kind !== 'reply')
            continue;
        replies.push(step);
        // A reply's text draws on what the provider ran, and comes before the calls that wait for the client.
        const waiting = step.calls.findIndex(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isClientCall */ .IM);
        const before = calls.length + (waiting === -1 ? step.calls.length : waiting);
        if (step.text.trim() !== '' && !step.delegated)
            messages.push(said('assistant', step.text, before));
        for (const call of step.calls)
            calls.push(toolCallOf(call, replies.length));
    }
    const last = replies.findLast((reply) => !reply.delegated);
    const output = messages.findLast((message) => message.role === 'assistant')?.content;
    const fromStart = whole ?? all.some((step) => step.kind === 'user');
    const called = calls.some(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isClientCall */ .IM);
    const lostCalls = steps.some((step) => step.kind === 'gap') || (start === 0 && orphans.length > 0 && !called);
    // A lone reply may be the last of many. It shows the calls that it holds, and never that there were none.
    const callsKnown = !lostCalls && (called || (fromStart && replies.length > 0));
    const turnsKnown = replies.length > (fromStart ? 0 : 1);
    const { usage, usage_by_model } = (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .totalUsage */ .GG)(replies);
    const stated = all.slice(0, start).some(isReply) ? {} : (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .known */ .eO)(totals ?? {});
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .known */ .eO)({
        output,
        ...(0,_model_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .separateCalls */ .R)(calls, callsKnown),
        messages: messages.length > (output === undefined ? 0 : 1) ? messages : undefined,
        model: last?.model ?? replies.findLast((reply) => reply.model !== undefined)?.model,
        usage,
        usage_by_model: stated.usage ? undefined : usage_by_model,
        cost_usd: (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(replies.map((reply) => reply.cost)),
        turns: turnsKnown ? replies.length : undefined,
        stop_reason: last?.stop,
        error: last?.stop === 'error' ? 'The last model call ended in an error.' : undefined,
        ...stated,
        ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .known */ .eO)(told ?? {}),
    });
}


/***/ }),

/***/ 49756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fs: () => (/* binding */ usageOf),
/* harmony export */   GG: () => (/* binding */ totalUsage),
/* harmony export */   Rl: () => (/* binding */ sumUsage),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   _E: () => (/* binding */ usageBesideCache),
/* harmony export */   k9: () => (/* binding */ readUsage),
/* harmony export */   oh: () => (/* binding */ spendingOf)
/* harmony export */ });
/* harmony import */ var _model_amounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77287);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87558);


/** A cache count is left out when it is zero, as most formats leave it out. */
function usageOf(input, output, read, written) {
    if ((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(input) === undefined && (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(output) === undefined)
        return undefined;
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .known */ .eO)({
        input_tokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(input),
        output_tokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(output),
        cache_read_tokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(read) || undefined,
        cache_write_tokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(written) || undefined,
    });
}
/** For the APIs that count cached tokens beside the input, and not within it. */
function usageBesideCache(input, output, read, written) {
    return usageOf(plus(input, read, written), output, read, written);
}
function plus(count, ...more) {
    const first = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(count);
    return first === undefined ? undefined : more.reduce((sum, item) => sum + ((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(item) ?? 0), first);
}
function geminiUsage(usage) {
    return usageOf(plus(usage.promptTokenCount ?? usage.prompt_token_count, usage.toolUsePromptTokenCount ?? usage.tool_use_prompt_token_count), 
    // Gemini leaves out a count of zero.
    plus(usage.candidatesTokenCount ?? usage.candidates_token_count ?? 0, usage.thoughtsTokenCount ?? usage.thoughts_token_count), usage.cachedContentTokenCount ?? usage.cached_content_token_count);
}
/** Any SDK's usage object. They turn up inside one another's formats, and no two give one key two meanings. */
function readUsage(value) {
    const usage = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(value);
    if ('promptTokenCount' in usage || 'prompt_token_count' in usage)
        return geminiUsage(usage);
    const input = usage.input_tokens ?? usage.prompt_tokens ?? usage.inputTokens ?? usage.promptTokens;
    const output = usage.output_tokens ?? usage.completion_tokens ?? usage.outputTokens ?? usage.completionTokens;
    const readBeside = usage.cache_read_input_tokens ?? usage.cacheReadInputTokens;
    const writtenBeside = usage.cache_creation_input_tokens ?? usage.cacheCreationInputTokens;
    // Gateways add Anthropic's keys to OpenAI's `prompt_tokens`, which already holds the cached ones.
    if ((readBeside ?? writtenBeside) !== undefined && usage.prompt_tokens === undefined) {
        return usageBesideCache(input, output, readBeside, writtenBeside);
    }
    const details = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(usage.prompt_tokens_details ?? usage.input_tokens_details ?? usage.input_token_details ?? usage.inputTokenDetails);
    // The Agents SDK for JavaScript lists the details of each request.
    const listed = sumOf((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsOf */ .M$)(usage.inputTokensDetails).map((one) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .countOf */ .pq)(one.cached_tokens) ?? 0));
    const read = listed ?? details.cached_tokens ?? details.cache_read ?? details.cacheReadTokens ?? readBeside;
    const written = details.cache_write_tokens ?? details.cache_creation ?? details.cacheWriteTokens ?? writtenBeside;
    return usageOf(input, output, usage.cache_read_tokens ?? read ?? usage.cachedInputTokens ?? usage.prompt_cache_hit_tokens, usage.cache_write_tokens ?? written);
}
/** Unknown when any part is, and when there are no parts. */
function sumOf(parts) {
    let sum = 0;
    for (const part of parts) {
        if (part === undefined)
            return undefined;
        sum += part;
    }
    return parts.length > 0 && Number.isFinite(sum) ? (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_1__/* .tidy */ .D)(sum) : undefined;
}
function sumUsage(parts) {
    return usageOf(sumOf(parts.map((part) => part?.input_tokens)), sumOf(parts.map((part) => part?.output_tokens)), sumOf(parts.map((part) => part?.cache_read_tokens ?? 0)), sumOf(parts.map((part) => part?.cache_write_tokens ?? 0)));
}
/** Usage of no known model is filed under this name, which has no price. */
const UNNAMED = 'unknown';
function totalUsage(parts) {
    const usage = sumUsage(parts.map((part) => part.usage));
    if (usage === undefined)
        return {};
    const byModel = new Map();
    for (const part of parts) {
        const model = part.model ?? UNNAMED;
        if (!byModel.get(model)?.push(part.usage))
            byModel.set(model, [part.usage]);
    }
    if (byModel.size === 1)
        return { usage };
    return {
        usage,
        usage_by_model: Object.fromEntries([...byModel].map(([model, all]) => [model, sumUsage(all) ?? {}])),
    };
}
function spendingOf(trace) {
    if (!trace.usage_by_model)
        return [trace];
    return Object.entries(trace.usage_by_model).map(([model, usage]) => ({ model, usage }));
}


/***/ })

};
