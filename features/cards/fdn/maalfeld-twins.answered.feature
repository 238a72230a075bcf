Feature: Maalfeld Twins

  @answered @model-labelled @proves:maalfeld-twins
  Scenario: After Alice casts Murder targeting Maalfeld Twins, Bob controls no Zombie Token
    Given Alice controls "Maalfeld Twins", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Maalfeld Twins"
    And the stack resolves
    Then Alice controls 2 "Zombie Token"
    And Alice's "Zombie Token" is 2/2
    And Alice's "Zombie Token" is black
    And Bob controls no "Zombie Token"
