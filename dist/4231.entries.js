export const id = 4231;
export const ids = [4231];
export const modules = {

/***/ 44231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readYaml: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45583);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63006);




const QUOTE_IT = 'Put text that holds ": " or starts with a symbol in quotes, and line up the indentation.';
const NEXT_STEPS = {
    BAD_DQ_ESCAPE: 'Use single quotes around text that holds a backslash.',
    TAG_RESOLVE_FAILED: 'Tags are not supported. Put text that starts with "!" in quotes.',
    MISSING_CHAR: 'Check the quotes, brackets and indentation here and just above.',
};
// A long text counts as several values, so that aliases cannot multiply it without bound.
const CHARACTERS_A_VALUE = 64;
class Refusal extends Error {
    node;
    constructor(node, message) {
        super(message);
        this.node = node;
    }
}
/** Turns a file's nodes into values. An alias shares its anchor's value, and is charged what that would expand to. */
class Builder {
    text;
    lines;
    notes;
    anchors = new Map();
    size = 0;
    deepest = 0;
    constructor(text, lines, notes) {
        this.text = text;
        this.lines = lines;
        this.notes = notes;
    }
    lineOf(node) {
        return this.lines.linePos(((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isNode)(node) && node.range?.[0]) || 0).line || 1;
    }
    build(node, depth) {
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isAlias)(node))
            return this.alias(node, depth);
        const { size, deepest } = this;
        this.deepest = depth;
        this.charge(node, (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node) ? 1 + Math.floor((node.source?.length ?? 0) / CHARACTERS_A_VALUE) : 1, depth);
        let value = null;
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node))
            value = this.scalar(node);
        else if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isSeq)(node))
            value = node.items.map((item) => this.build(item, depth + 1));
        else if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(node))
            value = this.mapping(node, depth);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isNode)(node) && node.anchor) {
            this.anchors.set(node.anchor, { value, size: this.size - size, height: this.deepest - depth });
        }
        this.deepest = Math.max(deepest, this.deepest);
        return value;
    }
    charge(node, size, depth) {
        this.size += size;
        this.deepest = Math.max(this.deepest, depth);
        if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting)
            throw new Refusal(node, _source_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_DEEP */ .gZ);
        if (this.size <= _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlExpandedValues)
            return;
        const most = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlExpandedValues, 'value');
        throw new Refusal(node, `with its aliases expanded, the file holds over ${most}. Use fewer aliases, or split it.`);
    }
    alias(node, depth) {
        const anchor = this.anchors.get(node.source);
        if (!anchor) {
            const next = 'Define it earlier in this document, or put text that starts with "*" in quotes.';
            throw new Refusal(node, `the alias *${node.source} has no complete anchor &${node.source} above it. ${next}`);
        }
        this.charge(node, anchor.size, depth + anchor.height);
        return anchor.value;
    }
    scalar({ value, source = '', type, tag, range }) {
        if (type !== 'PLAIN' || tag)
            return value;
        if (source === '')
            return null;
        if (range)
            this.warnIfCut(source, typeof value === 'string', range[1]);
        if (typeof value === 'number' || typeof value === 'boolean' || value === null) {
            return new _source_js__WEBPACK_IMPORTED_MODULE_2__/* .Unquoted */ .KL(source, value, 'yaml');
        }
        return /^(yes|no|on|off)$/i.test(source) ? new _source_js__WEBPACK_IMPORTED_MODULE_2__/* .Unquoted */ .KL(source, source, 'yaml') : value;
    }
    /** Unquoted text ends at " #", and in brackets at ",", which is seldom meant in "order #7" or "$1,000". */
    warnIfCut(source, isText, end) {
        const [rest, comment, digits] = /^(?: +(#[^\s#]\S*)|,(\d{3})(?!\d))/.exec(this.text.slice(end, end + 40)) ?? [];
        const isCut = comment ? isText : digits && /\d$/.test(source) && (isText || digits.startsWith('0'));
        if (!isCut)
            return;
        const taken = comment ? `"${comment}" and what follows as a comment` : `"${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(source, 40)}${rest}" as two items`;
        this.notes.warning(this.lines.linePos(end).line, `YAML takes ${taken}. If it is one text, put it in quotes.`);
    }
    mapping(node, depth) {
        const record = {};
        const merged = [];
        for (const pair of node.items) {
            const built = this.build(pair.key, depth + 1);
            const key = built instanceof _source_js__WEBPACK_IMPORTED_MODULE_2__/* .Unquoted */ .KL ? built.text : built;
            if (typeof key !== 'string') {
                const message = 'a key is missing or is not text. Put text that starts with "{" or "[" in quotes.';
                throw new Refusal(pair.key ?? node, message);
            }
            const value = this.build(pair.value, depth + 1);
            if (key === '<<' && (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(pair.key) && pair.key.type === 'PLAIN')
                merged.push(value);
            else if (!Object.hasOwn(record, key))
                (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .put */ .yJ)(record, key, value);
            else if (!key.startsWith('_'))
                this.notes.problem(this.lineOf(pair.key), (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .repeatedKey */ .m$)(key));
        }
        for (const other of merged.flat()) {
            if (!(0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(other))
                throw new Refusal(node, '"<<" merges keys in. Give it an alias of a mapping, or a list of them.');
            for (const key of Object.keys(other))
                if (!Object.hasOwn(record, key))
                    (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .put */ .yJ)(record, key, other[key]);
        }
        return record;
    }
}
function nodeAt(root, path) {
    let [node, shown] = [root, root];
    for (const step of path) {
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(node) ? node.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(key) && key.source === step) : undefined;
        const item = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isSeq)(node) && typeof step === 'number' ? node.items[step] : undefined;
        if (!pair && !item)
            break;
        [node, shown] = pair ? [pair.value, pair.key] : [item, item];
    }
    return shown;
}
function nextStep({ code }, line) {
    if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line))
        return 'Indent with spaces, not tabs.';
    if (/(^ *|[:-])\u00A0/.test(line))
        return 'This line has a no-break space, as copied text often does. Type a plain one.';
    return NEXT_STEPS[code] ?? QUOTE_IT;
}
/** A source for each document that is not empty. */
function readYaml(text, notes) {
    if (text.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlBytes) {
        notes.problem(undefined, `is over the limit of ${(0,_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMib */ .U)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlBytes)} for YAML. Split it, or use JSON Lines.`);
        return [];
    }
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__.LineCounter();
    const options = { lineCounter, schema: 'core', resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };
    const builder = new Builder(text, lineCounter, notes);
    const sources = [];
    try {
        for (const { contents, errors, warnings } of (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseAllDocuments)(text, options)) {
            // The errors after the first are mostly its echoes.
            const fault = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
            if (fault) {
                const { line } = lineCounter.linePos(Math.min(fault.pos[0], text.trimEnd().length));
                const start = lineCounter.lineStarts[line - 1] ?? 0;
                const next = nextStep(fault, text.slice(start, lineCounter.lineStarts[line]));
                const cause = `not valid YAML: ${fault.message.replace(/\.$/, '')}. ${next}`;
                notes.problem(line, fault.code === 'RESOURCE_EXHAUSTION' ? _source_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_DEEP */ .gZ : cause);
                continue;
            }
            builder.anchors.clear();
            const value = builder.build(contents, 0);
            if (value !== null)
                sources.push({ value, lineOf: (path) => builder.lineOf(nodeAt(contents, path)) });
        }
    }
    catch (error) {
        if (error instanceof Refusal)
            notes.problem(builder.lineOf(error.node), error.message);
        else if (error instanceof RangeError)
            notes.problem(undefined, _source_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_DEEP */ .gZ);
        else
            throw error;
    }
    return sources;
}


/***/ })

};
