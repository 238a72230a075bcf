Feature: Gadwick, the Wizened

  @proves:gadwick-the-wizened @ruling
  Scenario: He draws X cards, and his own casting taps nothing
    Given Alice controls 6 "Island"
    And Alice has "Gadwick, the Wizened", "Ornithopter" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Gadwick, the Wizened" with X=3
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 0 cards in hand
    And "Grizzly Bears" is untapped
    And "Gadwick, the Wizened" triggered 1 time

  @proves:gadwick-the-wizened @ruling
  Scenario: Not having been cast, he draws nothing
    Given Alice controls 4 "Swamp"
    And Alice has "Zombify" in hand
    And Alice has "Gadwick, the Wizened" in graveyard
    When Alice casts "Zombify" targeting "Gadwick, the Wizened"
    And the stack resolves
    Then Alice controls "Gadwick, the Wizened"
    And Alice has 0 cards in hand

  @proves:gadwick-the-wizened @ruling
  Scenario: A blue spell taps an opposing nonland permanent, even if it is countered
    Given Alice controls "Gadwick, the Wizened", "Island"
    And Alice has "Ancestral Recall" in hand
    And Bob controls "Grizzly Bears", "Black Vise", 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    Then Alice is asked "target" with options "Grizzly Bears", "Black Vise"
    When Alice answers "target" with "Grizzly Bears"
    And Bob casts "Counterspell" targeting "Ancestral Recall"
    Then the stack is "Counterspell", "Gadwick, the Wizened", "Ancestral Recall"
    When the stack resolves
    Then "Grizzly Bears" is tapped
    And "Black Vise" is untapped

  @proves:gadwick-the-wizened
  Scenario: A spell of another color taps nothing
    Given Alice controls "Gadwick, the Wizened", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Lightning Bolt" targeting Bob
    Then the stack is "Lightning Bolt"

  @proves:gadwick-the-wizened @ruling
  Scenario: Cast for free, he draws nothing
    Given Alice controls 5 "Island", "Omniscience"
    And Alice has "Gadwick, the Wizened" in hand
    When Alice casts "Gadwick, the Wizened" without paying its mana cost
    And the stack resolves
    Then Alice controls "Gadwick, the Wizened"
    And Alice has 0 cards in hand
    And Alice was never asked "x-value"
