Feature: Phyrexian Ingester

  @proves:phyrexian-ingester
  Scenario: An exiled Vehicle is no creature card, and adds nothing
    Given Alice controls 7 "Island", "Sky Skiff", "Grizzly Bears"
    And Alice has "Phyrexian Ingester" in hand
    When Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    And Alice casts "Phyrexian Ingester"
    And the stack resolves
    And Alice answers "target" with "Sky Skiff"
    And Alice answers "may" with yes
    Then Alice has "Sky Skiff" in exile
    And "Phyrexian Ingester" is 3/3

  @proves:phyrexian-ingester
  Scenario: The bonus goes when the card leaves exile
    Given Alice controls 7 "Island"
    And Alice has "Phyrexian Ingester" in hand
    And Bob controls "Craw Wurm", "Plains"
    And Bob has "Pull from Eternity" in hand
    When Alice casts "Phyrexian Ingester"
    And the stack resolves
    And Alice answers "target" with "Craw Wurm"
    And Alice answers "may" with yes
    Then "Phyrexian Ingester" is 9/7
    When Bob casts "Pull from Eternity" targeting "Craw Wurm" in exile
    And the stack resolves
    Then "Phyrexian Ingester" is 3/3
