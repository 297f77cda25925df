import { casePanel } from './page/case.js';
import type { PageData } from './page/data.js';
import { firstDifference } from './page/difference.js';
import { builderFor, type PageDocument } from './page/dom.js';
import { explorer } from './page/explorer.js';

function start(
  document: PageDocument,
  data: PageData,
  makeBuilder: typeof builderFor,
  showList: typeof explorer,
  showCase: typeof casePanel,
  differ: typeof firstDifference,
): void {
  const h = makeBuilder(document);
  showList(document, h, data, (kase) => showCase(h, differ, kase, data.baseName));
}

/**
 * The page's script is the source text of these functions, so the bundle needs no asset file. A bundler may rename
 * whatever they import, and so each one reaches the others, and any value, only through its parameters.
 */
export function pageScript(): string {
  const data = "JSON.parse(document.getElementById('data').textContent)";
  const parts = [builderFor, explorer, casePanel, firstDifference].join(',\n');
  // A browser hashes the script for the security policy after it has normalised the line ends.
  return `(${start})(document, ${data},\n${parts});`.replaceAll('\r\n', '\n');
}
