import type { EmergencyPage } from '~/schemas/content/pages/emergency';

export type NotesLabels = NonNullable<EmergencyPage['notes']>;
export type DeadlineLabels = NonNullable<EmergencyPage['deadlines']>;
