/** A `ref` that centres the highlight in an element when it appears, or else brings the element to the top. */
export function bringIntoView(element: HTMLElement | null): void {
  const mark = element?.querySelector('mark');
  (mark ?? element)?.scrollIntoView({ block: mark ? 'center' : 'start' });
}
