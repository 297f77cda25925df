// The cases and their trials, as the JSON that an HTML report embeds for its script (page/) to show.

import type { CaseRun, Run } from '../../model/run.js';
import type { Verdict } from '../../model/verdict.js';
import type { Turn } from '../../results/conversation.js';
import { inputText } from '../../results/quotes.js';
import { isFailure, isUnbiased } from '../../results/trials.js';
import { validTrials } from '../../results/void.js';
import { clip } from '../../text/format.js';
import { fileUrl, visibleText } from '../escape.js';
import { explain, FAULT_WORDS, placeOf } from '../view/entries.js';
import type { CaseEntry, Section, SectionTitle, Tone, View } from '../view/view.js';
import { type PageTrial, sidesIn, withTrials } from './page-trials.js';
import { LONGEST_TEXT } from './shown-texts.js';

/** A huge page is slow to open, so once the cases have filled this much, the later ones go without their trials. */
const MOST_TRIAL_CHARACTERS = 25_000_000;

export interface PageCase {
  id: string;
  /** The id as a link gives it, when it has characters that `id` shows in another form. */
  encodedId?: string;
  /** The sections that it is in, the worst first. */
  kinds: (SectionTitle | 'Passing')[];
  tone: Tone;
  /** The phrases that follow its id in the list. */
  outcome: string[];
  /** The criteria that it does not pass, the worst first. As in the table, that includes advisory ones and crashes. */
  failing: string[];
  /** It is listed for a fault. */
  faulted?: boolean;
  /** What the verdict says of it, which is all there is to show without the runs. */
  said: string[];
  place?: string;
  url?: string;
  input?: string;
  expected?: string;
  /** The pull request's own, where it differs from base's. */
  redefinedExpected?: string;
  tags?: string;
  metadata?: string;
  answer?: string;
  base?: PageTrial[];
  head?: PageTrial[];
}

export interface PageData {
  baseName: string;
  cases: PageCase[];
  /** Each stands once, however many trials had it. */
  conversations: Turn[][];
}

/** What a page is made from, beside its view. */
export interface PageSources {
  verdict?: Verdict;
  base?: Run;
  head?: Run;
  /** Under `protect`, head's results on each case as base defines it. The verdict's rates are those of this run. */
  compared?: Run;
}

function listedCase(
  { title, tone }: Section,
  entry: CaseEntry,
  baseName: string,
  blobUrl: string | undefined,
): PageCase {
  const { id, input, answer, fault, reasons, outcome, tags } = entry;
  const failing = reasons.map(({ criterion }) => criterion);
  return {
    id,
    kinds: [title],
    tone,
    outcome: [failing.join(', '), fault ? FAULT_WORDS[fault.kind] : '', outcome, ...tags].filter(Boolean),
    failing,
    faulted: fault && true,
    said: explain(entry, baseName),
    place: placeOf(entry),
    url: fileUrl(blobUrl, entry),
    input,
    answer,
  };
}

/** Adds what head's run knows of a case to what the view says of it, if anything. */
function withRun(listed: PageCase | undefined, kase: CaseRun, blobUrl: string | undefined): PageCase {
  const counted = validTrials(kase.trials).filter(isUnbiased);
  const failed = counted.flatMap(({ checks }) => checks.filter(isFailure).map(({ criterion }) => criterion));
  const failing = [...new Set([...(listed?.failing ?? []), ...failed])];
  const unlisted: Omit<PageCase, 'failing'> = {
    id: kase.id,
    kinds: [kase.passed ? 'Passing' : 'Failing'],
    tone: kase.passed ? 'plain' : 'bad',
    outcome: failing.length > 0 ? [`fails ${failing.join(', ')}`] : [],
    said: [],
  };
  return {
    ...(listed ?? unlisted),
    failing,
    place: placeOf(kase),
    url: fileUrl(blobUrl, kase),
    input: inputText(kase) ?? listed?.input,
    expected: kase.expected_output,
    tags: kase.tags?.join(', '),
    metadata: JSON.stringify(kase.metadata),
  };
}

/** The view's cases in its order, then the run's other cases. */
function rankedCases(
  view: View,
  { verdict, head, compared = head }: PageSources,
  blobUrl: string | undefined,
): PageCase[] {
  const cases = new Map<string, PageCase>();
  for (const section of [...view.findings, ...view.folded]) {
    for (const entry of section.entries) {
      const known = cases.get(entry.id);
      if (known) known.kinds.push(section.title);
      else cases.set(entry.id, listedCase(section, entry, view.baseName, blobUrl));
    }
  }
  // A crash fails every criterion of its case in the table, and a view's entry names the crash alone.
  for (const { id, fault, criteria } of verdict?.details ?? []) {
    const known = cases.get(id);
    if (!known || !fault || fault.kind === 'void') continue;
    const erred = criteria.flatMap(({ criterion, status }) => (status === 'error' ? criterion : []));
    known.failing = [...new Set([...known.failing, ...erred])];
  }
  for (const kase of compared?.cases ?? []) cases.set(kase.id, withRun(cases.get(kase.id), kase, blobUrl));
  return [...cases.values()];
}

/** JSON whose texts are cut, and show each of their characters. */
function shownJson(value: unknown): string {
  return JSON.stringify(value, (_key, item) =>
    typeof item === 'string' ? visibleText(clip(item, LONGEST_TEXT)) : item,
  );
}

function encodedIdOf(id: string): string | undefined {
  // Half of a surrogate pair cannot be encoded, and a browser puts the replacement character in its place.
  return visibleText(id) === id ? undefined : encodeURIComponent(id.replace(/\p{Cs}/gu, '\ufffd'));
}

/** The page's `PageData` as JSON that can stand inside a script element and in a CI log, and how many cases lack their trials. */
export function pageData(
  view: View,
  sources: PageSources,
  blobUrl: string | undefined,
): { json: string; cases: number; withoutTrials: number } {
  const sidesOf = sidesIn(sources, view.baseName);
  const conversations = new Map<string, number>();
  let spent = 0;
  const store = (turns: Turn[]): number => {
    const json = JSON.stringify(turns);
    const index = conversations.get(json) ?? conversations.size;
    if (index === conversations.size) spent += json.length;
    conversations.set(json, index);
    return index;
  };
  let withoutTrials = 0;
  const cases = rankedCases(view, sources, blobUrl).map((kase) => {
    const hasRoom = spent < MOST_TRIAL_CHARACTERS;
    const json = shownJson({
      ...(hasRoom ? withTrials(kase, sidesOf(kase.id), store) : kase),
      encodedId: encodedIdOf(kase.id),
    });
    spent += json.length;
    if (!hasRoom) withoutTrials++;
    return json;
  });
  const listOf = (items: string[]): string => `[${items.join(',\n')}]`;
  const json = `{"baseName":${shownJson(view.baseName)},"cases":${listOf(cases)},"conversations":${listOf([...conversations.keys()])}}`;
  return { json: json.replaceAll('<', '\\u003c').replaceAll('##', '#\\u0023'), cases: cases.length, withoutTrials };
}
