Feature: Demonlord Belzenlok

  @answered @model-labelled @proves:demonlord-belzenlok
  Scenario: After Alice casts Demonlord Belzenlok, Bob has 20 life
    Given Alice controls 6 "Swamp"
    And Alice has "Demonlord Belzenlok", "Angel's Mercy" in hand
    And Alice has "Ancient Brontodon", "Scathe Zombies" on top of her library
    When Alice casts "Demonlord Belzenlok"
    And the stack resolves
    Then Alice has 18 life
    And "Demonlord Belzenlok" has flying
    And "Demonlord Belzenlok" has trample
    And Bob has 20 life

  @answered @model-labelled @proves:demonlord-belzenlok
  Scenario: After Alice casts Demonlord Belzenlok, Alice has 19 life
    Given Alice controls 6 "Swamp"
    And Alice has "Demonlord Belzenlok" in hand
    And Alice has "Swamp" on top of her library
    When Alice casts "Demonlord Belzenlok"
    And the stack resolves
    Then Alice has 19 life

  @answered @model-labelled @proves:demonlord-belzenlok
  Scenario: After Alice casts Demonlord Belzenlok, Alice has 18 life
    Given Alice controls 6 "Swamp"
    And Alice has "Demonlord Belzenlok" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice casts "Demonlord Belzenlok"
    And the stack resolves
    Then Alice has 18 life
