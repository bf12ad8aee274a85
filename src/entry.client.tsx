import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { realAddress } from './loading/real-address';
import { registerTrustedTypes } from './loading/trusted-types';

function start(): void {
  registerTrustedTypes();
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <HydratedRouter />
      </StrictMode>,
    );
  });
}

const address = realAddress(location);
if (address) location.replace(address);
else start();
