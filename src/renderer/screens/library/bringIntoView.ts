/** A `ref` that centres an element, or the highlight in it, when it appears. */
export function bringIntoView(element: HTMLElement | null): void {
  (element?.querySelector('mark') ?? element)?.scrollIntoView({ block: 'center' });
}
