Feature: Heliod, God of the Sun

  @answered @model-labelled @proves:heliod-god-of-the-sun
  Scenario: After Alice activates Heliod, God of the Sun, Alice's Cleric Token is an enchantment
    Given Alice controls "Heliod, God of the Sun", 4 "Plains"
    And Bob controls "Hill Giant"
    Then Alice can activate "Heliod, God of the Sun"
    And "Heliod, God of the Sun" has indestructible
    And "Heliod, God of the Sun" is not a creature
    And "Plains" does not have vigilance
    And "Hill Giant" does not have vigilance
    When Alice activates "Heliod, God of the Sun"
    And the stack resolves
    Then Alice controls 1 "Cleric Token"
    And Alice's "Cleric Token" has vigilance
    And Alice's "Cleric Token" is 2/1
    And Alice's "Cleric Token" is white
    And Alice controls 4 tapped lands
    And Bob controls no "Cleric Token"
    And Alice's "Cleric Token" is an enchantment

  @answered @model-labelled @proves:heliod-god-of-the-sun
  Scenario: Heliod, God of the Sun is not a creature
    Given Alice controls "Heliod, God of the Sun", "Savannah Lions", "Nyxborn Courser"
    Then "Heliod, God of the Sun" is not a creature

  @answered @model-labelled @proves:heliod-god-of-the-sun
  Scenario: Heliod, God of the Sun is not a creature (2)
    Given Alice controls "Heliod, God of the Sun", "Nyxborn Courser"
    And Bob controls "Savannah Lions", "Pearled Unicorn"
    Then "Heliod, God of the Sun" is not a creature
