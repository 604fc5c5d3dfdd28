export function ExportMenu(_props: { conversationId: string }) {
  return null;
}
