title: The apartment
kind: intrigue
style: investigation
pressure: 2
agendas:
  - {title: The body, hits: 3, finding: He knew his killer.}
  - {title: The computer, hits: 1, finding: A feud with a sysop., required: true}
