# Keep the banner's message short: a long one becomes the largest thing that a phone draws.
banner:
  label: Privacy preferences
  message: No cookies here. May we use optional storage? You can change your mind.
  acceptAll: Accept All
  necessaryOnly: Necessary Only
  preferences: Preferences
  dismiss: Dismiss

dialog:
  title: Privacy Preferences
  description: Today this site uses necessary storage only. Your choice decides what it may use if that changes.
  save: Save preferences
  cancel: Cancel
  close: Close
  categories:
    necessary:
      title: Necessary
      description: Remembers this choice. Until you close the tab, it also keeps your form answers and drafts, your place on pages and in carousels, and whether you dismissed a notice. Always on.
    functional:
      title: Functional
      description: Would remember settings, such as a language, between visits.
    analytics:
      title: Analytics
      description: Would count visits, so that we can see which pages help.
    marketing:
      title: Marketing
      description: Would tell us which advertisement brought you here.
