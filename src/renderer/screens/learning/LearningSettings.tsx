export function LearningSettings() {
  return null;
}
