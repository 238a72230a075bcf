Feature: Linden, the Steadfast Queen

  @answered @model-labelled @proves:linden-the-steadfast-queen
  Scenario: After Alice attacks with Savannah Lions, Linden, the Steadfast Queen, Merfolk of the Pearl Trident, Craw Wurm, Pearled Unicorn, Bob has 20 life
    Given Alice controls "Linden, the Steadfast Queen", "Merfolk of the Pearl Trident", "Pearled Unicorn", "Savannah Lions", "Craw Wurm"
    Then "Linden, the Steadfast Queen" has vigilance
    When Alice attacks with "Savannah Lions", "Linden, the Steadfast Queen", "Merfolk of the Pearl Trident", "Craw Wurm", "Pearled Unicorn"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 20 life
    And Alice has priority

  @answered @model-labelled @proves:linden-the-steadfast-queen
  Scenario: After Bob attacks with Savannah Lions, Alice has 18 life
    Given it is Bob's precombat main phase
    And Alice controls "Linden, the Steadfast Queen"
    And Bob controls "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    And combat ends
    Then Alice has 18 life
