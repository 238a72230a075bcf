Feature: Titan of Littjara

  @answered @model-labelled @proves:titan-of-littjara
  Scenario: After Alice casts Titan of Littjara and Alice attacks with Titan of Littjara, Bob has 1 cards in hand
    Given Alice controls 6 "Island", "Grizzly Bears", "Hill Giant"
    And Alice has "Titan of Littjara", "Craw Wurm" in hand
    And Bob controls 2 "Hill Giant"
    When Alice casts "Titan of Littjara"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Giant"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "discard"
    When Alice answers "discard" with "Craw Wurm"
    Then Alice has 1 cards in hand
    When the game advances to Alice's upkeep
    And Alice attacks with "Titan of Littjara"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has 1 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:titan-of-littjara
  Scenario: Alice is asked type
    Given Alice controls "Titan of Littjara"
    Then Alice is asked "type"

  @answered @model-labelled @proves:titan-of-littjara
  Scenario: After Alice attacks with Titan of Littjara, Scathe Zombies, Scathe Zombies, Alice has 1 cards in hand
    Given Alice controls "Titan of Littjara", 2 "Scathe Zombies", "Firdoch Core"
    And Alice has "Ancient Brontodon", "Scathe Zombies" in hand
    When Alice answers "type" with "Antelope"
    And Alice attacks with "Titan of Littjara", "Scathe Zombies", "Scathe Zombies"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "discard" with Alice's "Scathe Zombies"
    Then Alice has 1 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:titan-of-littjara
  Scenario: After Alice casts Titan of Littjara, Alice has 1 Utter End in hand
    Given Alice controls 6 "Island"
    And Alice has "Titan of Littjara", "Utter End" in hand
    When Alice casts "Titan of Littjara"
    And the stack resolves
    And Alice answers "type" with "Wurm"
    And Alice answers "may" with no
    Then Alice has 1 "Utter End" in hand

  @answered @model-labelled @proves:titan-of-littjara
  Scenario: After Alice casts Titan of Littjara, Alice has priority
    Given Alice controls 6 "Island"
    And Alice has "Titan of Littjara" in hand
    When Alice casts "Titan of Littjara"
    And the stack resolves
    And Alice answers "type" with "Dinosaur"
    And Alice answers "may" with yes
    Then Alice has priority
