Feature: Warren Warleader

  @proves:warren-warleader
  Scenario: An opponent's copy of the ability strengthens no attacker
    Given the card:
      """
      CARD Mimic Horn
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $ability, ability-of(creature)
        copy-spell $ability
      END
      """
    And Alice controls "Warren Warleader"
    And Bob controls "Mimic Horn"
    When Alice attacks with "Warren Warleader"
    And Alice answers "mode" with 2
    And Bob activates "Mimic Horn" targeting "Warren Warleader" on the stack
    And combat ends
    Then Bob has 15 life
