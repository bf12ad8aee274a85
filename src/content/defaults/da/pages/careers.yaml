form:
  role:
    applying: 'Du søger stillingen: {role}'
    closed: 'Fristen er udløbet, og stillingen kan ikke længere søges: {role}'
    drop: Søg uopfordret i stedet
  mail:
    role: 'Ansøgning til stillingen: {role}'
