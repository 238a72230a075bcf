Feature: Stonehoof Chieftain

  @answered @model-labelled @proves:stonehoof-chieftain
  Scenario: After Alice attacks with Stonehoof Chieftain and Alice attacks with Stonehoof Chieftain, Air Elemental, Savannah Lions, Grizzly Bears, Air Elemental does not have indestructible by Alice's beginning of combat
    Given Alice controls "Stonehoof Chieftain", "Air Elemental", "Grizzly Bears", "Savannah Lions"
    And Bob controls "Craw Wurm"
    Then "Stonehoof Chieftain" has trample
    And "Stonehoof Chieftain" has indestructible
    When Alice attacks with "Stonehoof Chieftain"
    And Bob blocks "Stonehoof Chieftain" with "Craw Wurm"
    And combat ends
    And Alice answers "combat-damage" with 5 to "Craw Wurm", 3 to Bob
    Then "Stonehoof Chieftain" triggered 0 times
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Stonehoof Chieftain", "Air Elemental", "Savannah Lions", "Grizzly Bears"
    And the stack resolves
    Then "Air Elemental" has indestructible
    And "Air Elemental" has trample
    When the game advances to Alice's beginning of combat
    Then "Air Elemental" does not have indestructible

  @answered @model-labelled @proves:stonehoof-chieftain
  Scenario: After Bob attacks with Hill Giant, Hill Giant does not have indestructible
    Given it is Bob's precombat main phase
    And Alice controls "Stonehoof Chieftain"
    And Bob controls "Hill Giant"
    When Bob attacks with "Hill Giant"
    And combat ends
    Then "Hill Giant" does not have indestructible
