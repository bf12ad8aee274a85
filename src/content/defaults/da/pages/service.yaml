glance:
  price: Pris
  contact: Jeres kontaktperson
