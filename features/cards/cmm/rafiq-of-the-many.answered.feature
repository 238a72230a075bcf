Feature: Rafiq of the Many

  @answered @model-labelled @proves:rafiq-of-the-many
  Scenario: After Alice attacks with Rafiq of the Many, Grizzly Bears, Grizzly Bears, Hill Giant, Zombie Token and Bob attacks with Air Elemental, Alice has 16 life
    Given Alice controls "Rafiq of the Many", 2 "Grizzly Bears", "Zombie Token of Moan of the Unhallowed", "Hill Giant"
    And Bob controls "Jace Beleren", "Air Elemental"
    When Alice attacks "Jace Beleren" with "Hill Giant"
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Rafiq of the Many", "Rafiq of the Many"
    And the stack resolves
    Then "Hill Giant" has double strike
    When the game advances to Alice's upkeep
    And Alice attacks with "Rafiq of the Many", "Grizzly Bears", "Grizzly Bears", "Hill Giant", "Zombie Token"
    And the game advances to Bob's beginning of combat
    Then "Hill Giant" does not have double strike
    When Bob attacks with "Air Elemental"
    And combat ends
    Then Alice has 16 life
