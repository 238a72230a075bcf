Feature: Garna, Bloodfist of Keld

  @answered @model-labelled @proves:garna-bloodfist-of-keld
  Scenario: After Bob casts Vindicate targeting Garruk Wildspeaker, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Garna, Bloodfist of Keld", "Garruk Wildspeaker"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:garna-bloodfist-of-keld
  Scenario: After Alice casts Murder targeting Garna, Bloodfist of Keld, Bob has 20 life
    Given Alice controls "Garna, Bloodfist of Keld", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Garna, Bloodfist of Keld"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:garna-bloodfist-of-keld
  Scenario: After Alice casts Murder targeting Vault Skirge, Alice has 20 life
    Given Alice controls "Garna, Bloodfist of Keld", "Vault Skirge", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Vault Skirge"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:garna-bloodfist-of-keld
  Scenario: After Bob blocks Alice's Hill Giant with Ancient Brontodon, Savannah Lions, Scathe Zombies, Hill Giant, Bob has 0 cards in hand
    Given Alice controls "Garna, Bloodfist of Keld", "Hill Giant"
    And Bob controls "Hill Giant", "Savannah Lions", "Scathe Zombies", "Ancient Brontodon"
    When Alice attacks with "Hill Giant"
    And Bob blocks Alice's "Hill Giant" with "Ancient Brontodon", "Savannah Lions", "Scathe Zombies", "Hill Giant"
    And combat ends
    And Alice answers "combat-damage" with 3 to "Ancient Brontodon"
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:garna-bloodfist-of-keld
  Scenario: After Alice blocks Carol's Grizzly Bears with Grizzly Bears, Garna, Bloodfist of Keld, Obsianus Golem and Carol casts Wrath of God, Carol has 18 life
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Garna, Bloodfist of Keld", "Grizzly Bears", "Obsianus Golem"
    And Carol controls "Grizzly Bears", 4 "Plains"
    And Carol has "Wrath of God" in hand
    When Carol attacks Alice with "Grizzly Bears"
    And Alice blocks Carol's "Grizzly Bears" with "Grizzly Bears", "Garna, Bloodfist of Keld", "Obsianus Golem"
    And combat ends
    And Carol answers "combat-damage" with 1 to "Garna, Bloodfist of Keld", 1 to "Obsianus Golem"
    Then Alice has 0 cards in hand
    When Carol casts "Wrath of God"
    And the stack resolves
    Then Bob has 18 life
    And Carol has 18 life
