export function ExperimentsScreen() {
  return null;
}
