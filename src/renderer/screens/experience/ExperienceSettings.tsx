export function ExperienceSettings() {
  return null;
}
