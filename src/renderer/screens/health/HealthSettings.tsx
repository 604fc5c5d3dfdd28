export function HealthSettings() {
  return null;
}
