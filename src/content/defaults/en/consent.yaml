banner:
  label: Privacy preferences
  acceptAll: Accept All
  necessaryOnly: Necessary Only
  preferences: Preferences
  dismiss: Dismiss

dialog:
  title: Privacy Preferences
  save: Save preferences
  cancel: Cancel
  close: Close
  categories:
    necessary:
      title: Necessary
    functional:
      title: Functional
    analytics:
      title: Analytics
    marketing:
      title: Marketing

# Shown only when site.yaml has "analytics".
analytics:
  banner: May we use {provider} to count visits? You can change your mind.
  dialog: Visits are counted only if you allow it. You can change your choice at any time.
  category: Counts page views and opened email drafts with {provider} at {host}, so that we can see which pages help. What you type is never sent, and the emergency page is never counted.
  policyLead: If you allow it, this site counts visits with {provider}. What you type in a form is never part of that.
  policy: With your consent, we count visits with {provider} at {host}, to see which pages help. Your browser then sends the page that you are on, any campaign tags in its address, the website that you came from, and that a form has opened an email draft. Your IP address and your browser's name and language go with it. What you type or search for is never sent, and the emergency page is never counted. The service that you were told of, and the time of your choice, are kept in local storage as user_site_consent.
  recipient: The counts are received and stored by {provider} at {host}.
  retention: They are kept for {keptFor}.
