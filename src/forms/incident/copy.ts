import type { EmergencyPage } from '~/schemas/content/pages/emergency';

export type NotesCopy = NonNullable<EmergencyPage['notes']>;
export type DeadlinesCopy = NonNullable<EmergencyPage['deadlines']>;
