Feature: Gratuitous Violence

  @answered @model-labelled @proves:gratuitous-violence
  Scenario: After Bob blocks Ancient Brontodon with Grizzly Bears, Ancient Brontodon has 2 damage
    Given Alice controls "Gratuitous Violence", "Scryb Sprites", "Ancient Brontodon", "Grizzly Bears"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Ancient Brontodon", "Scryb Sprites", "Grizzly Bears"
    And Bob blocks "Ancient Brontodon" with "Grizzly Bears"
    And combat ends
    Then Bob has 14 life
    And "Ancient Brontodon" has 2 damage

  @answered @model-labelled @proves:gratuitous-violence
  Scenario: After Alice casts Rabid Bite targeting Pearled Unicorn then Hill Giant, Bob has 1 Hill Giant in graveyard
    Given Alice controls "Gratuitous Violence", "Pearled Unicorn", 2 "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Rabid Bite" targeting "Pearled Unicorn" then "Hill Giant"
    And the stack resolves
    Then Bob has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:gratuitous-violence
  Scenario: After Alice casts Sivvi's Valor using its alternative cost targeting Giant Spider, Alice has 16 life
    Given Alice controls "Gratuitous Violence", "Savannah Lions", "Hill Giant", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Garruk Wildspeaker", "Fire Elemental", "Grizzly Bears", "Giant Spider"
    When Alice attacks "Garruk Wildspeaker" with "Hill Giant"
    And Bob blocks "Hill Giant" with "Giant Spider", "Grizzly Bears", "Fire Elemental"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Giant Spider", 1 to "Grizzly Bears"
    And Bob answers "replacement" with "Sivvi's Valor"
    Then Alice has 16 life

  @answered @model-labelled @proves:gratuitous-violence
  Scenario: After Alice casts Gratuitous Violence and Alice uses cycling of Jund Sojourners in hand, Alice controls 1 Grizzly Bears
    Given Alice controls 8 "Mountain", "Grizzly Bears"
    And Alice has "Gratuitous Violence", "Jund Sojourners" in hand
    When Alice casts "Gratuitous Violence"
    And the stack resolves
    And Alice uses cycling of "Jund Sojourners" in hand
    And Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls 1 "Grizzly Bears"
