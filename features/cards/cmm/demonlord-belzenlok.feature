Feature: Demonlord Belzenlok

  @proves:demonlord-belzenlok
  Scenario: A commander that goes to the command zone instead costs no life
    Given it is a Commander game
    And Alice controls 6 "Swamp"
    And Alice has "Demonlord Belzenlok" in hand
    And Alice has "Isamaru, Hound of Konda" on top of her library
    And "Isamaru, Hound of Konda" in library is Alice's commander
    When Alice casts "Demonlord Belzenlok"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Isamaru, Hound of Konda" in the command zone
    And Alice has 40 life
