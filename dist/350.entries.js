export const id = 350;
export const ids = [350];
export const modules = {

/***/ 30350:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTable: () => (/* binding */ readTable)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25175);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45583);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63006);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50355);




const SEPARATORS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 50;
/** `Must Mention`, `must-mention` and `mustMention` are all `must_mention`. */
function keyOf(heading) {
    return heading
        .normalize('NFKC')
        .trim()
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .replace(/[\s-]+/g, '_');
}
/** The header is the first line that names two keys, which also tells the separator. Lines above it are a title. */
function findHeader(text, keys) {
    const declared = /^"?sep=(.)/i.exec(text)?.[1];
    let weak;
    let offset = 0;
    for (const [index, line] of text.split('\n', MOST_TITLE_LINES).entries()) {
        let best = { separator: ',', known: 0 };
        for (const separator of declared ? [declared] : SEPARATORS) {
            const known = line.split(separator).filter((cell) => keys.includes(keyOf(cell.replaceAll('"', '')))).length;
            if (known > best.known)
                best = { separator, known };
        }
        const header = { separator: best.separator, offset, line: index + 1 };
        if (best.known > 1)
            return header;
        if (best.known === 1)
            weak ??= header;
        offset += line.length + 1;
    }
    return weak;
}
function readRows(text, header, notes) {
    const rows = [];
    let { line } = header;
    try {
        (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text.slice(header.offset), {
            delimiter: header.separator,
            record_delimiter: '\n',
            relax_column_count: true,
            relax_quotes: true,
            ltrim: true,
            on_record(cells) {
                if (cells.some((cell) => /\S/.test(cell)))
                    rows.push({ cells: cells.map((cell) => cell.trim()), line });
                line += cells.join('').split('\n').length;
                return null;
            },
        });
    }
    catch (error) {
        if (!(error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$))
            throw error;
        notes.problem(line, 'a quote in this row is out of place or never closed. Inside a quoted cell, write " as "".');
    }
    return rows;
}
/** The key of each column: `_` for a comment, and empty for no heading. Undefined when a heading is refused. */
function readColumns({ cells, line }, keys, notes) {
    const seen = new Set();
    const faults = [];
    const columns = cells.map((heading) => {
        if (heading === '' || heading.startsWith('_'))
            return heading.slice(0, 1);
        const key = keyOf(heading);
        if (!keys.includes(key)) {
            faults.push(`${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownName */ .U0)('column', heading, keys)} To keep it as a note, start its heading with "_".`);
        }
        else if (seen.has(key)) {
            faults.push(`there are two "${key}" columns. Keep one, and separate the items of a list with "|".`);
        }
        seen.add(key);
        return key;
    });
    for (const fault of faults)
        notes.problem(line, fault);
    return faults.length === 0 ? columns : undefined;
}
/** A source for each row of a CSV or TSV file. An empty cell leaves its key out. */
function readTable(text, keys, notes) {
    if (!/\S/.test(text))
        return [];
    const header = findHeader(text, keys);
    if (!header) {
        notes.problem(1, 'has no header row. Start with one that names the columns, such as: id,input,must_mention');
        return [];
    }
    const [headings, ...rows] = readRows(text, header, notes);
    const columns = headings && readColumns(headings, keys, notes);
    if (!headings || !columns)
        return [];
    const named = columns.findLastIndex((key) => key !== '') + 1;
    for (const [index, title] of text.slice(0, header.offset).split('\n').entries()) {
        if (title.split(header.separator).filter((cell) => /[^\s"]/.test(cell)).length < Math.max(named, 3))
            continue;
        notes.warning(index + 1, 'this row is above the header, so it is read as a title. If it is a case, move it down.');
    }
    const sources = [];
    for (const { cells, line } of rows) {
        // Tables that were joined together repeat their header.
        if (cells.every((cell, index) => cell === (headings.cells[index] ?? '')))
            continue;
        const stray = cells.findIndex((cell, index) => cell !== '' && !columns[index]);
        if (stray >= 0) {
            const next = `Put a cell that holds ${JSON.stringify(header.separator)} in double quotes, or give the column a heading.`;
            notes.problem(line, `cell ${stray + 1} of this row is under no heading. ${next}`);
            continue;
        }
        if (cells.length < named) {
            const counts = `this row has ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(cells.length, 'cell')} and the header ${named}`;
            notes.warning(line, `${counts}, so the last columns are read as empty. Check that none is missing.`);
        }
        const value = {};
        for (const [index, cell] of cells.entries()) {
            const key = columns[index];
            if (key && key !== '_' && cell !== '')
                value[key] = new _source_js__WEBPACK_IMPORTED_MODULE_1__/* .Cell */ .fh(cell, header.separator === ';');
        }
        if (Object.keys(value).length > 0)
            sources.push({ value, lineOf: () => line });
    }
    return sources;
}


/***/ })

};
