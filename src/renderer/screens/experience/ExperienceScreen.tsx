export function ExperienceScreen() {
  return null;
}
