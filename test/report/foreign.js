import fc from 'fast-check';

/** What Markdown, GitHub, HTML, a terminal, a CI runner or a shell would act on. */
export const MARKUP = [
  ...['@team', '@org/team', '#123', 'GH-7', 'o/r#4', 'deadbeef1', ':tada:', '$x$', '$$', 'me@mail.example'],
  ...['https://site.example/a', 'www.site.example', '![i](https://site.example/i.png)', '[a](b)', '[^1]', '[x]: y'],
  ...['</details>', '<details>', '<img src=x>', '<b>', '<!--', '-->', '</script>', '</code>', ']]>', '&amp;', '&#64;t'],
  ...['`', '``', '```', '~~~', '`a`', '|', '\\|', '\\', '*', '**', '_', '__a__', '~~', '# ', '> ', '- ', '+ ', '1. '],
  ...['- [ ] ', '---', '===', '    ', '::error::', '::', ':', '##[x]', '##', '#', '[', ']', '(', ')', '.', '!', 'www.'],
  ...['\n', '\n\n', '\r', '\r\n', '\t', ' ', '\0', '\x07', '\x1b[31m', '\x1b[2J', '\x1b]0;t\x07', '\x85', '\x9b'],
  ...['\u202e', '\u2066', '\u2028', '\u200b', '\u00a0', '\ud800', '\uffff', '😀', "'", '"', '$HOME', '~', 'a', '5'],
];

export const foreignText = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...MARKUP) },
      fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
    ),
    {
      minLength: 1,
      maxLength: 8,
    },
  )
  .map((parts) => parts.join(''));
