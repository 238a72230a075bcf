Feature: Azure Beastbinder

  @proves:azure-beastbinder
  Scenario: A Vehicle that becomes a creature only later keeps its size
    Given the card:
      """
      CARD Spark of Life
      COST 0
      TYPE Instant
      SPELL
        target $artifact, artifact
        lasting this-turn
          affect $artifact, add-types(creature)
      END
      """
    And Alice controls "Azure Beastbinder"
    And Alice has "Spark of Life" in hand
    And Bob controls "Sky Skiff"
    When Alice attacks with "Azure Beastbinder"
    And Alice answers "target" with "Sky Skiff"
    And the stack resolves
    And Alice casts "Spark of Life" targeting "Sky Skiff"
    And combat ends
    Then "Sky Skiff" is 2/3
    And "Sky Skiff" has no abilities
