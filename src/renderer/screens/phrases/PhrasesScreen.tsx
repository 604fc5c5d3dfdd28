export function PhrasesScreen() {
  return null;
}
