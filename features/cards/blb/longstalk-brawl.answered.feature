Feature: Longstalk Brawl

  @answered @model-labelled @proves:longstalk-brawl
  Scenario: After Alice casts Longstalk Brawl using gift targeting Air Elemental then Scathe Zombies, Zombie Token is 2/2
    Given the players are Alice, Bob and Carol
    And Alice controls "Forest", "Zombie Token of Moan of the Unhallowed", "Air Elemental"
    And Alice has "Longstalk Brawl" in hand
    And Bob controls "Dark Heart of the Wood", "Scathe Zombies"
    Then Alice can cast "Longstalk Brawl" using gift targeting "Air Elemental" then "Scathe Zombies"
    And Alice cannot cast "Longstalk Brawl" using gift targeting "Forest"
    And Alice cannot cast "Longstalk Brawl" using gift targeting "Scathe Zombies"
    And Alice cannot cast "Longstalk Brawl" using gift targeting "Air Elemental" then "Dark Heart of the Wood"
    And Alice cannot cast "Longstalk Brawl" using gift targeting "Air Elemental" then "Zombie Token"
    When Alice casts "Longstalk Brawl" using gift targeting "Air Elemental" then "Scathe Zombies"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Bob controls 1 "Fish Token"
    And Bob's "Fish Token" is 1/1
    And "Air Elemental" is 5/5
    And Carol controls no "Fish Token"
    And Bob's "Fish Token" is blue
    And "Air Elemental" has 2 damage
    And Bob's "Fish Token" is tapped
    And "Zombie Token" is 2/2

  @answered @model-labelled @proves:longstalk-brawl
  Scenario: After Alice casts Longstalk Brawl targeting Alice's Grizzly Bears then Bob's Grizzly Bears, Alice has 1 Grizzly Bears in graveyard
    Given Alice controls "Forest", "Grizzly Bears"
    And Alice has "Longstalk Brawl" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Longstalk Brawl" targeting Alice's "Grizzly Bears" then Bob's "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:longstalk-brawl
  Scenario: After Alice casts Longstalk Brawl using gift targeting Ornithopter then Merfolk of the Pearl Trident, Bob has 1 Merfolk of the Pearl Trident in graveyard
    Given Alice controls "Forest", "Ornithopter"
    And Alice has "Longstalk Brawl" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    When Alice casts "Longstalk Brawl" using gift targeting "Ornithopter" then "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Bob has 1 "Merfolk of the Pearl Trident" in graveyard
