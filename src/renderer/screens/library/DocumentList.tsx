export function DocumentList(_props: { clientId: string | null }) {
  return null;
}
