Feature: Using a keyword's ability

  @cr:702.6a
  Scenario: A keyword's ability is named by the keyword, and by its cost where there are two
    Given the card:
      """
      CARD Test Blade
      COST 1
      TYPE Artifact
      SUB Equipment
      KEYWORD equip({1}), equip({R})
      END
      """
    And Alice controls "Test Blade", "Grizzly Bears", "Forest"
    Then Alice can use equip of "Test Blade"
    And Alice cannot use equip {R} of "Test Blade" because of cost
    And Alice cannot use crew of "Test Blade" because of restriction
    And Alice cannot turn "Grizzly Bears" face up because of restriction
    When Alice uses equip {1} of "Test Blade" targeting "Grizzly Bears"
    And the stack resolves
    Then "Test Blade" is attached to "Grizzly Bears"
