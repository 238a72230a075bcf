Feature: Essence Channeler

  @answered @model-labelled @proves:essence-channeler
  Scenario: After Bob casts Murder targeting Essence Channeler, Ancient Brontodon is 10/10
    Given Alice controls "Essence Channeler", 4 "Plains", "Ancient Brontodon"
    And Alice has "Angel's Mercy" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    Then "Essence Channeler" does not have flying
    When Alice casts "Angel's Mercy"
    And the stack resolves
    And Bob casts "Murder" targeting "Essence Channeler"
    And the stack resolves
    Then "Ancient Brontodon" is 10/10

  @answered @model-labelled @proves:essence-channeler
  Scenario: After Alice casts Murder targeting Essence Channeler, Alice cannot answer target with Grizzly Bears
    Given it is Bob's precombat main phase
    And Alice controls "Essence Channeler", "Hill Giant", "Wall of Stone", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Grizzly Bears", 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Bob casts "Lava Axe" targeting Bob
    And the stack resolves
    Then "Essence Channeler" does not have flying
    When Alice casts "Murder" targeting "Essence Channeler"
    And the stack resolves
    Then Alice cannot answer "target" with "Swamp"
    And Alice cannot answer "target" with "Grizzly Bears"

  @answered @model-labelled @proves:essence-channeler
  Scenario: After Bob casts Lightning Helix targeting Alice, Essence Channeler is 2/1
    Given Alice controls "Essence Channeler"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then "Essence Channeler" has flying
    And "Essence Channeler" has vigilance
    And "Essence Channeler" is 2/1
