Feature: Grenzo, Havoc Raiser

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice attacks with Scathe Zombies, Grenzo, Havoc Raiser, Savannah Lions, Alice has 0 cards in exile
    Given Alice controls "Grenzo, Havoc Raiser", 2 "Plains", "Scathe Zombies", "Savannah Lions"
    And Bob controls "Hill Giant", "Grizzly Bears", "Plains"
    And Bob has "Grizzly Bears" on top of his library
    When Alice attacks with "Scathe Zombies", "Grenzo, Havoc Raiser", "Savannah Lions"
    And combat ends
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    Then Alice cannot answer "target" with "Grenzo, Havoc Raiser"
    And Alice cannot answer "target" with Bob's "Plains"
    When Alice answers "target" with Bob's "Grizzly Bears"
    And Alice answers "mode" with 2
    And Alice answers "mode" with 1
    And Alice answers "target" with "Hill Giant"
    Then Bob has 1 "Grizzly Bears" in exile
    And Alice can cast Bob's "Grizzly Bears" in exile
    And "Hill Giant" is goaded
    And Bob has 1 cards in exile
    And Alice has 0 cards in exile

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice attacks with Merfolk of the Pearl Trident, Scathe Zombies, Alice cannot cast Scathe Zombies because of cost
    Given Alice controls "Grenzo, Havoc Raiser", "Scathe Zombies", 3 "Mountain", "Craw Wurm", "Merfolk of the Pearl Trident"
    And Alice has "Scathe Zombies" on top of her library
    And Bob has "Grizzly Bears" on top of his library
    When Alice attacks with "Craw Wurm"
    And the game advances to Alice's beginning of combat
    Then Bob has 1 "Grizzly Bears" in exile
    When Alice attacks with "Merfolk of the Pearl Trident", "Scathe Zombies"
    And combat ends
    Then Alice cannot cast "Grizzly Bears" in exile
    And Alice cannot cast "Scathe Zombies" because of cost

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice attacks with Craw Wurm, Alice can cast Air Elemental in exile
    Given Alice controls "Grenzo, Havoc Raiser", "Craw Wurm", "Plains", 3 "Mountain", "Forest"
    And Bob has "Air Elemental" on top of his library
    When Alice attacks with "Craw Wurm"
    And combat ends
    Then Alice can cast "Air Elemental" in exile

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice attacks Carol with Hill Giant, Grenzo, Havoc Raiser, Bob has 0 cards in exile
    Given the players are Alice, Bob and Carol
    And Alice controls "Grenzo, Havoc Raiser", "Hill Giant"
    And Bob controls "Scathe Zombies"
    And Carol controls "Ancient Brontodon", "Grizzly Bears"
    When Alice attacks Carol with "Hill Giant", "Grenzo, Havoc Raiser"
    And combat ends
    And Alice answers "mode" with 2
    And Alice answers "mode" with 1
    Then Alice cannot answer "target" with "Scathe Zombies"
    When Alice answers "target" with "Ancient Brontodon"
    Then Bob has 0 cards in exile

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice casts Sivvi's Valor using its alternative cost targeting Giant Spider, Alice is asked mode
    Given Alice controls "Grenzo, Havoc Raiser", "Ashcoat Bear", "Plains", "Dryad Arbor"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Hill Giant", "Ashcoat Bear", "Giant Spider"
    When Alice attacks with "Ashcoat Bear"
    And Bob blocks Alice's "Ashcoat Bear" with "Giant Spider", "Hill Giant", "Ashcoat Bear"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And Alice answers "cost" with "Dryad Arbor"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Giant Spider"
    Then Alice is asked "mode"

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice attacks with Ashcoat Bear, Grenzo, Havoc Raiser, Dryad Arbor and Alice casts Soul's Fire, Bob cannot cast Ashcoat Bear in exile
    Given Alice controls "Grenzo, Havoc Raiser", "Ashcoat Bear", 2 "Forest", "Dryad Arbor", "Mountain"
    And Alice has "Soul's Fire" in hand
    And Bob controls "Ashcoat Bear", "Obsianus Golem", "Plains", "Forest"
    And Bob has "Ashcoat Bear" on top of his library
    When Alice attacks with "Ashcoat Bear", "Grenzo, Havoc Raiser", "Dryad Arbor"
    And combat ends
    And Alice answers "mode" with 1
    And Alice answers "target" with "Obsianus Golem"
    And Alice answers "mode" with 1
    And Alice answers "target" with Bob's "Ashcoat Bear"
    And Alice answers "mode" with 2
    And Alice casts "Soul's Fire" targeting "Dryad Arbor" then "Dryad Arbor"
    Then Bob cannot cast "Ashcoat Bear" in exile

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Bob blocks Pearled Unicorn with Grizzly Bears, Bob has 0 cards in exile
    Given Alice controls "Grenzo, Havoc Raiser", "Pearled Unicorn"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Pearled Unicorn"
    And Bob blocks "Pearled Unicorn" with "Grizzly Bears"
    And combat ends
    Then Bob has 0 cards in exile

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice attacks with Saproling Token, Alice cannot play Forest in exile
    Given Alice controls "Grenzo, Havoc Raiser", "Saproling Token of Sprout"
    And Bob has "Forest" on top of his library
    When Alice attacks with "Saproling Token"
    And combat ends
    Then Alice cannot play "Forest" in exile

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice casts Grenzo, Havoc Raiser and Alice casts Soul's Fire, Alice has priority
    Given Alice controls 5 "Mountain", "Merfolk of the Pearl Trident"
    And Alice has "Grenzo, Havoc Raiser", "Soul's Fire" in hand
    When Alice casts "Grenzo, Havoc Raiser"
    And the stack resolves
    And Alice casts "Soul's Fire" targeting "Merfolk of the Pearl Trident" then Alice
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Bob attacks with Ashcoat Bear, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Grenzo, Havoc Raiser"
    And Bob controls "Ashcoat Bear"
    When Bob attacks with "Ashcoat Bear"
    And combat ends
    Then Bob has priority

  @answered @model-labelled @proves:grenzo-havoc-raiser
  Scenario: After Alice attacks with Grenzo, Havoc Raiser and Alice casts Isamaru, Hound of Konda in exile, Alice's Dryad Arbor is tapped
    Given Alice controls "Grenzo, Havoc Raiser", "Dryad Arbor", "Plains"
    And Bob has "Dryad Arbor", "Isamaru, Hound of Konda" on top of his library
    When the game advances to Alice's precombat main phase
    And Alice attacks with "Grenzo, Havoc Raiser"
    And combat ends
    And Alice casts "Isamaru, Hound of Konda" in exile
    Then Alice's "Dryad Arbor" is tapped
    And Alice has priority
