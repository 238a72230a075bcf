Feature: Mirri, Weatherlight Duelist

  @answered @model-labelled @proves:mirri-weatherlight-duelist
  Scenario: After Alice attacks Carol with Mirri, Weatherlight Duelist, Bob can attack Carol with Scathe Zombies, Hill Giant by Bob's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls "Mirri, Weatherlight Duelist"
    And Bob controls "Scathe Zombies", "Hill Giant"
    And Carol controls "Drake Token of Talrand's Invocation", "Ancient Brontodon"
    Then "Mirri, Weatherlight Duelist" has first strike
    When Alice attacks Carol with "Mirri, Weatherlight Duelist"
    And the stack resolves
    Then Carol cannot block "Mirri, Weatherlight Duelist" with "Drake Token", "Ancient Brontodon"
    When the game advances to Bob's beginning of combat
    Then Bob cannot attack Alice with "Scathe Zombies", "Hill Giant"
    And Bob can attack Carol with "Scathe Zombies", "Hill Giant"

  @answered @model-labelled @proves:mirri-weatherlight-duelist
  Scenario: After Alice attacks Bob with Mirri, Weatherlight Duelist, Merfolk of the Pearl Trident and Carol attacks Bob with Walking Corpse, Bob can attack Alice with Ancient Brontodon, Craw Wurm by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Mirri, Weatherlight Duelist", "Merfolk of the Pearl Trident"
    And Bob controls "Ancient Brontodon", "Craw Wurm"
    And Carol controls "Walking Corpse"
    When Alice attacks Bob with "Mirri, Weatherlight Duelist", "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Bob cannot block "Mirri, Weatherlight Duelist" with "Ancient Brontodon", "Craw Wurm"
    When the game advances to Carol's beginning of combat
    And Carol attacks Bob with "Walking Corpse"
    Then Bob can block "Walking Corpse" with "Ancient Brontodon", "Craw Wurm"
    When the game advances to Bob's upkeep
    Then Bob can attack Alice with "Ancient Brontodon", "Craw Wurm"
