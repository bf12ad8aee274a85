tooEarly: Formularen var ikke indlæst endnu, så der skete ikke noget. Prøv igen om et øjeblik.
erasing:
  erase: Slet svarene
  erased: Svarene er slettet.
  undo: Fortryd
draft:
  copyTo: Kopiér modtager
  copySubject: Kopiér emne
