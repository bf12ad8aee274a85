glance:
  price: Price
  contact: Your contact
