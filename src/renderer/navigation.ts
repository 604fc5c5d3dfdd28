import type { ChosenDocument, Source } from '@shared/turn';
import { createContext, use } from 'react';

export type SettingsSection =
  'general' | 'model' | 'search' | 'learning' | 'experience' | 'privacy' | 'backups' | 'health';

export type PlainScreen =
  'due' | 'clients' | 'library' | 'check' | 'phrases' | 'points' | 'experience' | 'experiments' | 'insights';

export interface ConversationRoute {
  screen: 'conversation';
  /** Without one, a new conversation: for `clientId`, or else for the practice. */
  conversationId?: string;
  clientId?: string | null;
  /** The turn to scroll to and inspect. */
  turnId?: string;
  /** Documents to answer from. */
  about?: ChosenDocument[];
}

export type Route =
  | ConversationRoute
  | { screen: 'client'; clientId: string }
  | { screen: 'settings'; section?: SettingsSection }
  | { screen: PlainScreen };

export interface Navigation {
  go(route: Route): void;
  /** Opens the document viewer over the present screen. */
  openSource(source: Source): void;
}

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error('useNavigation needs the shell around it');
  return navigation;
}
