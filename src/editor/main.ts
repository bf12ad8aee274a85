import { preferEnglish } from './sveltia/storage.ts';

// Sveltia reads its preferences as soon as it is imported.
preferEnglish();
void import('./start.tsx');
