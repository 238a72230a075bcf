Feature: Hare Apparent

  @proves:hare-apparent
  Scenario: A namesake that is no creature doesn't count
    Given Alice controls "Hare Apparent" as "old", 2 "Plains", "Imprisoned in the Moon"
    And "Imprisoned in the Moon" is attached to "old"
    And Alice has "Hare Apparent" as "new" in hand
    When Alice casts "new"
    And the stack resolves
    Then Alice controls no tokens
