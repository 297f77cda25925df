export const id = 243;
export const ids = [243];
export const modules = {

/***/ 40243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   priceFromTable: () => (/* binding */ priceFromTable)
/* harmony export */ });
/* harmony import */ var _pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82294);

/**
 * The table's prices vary by date and by hour. One fixed moment keeps base and head comparable.
 * Move it forward when the table is updated.
 */
const PRICED_AT = '2026-12-15T12:00:00Z';
/** The table knows a bare name. A gateway's or a cloud's spelling has to be looked up under its provider. */
function spellingsOf(model) {
    const [, providerId, name] = /^([\w-]+)[/:](.+)$/.exec(model) ?? [];
    if (providerId === undefined || name === undefined)
        return [{ name: model }, { name: model, providerId: 'aws' }];
    if (providerId === 'models')
        return [{ name }];
    return [{ name: model }, { name, providerId }, { name: model, providerId: 'openrouter' }];
}
/** Prices rise with the size of one request, so the usage is priced as that many requests of the mean size. */
function priceFromTable(model, usage, requests) {
    const mean = Object.fromEntries(Object.entries(usage).map(([key, count]) => [key, count / requests]));
    for (const { name, providerId } of spellingsOf(model)) {
        try {
            const price = (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)(mean, name, { providerId, timestamp: new Date(PRICED_AT) });
            if (price)
                return price.total_price * requests;
        }
        catch {
            // It refuses counts that contradict each other, which have no price.
            return undefined;
        }
    }
    return undefined;
}


/***/ })

};
