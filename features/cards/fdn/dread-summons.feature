Feature: Dread Summons

  @proves:dread-summons
  Scenario: A creature card that is exiled on the way makes no Zombie
    Given Alice controls 3 "Swamp", "Leyline of the Void"
    And Alice has "Dread Summons" in hand
    And Alice has "Hill Giant" on top of her library
    And Bob has "Grizzly Bears" on top of his library
    When Alice casts "Dread Summons" with X=1
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile
    And Alice controls 1 "Zombie Token"
