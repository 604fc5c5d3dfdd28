import type { KeyboardEvent } from 'react';

const IME_KEY_CODE = 229;

/** Some input methods end the composition just before the key arrives; only its code then tells that it was theirs. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;
}

/** Enter sends, but not with Shift, and never while an input method is using it to choose characters. */
export function sendsMessage(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.shiftKey && !isComposing(event);
}
