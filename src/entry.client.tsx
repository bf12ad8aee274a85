import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { App, followHistory } from './router/app';
import { prepareNotFoundPage, findCanonicalUrl } from './router/route-manifest';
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

const address = findCanonicalUrl(location);
if (address) location.replace(address);
else start();
