Feature: Razaketh, the Foulblooded

  @answered @model-labelled @proves:razaketh-the-foulblooded
  Scenario: After Alice activates Razaketh, the Foulblooded, Bob's library was not shuffled
    Given Alice controls "Razaketh, the Foulblooded", "Grizzly Bears", "Scathe Zombies"
    And Alice has "Air Elemental" on top of her library
    And Bob has "Air Elemental" on top of his library
    Then "Razaketh, the Foulblooded" has flying
    And "Razaketh, the Foulblooded" has trample
    And Alice can activate "Razaketh, the Foulblooded"
    When Alice activates "Razaketh, the Foulblooded"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Razaketh, the Foulblooded"
    When Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice has 18 life
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Air Elemental" in library
    When Alice answers "search" with Alice's "Air Elemental"
    Then Alice has 1 "Air Elemental" in hand
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:razaketh-the-foulblooded
  Scenario: Alice cannot activate Razaketh, the Foulblooded
    Given Alice controls "Razaketh, the Foulblooded", "Plains"
    Then Alice cannot activate "Razaketh, the Foulblooded"

  @answered @model-labelled @proves:razaketh-the-foulblooded
  Scenario: After Alice activates Razaketh, the Foulblooded, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Razaketh, the Foulblooded", "Savannah Lions", "Grizzly Bears"
    And Alice has "Mountain" on top of her library
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Savannah Lions"
    And the stack resolves
    And Alice activates "Razaketh, the Foulblooded"
    And the stack resolves
    Then Alice is asked "search"
