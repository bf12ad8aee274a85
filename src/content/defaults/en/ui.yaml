# Left out when services are compared, to find the related ones.
commonWords: >-
  about after all also and any are because been before both but can could does each for from had has
  have how into its may more most not only other our out over own same should some such than that the
  their them then there these they this those through was were what when where whether which while who
  why will with would you your

# Around a page that is written in Markdown.
document:
  contents: On this page
  draft: Draft, not published
  sample: Invented sample

# What a screen reader calls a carousel and its parts.
carousel:
  name: carousel
  slide: slide

# When a page or a dialog is slow, or does not arrive.
connection:
  loading: Loading…
  title: The connection failed
  page: This page could not be fetched. Check your connection and try again. If you are under attack, call us now.
  dialog: This could not be opened. Check your connection and try again.
  retry: Try again
  stillDown: There is still no connection.
  back: Go back
  close: Close

# Around the notice of site.yaml.
notice:
  label: Notice
  dismiss: Dismiss the notice
