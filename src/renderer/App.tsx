import { useEffect, useLayoutEffect } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useDesk } from './desk';
import { rememberSettings } from './desk/lastSettings';
import { Loaded } from './kit';
import { Boundary } from './kit/Boundary';
import { Toasts } from './kit/Toasts';
import { DeskWarnings } from './shell/DeskWarnings';
import { Shell } from './shell/Shell';
import { DamageNotice, FirstRun } from './shell/screens';
import { LanguageContext, localeOf } from './words/language';

export function App() {
  const settings = useDesk('settings.get');
  const { data: damage } = useDesk('backups.damage');
  const { language: chosen = 'system', theme } = settings.data ?? {};
  const system = navigator.language.startsWith('zh') ? 'zh' : 'en';
  const language = chosen === 'system' ? system : chosen;

  useLayoutEffect(() => {
    document.documentElement.lang = localeOf(language);
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  useEffect(() => {
    if (settings.data) rememberSettings(settings.data);
  }, [settings.data]);

  return (
    <LanguageContext value={language}>
      <I18nProvider locale={localeOf(language)}>
        <Toasts>
          <DeskWarnings />
          {damage && <DamageNotice latest={damage.latest} />}
          <Boundary>
            <Loaded query={settings}>{({ firstRunDone }) => (firstRunDone ? <Shell /> : <FirstRun />)}</Loaded>
          </Boundary>
        </Toasts>
      </I18nProvider>
    </LanguageContext>
  );
}
