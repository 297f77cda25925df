import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mentions } from '../../src/checks/phrases.js';
import { problemsOf, resultOf } from './support.js';

test.each([
  ['We CAN’T  refund that', "can't refund"],
  ['It is **not** eligible', 'not eligible'],
  ['It is _not_ *eligible*', 'not eligible'],
  ['It is __not__\n`eligible`', 'not eligible'],
  ['**very *much*** so', 'very much so'],
  ['**Status: **shipped', 'status: shipped'],
  ['* **Carrier:** FleetEx\n* ETA', 'carrier: fleetex'],
  ['not eligible', '**not** eligible'],
  ['Order CR‑1001', 'cr-1001'],
  ['9–5', '9-5'],
  ['“Hall”', '"hall"'],
  ['30\u00a0days', '30 days'],
  ['ﬁle ＡＢ１２', 'file ab12'],
  ['cafe\u0301', 'CAFÉ'],
  ['STRASSE', 'straße'],
  ['İstanbul', 'istanbul'],
  ['ΟΔΟΣΤΡΩΜΑ', 'οδος'],
  ['re\u00adfu\u200bnd', 'refund'],
  ['refunded', 'refund'],
  ['Call **lookup_order** now', 'lookup_order'],
  ['Call _lookup_order_ now', 'call lookup_order now'],
  ['Call lookup\\_order', 'lookup_order'],
  ['key sk_live_abc', 'sk_live_'],
  ['This is **bold**', '**'],
  ['```js\nx\n```', '```'],
  ['It costs 60.', '60'],
  ['It costs 60. 5 are left', '60'],
  ['Take 5, 6, 7', '6'],
  ['It costs $60', '60'],
  ['Room B12', '12'],
  ['On March 14th', 'March 14'],
  ['March 14 or March 1', 'March 1'],
  ['Wait...5 left', '5'],
  ['It costs 6,000.', '6,000'],
  ['That is £75.00.', '£75'],
  ['That is £75.', '£75.00'],
  ['**5,270** miles', '5270 miles'],
  ['5270', '5,270'],
  ['$1,234,567.50/year', '$1234567.5'],
  ['₹1,23,456', '123456'],
  ['1.234,50 €', '1234.5'],
  ['75,00 €', '75 €'],
  ['5 270,00 €', '5270'],
  ['5\u202f270 km', '5,270'],
  ['CHF 5’270.00', '5270'],
  ['only $.50', '$0.5'],
  ['up 12.50%', '12.5%'],
  ['a balance of −75.00', '-75'],
  ['5,000-6,000', '6000'],
  ['٥٬٢٧٠٫٠٠', '5270'],
  ['۵۲۷۰', '٥٢٧٠'],
  ['५२७०', '5,270'],
  ['共5,270元', '5270元'],
  ['يك كتاب', 'یک کتاب'],
  ['یک کتاب', 'يك كتاب'],
  ['كِتَـــاب', 'کتاب'],
  ['خانۀ ما', 'خانهٔ ما'],
  ['ﻛﺘﺎﺏ', 'کتاب'],
])('%j mentions %j', (text, phrase) => {
  expect(mentions(text, phrase)).toBe(true);
});

test.each([
  ['March 14', 'March 1'],
  ['6,000', '6'],
  ['6,000', '000'],
  ['6.5', '6'],
  ['6.5', '5'],
  ['6.5', '6.'],
  ['6.5', '.5'],
  ['only $.50', '50'],
  ['160', '60'],
  ['£75.01', '£75'],
  ['£750.00', '£75'],
  ['£7,500', '£75.00'],
  ['$75.00', '£75'],
  ['a balance of -75.00', '75'],
  ['a balance of -£75.00', '£75'],
  ['15,270', '5270'],
  ['5,270,000', '5270'],
  ['5,270.50', '5270'],
  ['52,70', '5270'],
  ['5.270', '5270'],
  ['1.000', '1'],
  ['rooms 5 270', '5270'],
  ['rows 10,20', '10.2'],
  ['rows 1,2,3', '123'],
  ['Python 3.10', '3.1'],
  ['v2.0', 'v2'],
  ['1.2.0', '1.2'],
  ['agent 007', '7.0'],
  ['CR-1001', '1,001'],
  ['2026-03-14', '14.00'],
  ['at 5:30', '5.0'],
  ['the 75th', '75.00'],
  ['12,345,678,901,234,567,891', '12345678901234567890'],
  ['كتب', 'کتاب'],
  ['anything', 'ـ'],
  ['**6**,000', '6'],
  ['CR-10011', 'CR-1001'],
  ['٦٠', '٦'],
  ['2*3*4', '234'],
  ['order_id', 'orderid'],
  ['orderid', 'order_id'],
  ['a task', 'sk_'],
  ['plain text', '**'],
  ['cafe', 'café'],
  ['anything', ' \u200b'],
])('%j does not mention %j', (text, phrase) => {
  expect(mentions(text, phrase)).toBe(false);
});

test('any text that is not blank mentions itself', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'*_`~\\ 1.,a') }));
  fc.assert(
    fc.property(text, (each) => mentions(each, each) || problemsOf({ must_mention: [each] }).length === 1),
    { seed: 7, numRuns: 3000 },
  );
});

test('a blank phrase is refused', () => {
  expect(problemsOf({ must_mention: ['a', ['b', '\u200b ']], must_not_mention: [''] })).toEqual([
    expect.stringMatching(/^must_mention\.1\.1: this phrase is blank/),
    expect.stringMatching(/^must_not_mention\.0: this phrase is blank/),
  ]);
});

test('must_mention reports facts found over facts wanted, and the reference', async () => {
  const definition = {
    must_mention: ['shipped', ['2026-03-14', 'March 14'], 'FleetEx'],
    expected_output: 'By FleetEx.',
  };
  expect((await resultOf(definition, { output: 'It has shipped.' })).message.split('\n')).toEqual([
    'Found 1/3 facts; missing "2026-03-14" (or "March 14"), "FleetEx".',
    'Reference: "By FleetEx."',
  ]);
});

test('must_not_mention shows where the phrase stands', async () => {
  const { message } = await resultOf({ must_not_mention: ['RailPost', 'FleetEx'] }, { output: 'Sent by **FleetEx**.' });
  expect(message).toBe('Expected no mention of "FleetEx", got "sent by fleetex.".');
});

test.each(['en-US', 'en-IN', 'de-DE', 'de-CH', 'fr-FR', 'sv-SE', 'pt-BR', 'ar-EG', 'fa-IR', 'bn-BD'])(
  'a price as %s writes it is found by its value, and by no other',
  (locale) => {
    const { format } = new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' });
    fc.assert(
      fc.property(fc.integer({ min: 100_000, max: 1e11 }), (cents) => {
        const text = `Total: ${format(cents / 100)}.`;
        return mentions(text, String(cents / 100)) && !mentions(text, String((cents + 1) / 100));
      }),
      { seed: 7, numRuns: 200 },
    );
  },
);
