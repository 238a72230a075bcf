Feature: Fishing Pole

  @answered @model-labelled @proves:fishing-pole
  Scenario: Hill Giant has abilities
    Given Alice controls "Hill Giant", "Fishing Pole"
    And "Fishing Pole" is attached to "Hill Giant"
    Then Alice cannot activate "Hill Giant" because of cost
    And "Hill Giant" has abilities

  @answered @model-labelled @proves:fishing-pole
  Scenario: Alice cannot use equip of Fishing Pole because of cost
    Given Alice controls "Savannah Lions", "Fishing Pole", "Forest"
    Then Alice cannot use equip of "Fishing Pole" because of cost

  @answered @model-labelled @proves:fishing-pole
  Scenario: Alice can activate Zombie Token
    Given Alice controls "Zombie Token of Moan of the Unhallowed", "Fishing Pole", "Forest"
    And "Fishing Pole" is attached to "Zombie Token"
    Then Alice can activate "Zombie Token"

  @answered @model-labelled @proves:fishing-pole
  Scenario: After Alice activates Grizzly Bears, Grizzly Bears is tapped
    Given Alice controls "Grizzly Bears", "Fishing Pole", "Forest"
    And "Fishing Pole" is attached to "Grizzly Bears"
    When Alice activates "Grizzly Bears"
    Then "Fishing Pole" is tapped
    And "Grizzly Bears" is tapped
    And Alice has priority

  @answered @model-labelled @proves:fishing-pole
  Scenario: Alice can use equip of Fishing Pole
    Given Alice controls "Scathe Zombies", "Fishing Pole", 2 "Forest"
    Then Alice can use equip of "Fishing Pole"
