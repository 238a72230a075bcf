Feature: Harbinger of the Tides

  @answered @model-labelled @proves:harbinger-of-the-tides
  Scenario: After Alice casts Harbinger of the Tides using its additional cost, Alice controls 4 tapped lands
    Given it is Alice's end step
    And Alice controls 4 "Island"
    And Alice has "Harbinger of the Tides" in hand
    Then Alice can cast "Harbinger of the Tides"
    When Alice casts "Harbinger of the Tides" using its additional cost
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:harbinger-of-the-tides
  Scenario: After Alice casts Harbinger of the Tides, Bob has 1 Craw Wurm in hand
    Given Alice controls 2 "Island", tapped "Savannah Lions"
    And Alice has "Harbinger of the Tides" in hand
    And Bob controls tapped "Craw Wurm"
    When Alice casts "Harbinger of the Tides"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has 1 "Craw Wurm" in hand

  @answered @model-labelled @proves:harbinger-of-the-tides
  Scenario: After Alice casts Harbinger of the Tides using its additional cost, Alice is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Harbinger of the Tides" in hand
    And Bob controls "Grizzly Bears"
    And Carol controls tapped "Merfolk of the Pearl Trident"
    When Alice casts "Harbinger of the Tides" using its additional cost
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:harbinger-of-the-tides
  Scenario: After Alice casts Harbinger of the Tides, Alice is asked may
    Given Alice controls 2 "Island"
    And Alice has "Harbinger of the Tides" in hand
    And Bob controls tapped "Garruk Wildspeaker", tapped "Scathe Zombies"
    When Alice casts "Harbinger of the Tides"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:harbinger-of-the-tides
  Scenario: After Alice casts Harbinger of the Tides using its additional cost, Alice is asked may (2)
    Given it is Bob's precombat main phase
    And Alice controls 4 "Island"
    And Alice has "Harbinger of the Tides" in hand
    And Bob controls "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    And Alice casts "Harbinger of the Tides" using its additional cost
    And the stack resolves
    Then Alice is asked "may"
