/**
 * Keeps a name from a profile or a path from being read as markup. Notifications turn
 * `[text](command:id)` into a link, and pickers and the status bar turn `$(name)` into an icon.
 */
export function plain(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
