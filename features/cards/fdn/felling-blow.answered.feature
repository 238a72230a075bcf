Feature: Felling Blow

  @answered @model-labelled @proves:felling-blow
  Scenario: After Alice casts Felling Blow targeting Craw Wurm then Grizzly Bears, Hill Giant is 3/3
    Given Alice controls 3 "Forest", "Craw Wurm", "Hill Giant"
    And Alice has "Felling Blow" in hand
    And Bob controls "Grizzly Bears", "Circle of Protection: Red"
    Then Alice can cast "Felling Blow" targeting "Craw Wurm" then "Grizzly Bears"
    And Alice cannot cast "Felling Blow" targeting "Forest"
    And Alice cannot cast "Felling Blow" targeting "Grizzly Bears"
    And Alice cannot cast "Felling Blow" targeting "Craw Wurm" then "Circle of Protection: Red"
    And Alice cannot cast "Felling Blow" targeting "Craw Wurm" then "Craw Wurm"
    When Alice casts "Felling Blow" targeting "Craw Wurm" then "Grizzly Bears"
    And the stack resolves
    Then "Craw Wurm" is 7/5
    And Bob has 1 "Grizzly Bears" in graveyard
    And "Hill Giant" is 3/3

  @answered @model-labelled @proves:felling-blow
  Scenario: After Alice casts Felling Blow targeting Hill Giant then Craw Wurm, Bob has 1 Craw Wurm in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Forest", "Hill Giant"
    And Alice has "Felling Blow" in hand
    And Bob controls "Craw Wurm"
    Then Alice can cast "Felling Blow"
    When Alice casts "Felling Blow" targeting "Hill Giant" then "Craw Wurm"
    And the stack resolves
    Then Bob has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:felling-blow
  Scenario: After Alice casts Felling Blow targeting Alice's Vault Skirge then Bob's Vault Skirge, Alice has 22 life
    Given Alice controls 3 "Forest", "Vault Skirge"
    And Alice has "Felling Blow" in hand
    And Bob controls "Vault Skirge"
    When Alice casts "Felling Blow" targeting Alice's "Vault Skirge" then Bob's "Vault Skirge"
    And the stack resolves
    Then Alice has 22 life

  @answered @model-labelled @proves:felling-blow
  Scenario: After Alice casts Felling Blow targeting Scathe Zombies then Craw Wurm, Bob controls 1 Craw Wurm
    Given Alice controls 3 "Forest", "Spidersilk Armor", "Scathe Zombies"
    And Alice has "Felling Blow" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Felling Blow" targeting "Scathe Zombies" then "Craw Wurm"
    And the stack resolves
    Then Bob controls 1 "Craw Wurm"
