import {
  BookOpen,
  Calculator,
  CalendarClock,
  ChartNoAxesColumn,
  FlaskConical,
  Lightbulb,
  type LucideIcon,
  Scissors,
  ShieldCheck,
  UsersRound,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { onDemand } from '../kit/onDemand';
import type { PlainScreen } from '../navigation';

export const plainScreens: Record<PlainScreen, { icon: LucideIcon; Screen: ComponentType }> = {
  due: { icon: CalendarClock, Screen: onDemand('DueScreen', () => import('../screens/due/DueScreen')) },
  clients: { icon: UsersRound, Screen: onDemand('ClientsScreen', () => import('../screens/clients/ClientsScreen')) },
  library: { icon: BookOpen, Screen: onDemand('LibraryScreen', () => import('../screens/library/LibraryScreen')) },
  check: { icon: ShieldCheck, Screen: onDemand('CheckScreen', () => import('../screens/check/CheckScreen')) },
  phrases: { icon: Scissors, Screen: onDemand('PhrasesScreen', () => import('../screens/phrases/PhrasesScreen')) },
  points: { icon: Calculator, Screen: onDemand('PointsScreen', () => import('../screens/points/PointsScreen')) },
  experience: {
    icon: Lightbulb,
    Screen: onDemand('ExperienceScreen', () => import('../screens/experience/ExperienceScreen')),
  },
  experiments: {
    icon: FlaskConical,
    Screen: onDemand('ExperimentsScreen', () => import('../screens/experiments/ExperimentsScreen')),
  },
  insights: {
    icon: ChartNoAxesColumn,
    Screen: onDemand('InsightsScreen', () => import('../screens/insights/InsightsScreen')),
  },
};

export const ClientScreen = onDemand('ClientScreen', () => import('../screens/clients/ClientScreen'));
export const SettingsScreen = onDemand('SettingsScreen', () => import('../screens/settings/SettingsScreen'));
export const DocumentViewer = onDemand('DocumentViewer', () => import('../screens/viewer/DocumentViewer'));
export const FirstRun = onDemand('FirstRun', () => import('../screens/first-run/FirstRun'));
export const Palette = onDemand('Palette', () => import('./Palette'));
export const SourceDialog = onDemand('SourceDialog', () => import('../screens/reply/SourceDialog'));
export const NewClientDialog = onDemand('NewClientDialog', () => import('../screens/clients/NewClientDialog'));
export const DamageNotice = onDemand('DamageNotice', () => import('../screens/backups/DamageNotice'));
