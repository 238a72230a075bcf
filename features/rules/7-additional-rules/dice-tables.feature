Feature: Tables of results

  @cr:706.3 @cr:706.3a
  Scenario Outline: A roll of <roll> picks one row of Contact Other Plane
    Given Alice controls 4 "Island"
    And Alice has "Contact Other Plane" in hand
    And the next die roll is <roll>
    And Alice will answer "scry" with nothing
    When Alice casts "Contact Other Plane"
    And the stack resolves
    Then Alice has <cards> cards in hand

    Examples:
      | roll | cards |
      | 10   | 2     |
      | 19   | 2     |
      | 20   | 3     |

  @cr:706.3a @cr:706.3b
  Scenario: The roll and its row are one ability, with no pause between them
    Given Alice controls 4 "Island"
    And Alice has "Contact Other Plane" in hand
    And the next die roll is 9
    When Alice casts "Contact Other Plane"
    And the top of the stack resolves
    Then Alice has 2 cards in hand
    And Alice was never asked "scry"
    And the stack is empty

  @cr:706.2
  Scenario: The result is the roll with its modifier
    Given Alice controls 3 "Island"
    And Alice has "Diviner's Portent" in hand
    And Alice controls "Island"
    And Alice has 2 "Forest" in hand
    And the next die roll is 13
    When Alice casts "Diviner's Portent" with X=1
    And the top of the stack resolves
    Then Alice is asked "scry"
