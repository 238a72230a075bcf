Feature: Manaweft Sliver

  @proves:manaweft-sliver
  Scenario: A Sliver that is no creature gains nothing
    Given the card:
      """
      CARD Test Idol
      COST 0
      TYPE Kindred Artifact
      SUB Sliver
      END
      """
    And Alice controls "Manaweft Sliver", "Test Idol"
    Then "Test Idol" has no abilities
