import messages from '@resources/messages/embedder.json';
import { faultsFrom } from '@shared/fault';

export const embedderFault = faultsFrom(messages);

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function detailOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause instanceof Error && error.cause.message ? error.cause : error).message.slice(0, 200);
}
