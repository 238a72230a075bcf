Feature: Hellkite Charger

  @answered @model-labelled @proves:hellkite-charger
  Scenario: After Alice attacks with Hellkite Charger, Craw Wurm, Ancient Brontodon, Bob loses
    Given it is Bob's precombat main phase
    And Alice controls "Hellkite Charger", "Craw Wurm", "Ancient Brontodon", 7 "Mountain"
    And Bob controls "Grizzly Bears"
    Then "Hellkite Charger" has flying
    And "Hellkite Charger" has haste
    When Bob attacks with "Grizzly Bears"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Hellkite Charger", "Craw Wurm", "Ancient Brontodon"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Grizzly Bears" is tapped
    When combat ends
    Then Alice controls 7 tapped lands
    And "Hellkite Charger" is untapped
    And Bob loses

  @answered @model-labelled @proves:hellkite-charger
  Scenario: After Alice attacks with Hellkite Charger, Ornithopter, Alice has priority
    Given Alice controls "Hellkite Charger", "Ornithopter"
    And Bob controls 7 "Mountain"
    When Alice attacks with "Hellkite Charger", "Ornithopter"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:hellkite-charger
  Scenario: After Alice attacks with Hellkite Charger, Hellkite Charger is untapped by Alice's beginning of combat
    Given Alice controls "Hellkite Charger"
    When Alice attacks with "Hellkite Charger"
    And the game advances to Alice's beginning of combat
    Then "Hellkite Charger" is untapped
