Feature: Fall from Favor

  @answered @model-labelled @proves:fall-from-favor
  Scenario: After Alice casts Fall from Favor targeting Grizzly Bears, Grizzly Bears is tapped
    Given Alice controls 3 "Island"
    And Alice has "Fall from Favor" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Fall from Favor" targeting "Island"
    And Alice can cast "Fall from Favor" targeting "Grizzly Bears"
    When Alice casts "Fall from Favor" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice is the monarch
    And "Grizzly Bears" is tapped

  @answered @model-labelled @proves:fall-from-favor
  Scenario: Savannah Lions is tapped by Bob's upkeep
    Given Alice controls "Fall from Favor"
    And Bob controls tapped "Savannah Lions"
    And "Savannah Lions" is owned by Alice
    And "Fall from Favor" is attached to "Savannah Lions"
    And Alice is the monarch
    When the game advances to Bob's upkeep
    Then "Savannah Lions" is tapped

  @answered @model-labelled @proves:fall-from-favor
  Scenario: After Alice casts Burst of Energy targeting Scathe Zombies, Scathe Zombies is untapped
    Given Alice controls tapped "Scathe Zombies", "Fall from Favor", "Plains"
    And Alice has "Burst of Energy" in hand
    And "Fall from Favor" is attached to "Scathe Zombies"
    When Alice casts "Burst of Energy" targeting "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" is untapped

  @answered @model-labelled @proves:fall-from-favor
  Scenario: Ancient Brontodon is untapped by Alice's upkeep
    Given Alice controls tapped "Ancient Brontodon", "Fall from Favor"
    And "Fall from Favor" is attached to "Ancient Brontodon"
    And Alice is the monarch
    When the game advances to Alice's upkeep
    Then "Ancient Brontodon" is untapped

  @answered @model-labelled @proves:fall-from-favor
  Scenario: Grizzly Bears is tapped by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Fall from Favor"
    And Bob controls tapped "Grizzly Bears"
    And "Fall from Favor" is attached to "Grizzly Bears"
    And Carol is the monarch
    When the game advances to Bob's upkeep
    Then "Grizzly Bears" is tapped
