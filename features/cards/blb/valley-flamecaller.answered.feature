Feature: Valley Flamecaller

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Alice attacks with Brazen Collector, Valley Flamecaller, Merfolk of the Pearl Trident, Walking Corpse, Craw Wurm and Bob blocks Brazen Collector with Craw Wurm, Bob's Craw Wurm has 3 damage
    Given Alice controls "Valley Flamecaller", "Merfolk of the Pearl Trident", "Craw Wurm", "Brazen Collector", "Walking Corpse"
    And Bob controls "Craw Wurm"
    When Alice attacks with "Brazen Collector", "Valley Flamecaller", "Merfolk of the Pearl Trident", "Walking Corpse", "Craw Wurm"
    And Bob blocks "Brazen Collector" with "Craw Wurm"
    And combat ends
    Then Bob has 7 life
    And Bob's "Craw Wurm" has 3 damage

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Alice casts Soul's Fire targeting Thistledown Players then Bob, Bob has 16 life
    Given Alice controls "Valley Flamecaller", 2 "Firdoch Core", "Thistledown Players", "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Thistledown Players" then Bob
    And the stack resolves
    Then Bob has 16 life

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Alice casts Soul's Fire targeting Valley Flamecaller then Alice, Alice has 16 life
    Given Alice controls "Valley Flamecaller", "Firdoch Core", 2 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Valley Flamecaller" then Alice
    And the stack resolves
    Then Alice has 16 life

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Alice casts Rabid Bite targeting Sledding Otter-Penguin then Obsianus Golem, Obsianus Golem has 3 damage
    Given Alice controls "Valley Flamecaller", "Sledding Otter-Penguin", 2 "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Rabid Bite" targeting "Sledding Otter-Penguin" then "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" has 3 damage

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Alice uses cycling of Jund Sojourners in hand, Bob has 19 life
    Given Alice controls "Valley Flamecaller", 2 "Forest", "Mountain"
    And Alice has "Jund Sojourners" in hand
    When Alice uses cycling of "Jund Sojourners" in hand
    And Alice answers "target" with Bob
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob has 19 life

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Bob casts Soul's Fire targeting Canal Monitor then Alice, Alice has 15 life
    Given Alice controls "Valley Flamecaller"
    And Bob controls "Canal Monitor", 3 "Mountain"
    And Bob has "Soul's Fire" in hand
    When Bob casts "Soul's Fire" targeting "Canal Monitor" then Alice
    And the stack resolves
    Then Alice has 15 life

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Bob attacks with Sledding Otter-Penguin, Obsianus Golem, Alice has 14 life
    Given it is Bob's precombat main phase
    And Alice controls "Valley Flamecaller"
    And Bob controls "Sledding Otter-Penguin", "Obsianus Golem"
    When Bob attacks with "Sledding Otter-Penguin", "Obsianus Golem"
    And combat ends
    Then Alice has 14 life

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Bob attacks with Brazen Collector, Alice has 18 life
    Given it is Bob's precombat main phase
    And Alice controls "Valley Flamecaller"
    And Bob controls "Brazen Collector"
    When Bob attacks with "Brazen Collector"
    And combat ends
    Then Alice has 18 life

  @answered @model-labelled @proves:valley-flamecaller
  Scenario: After Bob attacks with Thistledown Players, Alice has 17 life
    Given it is Bob's precombat main phase
    And Alice controls "Valley Flamecaller"
    And Bob controls "Thistledown Players"
    When Bob attacks with "Thistledown Players"
    And Bob answers "target" with "Valley Flamecaller"
    And combat ends
    Then Alice has 17 life
