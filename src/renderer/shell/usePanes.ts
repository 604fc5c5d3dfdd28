import { useState, useSyncExternalStore } from 'react';
import { useRemembered } from '../kit/useRemembered';

const narrowWindow = '(width < 820px)';

function watchWidth(onChange: () => void) {
  const media = matchMedia(narrowWindow);
  media.addEventListener('change', onChange);
  return () => media.removeEventListener('change', onChange);
}

/** Which side panes show. In a narrow window the sidebar is a drawer, which starts shut. */
export function usePanes() {
  const narrow = useSyncExternalStore(watchWidth, () => matchMedia(narrowWindow).matches);
  const [sidebar, setSidebar] = useRemembered('sidebar', 'open');
  const [inspector, setInspector] = useRemembered('inspector');
  const [drawer, setDrawer] = useState(false);
  return {
    narrow,
    sidebar: narrow ? drawer : Boolean(sidebar),
    toggleSidebar: () => (narrow ? setDrawer(!drawer) : setSidebar(sidebar ? '' : 'open')),
    shutDrawer: () => setDrawer(false),
    inspector: Boolean(inspector),
    showInspector: (open: boolean) => setInspector(open ? 'open' : ''),
  };
}
