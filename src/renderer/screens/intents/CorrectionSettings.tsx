export function CorrectionSettings() {
  return null;
}
