Feature: Regal Sliver

  @proves:regal-sliver
  Scenario: A Sliver that is no creature gains nothing
    Given the card:
      """
      CARD Test Idol
      COST 0
      TYPE Kindred Artifact
      SUB Sliver
      END
      """
    And Alice controls "Regal Sliver", "Test Idol"
    Then "Test Idol" has no abilities
