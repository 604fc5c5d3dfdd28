export function ProfileEditor(_props: { clientId: string | null }) {
  return null;
}
