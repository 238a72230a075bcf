Feature: Sek'Kuar, Deathkeeper

  @answered @model-labelled @proves:sekkuar-deathkeeper
  Scenario: After Alice casts Wrath of God, Alice's Graveborn Token has haste
    Given Alice controls "Sek'Kuar, Deathkeeper", "Swamp", "Savannah Lions", 3 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice controls 1 "Graveborn Token"
    And Alice's "Graveborn Token" is 3/1
    And Alice's "Graveborn Token" is black
    And Alice's "Graveborn Token" is red
    And Bob controls no "Graveborn Token"
    And Alice's "Graveborn Token" has haste

  @answered @model-labelled @proves:sekkuar-deathkeeper
  Scenario: After Alice casts Vindicate targeting Garruk Wildspeaker, Alice controls no Graveborn Token
    Given Alice controls "Sek'Kuar, Deathkeeper", "Garruk Wildspeaker", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Alice controls no "Graveborn Token"

  @answered @model-labelled @proves:sekkuar-deathkeeper
  Scenario: After Alice casts Wrath of God, Alice controls no Graveborn Token
    Given Alice controls "Sek'Kuar, Deathkeeper", "Grizzly Bears", 2 "Swamp", 2 "Plains"
    And Alice has "Murder", "Wrath of God" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the game advances to Alice's precombat main phase
    And Alice casts "Wrath of God"
    And the stack resolves
    Then Alice controls no "Graveborn Token"
