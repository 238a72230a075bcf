Feature: Hoarding Dragon

  @answered @model-labelled @proves:hoarding-dragon
  Scenario: After Alice casts Hoarding Dragon and Alice casts Vindicate, Bob has 1 Scathe Zombies in exile
    Given Alice controls 5 "Mountain", 2 "Plains", "Swamp"
    And Alice has "Hoarding Dragon", "Vindicate" in hand
    And Alice has "Ornithopter" on top of her library
    And Bob has "Scathe Zombies" in exile
    And Bob has "Memnite" on top of his library
    When Alice casts "Hoarding Dragon"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Memnite" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Ornithopter"
    Then Alice's library was shuffled
    And "Hoarding Dragon" has flying
    And Bob's library was not shuffled
    When Alice casts "Vindicate" targeting "Hoarding Dragon"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Ornithopter" in hand
    And Bob has 1 "Scathe Zombies" in exile

  @answered @model-labelled @proves:hoarding-dragon
  Scenario: After Alice casts Hoarding Dragon, Alice's library was not shuffled
    Given Alice controls 5 "Mountain"
    And Alice has "Hoarding Dragon" in hand
    When Alice casts "Hoarding Dragon"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:hoarding-dragon
  Scenario: After Alice casts Hoarding Dragon and Bob casts Wrath of God, Alice is asked may
    Given Alice controls 5 "Mountain"
    And Alice has "Hoarding Dragon" in hand
    And Alice has "Firdoch Core" on top of her library
    And Bob controls 4 "Plains"
    And Bob has "Wrath of God" in hand
    When Alice casts "Hoarding Dragon"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Firdoch Core"
    And the game advances to Bob's precombat main phase
    And Bob casts "Wrath of God"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:hoarding-dragon
  Scenario: After Alice casts Hoarding Dragon, Alice has priority
    Given Alice controls 5 "Mountain"
    And Alice has "Hoarding Dragon" in hand
    And Alice has "Ornithopter" on top of her library
    When Alice casts "Hoarding Dragon"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Ornithopter"
    Then Alice has priority
