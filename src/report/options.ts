export interface ReportOptions {
  colour?: boolean;
  /** The terminal's columns. Without it, lines are not wrapped. */
  width?: number;
  /** What goes before a path in the repository to link to it. It ends in a slash. */
  blobUrl?: string;
  runUrl?: string;
  /** Where the HTML report can be had. */
  reportUrl?: string;
  /** GitHub's editor for a new file on the pull request's branch. The file's name and text are added as a query. */
  newFileUrl?: string;
  /** The most bytes of Markdown, in UTF-8. */
  limit?: number;
}
