export function AddPhraseDialog(_props: { text: string; onClose(): void }) {
  return null;
}
