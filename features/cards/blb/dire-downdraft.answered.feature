Feature: Dire Downdraft

  @answered @model-labelled @proves:dire-downdraft
  Scenario: After Alice casts Dire Downdraft targeting Craw Wurm, Bob has Filler on top of his library
    Given Alice controls 4 "Island", "Grizzly Bears"
    And Alice has "Dire Downdraft" in hand
    And Bob controls "Craw Wurm"
    When Alice attacks with "Grizzly Bears"
    Then Alice cannot cast "Dire Downdraft" targeting "Island"
    When Alice casts "Dire Downdraft" targeting "Craw Wurm"
    And the stack resolves
    Then Bob is asked "mode"
    When Bob answers "mode" with 2
    And combat ends
    Then Alice controls 4 tapped lands
    And Bob controls no "Craw Wurm"
    And Bob has 18 life
    And Bob has no "Craw Wurm" in exile
    And Bob has "Filler" on top of his library

  @answered @model-labelled @proves:dire-downdraft
  Scenario: After Alice casts Dire Downdraft targeting Obsianus Golem, Alice controls 3 tapped lands
    Given Alice controls 3 "Island", tapped "Obsianus Golem"
    And Alice has "Dire Downdraft" in hand
    Then Alice can cast "Dire Downdraft"
    When Alice casts "Dire Downdraft" targeting "Obsianus Golem"
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:dire-downdraft
  Scenario: After Alice casts Dire Downdraft targeting Savannah Lions, Bob has Savannah Lions on top of his library
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island", "Savannah Lions"
    And Alice has "Dire Downdraft" in hand
    And "Savannah Lions" is owned by Bob
    When Alice casts "Dire Downdraft" targeting "Savannah Lions"
    And the stack resolves
    Then Bob is asked "mode"
    When Bob answers "mode" with 1
    Then Bob has "Savannah Lions" on top of his library

  @answered @model-labelled @proves:dire-downdraft
  Scenario: After Alice casts Dire Downdraft targeting Hill Giant, Carol is asked mode
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Dire Downdraft" in hand
    And Carol controls "Hill Giant"
    When Alice casts "Dire Downdraft" targeting "Hill Giant"
    And the stack resolves
    Then Carol is asked "mode"

  @answered @model-labelled @proves:dire-downdraft
  Scenario: After Alice casts Dire Downdraft targeting Scathe Zombies, Bob controls 1 Hill Giant
    Given Alice controls 4 "Island"
    And Alice has "Dire Downdraft" in hand
    And Bob controls "Scathe Zombies", "Hill Giant"
    And "Scathe Zombies" is owned by Alice
    When Alice casts "Dire Downdraft" targeting "Scathe Zombies"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Bob controls 1 "Hill Giant"

  @answered @model-labelled @proves:dire-downdraft
  Scenario: After Alice casts Vitalize, Alice can cast Dire Downdraft
    Given Alice controls 3 "Island", "Zombie Token of Moan of the Unhallowed", "Hill Giant", "Forest"
    And Alice has "Dire Downdraft", "Vitalize" in hand
    When Alice attacks with "Hill Giant", "Zombie Token"
    And Alice casts "Vitalize"
    And the top of the stack resolves
    Then Alice can cast "Dire Downdraft"
