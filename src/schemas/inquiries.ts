/** The options of the contact form, in the order shown. */
export const INQUIRIES = ['general', 'offensive', 'training', 'incident', 'mdr'] as const;
