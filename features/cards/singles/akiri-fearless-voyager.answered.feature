Feature: Akiri, Fearless Voyager

  @answered @model-labelled @proves:akiri-fearless-voyager
  Scenario: After Alice casts Akiri, Fearless Voyager and Alice attacks with Hill Giant, Akiri, Fearless Voyager, Merfolk of the Pearl Trident, Bob has 1 cards in hand
    Given Alice controls 3 "Plains", "Mountain", "Merfolk of the Pearl Trident", "Echo Circlet", "Grizzly Bears", "Hill Giant", "Bonesplitter"
    And Alice has "Akiri, Fearless Voyager" in hand
    And Bob controls "Bonesplitter", "Savannah Lions"
    And "Echo Circlet" is attached to "Merfolk of the Pearl Trident"
    And Bob's "Bonesplitter" is attached to "Grizzly Bears"
    And Alice's "Bonesplitter" is attached to "Savannah Lions"
    When Alice casts "Akiri, Fearless Voyager"
    And the stack resolves
    Then Alice can activate "Akiri, Fearless Voyager"
    When Alice activates "Akiri, Fearless Voyager"
    Then Alice cannot activate "Akiri, Fearless Voyager" because of cost
    When the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice's "Bonesplitter"
    When Alice answers "choose" with Bob's "Bonesplitter"
    Then Alice controls 1 tapped creature
    And Bob's "Bonesplitter" is not attached
    And "Grizzly Bears" has indestructible
    When the game advances to Bob's precombat main phase
    Then "Grizzly Bears" does not have indestructible
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Hill Giant", "Akiri, Fearless Voyager", "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:akiri-fearless-voyager
  Scenario: After Alice attacks with Drake Token, Scathe Zombies, Alice has 0 cards in hand
    Given Alice controls "Akiri, Fearless Voyager", "Drake Token of Talrand's Invocation", "Scathe Zombies"
    And Bob controls "Echo Circlet"
    When Alice attacks with "Drake Token", "Scathe Zombies"
    And combat ends
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:akiri-fearless-voyager
  Scenario: After Alice activates Akiri, Fearless Voyager, Alice is asked choose
    Given it is Bob's upkeep
    And Alice controls "Akiri, Fearless Voyager", "Plains", "Craw Wurm", "Bonesplitter", "Scathe Zombies"
    And Bob controls "Bonesplitter"
    And Alice's "Bonesplitter" is attached to "Craw Wurm"
    And Bob's "Bonesplitter" is attached to "Scathe Zombies"
    When Alice activates "Akiri, Fearless Voyager"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"

  @answered @model-labelled @proves:akiri-fearless-voyager
  Scenario: After Alice activates Akiri, Fearless Voyager, Alice cannot answer choose with Holy Strength
    Given Alice controls "Akiri, Fearless Voyager", "Plains", "Holy Strength", "Air Elemental", "Echo Circlet"
    And Bob controls "Echo Circlet"
    And "Holy Strength" is attached to "Akiri, Fearless Voyager"
    And Alice's "Echo Circlet" is attached to "Air Elemental"
    And Bob's "Echo Circlet" is attached to "Akiri, Fearless Voyager"
    When Alice activates "Akiri, Fearless Voyager"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Holy Strength"

  @answered @model-labelled @proves:akiri-fearless-voyager
  Scenario: After Bob attacks with Grizzly Bears, Alice has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Akiri, Fearless Voyager"
    And Bob controls "Grizzly Bears", "Bonesplitter"
    And "Bonesplitter" is attached to "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:akiri-fearless-voyager
  Scenario: After Alice casts Akiri, Fearless Voyager and Alice attacks with Hill Giant, Alice has 0 cards in hand
    Given Alice controls 2 "Plains", "Mountain", "Hill Giant"
    And Alice has "Akiri, Fearless Voyager" in hand
    And Bob controls "Unholy Strength"
    And "Unholy Strength" is attached to "Hill Giant"
    When Alice casts "Akiri, Fearless Voyager"
    And Alice attacks with "Hill Giant"
    And combat ends
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:akiri-fearless-voyager
  Scenario: After Alice attacks Jace Beleren with Akiri, Fearless Voyager, Craw Wurm and Bob blocks Craw Wurm with Saproling Token, Drake Token, Alice has 0 cards in hand
    Given Alice controls "Akiri, Fearless Voyager", "Bonesplitter", "Craw Wurm"
    And Bob controls "Saproling Token of Sprout", "Jace Beleren", "Drake Token of Talrand's Invocation"
    And "Bonesplitter" is attached to "Akiri, Fearless Voyager"
    When Alice attacks "Jace Beleren" with "Akiri, Fearless Voyager", "Craw Wurm"
    And Bob blocks "Craw Wurm" with "Saproling Token", "Drake Token"
    Then Alice has 0 cards in hand
    And Alice has priority
