// The script that runs in an HTML report. It is the source text of the functions that the files below export, so the
// page and the verdict share one alignment, and a report needs no file beside it.
//
// Nothing else reaches the page. So those files export every function, have no top-level constant, and import only
// types. A bundler would rewrite an import, so one of them reaches another's functions as globals, which it declares:
//
//   declare const { h }: typeof import('./dom.js');

import * as alignment from '../../results/alignment.js';
import * as address from './page/address.js';
import * as caseList from './page/case-list.js';
import * as casePanel from './page/case-panel.js';
import * as conversation from './page/conversation.js';
import * as direction from './page/direction.js';
import * as dom from './page/dom.js';
import * as marks from './page/marks.js';

const MODULES = [alignment, dom, direction, marks, conversation, casePanel, address, caseList];

/** A bundler may rename a function. So each file gets a scope of its own, and gives out its functions by their old names. */
function sourceOf(module: Record<string, (...args: never[]) => unknown>): string {
  const exports = Object.entries(module).map(([name, renamed]) => `${name}: ${renamed.name}`);
  return `const { ${Object.keys(module).join(', ')} } = (() => {
${Object.values(module).join('\n')}
return { ${exports.join(', ')} };
})();`;
}

/** The page's security policy holds the script's hash, which a browser takes after it has turned CRLF into LF. */
export const PAGE_SCRIPT = `{
${MODULES.map(sourceOf).join('\n')}
showCases(JSON.parse(document.getElementById('data').textContent));
}`.replaceAll('\r\n', '\n');
