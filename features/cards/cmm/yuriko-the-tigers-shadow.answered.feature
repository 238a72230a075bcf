Feature: Yuriko, the Tiger's Shadow

  @answered @model-labelled @proves:yuriko-the-tigers-shadow
  Scenario: Yuriko, the Tiger's Shadow has commander ninjutsu
    Given Alice controls "Yuriko, the Tiger's Shadow"
    Then "Yuriko, the Tiger's Shadow" has commander ninjutsu

  @answered @model-labelled @proves:yuriko-the-tigers-shadow
  Scenario: After Alice casts Soul's Fire targeting Fang of Shigeki then Alice, Alice has 0 cards in hand
    Given Alice controls "Yuriko, the Tiger's Shadow", "Fang of Shigeki", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Fang of Shigeki" then Alice
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:yuriko-the-tigers-shadow
  Scenario: After Alice attacks with Savannah Lions, Savannah Lions, Scathe Zombies, Hill Giant, Craw Wurm, Hill Giant, Grizzly Bears, Yuriko, the Tiger's Shadow, Bob loses
    Given Alice controls "Yuriko, the Tiger's Shadow", 2 "Savannah Lions", "Scathe Zombies", 2 "Hill Giant", "Grizzly Bears", "Craw Wurm"
    When Alice attacks with "Savannah Lions", "Savannah Lions", "Scathe Zombies", "Hill Giant", "Craw Wurm", "Hill Giant", "Grizzly Bears", "Yuriko, the Tiger's Shadow"
    And combat ends
    Then "Yuriko, the Tiger's Shadow" triggered 1 time
    And Bob loses

  @answered @model-labelled @proves:yuriko-the-tigers-shadow
  Scenario: After Bob blocks Grizzly Bears with Savannah Lions, Hill Giant, Alice cannot use commander ninjutsu of Yuriko, the Tiger's Shadow in hand because of cost
    Given Alice controls "Grizzly Bears", 4 "Savannah Lions", "Gray Ogre"
    And Alice has "Yuriko, the Tiger's Shadow" in hand
    And Bob controls "Savannah Lions", "Hill Giant"
    When Alice attacks with "Savannah Lions", "Grizzly Bears", 3 "Savannah Lions", "Gray Ogre"
    And Bob blocks "Grizzly Bears" with "Savannah Lions", "Hill Giant"
    Then Alice cannot use commander ninjutsu of "Yuriko, the Tiger's Shadow" in hand because of cost
