Feature: Coveted Peacock

  @answered @model-labelled @proves:coveted-peacock
  Scenario: After Alice attacks Bob with Coveted Peacock, Craw Wurm is goaded
    Given the players are Alice, Bob and Carol
    And Alice controls "Coveted Peacock"
    And Bob controls "Craw Wurm", "Hill Giant"
    And Carol controls "Scathe Zombies"
    Then "Coveted Peacock" has flying
    When Alice attacks Bob with "Coveted Peacock"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Scathe Zombies"
    When Alice answers "target" with "Craw Wurm"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Craw Wurm" is goaded

  @answered @model-labelled @proves:coveted-peacock
  Scenario: After Alice attacks Jace Beleren with Coveted Peacock, Alice cannot answer target with Jace Beleren
    Given Alice controls "Coveted Peacock"
    And Bob controls "Craw Wurm", "Ancient Brontodon", "Jace Beleren"
    When Alice attacks "Jace Beleren" with "Coveted Peacock"
    Then Alice cannot answer "target" with "Jace Beleren"

  @answered @model-labelled @proves:coveted-peacock
  Scenario: After Alice attacks with Coveted Peacock, Alice has priority
    Given Alice controls "Coveted Peacock"
    And Bob controls "Scathe Zombies"
    When Alice attacks with "Coveted Peacock"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
