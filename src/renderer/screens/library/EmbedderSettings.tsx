export function EmbedderSettings() {
  return null;
}
