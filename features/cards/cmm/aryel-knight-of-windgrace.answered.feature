Feature: Aryel, Knight of Windgrace

  @answered @model-labelled @proves:aryel-knight-of-windgrace
  Scenario: After Alice activates ability 1 of Aryel, Knight of Windgrace and Alice activates ability 2 of Aryel, Knight of Windgrace with X=4, Alice controls no Knight Token
    Given Alice controls "Aryel, Knight of Windgrace", 3 "Plains", 3 "Firdoch Core", "Savannah Lions", "Swamp"
    Then "Aryel, Knight of Windgrace" has vigilance
    And Alice can activate ability 1 of "Aryel, Knight of Windgrace"
    When Alice activates ability 1 of "Aryel, Knight of Windgrace"
    Then Alice cannot activate ability 2 of "Aryel, Knight of Windgrace"
    When the stack resolves
    Then Alice's "Knight Token" is 2/2
    And Alice controls 3 tapped lands
    And Alice's "Knight Token" is white
    And Bob controls no "Knight Token"
    And Alice controls 1 "Knight Token"
    And Alice's "Knight Token" has vigilance
    When the game advances to Alice's precombat main phase
    Then Alice can activate ability 2 of "Aryel, Knight of Windgrace" with X=4 targeting Alice's "Knight Token"
    And Alice cannot activate ability 2 of "Aryel, Knight of Windgrace" with X=1
    And Alice can activate ability 2 of "Aryel, Knight of Windgrace" with X=2
    When Alice activates ability 2 of "Aryel, Knight of Windgrace" with X=4 targeting Alice's "Knight Token"
    And the stack resolves
    Then Alice controls 1 tapped land
    And Alice controls no "Knight Token"
