/** Text from a document or a user, made safe to stand in a Markdown reply: no link, tag, emphasis or citation mark. */
export function asLiteral(text: string): string {
  return text
    .replace(/\[(\d+)\]/g, '($1)')
    .replace(/[\\`*[\]]|<(?=[a-z/!])|(?<![\p{L}\p{N}])_|~(?=~)/giu, '\\$&')
    .replace(/^(\s*)([#>])/gm, '$1\\$2');
}

export function withoutCitations(text: string): string {
  return text.replace(/ ?\[\d+\]/g, '');
}
