Feature: Kiora, the Rising Tide

  @answered @model-labelled @proves:kiora-the-rising-tide
  Scenario: After Alice casts Kiora, the Rising Tide and Alice attacks with Kiora, the Rising Tide, Kiora, the Rising Tide triggered 1 time
    Given Alice controls 3 "Island"
    And Alice has "Kiora, the Rising Tide", "Craw Wurm" in hand
    And Bob has "Obsianus Golem" in hand
    When Alice casts "Kiora, the Rising Tide"
    And the stack resolves
    Then Alice is asked "discard"
    And Alice can answer "discard" with "Craw Wurm" in hand, Alice's "Filler" in hand
    When Alice answers "discard" with "Craw Wurm", Alice's "Filler"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
    When the game advances to Alice's upkeep
    And Alice attacks with "Kiora, the Rising Tide"
    Then Bob can decline to block
    When combat ends
    Then "Kiora, the Rising Tide" triggered 1 time

  @answered @model-labelled @proves:kiora-the-rising-tide
  Scenario: After Alice attacks with Kiora, the Rising Tide, Hill Giant, Alice's Scion of the Deep is an Octopus
    Given Alice controls "Kiora, the Rising Tide", "Hill Giant"
    And Alice has 2 "Craw Wurm", "Air Elemental", "Scathe Zombies", "Fire Elemental", "Grizzly Bears", "Wastes" in graveyard
    When Alice attacks with "Kiora, the Rising Tide", "Hill Giant"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice's "Scion of the Deep" is 8/8
    And Alice controls 1 "Scion of the Deep"
    And Alice's "Scion of the Deep" is blue
    And Bob controls no "Scion of the Deep"
    And Alice's "Scion of the Deep" is legendary
    And Alice's "Scion of the Deep" is an Octopus
    And Alice has priority

  @answered @model-labelled @proves:kiora-the-rising-tide
  Scenario: After Alice attacks with Kiora, the Rising Tide, Bob can decline to block
    Given Alice controls "Kiora, the Rising Tide"
    And Alice has "Scathe Zombies" in graveyard
    And Bob has 5 "Hill Giant", "Air Elemental" in graveyard
    When Alice attacks with "Kiora, the Rising Tide"
    Then Bob can decline to block

  @answered @model-labelled @proves:kiora-the-rising-tide
  Scenario: After Alice attacks with Kiora, the Rising Tide, Bob can decline to block (2)
    Given Alice controls "Kiora, the Rising Tide"
    And Alice has 2 "Grizzly Bears", "Tundra", "Scathe Zombies", "Seal of Fire", "Firdoch Core" in graveyard
    When Alice attacks with "Kiora, the Rising Tide"
    Then Bob can decline to block

  @answered @model-labelled @proves:kiora-the-rising-tide
  Scenario: After Alice attacks with Kiora, the Rising Tide, Alice has priority
    Given Alice controls "Kiora, the Rising Tide"
    And Alice has "Craw Wurm", "Obsianus Golem", "Greed", "Angel's Mercy", "Garruk Wildspeaker", "Hill Giant", "Seal of Fire" in graveyard
    When Alice attacks with "Kiora, the Rising Tide"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority

  @answered @model-labelled @proves:kiora-the-rising-tide
  Scenario: After Alice casts Kiora, the Rising Tide and Alice activates Tormod's Crypt, Alice has priority
    Given Alice controls 3 "Island", "Tormod's Crypt"
    And Alice has "Kiora, the Rising Tide" in hand
    And Alice has "Grizzly Bears", "Bonesplitter", "Pearled Unicorn", "Forest", "Tundra" in graveyard
    When Alice casts "Kiora, the Rising Tide"
    And the game advances to Alice's upkeep
    And Alice attacks with "Kiora, the Rising Tide"
    And Alice activates "Tormod's Crypt" targeting Alice
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has priority
