Feature: Keleth, Sunmane Familiar

  @answered @model-labelled @proves:keleth-sunmane-familiar
  Scenario: After Alice attacks with Grizzly Bears, Isamaru, Hound of Konda, Grizzly Bears is 2/2
    Given it is a Commander game
    And Alice controls "Keleth, Sunmane Familiar", "Isamaru, Hound of Konda", "Grizzly Bears"
    And "Isamaru, Hound of Konda" is Alice's commander
    Then "Keleth, Sunmane Familiar" has partner
    When Alice attacks with "Grizzly Bears", "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Isamaru, Hound of Konda" is 3/3
    And "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:keleth-sunmane-familiar
  Scenario: After Bob attacks with Craw Wurm, Isamaru, Hound of Konda, Alice has 32 life
    Given it is a Commander game
    And it is Bob's precombat main phase
    And Alice controls "Keleth, Sunmane Familiar"
    And Bob controls "Isamaru, Hound of Konda", "Craw Wurm"
    And "Isamaru, Hound of Konda" is Bob's commander
    When Bob attacks with "Craw Wurm", "Isamaru, Hound of Konda"
    And combat ends
    Then Alice has 32 life
