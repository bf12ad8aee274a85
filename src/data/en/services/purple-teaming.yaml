title: Purple teaming
icon: circles-relation
line: offensive
category: advanced
order: 30
inquiry: offensive
description: >-
  Our attackers sit with your defenders, run one technique at a time and tune your detection rules
  until the right alert fires.
longDescription:
  - >-
    We run an attack technique, such as reading credentials from memory, while your analysts watch
    their own consoles. Together we record whether it was blocked, raised an alert, left only a log
    entry or left nothing. Where it slipped through, we fix the logging or write a rule there and
    then, and run it again.
  - >-
    Each technique is tried in more than one form, since a rule that matches a tool's file name
    fails as soon as the file is renamed. The work needs your analysts' full attention and logs that
    they can search. A passed test covers the variants we ran, and new rules still need watching for
    false alarms.
  - >-
    Red teaming measures how your team reacts to a surprise, and gives its lessons at the end. Here
    everything is announced, so we cover many more techniques and learn little about reaction times.
    A war lab exercise trains people in a simulated environment, while this improves the detections
    in your real one.
features:
  - Techniques selected from MITRE ATT&CK
  - Live runs against your own monitoring tools
  - Checks for missing log sources
  - Detection rules written with your analysts
  - Repeatable test cases for later use
benefits:
  - You finish the exercise with working detections already deployed.
  - Analysts see what an attack looks like in the logs they read every day.
  - You can tell a badly configured tool from one that lacks the capability before you replace it.
  - The test cases let you check that an upgrade has not silenced an alert.
process:
  - title: Select techniques
    desc: >-
      We shortlist the attacker behaviour most relevant to your systems and set aside machines to
      run it on.
  - title: Run and observe
    desc: >-
      We announce each command as we execute it, and your analysts trace it from the endpoint to the
      alert queue.
  - title: Tune and repeat
    desc: >-
      We adjust the audit policy or the rule together, then attack again with a variation to see
      whether it holds.
  - title: Record the coverage
    desc: >-
      Each technique gets a result from before and after tuning, and the remaining blind spots go
      into your backlog.
cta: Plan a purple team
glance:
  when: You collect logs and have analysts, but are unsure which attacks would raise an alert.
  duration: 1–2 weeks
  needs: >-
    Analysts free to take part, representative test machines and someone allowed to edit detection
    rules.
  deliverables: >-
    New and corrected rules, a before-and-after coverage table and the test cases to rerun.
keywords: [blue team, detection engineering, SIEM tuning, detektion]
nis2: [b, f]
questions: [attack-stages, log-sources, monitoring]
