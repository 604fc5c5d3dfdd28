import './jitless';
import './styles/tokens.css';
import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { openQueries } from './desk/queries';

const root = document.getElementById('root');
if (root) {
  // At once, so that the next frame shows it.
  flushSync(() =>
    createRoot(root).render(
      <StrictMode>
        <QueryClientProvider client={openQueries()}>
          <App />
        </QueryClientProvider>
      </StrictMode>,
    ),
  );
}
