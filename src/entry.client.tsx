import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { App, followHistory } from './router/app';
import { prepareNotFoundPage, canonicalUrl } from './router/route-manifest';
import { registerTrustedTypes } from './router/trusted-types';

function start(): void {
  followHistory();
  registerTrustedTypes();
  prepareNotFoundPage();
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <App />
      </StrictMode>,
    );
  });
}

const address = canonicalUrl(location);
if (address) location.replace(address);
else start();
