Feature: Trygon Predator

  @answered @model-labelled @proves:trygon-predator
  Scenario: After Alice attacks with Trygon Predator, Bob has 1 Fountain of Youth in graveyard
    Given Alice controls "Trygon Predator", "Holy Strength", "Memnite"
    And Bob controls "Fountain of Youth", "Grizzly Bears"
    And "Holy Strength" is attached to "Trygon Predator"
    Then "Trygon Predator" has flying
    When Alice attacks with "Trygon Predator"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has 1 "Fountain of Youth" in graveyard

  @answered @model-labelled @proves:trygon-predator
  Scenario: After Alice attacks with Trygon Predator, Savannah Lions, Alice is asked may
    Given Alice controls "Trygon Predator", "Savannah Lions"
    And Bob controls "Unholy Strength"
    And "Unholy Strength" is attached to "Trygon Predator"
    When Alice attacks with "Trygon Predator", "Savannah Lions"
    And combat ends
    Then Alice is asked "may"

  @answered @model-labelled @proves:trygon-predator
  Scenario: After Alice attacks Bob with Trygon Predator, Grizzly Bears, Alice is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls "Trygon Predator", "Grizzly Bears"
    And Bob controls "Obsianus Golem"
    And Carol controls "Greed"
    When Alice attacks Bob with "Trygon Predator", "Grizzly Bears"
    And combat ends
    Then Alice is asked "may"

  @answered @model-labelled @proves:trygon-predator
  Scenario: After Alice attacks with Trygon Predator and Alice casts Sivvi's Valor using its alternative cost, Alice is asked may
    Given Alice controls "Trygon Predator", "Darksteel Citadel", "Scryb Sprites", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Trygon Predator"
    And Bob blocks "Trygon Predator" with "Giant Spider"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And combat ends
    Then Alice is asked "may"

  @answered @model-labelled @proves:trygon-predator
  Scenario: After Alice blocks Dryad Arbor with Trygon Predator, Giant Spider, Trygon Predator triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Trygon Predator", "Giant Spider"
    And Bob controls "Dryad Arbor", "Soldier Token of Raise the Alarm"
    When Bob attacks with "Dryad Arbor", "Soldier Token"
    And Alice blocks "Dryad Arbor" with "Trygon Predator", "Giant Spider"
    And combat ends
    And Bob answers "combat-damage" with 1 to "Giant Spider"
    Then "Trygon Predator" triggered 0 times

  @answered @model-labelled @proves:trygon-predator
  Scenario: After Alice casts Soul's Fire targeting Trygon Predator then Alice, Trygon Predator triggered 0 times
    Given Alice controls "Trygon Predator", 2 "Forest", "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Trygon Predator" then Alice
    And the stack resolves
    Then "Trygon Predator" triggered 0 times

  @answered @model-labelled @proves:trygon-predator
  Scenario: After Alice attacks with Trygon Predator, Alice has priority
    Given Alice controls "Trygon Predator"
    And Bob controls "Nyxborn Courser"
    When Alice attacks with "Trygon Predator"
    And combat ends
    And Alice answers "may" with no
    Then Alice has priority
