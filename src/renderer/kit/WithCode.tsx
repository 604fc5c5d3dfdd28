/** The desk's messages put commands between backticks. */
export function WithCode({ text }: { text: string }) {
  return [...text.split(/`([^`]+)`/).entries()].map(([place, run]) =>
    place % 2 ? <code key={place}>{run}</code> : run,
  );
}
