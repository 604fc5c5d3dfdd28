import type { Check } from '@shared/gate';
import { Callout } from '../../kit';
import { useLanguage } from '../../words';

export function Warnings({ warnings }: { turnId: string; warnings: Check[] }) {
  const language = useLanguage();
  return warnings.map(({ name, detail }) => (
    <Callout key={name} tone="warn">
      {detail[language]}
    </Callout>
  ));
}
