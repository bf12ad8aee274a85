# Over formularen på karrieresiden.
list:
  eyebrow: Bliv vores kollega
  title: Ledige stillinger
eyebrow: Ledig stilling
back: Tilbage til job og karriere
apply: Søg stillingen
closes: Søg senest {date}
employment:
  full-time: Fuldtid
  part-time: Deltid
  contract: Freelance
  temporary: Tidsbegrænset
  internship: Praktik
closing:
  title: Lyder det som dig?
  description: Formularen har fire felter, og du vedhæfter dit cv i mailen.
closed:
  title: Fristen er udløbet
  description: Vi tager ikke længere imod ansøgninger til denne stilling.
  action: Se karrieresiden
