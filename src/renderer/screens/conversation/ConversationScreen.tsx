import type { ConversationRoute } from '../../navigation';

export function ConversationScreen(_props: {
  route: ConversationRoute;
  inspecting: boolean;
  onInspecting(open: boolean): void;
}) {
  return null;
}
