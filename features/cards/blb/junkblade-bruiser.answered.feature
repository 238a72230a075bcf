Feature: Junkblade Bruiser

  @answered @model-labelled @proves:junkblade-bruiser
  Scenario: After Alice casts Reach Through Mists, Junkblade Bruiser is 6/6
    Given Alice controls "Junkblade Bruiser", 4 "Island", 3 "Plains", "Mountain"
    And Alice has "Divination", "Reach Through Mists", "Angel's Mercy", "Hill Giant" in hand
    Then "Junkblade Bruiser" has trample
    When Alice casts "Angel's Mercy"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then "Junkblade Bruiser" is 6/6
    When the game advances to Alice's precombat main phase
    And Alice casts "Divination"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then "Junkblade Bruiser" is 6/6

  @answered @model-labelled @proves:junkblade-bruiser
  Scenario: After Alice casts Angel's Mercy, Junkblade Bruiser is 6/6
    Given Alice controls "Junkblade Bruiser", 7 "Mountain", 2 "Plains"
    And Alice has "Lava Axe", "Angel's Mercy" in hand
    And Bob controls 4 "Mountain"
    And Bob has "Hill Giant" in hand
    When Alice casts "Lava Axe" targeting Bob
    And the stack resolves
    Then "Junkblade Bruiser" is 6/6
    When the game advances to Bob's precombat main phase
    And Bob casts "Hill Giant"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Junkblade Bruiser" is 6/6

  @answered @model-labelled @proves:junkblade-bruiser
  Scenario: After Bob casts Angel's Mercy, Junkblade Bruiser is 6/6
    Given Alice controls "Junkblade Bruiser", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Alice casts "Lava Axe" targeting Bob
    And Bob casts "Angel's Mercy"
    And the stack resolves
    Then "Junkblade Bruiser" is 6/6

  @answered @model-labelled @proves:junkblade-bruiser
  Scenario: After Alice casts Divination, Junkblade Bruiser is 4/5
    Given Alice controls "Junkblade Bruiser", 10 "Plains", "Island", 3 "Mountain"
    And Alice has 2 "Angel's Mercy", 4 "Reach Through Mists", 2 "Divination", 3 "Hill Giant", 3 "Lava Axe", "Servo Exhibition", "Boomerang" in hand
    And Bob controls 2 "Mountain", "Plains", "Ancient Brontodon", "Swamp"
    And Bob has "Utter End" in hand
    When Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    And Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's precombat main phase
    And Alice answers "discard" with "Angel's Mercy", "Reach Through Mists", "Reach Through Mists", "Divination", "Servo Exhibition", "Boomerang"
    And Bob casts "Utter End" targeting "Ancient Brontodon"
    And the top of the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then "Junkblade Bruiser" is 4/5

  @answered @model-labelled @proves:junkblade-bruiser
  Scenario: After Alice casts Boomerang targeting Craw Wurm, Junkblade Bruiser is 6/6
    Given Alice controls "Junkblade Bruiser", 2 "Plains", 4 "Island"
    And Alice has "Reach Through Mists", "Divination", "Boomerang" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Divination"
    And Alice casts "Reach Through Mists"
    And Alice casts "Boomerang" targeting "Craw Wurm"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Junkblade Bruiser" is 6/6
    And Alice has priority
