# This describes the site as it is built. If you add a script, change this too.
# The periods and the providers come from "privacy" in site.yaml. Check the rest against your own
# practice and your contracts. An entry with "when" shows only while that feature is on.
meta:
  title: Privacy Policy
  description: What this site stores in your browser in place of cookies, and what {brand} does with an inquiry or an application.
  keywords: [privatliv]

hero:
  eyebrow: Legal
  title: Privacy Policy
  lead: We learn who you are when you choose to write or call.

summary:
  - text: This site sets no cookies and runs no trackers, and its forms send nothing.
    when: no-visit-counts

updated: 'Last updated: May 24, 2025'

sections:
  - id: information-we-collect
    title: Information We Collect
    paragraphs:
      - '{legalName} (CVR {cvr}), {address}, is the controller of the personal data described here.'
      - No law or contract requires you to give us any data. But we cannot answer you, give a quote, enter into an agreement or assess an application without the details that it takes, and no page can be delivered without an IP address.
    points:
      - title: Personal Information
        description: The forms only prepare an email in your own mail app, and what you type stays on your device until you send it. We then receive what the email holds, such as your name, contact details, message, profile link and CV. If you open a draft in Gmail or Outlook, its text goes to Google or Microsoft.
      - title: Automatically Collected Information
        description: To deliver a page, our hosting provider receives your IP address, your browser's name and the address of the page, and may log them. Searches on this site run in your browser.

  - id: privacy-preferences
    title: Our Site Preferences & Storage
    paragraphs:
      - The site keeps a few things in your browser, and sends none of them to us. You can change or withdraw your choice at any time, here or at the foot of any page.
    points:
      - title: Necessary
        description: Once you have made a privacy choice, it is kept in local storage as user_site_preferences until you change it or clear the site's data. Session storage holds each form's answers, step and email draft, including your incident notes, for as long as the tab is kept. A browser that restores a closed tab restores these too, so use the form's erase button to be sure that they are gone. It also holds your scroll position, the position of each carousel and whether you have dismissed a site notice, until you close the tab. If storage is blocked or full, your choice holds in the open tab alone, and your answers are held in memory only.
      - title: Functional
        description: Would remember settings between visits. Not in use today.
      - title: Analytics
        when: no-visit-counts
        description: Would count visits to each page. Not in use today.
      - title: Analytics
        when: visit-counts
        description: The basis is your consent (Article 6(1)(a)).
      - title: Marketing
        description: Would measure advertising. Not in use today.

  - id: how-we-use-your-information
    title: How We Use Your Information
    paragraphs:
      - Each use is listed with its legal basis in the General Data Protection Regulation (GDPR), and with how long we keep the data. We make no automated decisions about you, and do no profiling.
    points:
      - title: Inquiries and incident notes
        description: We use them to answer you and to prepare the work that you ask for. The basis is our legitimate interest in answering those who contact us (Article 6(1)(f)), or steps towards a contract if you are the client yourself (Article 6(1)(b)). If no work follows, we delete them after {inquiriesKeptFor}. We do not add you to a mailing list.
      - title: Quote requests
        when: quotes
        description: We use your answers to scope and price the work. The basis is the same as for an inquiry, and so is the time for which we keep them.
      - title: Work for clients
        description: We use contact details and correspondence to deliver the work. The basis is our legitimate interest in carrying out and documenting the agreement with your organisation (Article 6(1)(f)), or the contract if it is with you (Article 6(1)(b)). We delete them {clientDataKeptFor} after the work ends. Personal data in a client's systems is handled on the client's instructions, under a data processing agreement.
      - title: Bookkeeping
        description: We keep invoices and other accounting records for five years from the end of the financial year. The basis is our legal obligation under the Danish Bookkeeping Act (Article 6(1)(c)).
      - title: Job applications
        when: applications
        description: Only the people who take part in hiring read them. The basis is the steps towards an employment contract that you ask for by applying (Article 6(1)(b)). We delete an application {applicationsKeptFor} after our decision, unless you consent to our keeping it for another year (Article 6(1)(a)).
      - title: Vulnerability reports
        description: We use them to fix the flaw and to answer you. The basis is our legitimate interest in securing our systems (Article 6(1)(f)). We delete your details {inquiriesKeptFor} after the case is closed.
      - title: The hosting provider's logs
        description: They are used to find faults and stop abuse. The basis is our legitimate interest in keeping the site safe and available (Article 6(1)(f)). They are deleted within {logsKeptFor}.

  - id: sharing-your-information
    title: Sharing Your Information
    paragraphs:
      - We never sell personal data. Our hosting, email and accounting providers ({processors}) handle it on our instructions, under data processing agreements, and our auditor sees the accounting records. Beyond that, we hand it over only when you ask us to, or to an authority when the law requires it.
      - Our hosting and email providers are American, so logs and emails may be transferred to the United States, outside the EU/EEA. A transfer rests on the European Commission's adequacy decision for the EU-US Data Privacy Framework where the provider is certified under it, and otherwise on the Commission's standard contractual clauses. Write to {privacyEmail} for a copy.

  - id: your-rights
    title: Your Rights
    paragraphs:
      - You can ask to see the data that we hold about you, to have it corrected or deleted, and to have our use of it restricted. You can also ask for the data that you gave us in a machine-readable form, to take elsewhere.
      - You can object at any time to a use that rests on our legitimate interest.
      - You can withdraw a consent at any time. That does not affect the lawfulness of what we did before.
      - You can complain to Datatilsynet, the Danish data protection authority, whether or not you have written to us first.
    links:
      - label: Datatilsynet
        href: https://www.datatilsynet.dk/

  - id: data-security
    title: Data Security
    paragraphs:
      - The site is a set of fixed files served over HTTPS, with no accounts and no database. Our mailboxes are open only to the staff who need them. Ordinary email is not encrypted from end to end, so leave out passwords and other secrets.

  - id: changes
    title: Changes to This Policy
    paragraphs:
      - When the site or our practice changes, we change this page and its date. Optional storage is used only in a category that you have allowed.

  - id: contact
    title: Contact Us
    paragraphs:
      - Write to us with a question about this policy, or to use any of your rights.
    links:
      - label: '{privacyEmail}'
        href: mailto:{privacyEmail}
