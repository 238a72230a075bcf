Feature: Jolrael, Mwonvuli Recluse

  @proves:jolrael-mwonvuli-recluse
  Scenario: A Vehicle that is crewed afterwards keeps its size
    Given Alice controls "Jolrael, Mwonvuli Recluse", "Sky Skiff", 6 "Forest"
    And Alice has 4 cards in hand
    When Alice activates "Jolrael, Mwonvuli Recluse"
    And the stack resolves
    And Alice crews "Sky Skiff" with "Jolrael, Mwonvuli Recluse"
    And the stack resolves
    Then "Jolrael, Mwonvuli Recluse" is 4/4
    And "Sky Skiff" is 2/3
