export const id = 6622;
export const ids = [6622];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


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


/***/ }),

/***/ 29271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ escapeMarkup),
/* harmony export */   i: () => (/* binding */ fileUrl)
/* harmony export */ });
/** Text for an HTML or XML element, or for an attribute in double quotes. */
function escapeMarkup(text) {
    return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}
/** The address of a line in the repository. A path that could lead anywhere else gets none. */
function fileUrl(blobUrl, { file, line }) {
    if (blobUrl === undefined || file === undefined || file.length > 300 || /[\p{Cs}\p{Cc}\\]/u.test(file))
        return undefined;
    const parts = file.split('/');
    if (parts.some((part) => /^\.{0,2}$/.test(part)))
        return undefined;
    const path = parts.map(encodeURIComponent).join('/').replaceAll('(', '%28').replaceAll(')', '%29');
    return `${blobUrl}${path}${line === undefined ? '' : `#L${line}`}`;
}


/***/ }),

/***/ 36622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  REPORT_FORMATS: () => (/* binding */ REPORT_FORMATS),
  renderRun: () => (/* binding */ renderRun),
  renderTrace: () => (/* binding */ renderTrace),
  renderTrend: () => (/* binding */ renderTrend),
  renderVerdict: () => (/* binding */ renderVerdict)
});

// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/version.js
var version = __webpack_require__(90178);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
;// CONCATENATED MODULE: ./build/report/json.js

/** Past this many cases, indenting would double the size of a document that nobody reads by eye. */
const MOST_INDENTED_CASES = 1000;
/** These occur only inside strings, where an escape keeps the value and means nothing to a terminal or a CI log. */
const UNSAFE = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/gi;
function jsonOf(value, cases = 0) {
    return `${JSON.stringify(value, null, cases > MOST_INDENTED_CASES ? 0 : 2).replace(UNSAFE, plain/* unicodeEscape */.RT)}\n`;
}

// EXTERNAL MODULE: ./build/report/view/entries.js
var view_entries = __webpack_require__(80593);
// EXTERNAL MODULE: ./build/model/words.js
var words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/report/markup.js
var markup = __webpack_require__(29271);
;// CONCATENATED MODULE: ./build/report/markdown/escape.js


/**
 * What GitHub turns into a mention, a reference, a link, an emoji or a formula after it has parsed the Markdown.
 * No backslash or entity prevents that; only a code span does.
 */
const LIVE = /@|#\d|:\/\/|www\.|gh-\d|\b[0-9a-f]{7,}\b|:(?!\d{1,2}:)[\w+-]+:|\$(?!\d[\d.,]*$)|\$.*\$/i;
/** A phrase that its author put in backticks, or else one word. */
const TOKEN = /\(?`[^`]+`[.,;:)]*(?= |$)|[^ ]+/g;
/** The punctuation around a word. A colon that closes an emoji's name belongs to the word. */
const EDGES = /^(\(?)(.+?)((?:[.,;)]|:(?<!:[\w+-]+:)){0,3})$/;
function codeSpan(text) {
    // The shortest fence that the text lacks, since parsers give up on very long ones.
    const runs = new Set(text.match(/`+/g));
    let fence = '`';
    while (runs.has(fence))
        fence += '`';
    const space = runs.size > 0 ? ' ' : '';
    return `${fence}${space}${text}${space}${fence}`;
}
function backslashed(word) {
    return word.replace(/[\\`*[\]<>&~#]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&');
}
function htmlCodeSpan(text) {
    return `<code>${(0,markup/* escapeMarkup */.M)(text)}</code>`;
}
function inert(line, asText, asCode) {
    return line.replace(TOKEN, (token) => {
        const quoted = /^(\(?)`([^`]+)`([.,;:)]*)$/.exec(token);
        const [, before = '', core = token, after = ''] = quoted ?? EDGES.exec(token) ?? [];
        return quoted || LIVE.test(core) || /www\.$/i.test(core + after.slice(0, 1))
            ? before + asCode(core) + after
            : asText(token);
    });
}
/** A name, on one line, as code. */
function code(text, length = 120) {
    return codeSpan((0,plain/* oneLine */.TN)(text, length) || '""');
}
/** A sentence, on one line, that reads as written and does nothing. */
function prose(text, length) {
    return inert((0,plain/* oneLine */.TN)(text, length), backslashed, codeSpan).replace(/^[-+=]|(?<=^\d+)[.)](?= |$)/, '\\$&');
}
/** The same two for a line that starts with a block tag, such as `<summary>`, where Markdown is not parsed. */
function htmlCode(text, length = 120) {
    return htmlCodeSpan((0,plain/* oneLine */.TN)(text, length) || '""');
}
function htmlProse(text, length) {
    return inert((0,plain/* oneLine */.TN)(text, length), markup/* escapeMarkup */.M, htmlCodeSpan);
}
/** A code block of lines that are already visible text. */
function fenced(lines, language = 'text') {
    // cmark counts a fence only up to 255 characters, so a longer run would close any.
    const body = lines.join('\n').replace(/`{40}(?=`)/g, '$& ');
    const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}

;// CONCATENATED MODULE: ./build/report/markdown/blocks.js



/** Under GitHub's bound on a comment and on a check's summary, with room for a caller's own line. */
const DEFAULT_LIMIT = 65_000;
const MARKS = { bad: '❌ ', warn: '🔸 ', good: '', plain: '' };
/**
 * Renders with less and less room until the text fits, so that no cut falls inside a structure.
 * `fallback` has lines, the longest first, for a limit in which not even one item of each list fits.
 */
function fitted(render, fallback, limit = DEFAULT_LIMIT) {
    const textOf = (blocks) => `${(0,plain/* withoutLogCommands */.n9)(blocks.filter(Boolean).join('\n\n'))}\n`;
    // Bytes, since GitHub bounds a job summary and a check's summary in those.
    const fits = (text) => text.length <= limit && new TextEncoder().encode(text).length <= limit;
    for (let items = Math.min(500, Math.ceil(limit / 400)); items >= 0; items = Math.ceil(items * 0.75) - 1) {
        const text = textOf(render(items > 3 ? { items, characters: 600, lines: 30 } : { items, characters: 200, lines: 6 }));
        if (fits(text))
            return text;
    }
    return fallback.map((line) => textOf([line])).find(fits) ?? '';
}
function leftOut(count, one, many) {
    return count > 0 ? `… and ${(0,words/* plural */.LS)(count, `more ${one}`, many && `more ${many}`)}, left out for length.` : '';
}
/** A list of the first items, which says how many it left out. */
function bullets(items, most, noun, lineOf) {
    const lines = [...items.slice(0, most).map(lineOf), leftOut(items.length - most, noun)];
    return lines
        .filter(Boolean)
        .map((line) => `- ${line}`)
        .join('\n');
}
/** `summary` is HTML. */
function fold(summary, blocks, open = false) {
    const start = `<details${open ? ' open' : ''}>\n<summary>${summary}</summary>`;
    return [start, ...blocks.filter(Boolean), '</details>'].join('\n\n');
}
/** The first column is text, and the others are figures. */
function grid(heading, rows) {
    const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
    const rule = `|${heading.map((_, index) => (index === 0 ? ':--' : '--:')).join('|')}|`;
    return [line(heading), rule, ...rows.map(line)].join('\n');
}
function tableBlocks({ columns, criteria, totals }, most) {
    if (criteria.length + totals.length === 0)
        return [];
    const cellsOf = (name, { cells, tone, remark }) => [
        `${MARKS[tone]}${name}${remark ? ` (${remark})` : ''}`,
        ...cells.map((cell) => (tone === 'bad' && cell ? `**${prose(cell, 40)}**` : prose(cell, 40))),
    ];
    const rows = [
        ...criteria.slice(0, most).map((row) => cellsOf(code(row.name, 60), row)),
        ...totals.map((row) => cellsOf(row.name, row)),
    ];
    const heading = columns.map((column) => prose(column, 40));
    return [grid(heading, rows), leftOut(criteria.length - most, 'criterion', 'criteria')];
}

;// CONCATENATED MODULE: ./build/report/markdown/cases.js






const OPEN_ENTRIES = 3;
const MOST_REASONS = 8;
const MOST_ALIKE = 20;
function linked(text, place, blobUrl) {
    const url = (0,markup/* fileUrl */.i)(blobUrl, place);
    return url === undefined ? code(text) : `[${code(text)}](${url})`;
}
/** Names as code, and how many more there are. */
function someNames(items, most, nameOf) {
    const more = items.length > most ? ` and ${(0,words/* plural */.LS)(items.length - most, 'other')}` : '';
    return items.slice(0, most).map(nameOf).join(', ') + more;
}
/** An open entry shows its reasons right below, so only a closed one names them. */
function summaryOf(entry, blobUrl, open) {
    const url = (0,markup/* fileUrl */.i)(blobUrl, entry);
    const name = url === undefined ? htmlCode(entry.id) : `<a href="${(0,markup/* escapeMarkup */.M)(url)}">${htmlCode(entry.id)}</a>`;
    const alone = entry.alike.length === 0;
    const parts = [
        `<b>${name}</b>${alone ? '' : ` and ${(0,words/* plural */.LS)(entry.alike.length, 'other case')}`}`,
        !open && someNames((0,view_entries/* brokenIn */.pf)(entry), 3, (word) => htmlProse(word, 60)),
        alone && htmlProse(entry.outcome, 140),
        ...entry.tags.map((tag) => `<b>${htmlProse(tag, 60)}</b>`),
        url === undefined && htmlProse((0,view_entries/* placeOf */.$t)(entry) ?? '', 120),
    ];
    return parts.filter(Boolean).join(' · ');
}
/** A block inside a list item. */
function indented(block) {
    return block.replace(/^/gm, '  ');
}
/** A message's first line stands alone. The rest keeps its layout if it has one, as a diff or a stack trace does. */
function messageItem(lead, message, room, language) {
    const [first = '', ...rest] = (0,plain/* someLines */.Sk)(message.trimStart(), room.lines, room.characters);
    // What to do about a diff follows it, and is no line of it.
    const after = language === 'diff' && /^[^\s+-]/.test(rest.at(-1) ?? '') ? rest.splice(-1) : [];
    const laidOut = rest.length > 0 && (language !== undefined || rest.some((line) => /^[\s+-]/.test(line)));
    const sentences = (lines) => lines
        .map((line) => prose(line, room.characters))
        .filter(Boolean)
        .join('<br>');
    if (!laidOut)
        return `- ${lead}${sentences([first, ...rest, ...after])}`;
    const below = [fenced(rest, language), sentences(after)].filter(Boolean).join('\n');
    return `- ${lead}${sentences([first])}\n${indented(below)}`;
}
function reasonItem({ criterion, remark, message }, room) {
    return messageItem(`**${code(criterion, 60)}**${remark ? ` (${prose(remark, 120)})` : ''}: `, message, room);
}
function differenceItem({ difference }, { baseName, room }) {
    if (!difference)
        return '';
    const width = Math.max(baseName.length, 'here'.length) + 1;
    const side = (sign, name, call) => `${sign} ${`${name}:`.padEnd(width)} ${(0,plain/* oneLine */.TN)(call ?? 'no call', room.characters)}`;
    const calls = fenced([side('-', baseName, difference.base), side('+', 'here', difference.head)], 'diff');
    return `- First difference, at tool call ${difference.step}:\n${indented(calls)}`;
}
function entryBlock(entry, setting, open) {
    const { room, blobUrl } = setting;
    const { fault, reasons, alike, input, answer } = entry;
    const most = Math.min(MOST_REASONS, room.items);
    const language = fault?.kind === 'diverged' ? 'diff' : 'text';
    const sameIn = someNames(alike, Math.min(MOST_ALIKE, room.items), (other) => linked(other.id, other, blobUrl));
    const quoted = answer && reasons.slice(0, most).some(({ message }) => message.includes(JSON.stringify(answer)));
    const context = [
        input && !fault && `**Input:** ${prose(input, 160)}`,
        answer && !quoted && `**Answer:** ${prose(answer, 160)}`,
    ];
    const said = context.filter(Boolean).join('<br>');
    const items = [
        fault && messageItem(`**It ${view_entries/* FAULT_WORDS */.FI[fault.kind]}:** `, fault.message, room, language),
        ...reasons.slice(0, most).map((reason) => reasonItem(reason, room)),
        reasons.length > most && `- ${leftOut(reasons.length - most, 'criterion', 'criteria')}`,
        differenceItem(entry, setting),
        sameIn && `- The same in ${sameIn}.`,
        said && `- <sub>${said}</sub>`,
    ];
    return fold(summaryOf(entry, blobUrl, open), [items.filter(Boolean).join('\n')], open);
}
function findingBlocks({ title, entries }, setting) {
    const { items } = setting.room;
    const shown = entries.slice(0, items).map((entry, index) => entryBlock(entry, setting, index < OPEN_ENTRIES));
    const rest = shown.slice(OPEN_ENTRIES);
    const restCount = (0,view_entries/* countCases */.zp)(entries.slice(OPEN_ENTRIES, items));
    return [
        `#### ${title} (${(0,words/* plural */.LS)((0,view_entries/* countCases */.zp)(entries), 'case')})`,
        ...shown.slice(0, OPEN_ENTRIES),
        ...(rest.length > OPEN_ENTRIES ? [fold((0,words/* plural */.LS)(restCount, 'more case'), ['<br>', ...rest])] : rest),
        leftOut((0,view_entries/* countCases */.zp)(entries.slice(items)), 'case'),
    ];
}
function foldedBlock({ title, entries }, { room, blobUrl }) {
    const cases = entries.flatMap((entry) => [entry, ...entry.alike]);
    const lineOf = (entry) => [linked(entry.id, entry, blobUrl), prose(entry.outcome, 140), prose((0,view_entries/* gistOf */.vs)(entry), 160)]
        .filter(Boolean)
        .join(' · ');
    return fold(`${title} (${(0,words/* plural */.LS)(cases.length, 'case')})`, [bullets(cases, room.items, 'case', lineOf)]);
}

;// CONCATENATED MODULE: ./build/report/markdown/comment.js




const ICONS = {
    SHIP: '✅',
    PASS: '✅',
    WARN: '⚠️',
    BLOCK: '❌',
    FAIL: '❌',
    ERROR: '🚫',
};
/** What stands above the regressions stays short, whatever the limit. */
const MOST_NOTES = 10;
const MOST_CRITERIA = 25;
function sentences(texts, noun, room, most = MOST_NOTES) {
    const [only] = texts;
    if (only !== undefined && texts.length === 1 && room.items > 0)
        return prose(only, room.characters);
    return bullets(texts, Math.min(room.items, most), noun, (text) => prose(text, room.characters));
}
function quote(blocks) {
    const text = blocks.filter(Boolean).join('\n\n');
    return text === '' ? '' : text.replace(/^/gm, '> ').replace(/^> $/gm, '>');
}
function problemBlocks(problems, { room, blobUrl }) {
    const items = problems.slice(0, room.items).map((problem) => {
        const place = (0,view_entries/* placeOf */.$t)(problem);
        return messageItem(place === undefined ? '' : `${linked(place, problem, blobUrl)}: `, problem.message, room);
    });
    return [items.join('\n'), leftOut(problems.length - room.items, 'problem')];
}
/** Criteria that pass everywhere on both sides share a row, so that the regressions are in sight. */
function condensed(table) {
    const isPerfect = ({ rates, tone, remark }) => rates?.base === 1 && rates.head === 1 && tone === 'plain' && !remark;
    const perfect = table.criteria.filter(isPerfect);
    const [first] = perfect;
    if (!first || perfect.length < 3)
        return table;
    const others = table.criteria.filter((row) => !isPerfect(row));
    const cells = first.cells.map((cell, index) => (perfect.every((row) => row.cells[index] === cell) ? cell : ''));
    const name = `${perfect.length} ${others.length > 0 ? 'other ' : ''}criteria`;
    return { ...table, criteria: others, totals: [{ name, cells, tone: 'plain' }, ...table.totals] };
}
function trustBlocks(view, { room, blobUrl }) {
    const most = Math.min(room.items, MOST_NOTES);
    const accepted = bullets(view.accepted, most, 'acceptance', ({ names, reason, file }) => {
        const named = someNames(names, most, (name) => code(name));
        return `${named || 'Nothing'}: ${prose(reason, room.characters)} (${linked(file, { file }, blobUrl)})`;
    });
    const loosened = bullets(view.loosened, most, 'rule', (text) => prose(text, room.characters));
    const unseen = view.loosened.slice(most);
    return [
        quote([sentences(view.notes, 'note', room)]),
        quote([loosened && `**Loosened here**\n${loosened}`]),
        unseen.length > 0 && room.items > most
            ? fold('The other loosened rules', [sentences(unseen, 'rule', room, room.items)])
            : '',
        quote([accepted && `**Accepted**\n${accepted}`]),
    ];
}
function footer({ facts }, runUrl) {
    const parts = [
        'Goldgate',
        ...facts.map((fact) => prose(fact, 200)),
        ...(runUrl ? [`[workflow run](${runUrl})`] : []),
    ];
    return `<sub>${parts.join(' · ')}</sub>`;
}
function blocksOf(view, { blobUrl, runUrl }, room) {
    const setting = { room, baseName: view.baseName, blobUrl };
    const suite = view.suite === undefined ? '' : ` · ${prose(view.suite, 60)}`;
    const title = `${ICONS[view.status]} ${view.status}: ${prose(view.headline, 250)}${suite}`;
    const preamble = [
        sentences(view.causes, 'cause', room),
        ...problemBlocks(view.problems, setting),
        ...trustBlocks(view, setting),
    ];
    const tableOf = (table) => tableBlocks(table, Math.min(room.items, MOST_CRITERIA));
    const ending = [
        ...view.folded.map((section) => foldedBlock(section, setting)),
        quote([sentences(view.advice, 'note', room)]),
        footer(view, runUrl),
    ];
    if ((view.status === 'SHIP' || view.status === 'PASS') && view.findings.length === 0) {
        return [`#### ${title}`, ...preamble, fold('Results', ['<br>', ...tableOf(view.table), ...ending])];
    }
    return [
        `### ${title}`,
        ...preamble,
        ...tableOf(condensed(view.table)),
        ...view.findings.flatMap((section) => findingBlocks(section, setting)),
        ...view.commands.flatMap(({ label, line }) => [`**${label}**`, fenced([line], 'sh')]),
        ...ending,
    ];
}
/** The comment on a pull request, which is also the job's summary and the check's. */
function markdownReport(view, options) {
    const fallback = [`${view.status}: ${prose(view.headline, 120)} (The rest is left out for length.)`, view.status];
    return fitted((room) => blocksOf(view, options, room), fallback, options.limit);
}

;// CONCATENATED MODULE: ./build/report/markdown/trend.js


function markdownTrend({ title, notes, table }, { limit }) {
    const heading = `### ${prose(title, 200)}`;
    const noted = notes.map((note) => prose(note, 400));
    return fitted((room) => [heading, ...tableBlocks(table, room.items), ...noted], [heading], limit);
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
;// CONCATENATED MODULE: ./build/report/text/layout.js



const layout_MOST_CRITERIA = 50;
const MOST_LINES = 30;
const LONGEST_LINE = 1000;
const GAP = '  ';
const layout_MARKS = { bad: 'x', warn: '!', good: '+', plain: ' ' };
function wrapped(line, width) {
    const lines = [];
    let rest = line;
    while (rest.length > width) {
        // A word longer than the line stays whole, so that it can be copied.
        const before = rest.lastIndexOf(' ', width);
        const at = before > width / 3 ? before : rest.indexOf(' ', width);
        if (at < 0)
            break;
        lines.push(rest.slice(0, at));
        rest = rest.slice(at + 1);
    }
    return [...lines, rest];
}
function terminalFor({ colour = false, width }) {
    const { red, yellow, green, bold, dim } = picocolors.createColors(colour);
    return {
        bad: red,
        warn: yellow,
        good: green,
        plain: String,
        bold,
        dim,
        width: width || Infinity,
        lines: (text, indent, hanging = indent) => (0,plain/* someLines */.Sk)(text, MOST_LINES, LONGEST_LINE)
            .flatMap((line) => wrapped(line, width ? Math.max(20, width - hanging.length) : Infinity))
            .map((line, index) => (0,plain/* withoutLogCommands */.n9)((index === 0 ? indent : hanging) + line).trimEnd()),
    };
}
function more(count, one, many) {
    return count > 0 ? [`  … and ${(0,words/* plural */.LS)(count, `more ${one}`, many && `more ${many}`)}`] : [];
}
/** The columns that fit beside the names. Those that do not go in another table below, since a wrapped row is unreadable. */
function columnGroups([nameWidth = 0, ...widths], room, remarkWidth) {
    const groups = [];
    let left = 0;
    for (const [index, width] of widths.entries()) {
        const needed = GAP.length + width + (index === widths.length - 1 ? remarkWidth : 0);
        if (needed > left) {
            groups.push([]);
            left = room - GAP.length - nameWidth;
        }
        groups.at(-1)?.push(index + 1);
        left -= needed;
    }
    return groups;
}
function tableLines({ columns, criteria, totals }, terminal) {
    if (criteria.length + totals.length === 0)
        return [];
    const shown = criteria.slice(0, layout_MOST_CRITERIA);
    const cellsOf = ({ name, cells }) => [name, ...cells].map((cell) => (0,plain/* oneLine */.TN)(cell, 40));
    const heading = columns.map((column) => (0,plain/* oneLine */.TN)(column, 40));
    const all = [heading, ...[...shown, ...totals].map(cellsOf)];
    const widths = heading.map((_, index) => Math.max(...all.map((cells) => cells[index]?.length ?? 0)));
    const remarkWidth = Math.max(...[...shown, ...totals].map(({ remark }) => (remark ? remark.length + GAP.length : 0)));
    return columnGroups(widths, terminal.width, remarkWidth).flatMap((group, part, groups) => {
        const last = part === groups.length - 1;
        const aligned = (cells) => [cells[0]?.padEnd(widths[0] ?? 0), ...group.map((at) => (cells[at] ?? '').padStart(widths[at] ?? 0))].join(GAP);
        const lineOf = (row) => terminal[row.tone](`${layout_MARKS[row.tone]} ${aligned(cellsOf(row))}${GAP}${(last && row.remark) || ''}`.trimEnd());
        return [
            terminal.dim(`  ${aligned(heading)}`),
            ...shown.map(lineOf),
            ...more(criteria.length - shown.length, 'criterion', 'criteria'),
            terminal.dim(`  ${'-'.repeat(aligned(heading).length)}`),
            ...totals.map(lineOf),
            ...(last ? [] : ['']),
        ];
    });
}
/** Paragraphs of lines, with a blank line between those that have any. */
function page(paragraphs) {
    const filled = paragraphs.filter((lines) => lines.length > 0);
    return `${(0,plain/* withoutLogCommands */.n9)(filled.map((lines) => lines.join('\n')).join('\n\n'))}\n`;
}

;// CONCATENATED MODULE: ./build/report/text/documents.js


const MOST_STEPS = 500;
const LABEL_WIDTH = 15;
function textTrend({ title, notes, table }, options) {
    const terminal = terminalFor(options);
    return page([
        terminal.lines(title, '').map(terminal.bold),
        tableLines(table, terminal),
        notes.flatMap((note) => terminal.lines(note, '')),
    ]);
}
function labelled(label, text, terminal) {
    return terminal.lines(text, `${label} `.padEnd(LABEL_WIDTH), ' '.repeat(LABEL_WIDTH));
}
function stepLines({ kind, text, result, failed, provider }, terminal) {
    const outcome = labelled(failed ? '  failed' : '  result', (0,plain/* oneLine */.TN)(result ?? '', 300), terminal);
    return [
        ...labelled(provider ? 'provider call' : kind, text, terminal).map(kind === 'call' ? terminal.bold : terminal.plain),
        ...(failed || result !== undefined ? outcome.map(failed ? terminal.bad : terminal.dim) : []),
    ];
}
function textTrace({ title, figures, steps, answer }, options) {
    const terminal = terminalFor(options);
    return page([
        terminal.lines(title, '').map(terminal.bold),
        [
            ...steps.slice(0, MOST_STEPS).flatMap((step) => stepLines(step, terminal)),
            ...more(steps.length - MOST_STEPS, 'step'),
        ],
        [...labelled('Answer', answer, terminal), ...figures.flatMap(([name, value]) => labelled(name, value, terminal))],
    ]);
}

// EXTERNAL MODULE: ./build/report/view/view.js
var view_view = __webpack_require__(91924);
;// CONCATENATED MODULE: ./build/report/text/report.js






const MOST_ENTRIES = 20;
const MOST_NAMES = 10;
const MOST_PROBLEMS = 50;
const report_MOST_REASONS = 12;
function listLines(title, texts, terminal, most = MOST_ENTRIES) {
    if (texts.length === 0)
        return [];
    const items = texts.slice(0, most).flatMap((text) => terminal.lines(text, '  - ', '    '));
    return [terminal.bold(title), ...items, ...more(texts.length - most, 'item')];
}
function namesOf(entries, nameOf = ({ id }) => id) {
    return (0,words/* someOf */.yU)(entries.map((entry, index) => (index < MOST_NAMES ? (0,plain/* oneLine */.TN)(nameOf(entry), 80) : '')), MOST_NAMES);
}
function entryLines(entry, { tone }, baseName, terminal) {
    const about = (0,plain/* oneLine */.TN)([entry.outcome, ...entry.tags].filter(Boolean).join(', '), 200);
    const place = (0,plain/* oneLine */.TN)((0,view_entries/* placeOf */.$t)(entry) ?? '', 200);
    const name = `x ${(0,plain/* oneLine */.TN)(entry.id, 200)}`;
    const parts = [terminal[tone](name), about, place && terminal.dim(place)].filter(Boolean);
    const fits = [name, about, place].join('  ').length <= terminal.width;
    const heading = parts.join(fits ? '  ' : '\n    ');
    const said = (0,view_entries/* explain */.WE)({ ...entry, reasons: entry.reasons.slice(0, report_MOST_REASONS) }, baseName);
    if (entry.reasons.length > report_MOST_REASONS)
        said.push(`… and ${entry.reasons.length - report_MOST_REASONS} more criteria`);
    if (entry.alike.length > 0)
        said.push(`The same in ${namesOf(entry.alike)}.`);
    return [heading, ...said.flatMap((text) => terminal.lines(text, '    ', '      '))];
}
function findingLines(section, baseName, terminal) {
    const { title, entries } = section;
    const unseen = (0,view_entries/* countCases */.zp)(entries.slice(MOST_ENTRIES));
    return [
        terminal.bold(`${title} (${(0,words/* plural */.LS)((0,view_entries/* countCases */.zp)(entries), 'case')})`),
        ...entries.slice(0, MOST_ENTRIES).flatMap((entry) => entryLines(entry, section, baseName, terminal)),
        ...more(unseen, 'case').map((line) => `${line}; --format html or json has them all`),
    ];
}
function foldedLines({ title, tone, entries }, terminal) {
    const cases = entries.flatMap((entry) => [entry, ...entry.alike]);
    const names = namesOf(cases, ({ id, outcome }) => (title === 'Flaky' && outcome ? `${id} (${outcome})` : id));
    return terminal.lines(`${title} (${cases.length}): ${names}`, '', '  ').map(terminal[tone]);
}
/** The verdict comes last, where a terminal leaves the reader. */
function textReport(view, options) {
    const terminal = terminalFor(options);
    const accepted = view.accepted.map(({ names, reason, file }) => `${(0,words/* someOf */.yU)(names, MOST_NAMES)}: ${reason} (${file})`);
    const facts = [...(view.suite === undefined ? [] : [`suite ${view.suite}`]), ...view.facts];
    const problems = view.problems.map(errors/* describeProblem */.BJ).filter((problem) => problem.replace(/\.$/, '') !== view.headline);
    const title = terminal.lines(`${view.status}: ${(0,plain/* oneLine */.TN)(view.headline, 1000)}`, '', '  ');
    return page([
        ...view.findings.map((section) => findingLines(section, view.baseName, terminal)),
        view.folded.flatMap((section) => foldedLines(section, terminal)),
        tableLines(view.table, terminal),
        view.nextToFix === undefined ? [] : terminal.lines(`Next to fix: ${view.nextToFix}`, '', '  '),
        listLines('Problems', problems, terminal, MOST_PROBLEMS),
        listLines('Notes', [...view.notes, ...view.advice], terminal),
        listLines('Loosened here', view.loosened, terminal),
        listLines('Accepted', accepted, terminal),
        view.commands.flatMap(({ label, line }) => [...terminal.lines(`${label}:`, ''), `  ${line}`]),
        view.facts.length === 0 ? [] : terminal.lines(facts.join(' · '), '').map(terminal.dim),
        [
            ...title.map((line) => terminal.bold(terminal[view_view/* STATUS_TONES */.X[view.status]](line))),
            ...listLines('', view.causes, terminal).slice(1),
        ],
    ]);
}

// EXTERNAL MODULE: ./build/model/gate.js
var gate = __webpack_require__(31647);
// EXTERNAL MODULE: ./build/verdict/summary.js
var summary = __webpack_require__(95102);
// EXTERNAL MODULE: ./build/report/view/facts.js
var view_facts = __webpack_require__(59006);
// EXTERNAL MODULE: ./build/report/view/figures.js
var figures = __webpack_require__(13176);
// EXTERNAL MODULE: ./build/report/view/steps.js
var steps = __webpack_require__(25014);
// EXTERNAL MODULE: ./build/report/view/weakest.js
var weakest = __webpack_require__(25081);
;// CONCATENATED MODULE: ./build/report/view/run.js









const STATUSES = ['PASS', 'FAIL', 'ERROR'];
const INTERRUPTED = 'The run was interrupted, and holds only the trials that had finished.';
function reasonsOf(trials, run) {
    const failures = new Map();
    for (const { checks } of trials.filter(({ fault }) => !fault)) {
        for (const { criterion, status, message = 'failed' } of checks) {
            if (status === 'pass' || status === 'skip')
                continue;
            const failure = failures.get(criterion) ?? { message, count: 0, erred: status === 'error' };
            failures.set(criterion, { ...failure, count: failure.count + 1 });
        }
    }
    return Array.from(failures, ([criterion, { message, count, erred }]) => {
        const remarks = (0,gate/* isAdvisory */.kW)(run.gate, criterion) ? ['advisory'] : [];
        if (erred)
            remarks.push('not evaluated');
        if (trials.length > 1)
            remarks.push(`${count} of ${trials.length} trials`);
        return { criterion, message, remark: remarks.join('; ') };
    });
}
function failureOf(kase, run) {
    const trials = kase.trials.filter(({ extra }) => !extra);
    const failed = trials.filter((trial) => !(0,summary/* casePassed */.vV)([trial], run.gate));
    const passed = trials.length - failed.length;
    const fault = failed.find((trial) => trial.fault)?.fault;
    const reasons = reasonsOf(trials, run);
    const tally = trials.length > 1 ? `${passed}/${trials.length} trials passed` : '';
    const entry = {
        id: kase.id,
        file: kase.file,
        line: kase.line,
        outcome: fault || reasons.length > 0 ? tally : 'no check applied',
        tags: kase.critical ? ['critical'] : [],
        reasons,
        fault,
        alike: [],
        input: kase.input === undefined ? undefined : (0,steps/* textOf */.b6)(kase.input),
        answer: failed[0]?.trace.output,
    };
    return { entry, passed };
}
function tableOf({ summary, gate }) {
    const criteria = Object.entries(summary.criteria).map(([name, { passed, total, rate, advisory }]) => {
        const failing = rate !== null && rate < 1;
        return {
            name,
            cells: [(0,figures/* shown */.SP)(rate, words/* percent */.KN), total === 0 ? figures/* UNKNOWN */.HV : `${passed}/${total}`],
            tone: failing ? (advisory ? 'warn' : 'bad') : 'plain',
            remark: advisory ? 'advisory' : undefined,
            rates: { base: null, head: rate },
        };
    });
    const { cases, cases_passed, pass_rate } = summary;
    return {
        columns: ['Criterion', 'Rate', 'Passed'],
        criteria: criteria.sort((a, b) => (a.rates?.head ?? 2) - (b.rates?.head ?? 2)),
        totals: [
            {
                name: 'Overall',
                cells: [(0,figures/* shown */.SP)(pass_rate, words/* percent */.KN), ''],
                tone: 'plain',
                rates: { base: null, head: pass_rate },
            },
            {
                name: 'Cases passing',
                cells: [cases === 0 ? figures/* UNKNOWN */.HV : (0,words/* percent */.KN)(cases_passed / cases), `${cases_passed}/${cases}`],
                tone: 'plain',
                remark: gate.min_passing === undefined ? undefined : `${(0,words/* percent */.KN)(gate.min_passing)} floor`,
            },
        ],
    };
}
function factsOf(run) {
    const { cost_usd, cost_estimated, judge_cost_usd, median_latency_ms, pass_hat_k } = run.summary;
    const sources = new Map();
    let trials = 0;
    for (const kase of run.cases) {
        for (const { source } of kase.trials)
            sources.set(source, (sources.get(source) ?? 0) + 1);
        trials += kase.trials.length;
    }
    const facts = [`${(0,words/* plural */.LS)(trials, 'trial')} (${(0,view_facts/* sourcesText */.E0)([...sources], run.mode)})`];
    if (run.commit !== null)
        facts.push((0,view_facts/* commitText */.tT)('commit', run));
    if (pass_hat_k.length > 1)
        facts.push((0,view_facts/* passHatK */.qv)(pass_hat_k));
    if (cost_usd !== null)
        facts.push(`agent cost ${(0,words/* dollars */.E9)(cost_usd)}${cost_estimated ? ' (estimated)' : ''}`);
    if (judge_cost_usd !== undefined)
        facts.push(`judge cost ${(0,words/* dollars */.E9)(judge_cost_usd)}`);
    if (median_latency_ms !== undefined)
        facts.push(`median latency ${(0,words/* duration */.p0)(median_latency_ms)}`);
    return facts;
}
function headlineOf({ summary: { cases, cases_passed }, gate: { min_passing } }) {
    const count = `${(0,words/* grouped */.zD)(cases_passed)} of ${(0,words/* plural */.LS)(cases, 'case')} passed`;
    return min_passing === undefined ? count : `${count}, against a floor of ${(0,words/* percent */.KN)(min_passing)}`;
}
function runView(run) {
    const status = STATUSES[(0,summary/* runExitCode */.Tq)(run)];
    const gravity = ({ entry }) => Number(entry.tags.includes('critical'));
    const failures = run.cases
        .filter(({ passed }) => !passed)
        .map((kase) => failureOf(kase, run))
        .sort((a, b) => gravity(b) - gravity(a) || a.passed - b.passed);
    const entries = (flaky) => failures.filter(({ passed }) => passed > 0 === flaky).map(({ entry }) => entry);
    const [firstError, ...otherErrors] = run.incomplete ? [INTERRUPTED, ...run.errors] : run.errors;
    const rated = Object.entries(run.summary.criteria).map(([name, result]) => ({ name, ...result }));
    return {
        status,
        headline: firstError ?? headlineOf(run),
        suite: (0,view_view/* suiteNameOf */.v)(run.suite),
        causes: otherErrors,
        problems: [],
        notes: run.shard ? [`This is shard ${run.shard.index} of ${run.shard.count}.`] : [],
        advice: [],
        loosened: [],
        accepted: [],
        table: tableOf(run),
        baseName: 'base',
        findings: [...(0,view_entries/* sectionOf */.ZE)('Failing', 'bad', entries(false)), ...(0,view_entries/* sectionOf */.ZE)('Flaky', 'warn', entries(true))],
        folded: [],
        nextToFix: status === 'ERROR' ? undefined : (0,weakest/* nextToFix */.Q)(rated, run.gate.min_passing),
        commands: [],
        facts: factsOf(run),
    };
}

;// CONCATENATED MODULE: ./build/report/view/trace.js

function traceView(trace) {
    const unusual = {
        Error: trace.error,
        'Failed model calls': trace.model_errors?.join('; ') || undefined,
        State: trace.state === undefined ? undefined : (0,steps/* textOf */.b6)(trace.state),
    };
    const told = Object.entries(unusual).filter(([, value]) => value !== undefined);
    return {
        title: trace.format === undefined ? 'Trace' : `Trace, read as ${trace.format}`,
        figures: [...(0,steps/* figuresOf */.h5)(trace), ...told].map(([name, value]) => [name, value ?? 'unknown']),
        steps: (0,steps/* stepsOf */.B_)(trace),
        answer: trace.output ?? 'unknown',
    };
}

// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
;// CONCATENATED MODULE: ./build/report/view/trend.js



function trendOf(runs) {
    const ordered = runs.toSorted((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || 0);
    const names = new Set(ordered.flatMap(({ summary }) => Object.keys(summary.criteria)));
    const ratesOf = (name) => ordered.map(({ summary }) => (0,json/* own */.ZV)(summary.criteria, name)?.rate ?? null);
    return {
        runs: ordered.map(({ suite, commit, created_at, mode, errors, summary }) => ({
            suite,
            commit,
            created_at,
            mode,
            errors,
            summary,
        })),
        criteria: Object.fromEntries(Array.from(names, (name) => [name, ratesOf(name)])),
    };
}
function moveOver(rates) {
    const known = rates.filter((rate) => rate !== null);
    return known.length < 2 ? null : (known.at(-1) ?? 0) - (known[0] ?? 0);
}
/** The table has a column for each of the latest runs, up to `most`; its change spans them all. */
function trendView({ runs, criteria }, most) {
    const commits = new Set(runs.map(({ commit }) => commit));
    const byCommit = commits.size === runs.length && !commits.has(null);
    const labels = runs.map(({ commit }, index) => (byCommit && commit ? (0,words/* shortCommit */.Ax)(commit) : `run ${index + 1}`));
    const series = Object.entries(criteria)
        .map(([name, rates]) => ({ name, rates }))
        .sort((a, b) => (moveOver(a.rates) ?? 0) - (moveOver(b.rates) ?? 0));
    const overall = { name: 'Overall', rates: runs.map(({ summary }) => summary.pass_rate) };
    const rateRow = ({ name, rates }) => {
        const move = moveOver(rates);
        const cells = [...rates.slice(-most).map((rate) => (0,figures/* shown */.SP)(rate, words/* percent */.KN)), (0,figures/* shown */.SP)(move, figures/* points */.WR)];
        return { name, cells, tone: !move ? 'plain' : move < 0 ? 'warn' : 'good' };
    };
    const figureRow = (name, cellOf) => {
        const cells = runs.slice(-most).map(cellOf);
        return cells.every((cell) => cell === figures/* UNKNOWN */.HV) ? [] : [{ name, cells: [...cells, ''], tone: 'plain' }];
    };
    const suites = [...new Set(runs.map(({ suite }) => suite))];
    const failed = labels.filter((_, index) => runs[index]?.errors.length);
    return {
        title: `Trend over ${(0,words/* plural */.LS)(runs.length, 'run')} of ${suites.join(', ')}`,
        notes: [
            ...(runs.length > most ? [`The table shows the latest ${most}; the change is from the first run.`] : []),
            ...(failed.length > 0 ? [`Nothing can be concluded from a run that ended in ERROR: ${failed.join(', ')}.`] : []),
        ],
        table: {
            columns: ['Criterion', ...labels.slice(-most), 'Change'],
            criteria: series.map(rateRow),
            totals: [
                rateRow(overall),
                ...figureRow('Cases passing', ({ summary }) => `${summary.cases_passed}/${summary.cases}`),
                ...figureRow('Cost', ({ summary }) => (0,figures/* shown */.SP)(summary.cost_usd, (usd) => `${summary.cost_estimated ? '~' : ''}${(0,words/* dollars */.E9)(usd)}`)),
                ...figureRow('Median latency', ({ summary }) => (0,figures/* shown */.SP)(summary.median_latency_ms, words/* duration */.p0)),
                ...figureRow('Date', ({ created_at }) => created_at.slice(0, 10)),
            ],
        },
        labels,
        series: [overall, ...series],
    };
}

// EXTERNAL MODULE: ./build/report/view/verdict.js + 2 modules
var view_verdict = __webpack_require__(36274);
;// CONCATENATED MODULE: ./build/report/render.js











const REPORT_FORMATS = ['text', 'markdown', 'json', 'html', 'junit'];
const TREND_COLUMNS = 10;
async function renderVerdict(format, judged, options = {}) {
    const { verdict } = judged;
    switch (format) {
        case 'text':
            return textReport((0,view_verdict/* verdictView */.n)(verdict), options);
        case 'markdown':
            return markdownReport((0,view_verdict/* verdictView */.n)(verdict), options);
        case 'json':
            return jsonOf(verdict, verdict.details.length);
        case 'html':
            return (await __webpack_require__.e(/* import() */ 8707).then(__webpack_require__.bind(__webpack_require__, 38707))).htmlReport((0,view_verdict/* verdictView */.n)(verdict), judged, options);
        case 'junit':
            return (await __webpack_require__.e(/* import() */ 4227).then(__webpack_require__.bind(__webpack_require__, 44227))).junitReport((0,view_verdict/* verdictView */.n)(verdict), verdict, judged.head);
    }
}
async function renderRun(format, run, options = {}) {
    switch (format) {
        case 'text':
            return textReport(runView(run), options);
        case 'markdown':
            return markdownReport(runView(run), options);
        case 'json':
            return jsonOf(run, run.cases.length);
        case 'html':
            return (await __webpack_require__.e(/* import() */ 8707).then(__webpack_require__.bind(__webpack_require__, 38707))).htmlReport(runView(run), { head: run }, options);
        case 'junit':
            return (await __webpack_require__.e(/* import() */ 4227).then(__webpack_require__.bind(__webpack_require__, 44227))).junitReport(runView(run), run, run);
    }
}
async function renderTrend(format, runs, options = {}) {
    const trend = trendOf(runs);
    switch (format) {
        case 'text':
            return textTrend(trendView(trend, TREND_COLUMNS), options);
        case 'markdown':
            return markdownTrend(trendView(trend, TREND_COLUMNS), options);
        case 'json':
            return jsonOf({ format: version/* FORMAT */.uB, ...trend });
        case 'html':
            return (await __webpack_require__.e(/* import() */ 7038).then(__webpack_require__.bind(__webpack_require__, 7038))).htmlTrend(trendView(trend, runs.length));
        case 'junit':
            throw new errors/* UserError */.yo('JUnit XML holds one run or verdict, not a trend. Give one file, or choose another --format.');
    }
}
/** A trace is shown as JSON or as text. */
async function renderTrace(format, trace, options = {}) {
    return format === 'json' ? jsonOf(trace) : textTrace(traceView(trace), options);
}


/***/ }),

/***/ 80593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   FI: () => (/* binding */ FAULT_WORDS),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   pf: () => (/* binding */ brokenIn),
/* harmony export */   vs: () => (/* binding */ gistOf),
/* harmony export */   zp: () => (/* binding */ countCases)
/* harmony export */ });
const FAULT_WORDS = {
    crashed: 'crashed',
    timed_out: 'timed out',
    diverged: 'no longer replays',
};
/** A divergence ends in the command that records its own case again, which is no part of what differed. */
function sharedPart({ kind, message }) {
    const lastLine = message.lastIndexOf('\n');
    if (kind !== 'diverged' || lastLine < 0 || !message.includes('goldgate record', lastLine))
        return { kind, message };
    return { kind, message: `${message.slice(0, lastLine)}\nTo record these cases again, use goldgate record.` };
}
/** One changed prompt or one bad import faults every case alike, so such cases share an entry. */
function groupedByFault(entries) {
    const firsts = new Map();
    const kept = [];
    for (const entry of entries) {
        const fault = entry.fault && entry.reasons.length === 0 ? sharedPart(entry.fault) : undefined;
        const key = fault && JSON.stringify([fault, entry.tags]);
        const first = key && firsts.get(key);
        if (first) {
            first.fault = fault;
            first.alike.push(entry);
        }
        else {
            kept.push(entry);
            if (key)
                firsts.set(key, entry);
        }
    }
    return kept;
}
/** No section at all when it would be empty. */
function sectionOf(title, tone, entries) {
    return entries.length === 0 ? [] : [{ title, tone, entries: groupedByFault(entries) }];
}
function countCases(entries) {
    return entries.reduce((count, entry) => count + 1 + entry.alike.length, 0);
}
/** What went wrong, in a few words: the fault, or the criteria. */
function brokenIn({ fault, reasons }) {
    return fault ? [FAULT_WORDS[fault.kind]] : reasons.map(({ criterion }) => criterion);
}
/** The first thing that went wrong, as one line. */
function gistOf({ fault, reasons: [reason] }) {
    const firstLine = (text) => text.trimStart().split('\n', 1)[0] ?? '';
    if (fault)
        return `${FAULT_WORDS[fault.kind]}: ${firstLine(fault.message)}`;
    return reason ? `${reason.criterion}: ${firstLine(reason.message)}` : '';
}
function placeOf({ file, line }) {
    return file === undefined || line === undefined ? file : `${file}:${line}`;
}
/** All that an entry says, as lines of text that are not yet escaped. */
function explain(entry, baseName) {
    const { fault, reasons, difference } = entry;
    const lines = fault ? [`${FAULT_WORDS[fault.kind]}: ${fault.message}`] : [];
    for (const { criterion, remark, message } of reasons) {
        lines.push(`${criterion}${remark ? ` (${remark})` : ''}: ${message}`);
    }
    if (difference) {
        const { step, base, head } = difference;
        lines.push(`tool call ${step} on ${baseName}: ${base ?? 'no call'}`, `tool call ${step} here: ${head ?? 'no call'}`);
    }
    return lines;
}


/***/ }),

/***/ 59006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ sourcesText),
/* harmony export */   qv: () => (/* binding */ passHatK),
/* harmony export */   tT: () => (/* binding */ commitText),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45583);

const SOURCE_WORDS = new Map([
    ['live', 'live'],
    ['replay', 'replayed'],
    ['scripted', 'scripted'],
    ['traces', 'from traces'],
]);
const ORIGIN_WORDS = { run: 'run now', cache: 'from the cache', file: 'from a file' };
const MOST_K = 8;
function commitText(name, { commit, dirty }) {
    return commit === null ? name : `${name} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommit */ .Ax)(commit)}${dirty ? ' with uncommitted changes' : ''}`;
}
/** "live", or "48 replayed, 2 live". */
function sourcesText(sources, mode) {
    const used = sources.filter(([, count]) => count > 0);
    const words = ([source, count]) => `${used.length > 1 ? `${count} ` : ''}${SOURCE_WORDS.get(source) ?? source}`;
    return used.map(words).join(', ') || mode;
}
function passHatK(chances) {
    const all = chances.map((chance, index) => `pass^${index + 1} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(chance)}`);
    return (all.length > MOST_K ? [...all.slice(0, MOST_K - 1), ...all.slice(-1)] : all).join(', ');
}
function ageText(from, to) {
    const minutes = Math.floor((Date.parse(to) - Date.parse(from)) / 60_000);
    if (!(minutes >= 0))
        return 'of unknown age';
    if (minutes < 120)
        return minutes === 0 ? 'under a minute old' : `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(minutes, 'minute')} old`;
    return `${minutes < 2880 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(Math.floor(minutes / 60), 'hour') : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(Math.floor(minutes / 1440), 'day')} old`;
}
function spending(sides) {
    const sum = (amountOf) => sides.reduce((total, side) => total + (amountOf(side) ?? 0), 0);
    const agent = sum((side) => side.live_cost_usd);
    const judge = sum((side) => side.judge_cost_usd);
    const estimated = sides.some((side) => side.cost_estimated) ? ' (estimated)' : '';
    const bound = sides.some((side) => side.live_cost_usd === null) ? 'at least ' : '';
    return [
        ...(agent > 0 ? [`agent cost ${bound}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(agent)}${estimated}`] : []),
        ...(judge > 0 ? [`judge cost ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(judge)}`] : []),
    ];
}
function factsOf(verdict) {
    const { base, head, agent_runs, extra_runs } = verdict;
    if (head === null)
        return [];
    const sideText = (name, side) => `${commitText(name, side)} (${sourcesText(Object.entries(side.sources), side.mode)})`;
    const facts = [sideText('head', head)];
    if (base) {
        const age = base.origin === 'run' ? '' : `, ${ageText(base.created_at, verdict.created_at)}`;
        facts.push(`${sideText('base', base)}, ${ORIGIN_WORDS[base.origin]}${age}`);
    }
    facts.push(`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(agent_runs, 'trial')}${extra_runs > 0 ? `, ${extra_runs} of them to confirm` : ''}`);
    if (head.pass_hat_k.length > 1)
        facts.push(passHatK(head.pass_hat_k));
    return [...facts, ...spending(base?.origin === 'run' ? [head, base] : [head])];
}


/***/ }),

/***/ 13176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   c_: () => (/* binding */ tableOf)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45583);

const UNKNOWN = '–';
const STANDING_WORDS = {
    exact: undefined,
    confirmed: 'confirmed',
    unconfirmed: 'not confirmed',
    inconclusive: 'inconclusive',
    cleared: 'within noise',
    accepted: 'accepted',
};
function shown(value, format) {
    return value === null || value === undefined ? UNKNOWN : format(value);
}
function signed(share) {
    const size = Math.round(Math.abs(share) * 1000) / 10;
    if (Math.abs(share) < 1e-9)
        return '0';
    return `${share < 0 ? '−' : '+'}${size === 0 ? '<0.1' : size}`;
}
/** A difference of two rates. */
function points(difference) {
    const text = signed(difference);
    return text === '0' ? text : `${text} pts`;
}
const moveOf = ({ base, head }) => (base === null || head === null ? null : head - base);
function dropLimit({ threshold, advisory }) {
    if (advisory)
        return 'advisory';
    return shown(threshold, (drop) => (drop === 0 ? 'any drop' : points(-drop)));
}
function toneOf(change, better) {
    if (change.standing === 'inconclusive')
        return 'warn';
    if (change.tripped)
        return 'bad';
    if (Math.abs(better) < 1e-9)
        return 'plain';
    return better > 0 ? 'good' : change.standing === 'cleared' || change.standing === 'accepted' ? 'plain' : 'warn';
}
function rateFigure(name, change) {
    const move = moveOf(change);
    return {
        name,
        change,
        base: shown(change.base, _model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN),
        head: shown(change.head, _model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN),
        move: shown(move, points),
        limit: dropLimit(change),
        interval: change.interval?.map(signed).join(' to ') ?? UNKNOWN,
        row: { tone: toneOf(change, move ?? 0), rates: { base: change.base, head: change.head } },
    };
}
function riseFigures(name, change, base, head, unit) {
    if (change.base === null && change.head === null)
        return [];
    const move = moveOf(change);
    const rise = move === 0 ? 0 : move !== null && change.base ? move / change.base : null;
    const bound = (size) => `${size < 0 ? '−' : '+'}${unit(Math.abs(size))}`;
    return [
        {
            name,
            change,
            base,
            head,
            move: shown(rise, (share) => (signed(share) === '0' ? '0' : `${signed(share)}%`)),
            limit: shown(change.threshold, (share) => (share === 0 ? 'any rise' : `${signed(share)}%`)),
            interval: change.interval?.map(bound).join(' to ') ?? UNKNOWN,
            row: { tone: toneOf(change, 0) },
        },
    ];
}
function totalsOf({ overall, passing, cost, latency, base, head }) {
    if (head === null)
        return [];
    const price = (usd, estimated = false) => shown(usd, (known) => `${estimated ? '~' : ''}${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(known)}`);
    const costName = `Cost per case${base?.cost_estimated || head.cost_estimated ? ' (estimated)' : ''}`;
    return [
        rateFigure('Overall', overall),
        {
            ...rateFigure('Cases passing', passing),
            base: base ? `${base.cases_passed}/${base.cases}` : UNKNOWN,
            head: `${head.cases_passed}/${head.cases}`,
            limit: shown(passing.threshold, (floor) => `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(floor)} floor`),
            row: { tone: toneOf(passing, 0) },
        },
        ...riseFigures(costName, cost, price(cost.base, base?.cost_estimated), price(cost.head, head.cost_estimated), _model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9),
        ...riseFigures('Median latency', latency, shown(latency.base, _model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0), shown(latency.head, _model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0), _model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0),
    ];
}
/** What tripped, then what fell, then what rose; among the unchanged, the weakest. */
function byGravity({ change: a }, { change: b }) {
    const order = (change) => {
        const move = moveOf(change) ?? 0;
        return change.tripped ? 0 : move < 0 ? 1 : move > 0 ? 2 : 3;
    };
    return order(a) - order(b) || (moveOf(a) ?? 0) - (moveOf(b) ?? 0) || (a.head ?? 1) - (b.head ?? 1);
}
function tableOf(verdict, baseName) {
    const criteria = Object.entries(verdict.criteria).map(([name, change]) => rateFigure(name, change));
    const totals = totalsOf(verdict);
    const compared = verdict.base !== null;
    // Beside a drop that extra trials confirmed, a wide interval over the cases would read as a contradiction.
    const severalTrials = (verdict.head?.pass_hat_k.length ?? 0) > 1;
    const intervals = severalTrials && [...criteria, ...totals].some(({ change }) => change.interval);
    const rowOf = ({ name, change, base, head, move, limit, interval, row }) => {
        const cells = compared ? [base, head, move, ...(intervals ? [interval] : []), limit] : [head];
        const standing = change.standing && STANDING_WORDS[change.standing];
        const unseen = !compared && (change.advisory || limit.endsWith('floor')) ? limit : undefined;
        return { name, cells, remark: standing ?? unseen, ...row };
    };
    const comparedColumns = [baseName, 'here', 'Change', ...(intervals ? ['95% interval'] : []), 'Threshold'];
    return {
        columns: ['Criterion', ...(compared ? comparedColumns : ['Result'])],
        criteria: criteria.sort(byGravity).map(rowOf),
        totals: totals.map(rowOf),
    };
}


/***/ }),

/***/ 25014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   h5: () => (/* binding */ figuresOf)
/* harmony export */ });
/* harmony import */ var _model_calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46755);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45583);



function textOf(value) {
    return typeof value === 'string' ? value : JSON.stringify(value);
}
function callStep(call) {
    const written = call.arguments === undefined ? (call.unparsed_arguments ?? '') : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(call.arguments);
    const result = call.result === undefined ? undefined : textOf(call.result);
    const { name, error, provider, turn } = call;
    return { kind: 'call', text: `${name}(${written})`, result, failed: error || undefined, provider, turn };
}
/** Messages and tool calls in the order in which they happened, with the answer if no message holds it. */
function stepsOf(trace) {
    const { messages = [], output } = trace;
    const calls = (0,_model_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .allCalls */ .v)(trace);
    const steps = [];
    let made = 0;
    const callsUpTo = (count) => {
        for (const call of calls.slice(made, count))
            steps.push(callStep(call));
        made = Math.max(made, count);
    };
    for (const { role, content, after_calls = 0 } of messages) {
        callsUpTo(after_calls);
        steps.push({ kind: role, text: content });
    }
    callsUpTo(calls.length);
    const said = messages.findLast(({ role }) => role === 'assistant')?.content;
    if (output !== undefined && output !== said)
        steps.push({ kind: 'assistant', text: output });
    return steps;
}
function costText({ cost_usd, cost_source }) {
    return cost_usd === undefined
        ? undefined
        : `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .dollars */ .E9)(cost_usd)}${cost_source === 'estimated' ? ' (estimated)' : ''}`;
}
function latencyText({ latency_ms, unmodelled_latency_ms }) {
    if (latency_ms === undefined)
        return undefined;
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(latency_ms)}${unmodelled_latency_ms === undefined ? '' : ' (modelled)'}`;
}
function usageText({ usage = {} }) {
    const counts = {
        in: usage.input_tokens,
        out: usage.output_tokens,
        'read from the cache': usage.cache_read_tokens || undefined,
        'written to the cache': usage.cache_write_tokens || undefined,
    };
    const told = Object.entries(counts).filter(([, count]) => count !== undefined);
    return told.map(([name, count]) => `${count} ${name}`).join(', ') || undefined;
}
function callsText(calls) {
    const failed = calls.filter(({ error }) => error).length;
    return `${calls.length}${failed ? `, ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(failed, 'failure')}` : ''}`;
}
/** A trace's figures by name. What it does not tell is undefined. */
function figuresOf(trace) {
    const { tool_calls: calls, provider_calls: hosted, scores } = trace;
    const byProvider = hosted ? [['Provider calls', callsText(hosted)]] : [];
    const scored = Object.entries(scores ?? {}).map(([name, score]) => `${name} ${score}`);
    return [
        ['Model', trace.model],
        ['Tool calls', calls && callsText(calls)],
        ...byProvider,
        ['Turns', trace.turns?.toString()],
        ['Tokens', usageText(trace)],
        ['Cost', costText(trace)],
        ['Latency', latencyText(trace)],
        ['Stop reason', trace.stop_reason],
        ['Scores', scored.join(', ') || undefined],
    ];
}


/***/ }),

/***/ 36274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ verdictView)
});

// EXTERNAL MODULE: ./build/model/acceptance.js
var acceptance = __webpack_require__(54035);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/words.js
var model_words = __webpack_require__(45583);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
// EXTERNAL MODULE: ./build/report/view/entries.js
var entries = __webpack_require__(80593);
;// CONCATENATED MODULE: ./build/report/view/changes.js

const shareOf = ({ passed, total }) => (total === 0 ? 0 : passed / total);
const passes = ({ passed, total }) => total > 0 && passed === total;
function talliesText({ base, head }, baseName) {
    const single = head.total === 1 && (base === null || base.total === 1);
    const words = (tally) => single ? (passes(tally) ? 'passed' : 'failed') : `${tally.passed}/${tally.total}`;
    return base === null ? `${words(head)} here` : `${words(base)} on ${baseName}, ${words(head)} here`;
}
function reasonsOf(detail, baseName) {
    const failing = detail.criteria.filter(({ status }) => status !== 'pass' && !(status === 'error' && detail.fault));
    return failing.map((result) => {
        const { base, head } = result;
        const message = result.message ?? (result.status === 'skip' ? 'skipped here' : 'failed');
        const remarks = result.advisory ? ['advisory'] : [];
        if (result.status === 'error')
            remarks.push('not evaluated');
        if (detail.change === 'regressed' && base?.passed === 0)
            remarks.push(`also fails on ${baseName}`);
        else if (head.total > 1 && talliesText(result, baseName) !== talliesText(detail, baseName)) {
            remarks.push(talliesText(result, baseName));
        }
        return { criterion: result.criterion, message, remark: remarks.join('; ') };
    });
}
/** A case that fails on both sides can still have regressed, on a criterion that used to pass. */
function outcomeOf(detail, baseName) {
    const { base, head, change } = detail;
    const [worst] = detail.criteria;
    if (change !== 'regressed' || !worst || !base || shareOf(head) < shareOf(base))
        return talliesText(detail, baseName);
    return `${worst.criterion} ${talliesText(worst, baseName)}`;
}
function entryOf(detail, baseName, tags) {
    const { id, file, line, fault, input, answer } = detail;
    return {
        id,
        file,
        line,
        outcome: outcomeOf(detail, baseName),
        tags: detail.critical ? ['critical', ...tags] : tags,
        reasons: reasonsOf(detail, baseName),
        fault,
        alike: [],
        // A trial that never finished left base's calls only by stopping.
        difference: fault && detail.first_difference?.head === null ? undefined : detail.first_difference,
        input,
        answer,
    };
}
/** Sorts the cases that are not unchanged passes into those that need a look and those that can be folded. */
function sectionsOf(verdict, baseName) {
    const { cases, details, to_accept } = verdict;
    const removed = new Set(cases.removed);
    const redefined = new Set(cases.redefined);
    const toAccept = new Set([...to_accept.divergences, ...to_accept.cases.map(({ id }) => id)]);
    const open = {
        regressed: new Map(),
        failing: new Map(),
        lessOften: new Map(),
    };
    const closed = new Map();
    const listed = new Set();
    const fold = (kind, entry) => {
        const entries = closed.get(kind) ?? [];
        closed.set(kind, entries);
        entries.push(entry);
    };
    for (const detail of details) {
        const { id, change } = detail;
        const tags = change === 'added' ? ['added'] : [];
        if (removed.has(id))
            tags.push('removed here');
        if (redefined.has(id))
            tags.push(change === 'redefined' ? 'as redefined' : `as ${baseName} defines it`);
        const entry = entryOf(detail, baseName, tags);
        const newlyFailing = ['added', 'failing'].includes(change) && !passes(detail.head);
        listed.add(`${change} ${id}`);
        if (detail.accepted)
            fold('accepted', entry);
        else if (change === 'regressed')
            open.regressed.set(id, entry);
        else if (change === 'flaky' && toAccept.has(id))
            open.lessOften.set(id, entry);
        else if (!open.regressed.has(id) && (newlyFailing || toAccept.has(id)))
            open.failing.set(id, entry);
        else
            fold(change, entry);
    }
    for (const [change, ids] of Object.entries(cases)) {
        for (const id of ids.filter((name) => !listed.has(`${change} ${name}`))) {
            const entry = { id, outcome: '', tags: [], reasons: [], alike: [] };
            if (change === 'regressed')
                open.regressed.set(id, entry);
            else
                fold(change, entry);
        }
    }
    const folded = (kind) => closed.get(kind) ?? [];
    return {
        findings: [
            ...(0,entries/* sectionOf */.ZE)('Regressed', 'bad', [...open.regressed.values()]),
            ...(0,entries/* sectionOf */.ZE)('Failing', 'bad', [...open.failing.values()]),
            ...(0,entries/* sectionOf */.ZE)('Flaky, and passing less often', 'warn', [...open.lessOften.values()]),
        ],
        folded: [
            ...(0,entries/* sectionOf */.ZE)('Accepted', 'plain', folded('accepted')),
            ...(0,entries/* sectionOf */.ZE)('Fixed', 'good', folded('fixed')),
            ...(0,entries/* sectionOf */.ZE)('Flaky', 'warn', folded('flaky')),
            ...(0,entries/* sectionOf */.ZE)('Already failing', 'plain', [...folded('still_failing'), ...folded('failing')]),
            ...(0,entries/* sectionOf */.ZE)('Added', 'plain', folded('added')),
            ...(0,entries/* sectionOf */.ZE)('Redefined', 'plain', folded('redefined')),
            ...(0,entries/* sectionOf */.ZE)('Removed', 'plain', folded('removed')),
        ],
    };
}

;// CONCATENATED MODULE: ./build/report/view/commands.js


const LONGEST_COMMAND = 1500;
/** A command that was cut would do something else, so one that is too long is not given at all. */
function commandOf(words) {
    if (words.length > LONGEST_COMMAND)
        return undefined;
    const line = ['goldgate', ...words.map(model_words/* shellWord */.r7)].join(' ');
    return line.length > LONGEST_COMMAND ? undefined : line;
}
/** Two saved runs of one commit are not a pair that git can give again. */
function baseCommitOf({ base, head }) {
    return base?.origin === 'file' && base.commit === head?.commit ? undefined : (base?.commit ?? undefined);
}
function reproduce(verdict, config) {
    const commit = baseCommitOf(verdict);
    if (commit !== undefined)
        return commandOf(['gate', '--base', commit, ...config, ...verdict.flags]);
    if (verdict.head === null) {
        return verdict.problems.some(({ file }) => file !== undefined) ? commandOf(['validate', ...config]) : undefined;
    }
    return verdict.base === null ? commandOf(['run', ...config, ...verdict.flags]) : undefined;
}
/** To `accept`, `--case` names what is accepted, and not what is run. */
function withoutSelection(flags) {
    const selects = (flag) => flag === '--case' || flag === '--tag';
    return flags.filter((flag, index) => !selects(flag) && !selects(flags[index - 1]));
}
function accept(verdict, config) {
    const { cases, divergences, rules } = verdict.to_accept;
    const names = [
        ...cases.flatMap(({ id, criterion }) => [
            '--case',
            criterion === undefined ? id : id + acceptance/* CRITERION_SEPARATOR */.Ku + criterion,
        ]),
        ...divergences.flatMap((id) => ['--divergence', id]),
        ...rules.flatMap((id) => ['--rule', id]),
    ];
    if (names.length === 0)
        return undefined;
    const naming = (words) => commandOf(['accept', '--reason', 'why this is intended', ...config, ...words]);
    const commit = baseCommitOf(verdict);
    const nameable = !cases.some(({ criterion }) => `:${criterion}`.includes(acceptance/* CRITERION_SEPARATOR */.Ku));
    const byName = nameable ? naming(names) : undefined;
    const byBase = commit ? naming(['--base', commit, ...withoutSelection(verdict.flags)]) : undefined;
    return byName ?? byBase ?? naming(['--from', 'verdict.json']);
}
/** A case that the change removed cannot be recorded. */
function record({ to_accept, cases, flags }, config) {
    const removed = new Set(cases.removed);
    const divergences = to_accept.divergences.filter((id) => !removed.has(id));
    if (divergences.length === 0)
        return undefined;
    const trials = flags.filter((flag, index) => flag === '--trials' || flags[index - 1] === '--trials');
    const start = ['record', ...config, ...trials];
    return commandOf([...start, ...divergences.flatMap((id) => ['--case', id])]) ?? commandOf(start);
}
function commandsOf(verdict) {
    const config = verdict.config === 'goldgate.yml' || verdict.config === '' ? [] : ['-c', verdict.config];
    return [
        { label: 'Reproduce', line: reproduce(verdict, config) },
        { label: 'Record again, with a model key, and commit the recordings', line: record(verdict, config) },
        {
            label: 'If the change is intended, accept it and commit the new file',
            line: verdict.verdict === 'SHIP' ? undefined : accept(verdict, config),
        },
    ].flatMap(({ label, line }) => (line ? [{ label, line }] : []));
}

// EXTERNAL MODULE: ./build/report/view/facts.js
var facts = __webpack_require__(59006);
// EXTERNAL MODULE: ./build/report/view/figures.js
var figures = __webpack_require__(13176);
// EXTERNAL MODULE: ./build/report/view/view.js
var view = __webpack_require__(91924);
// EXTERNAL MODULE: ./build/report/view/weakest.js
var weakest = __webpack_require__(25081);
;// CONCATENATED MODULE: ./build/report/view/verdict.js










function baseNameOf({ base }) {
    const label = base?.label ?? '';
    return /^[0-9a-f]{40,}$/.test(label) ? (0,model_words/* shortCommit */.Ax)(label) : (0,plain/* oneLine */.TN)(label, 30) || 'base';
}
/** The sentences that say something which those already shown do not. */
function besides(shown, sentences) {
    const bare = (text) => text.replace(/\.$/, '').toLowerCase();
    const [headline = '', ...others] = shown.map(bare);
    const said = new Set(others);
    return [...new Set(sentences)].filter((text) => !said.has(bare(text)) && !headline.includes(bare(text)));
}
/** A rate that fell has a marked row, which says the same at a glance. */
function isInTable({ rule }, { overall }) {
    return rule === 'criterion' || (rule === 'overall' && (overall.tripped || overall.standing === 'inconclusive'));
}
function loosenedText({ message, blocks, accepted }) {
    if (accepted)
        return `${message} Accepted.`;
    return blocks ? `${message} This needs accepting.` : message;
}
function acceptedNames({ cases, divergences, rules }) {
    return [
        ...cases.map(({ id, criterion }) => (criterion === undefined ? id : id + acceptance/* CRITERION_SEPARATOR */.Ku + criterion)),
        ...divergences,
        ...rules,
    ];
}
function verdictView(verdict) {
    const { headline, problems } = verdict;
    const baseName = baseNameOf(verdict);
    const sections = sectionsOf(verdict, baseName);
    const messages = (list) => list.map(({ message }) => message);
    const elsewhere = [...problems.map(errors/* describeProblem */.BJ), ...messages(problems), ...messages(verdict.loosened)];
    const causes = besides([headline, ...elsewhere], messages(verdict.causes.filter((cause) => !isInTable(cause, verdict))));
    const notes = (advice) => besides([headline, ...causes], messages(verdict.notes.filter(({ kind }) => (kind === 'power') === advice)));
    const pending = ({ blocks, accepted }) => Number(blocks && !accepted);
    const rated = Object.entries(verdict.criteria).map(([name, { head, advisory }]) => ({ name, rate: head, advisory }));
    return {
        status: verdict.verdict,
        headline,
        suite: (0,view/* suiteNameOf */.v)(verdict.suite),
        causes,
        problems,
        notes: notes(false),
        advice: notes(true),
        loosened: verdict.loosened.toSorted((a, b) => pending(b) - pending(a)).map(loosenedText),
        accepted: verdict.accepted.map((one) => ({ reason: one.reason, file: one.file, names: acceptedNames(one) })),
        table: (0,figures/* tableOf */.c_)(verdict, baseName),
        baseName,
        ...sections,
        nextToFix: verdict.verdict === 'ERROR' ? undefined : (0,weakest/* nextToFix */.Q)(rated, verdict.passing.threshold),
        commands: verdict.verdict === 'SHIP' && sections.findings.length === 0 ? [] : commandsOf(verdict),
        facts: (0,facts/* factsOf */.xS)(verdict),
    };
}


/***/ }),

/***/ 91924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ STATUS_TONES),
/* harmony export */   v: () => (/* binding */ suiteNameOf)
/* harmony export */ });
const STATUS_TONES = {
    SHIP: 'good',
    PASS: 'good',
    WARN: 'warn',
    BLOCK: 'bad',
    FAIL: 'bad',
    ERROR: 'bad',
};
function suiteNameOf(suite) {
    return /^goldgate\.(ya?ml|json)$/.test(suite) ? undefined : suite;
}


/***/ }),

/***/ 25081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ nextToFix)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45583);

/** The weakest criterion that counts, against the floor. With no floor, every case is meant to pass. */
function nextToFix(criteria, floor) {
    let weakest = { name: '', rate: 1 };
    for (const { name, rate, advisory } of criteria) {
        if (!advisory && rate !== null && rate < weakest.rate)
            weakest = { name, rate };
    }
    if (weakest.rate === 1)
        return undefined;
    const target = floor ? `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(floor)} (the floor)` : '100% (no floor is set)';
    const stance = weakest.rate < (floor || 1) ? 'against a target of' : 'which meets the target of';
    return `${weakest.name}, the weakest criterion, at ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(weakest.rate)} ${stance} ${target}.`;
}


/***/ }),

/***/ 62868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   i2: () => (/* binding */ mean)
/* harmony export */ });
/** Sorted first, so that the order of the cases cannot change the last digit. */
function sum(values) {
    let total = 0;
    for (const value of new Float64Array(values).sort())
        total += value;
    return total;
}
function mean(values) {
    return values.length === 0 ? undefined : sum(values) / values.length;
}
function median(values) {
    const sorted = new Float64Array(values).sort();
    const low = sorted[(sorted.length - 1) >> 1];
    const high = sorted[sorted.length >> 1];
    return low === undefined || high === undefined ? undefined : (low + high) / 2;
}


/***/ }),

/***/ 34158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ ratio),
/* harmony export */   Ro: () => (/* binding */ toNumber),
/* harmony export */   Yw: () => (/* binding */ isBelow),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   vg: () => (/* binding */ ShareSum)
/* harmony export */ });
function ratio(over, under) {
    return { over: BigInt(over), under: BigInt(under) };
}
/** The decimal that a user wrote. Twelve digits shed what dividing a percentage by 100 leaves in a float. */
function decimal(share) {
    const [digits = '0', exponent = '0'] = share.toExponential(11).replace('.', '').split('e');
    const shift = Number(exponent) - 11;
    const scale = 10n ** BigInt(Math.abs(shift));
    return shift < 0 ? { over: BigInt(digits), under: scale } : { over: BigInt(digits) * scale, under: 1n };
}
function isBelow(left, right) {
    return left.over * right.under < right.over * left.under;
}
function toNumber({ over, under }) {
    const common = gcd(over < 0n ? -over : over, under);
    // Many different trial counts can give a denominator past the range of a float.
    const excess = BigInt(Math.max(0, (under / common).toString(2).length - 900));
    return Number((over / common) >> excess) / Number((under / common) >> excess);
}
/** An exact sum of shares. They have few distinct denominators, so big integers are needed only at the end. */
class ShareSum {
    #whole = 0;
    #byTotal = new Map();
    add(passed, total) {
        if (total === 1)
            this.#whole += passed;
        else if (passed !== 0)
            this.#byTotal.set(total, (this.#byTotal.get(total) ?? 0) + passed);
    }
    dividedBy(count) {
        let over = BigInt(this.#whole);
        let under = 1n;
        for (const [total, passed] of this.#byTotal) {
            over = over * BigInt(total) + BigInt(passed) * under;
            under *= BigInt(total);
        }
        return { over, under: under * BigInt(count) };
    }
}
function gcd(left, right) {
    let [a, b] = [left, right];
    while (b !== 0n)
        [a, b] = [b, a % b];
    return a;
}


/***/ }),

/***/ 30605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L3: () => (/* binding */ tooManyCrashes),
/* harmony export */   T6: () => (/* binding */ nothingApplied),
/* harmony export */   c: () => (/* binding */ NO_CHECKS),
/* harmony export */   kr: () => (/* binding */ NO_CASES),
/* harmony export */   qf: () => (/* binding */ unevaluatedCriteria),
/* harmony export */   t: () => (/* binding */ INTERRUPTED)
/* harmony export */ });
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45583);
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34158);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69913);




const NO_CASES = 'There are no cases, so nothing was evaluated. Add a case, or widen the selection.';
const NO_CHECKS = 'No check applied to any case, so nothing was evaluated.';
const INTERRUPTED = 'The run was interrupted before all of its trials had finished. Run it again.';
function inShort(message) {
    const line = message?.trim().split('\n', 1)[0];
    return line ? `: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(line, 300)}` : '.';
}
/** Extra trials go to the cases that look broken, so only planned ones tell the share. */
function tooManyCrashes(cases, gate) {
    let total = 0;
    let crashes = 0;
    let first;
    for (const kase of cases) {
        for (const trial of kase.trials) {
            if (!(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(trial))
                continue;
            total++;
            if (!(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .crashed */ .zB)(trial))
                continue;
            crashes++;
            if (!first || kase.id < first.id)
                first = kase;
        }
    }
    if (!first || !(0,_fraction_js__WEBPACK_IMPORTED_MODULE_3__/* .isBelow */ .Yw)((0,_fraction_js__WEBPACK_IMPORTED_MODULE_3__/* .decimal */ ._)(gate.max_errors), (0,_fraction_js__WEBPACK_IMPORTED_MODULE_3__/* .ratio */ .CG)(crashes, total)))
        return undefined;
    const example = inShort(first.trials.find(_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .crashed */ .zB)?.fault?.message);
    return `${crashes} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(total, 'trial')} crashed or timed out, more than max_errors (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(gate.max_errors)}) allows, as in case ${first.id}${example}`;
}
function unevaluatedCriteria(cases, gate) {
    const evaluated = new Set();
    const open = new Map();
    for (const { id, trials } of cases) {
        for (const trial of trials) {
            if (!(0,_trials_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlanned */ .H9)(trial))
                continue;
            for (const { criterion, status, message } of trial.checks) {
                if (evaluated.has(criterion))
                    continue;
                if (status === 'pass' || status === 'fail') {
                    evaluated.add(criterion);
                    continue;
                }
                const gap = open.get(criterion) ?? { erred: new Set() };
                open.set(criterion, gap);
                if (status === 'skip')
                    continue;
                gap.erred.add(id);
                if (gap.id === undefined || id < gap.id)
                    Object.assign(gap, { id, why: trial.fault?.message ?? message });
            }
        }
    }
    return [...open]
        .filter(([criterion]) => !evaluated.has(criterion) && !(0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, criterion))
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([criterion, { erred, why }]) => ({
        criterion,
        erred,
        message: `${criterion} could be evaluated on no case${inShort(erred.size > 0 ? why : 'it was skipped on each one.')}`,
    }));
}
function nothingApplied(cases) {
    return !cases.some(({ trials }) => trials.some((trial) => trial.fault || trial.checks.some(({ status }) => status !== 'skip')));
}


/***/ }),

/***/ 95102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   Tq: () => (/* binding */ runExitCode),
/* harmony export */   X5: () => (/* binding */ missesFloor),
/* harmony export */   d2: () => (/* binding */ runErrors),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   no: () => (/* binding */ passRates),
/* harmony export */   vV: () => (/* binding */ casePassed),
/* harmony export */   y6: () => (/* binding */ passCounts)
/* harmony export */ });
/* harmony import */ var _model_amounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77287);
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);
/* harmony import */ var _averages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62868);
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34158);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30605);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69913);






/** Over planned trials: a case that was run more often would otherwise have more chances to fail. */
function casePassed(trials, gate) {
    return (0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .allPassed */ .OE)((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyTrials */ .SY)((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(trials, _trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9), gate));
}
function summarize(cases, gate) {
    const { cases_passed, pass_hat_k } = passCounts(cases, gate);
    const { pass_rate, criteria } = passRates(cases, gate);
    const latencies = [];
    for (const kase of cases) {
        for (const trial of kase.trials) {
            if ((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9)(trial) && !trial.fault && trial.trace.latency_ms !== undefined)
                latencies.push(trial.trace.latency_ms);
        }
    }
    const latency = (0,_averages_js__WEBPACK_IMPORTED_MODULE_3__/* .median */ .JZ)(latencies);
    return {
        cases: cases.length,
        cases_passed,
        pass_rate,
        ...spendOf(cases, _trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9),
        ...(latency !== undefined && { median_latency_ms: latency }),
        pass_hat_k,
        criteria,
    };
}
/** pass^k goes up to the number of trials that every case has. */
function passCounts(cases, gate) {
    const tallies = cases
        .map(({ trials }) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyTrials */ .SY)((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(trials, _trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9), gate))
        .filter(({ total }) => total > 0);
    const fewest = tallies.reduce((least, { total }) => Math.min(least, total), tallies[0]?.total ?? 0);
    return {
        cases_passed: tallies.filter(_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .allPassed */ .OE).length,
        pass_hat_k: Array.from({ length: fewest }, (_, index) => (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .D)((0,_averages_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(tallies.map((tally) => (0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .chanceOfAll */ .BZ)(tally, index + 1)))) / tallies.length),
    };
}
function passRates(cases, gate) {
    const rows = new Map();
    const overall = new _fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .ShareSum */ .vg();
    let pairs = 0;
    for (const kase of cases) {
        for (const [criterion, { passed, total }] of (0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyCriteria */ .sx)((0,_trials_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(kase.trials, _trials_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9))) {
            let row = rows.get(criterion);
            if (!row) {
                row = { passed: 0, total: 0, shares: new _fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .ShareSum */ .vg(), pairs: 0, advisory: (0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, criterion) };
                rows.set(criterion, row);
            }
            if (total === 0)
                continue;
            row.passed += passed;
            row.total += total;
            row.pairs++;
            row.shares.add(passed, total);
            if (row.advisory)
                continue;
            pairs++;
            overall.add(passed, total);
        }
    }
    const rate = (shares, count) => (count ? (0,_fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .toNumber */ .Ro)(shares.dividedBy(count)) : null);
    return {
        pass_rate: rate(overall, pairs),
        criteria: Object.fromEntries(Array.from(rows, ([criterion, { passed, total, shares, pairs: count, advisory }]) => [
            criterion,
            { passed, total, rate: rate(shares, count), ...(advisory && { advisory }) },
        ])),
    };
}
/** What the chosen trials cost. */
function spendOf(cases, chosen) {
    const costs = [];
    const judgeCosts = [];
    let known = true;
    let estimated = false;
    for (const kase of cases) {
        for (const trial of kase.trials) {
            if (!chosen(trial))
                continue;
            if (trial.trace.cost_usd !== undefined)
                costs.push(trial.trace.cost_usd);
            else if (!trial.fault)
                known = false;
            if (trial.trace.cost_source === 'estimated')
                estimated = true;
            if (trial.judge_cost_usd !== undefined)
                judgeCosts.push(trial.judge_cost_usd);
        }
    }
    return {
        cost_usd: known && costs.length > 0 ? (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .D)((0,_averages_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(costs)) : null,
        ...(estimated && { cost_estimated: true }),
        ...(judgeCosts.length > 0 && { judge_cost_usd: (0,_model_amounts_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .D)((0,_averages_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(judgeCosts)) }),
    };
}
/**
 * Why nothing can be concluded from these results. A criterion that was only skipped is not among the reasons,
 * since the cases may be a selection that it does not apply to.
 */
function runErrors(cases, gate) {
    if (cases.length === 0)
        return [_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CASES */ .kr];
    if ((0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .nothingApplied */ .T6)(cases))
        return [_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_CHECKS */ .c];
    const crashes = (0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .tooManyCrashes */ .L3)(cases, gate);
    if (crashes)
        return [crashes];
    return (0,_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .unevaluatedCriteria */ .qf)(cases, gate)
        .filter(({ erred }) => erred.size > 0)
        .map(({ message }) => message);
}
function missesFloor(passing, cases, floor) {
    return cases > 0 && (0,_fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .isBelow */ .Yw)((0,_fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .ratio */ .CG)(passing, cases), (0,_fraction_js__WEBPACK_IMPORTED_MODULE_5__/* .decimal */ ._)(floor));
}
function runExitCode(run) {
    if (run.errors.length > 0 || run.incomplete)
        return 2;
    const { cases, cases_passed } = run.summary;
    const floor = run.gate.min_passing;
    return (floor === undefined ? cases_passed < cases : missesFloor(cases_passed, cases, floor)) ? 1 : 0;
}


/***/ }),

/***/ 69913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ isSampled),
/* harmony export */   BZ: () => (/* binding */ chanceOfAll),
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   Hw: () => (/* binding */ lastRound),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   OE: () => (/* binding */ allPassed),
/* harmony export */   PR: () => (/* binding */ diverged),
/* harmony export */   SY: () => (/* binding */ tallyTrials),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   n9: () => (/* binding */ varies),
/* harmony export */   qJ: () => (/* binding */ isFlip),
/* harmony export */   sx: () => (/* binding */ tallyCriteria),
/* harmony export */   zB: () => (/* binding */ crashed)
/* harmony export */ });
/* harmony import */ var _model_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31647);

function isPlanned(trial) {
    return trial.extra === undefined;
}
/** Its case was run again because of how its first trials went. */
function isFlip(trial) {
    return trial.extra?.stage === 'flip';
}
function isLive(trial) {
    return trial.source === 'live';
}
/** A model answered it afresh, here or elsewhere, so it might have gone another way. */
function isSampled({ source }) {
    return source === 'live' || source === 'traces';
}
/** The last round of the whole suite that these trials took part in; 0 when there was none. */
function lastRound(trials) {
    return trials.reduce((last, { extra }) => (extra?.stage === 'round' ? Math.max(last, extra.round) : last), 0);
}
function crashed(trial) {
    return trial.fault !== undefined && trial.fault.kind !== 'diverged';
}
function diverged(trial) {
    return trial.fault?.kind === 'diverged';
}
function isFailure({ status }) {
    return status === 'fail' || status === 'error';
}
/** Like `filter`, but the usual case, where all are kept, allocates nothing. */
function only(trials, keep) {
    return trials.every(keep) ? trials : trials.filter(keep);
}
/** An advisory check never fails a trial, so one that was evaluated is enough where a case has no other kind. */
function outcomeOf(trial, gate) {
    if (trial.fault)
        return 'fail';
    let outcome = 'skip';
    for (const check of trial.checks) {
        if (check.status === 'skip')
            continue;
        if (check.status !== 'pass' && !(0,_model_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvisory */ .kW)(gate, check.criterion))
            return 'fail';
        outcome = 'pass';
    }
    return outcome;
}
/** The trials in which nothing failed. None of them counts as passed when no check applied in any. */
function tallyTrials(trials, gate) {
    let clean = 0;
    let applied = false;
    for (const trial of trials) {
        const outcome = outcomeOf(trial, gate);
        if (outcome !== 'fail')
            clean++;
        if (outcome !== 'skip')
            applied = true;
    }
    return { passed: applied ? clean : 0, total: trials.length };
}
/** A criterion that was only skipped has a total of 0. */
function tallyCriteria(trials) {
    const tallies = new Map();
    for (const trial of trials) {
        for (const { criterion, status } of trial.checks) {
            let tally = tallies.get(criterion);
            if (!tally) {
                tally = { passed: 0, total: 0 };
                tallies.set(criterion, tally);
            }
            if (status !== 'skip')
                tally.total++;
            if (status === 'pass')
                tally.passed++;
        }
    }
    return tallies;
}
function allPassed({ passed, total }) {
    return total > 0 && passed === total;
}
function varies({ passed, total }) {
    return passed > 0 && passed < total;
}
/** The unbiased estimate of the chance that k trials all pass. */
function chanceOfAll({ passed, total }, k) {
    let chance = 1;
    for (let drawn = 0; drawn < k && chance > 0; drawn++)
        chance *= (passed - drawn) / (total - drawn);
    return chance;
}


/***/ })

};
