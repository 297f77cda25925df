/** Text for an HTML or XML element, or for an attribute in double quotes. */
export function escapeMarkup(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

/** The address of a line in the repository. A path that could lead anywhere else gets none. */
export function fileUrl(
  blobUrl: string | undefined,
  { file, line }: { file?: string; line?: number },
): string | undefined {
  if (blobUrl === undefined || file === undefined || file.length > 300 || /[\p{Cs}\p{Cc}\\]/u.test(file))
    return undefined;
  const parts = file.split('/');
  if (parts.some((part) => /^\.{0,2}$/.test(part))) return undefined;
  const path = parts.map(encodeURIComponent).join('/').replaceAll('(', '%28').replaceAll(')', '%29');
  return `${blobUrl}${path}${line === undefined ? '' : `#L${line}`}`;
}
