import * as z from 'zod/mini';

/** What is stored under `user_site_preferences`. Visitors' browsers hold this format: keep reading it. */
export const storedPreferences = z.object({
  necessary: z.boolean(),
  functional: z.boolean(),
  analytics: z.boolean(),
  marketing: z.boolean(),
});

export type Preferences = z.infer<typeof storedPreferences>;
export type ConsentCategory = keyof Preferences;
