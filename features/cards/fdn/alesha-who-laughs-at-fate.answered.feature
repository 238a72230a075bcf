Feature: Alesha, Who Laughs at Fate

  @answered @model-labelled @proves:alesha-who-laughs-at-fate
  Scenario: After Alice attacks with Alesha, Who Laughs at Fate, Ancient Brontodon, Grizzly Bears, Grizzly Bears, Alesha, Who Laughs at Fate is 3/3 by Alice's beginning of combat
    Given Alice controls "Alesha, Who Laughs at Fate", 2 "Grizzly Bears", "Ancient Brontodon"
    And Alice has "Scathe Zombies" in graveyard
    Then "Alesha, Who Laughs at Fate" has first strike
    When Alice attacks with "Alesha, Who Laughs at Fate", "Ancient Brontodon", "Grizzly Bears", "Grizzly Bears"
    And the game advances to Alice's beginning of combat
    Then Alice controls 1 "Scathe Zombies"
    And "Alesha, Who Laughs at Fate" is 3/3

  @answered @model-labelled @proves:alesha-who-laughs-at-fate
  Scenario: After Alice casts Alesha, Who Laughs at Fate and Alice attacks with Grizzly Bears, Bob has 1 Merfolk of the Pearl Trident in graveyard by Alice's precombat main phase
    Given Alice controls 2 "Swamp", "Mountain", "Grizzly Bears"
    And Alice has "Alesha, Who Laughs at Fate" in hand
    And Alice has "Hill Giant" in graveyard
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Alesha, Who Laughs at Fate"
    And Alice attacks with "Grizzly Bears"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Hill Giant" in graveyard
    And Bob has 1 "Merfolk of the Pearl Trident" in graveyard

  @answered @model-labelled @proves:alesha-who-laughs-at-fate
  Scenario: After Alice casts Giant Growth targeting Ancient Brontodon, Alice cannot answer target with Giant Growth in graveyard by Alice's end step
    Given Alice controls "Alesha, Who Laughs at Fate", "Grizzly Bears", "Forest"
    And Alice has "Giant Growth" in hand
    And Alice has "Grizzly Bears", "Savannah Lions" in graveyard
    And Bob controls "Ancient Brontodon"
    When Alice attacks with "Grizzly Bears"
    And Alice casts "Giant Growth" targeting "Ancient Brontodon"
    And the game advances to Alice's end step
    Then Alice cannot answer "target" with "Giant Growth" in graveyard

  @answered @model-labelled @proves:alesha-who-laughs-at-fate
  Scenario: Alesha, Who Laughs at Fate triggered 0 times by Bob's end step
    Given Alice controls "Alesha, Who Laughs at Fate"
    When the game advances to Bob's end step
    Then "Alesha, Who Laughs at Fate" triggered 0 times

  @answered @model-labelled @proves:alesha-who-laughs-at-fate
  Scenario: After Alice attacks with Ornithopter, Craw Wurm, Alesha, Who Laughs at Fate, Alice has 1 Hill Giant in graveyard by Bob's beginning of combat
    Given Alice controls "Alesha, Who Laughs at Fate", "Ornithopter", "Craw Wurm", "Spidersilk Armor"
    And Alice has "Hill Giant" in graveyard
    When Alice attacks with "Ornithopter", "Craw Wurm", "Alesha, Who Laughs at Fate"
    And the game advances to Bob's beginning of combat
    Then Alice has 1 "Hill Giant" in graveyard
