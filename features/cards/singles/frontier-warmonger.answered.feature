Feature: Frontier Warmonger

  @answered @model-labelled @proves:frontier-warmonger
  Scenario: After Alice attacks with Frontier Warmonger, Ancient Brontodon and Bob attacks with Savannah Lions, Scathe Zombies, Scathe Zombies does not have menace
    Given Alice controls "Frontier Warmonger", "Ancient Brontodon"
    And Bob controls "Scathe Zombies", "Savannah Lions"
    When Alice attacks with "Frontier Warmonger", "Ancient Brontodon"
    And the stack resolves
    Then "Frontier Warmonger" has menace
    When the game advances to Bob's beginning of combat
    Then "Frontier Warmonger" does not have menace
    When Bob attacks with "Savannah Lions", "Scathe Zombies"
    And combat ends
    Then "Scathe Zombies" does not have menace

  @answered @model-labelled @proves:frontier-warmonger
  Scenario: After Bob attacks Carol with Merfolk of the Pearl Trident, Merfolk of the Pearl Trident has menace
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Frontier Warmonger"
    And Bob controls "Merfolk of the Pearl Trident"
    When Bob attacks Carol with "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Merfolk of the Pearl Trident" has menace

  @answered @model-labelled @proves:frontier-warmonger
  Scenario: After Alice attacks Jace Beleren with Merfolk of the Pearl Trident, Merfolk of the Pearl Trident has menace
    Given the players are Alice, Bob and Carol
    And Alice controls "Frontier Warmonger", "Merfolk of the Pearl Trident"
    And Carol controls "Jace Beleren"
    When Alice attacks "Jace Beleren" with "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Merfolk of the Pearl Trident" has menace

  @answered @model-labelled @proves:frontier-warmonger
  Scenario: After Bob attacks Garruk Wildspeaker with Hill Giant, Grizzly Bears, Grizzly Bears does not have menace
    Given it is Bob's precombat main phase
    And Alice controls "Frontier Warmonger", "Garruk Wildspeaker"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks "Garruk Wildspeaker" with "Hill Giant", "Grizzly Bears"
    And combat ends
    Then "Grizzly Bears" does not have menace

  @answered @model-labelled @proves:frontier-warmonger
  Scenario: After Alice attacks with Scathe Zombies, Frontier Warmonger, Hill Giant, Frontier Warmonger triggered 1 time
    Given Alice controls "Frontier Warmonger", "Hill Giant", "Scathe Zombies"
    When Alice attacks with "Scathe Zombies", "Frontier Warmonger", "Hill Giant"
    And combat ends
    Then "Frontier Warmonger" triggered 1 time
