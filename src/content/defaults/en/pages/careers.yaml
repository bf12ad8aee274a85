form:
  role:
    applying: 'You are applying for: {role}'
    closed: 'This role has closed and takes no more applications: {role}'
    drop: Make it an open application
  mail:
    role: 'Application for: {role}'
