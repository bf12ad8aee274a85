tooEarly: The form had not finished loading, so nothing happened. Please try again in a moment.
erasing:
  erase: Erase answers
  erased: The answers are erased.
  undo: Undo
draft:
  copyTo: Copy recipient
  copySubject: Copy subject
