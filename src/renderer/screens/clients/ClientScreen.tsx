export function ClientScreen(_props: { clientId: string }) {
  return null;
}
