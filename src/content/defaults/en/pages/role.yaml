# Above the form on the careers page.
list:
  eyebrow: Join us
  title: Open roles
eyebrow: Open role
back: Back to Careers
apply: Apply
closes: Apply by {date}
employment:
  full-time: Full-time
  part-time: Part-time
  contract: Contract
  temporary: Temporary
  internship: Internship
closing:
  title: Does this sound like you?
  description: The form has four fields, and you attach your CV to the email.
closed:
  title: This role has closed
  description: We no longer take applications for it.
  action: See Careers
