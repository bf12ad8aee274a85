# This describes the site as it is built. If you add a script or change how long you keep mail,
# change this too.
meta:
  title: Privacy Policy
  description: What this site stores in your browser, and what {brand} does with an inquiry or an application.
  keywords: [privacy, cookies, personal data, consent, privatliv]

hero:
  eyebrow: Legal
  title: Privacy Policy
  lead: This site sets no cookies and runs no trackers, and its forms send nothing. We learn who you are when you choose to write or call.

updated: 'Last updated: May 24, 2025'
contentsLabel: On this page

sections:
  - id: information-we-collect
    title: Information We Collect
    paragraphs:
      - '{legalName} (CVR {cvr}), {address}, is responsible for the personal data described here.'
    points:
      - title: Personal Information
        description: The forms only prepare an email in your own mail app, and what you type stays on your device until you send it. We then receive what the email holds, such as your name, contact details, message, profile link and CV. If you open a draft in Gmail or Outlook, its text goes to Google or Microsoft.
      - title: Automatically Collected Information
        description: To deliver a page, our hosting provider receives your IP address, your browser's name and the address of the page, and may log them to keep the service safe. Searches on this site run in your browser.

  - id: privacy-preferences
    title: Our Site Preferences & Storage
    paragraphs:
      - The site keeps a few things in your browser, and sends none of them to us. You can change or withdraw your choice at any time, here or at the foot of any page.
    points:
      - title: Necessary
        description: Once you have made a privacy choice, it is kept in local storage as user_site_preferences, or in the open tab alone if that storage is blocked or full. Session storage, which ends when you close the tab, holds your scroll position and any notes and times that you enter on the emergency page. Unsent answers in the other forms are held in memory only.
      - title: Functional
        description: Would remember settings between visits. Not in use today.
      - title: Analytics
        description: Would count visits to each page. Not in use today.
      - title: Marketing
        description: Would measure advertising. Not in use today.

  - id: how-we-use-your-information
    title: How We Use Your Information
    points:
      - title: Inquiries, quote requests and incident notes
        description: We use them to answer you and to prepare or carry out the work that you ask for. If no work follows, we delete them after 12 months. We do not add you to a mailing list.
      - title: Job applications
        description: Only the people who take part in hiring read them. We delete an application six months after our decision, unless you agree that we keep it longer.

  - id: sharing-your-information
    title: Sharing Your Information
    paragraphs:
      - We never sell personal data. Our mail and hosting providers handle it on our instructions. Beyond that, we hand it over only when you ask us to or the law requires it.

  - id: your-rights
    title: Your Rights
    paragraphs:
      - You can ask to see the data that we hold about you, and to have it corrected, deleted or handed over. You can object to our use of it, ask us to restrict that use, and withdraw a consent. If our answer does not satisfy you, you can complain to Datatilsynet, the Danish data protection authority.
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
