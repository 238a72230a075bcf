Feature: Lavabelly Sliver

  @proves:lavabelly-sliver
  Scenario: A Sliver that is no creature gains nothing
    Given the card:
      """
      CARD Test Idol
      COST 0
      TYPE Kindred Artifact
      SUB Sliver
      END
      """
    And Alice controls "Lavabelly Sliver", "Test Idol"
    Then "Test Idol" has no abilities
