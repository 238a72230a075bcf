@proves:fastbond
Feature: Fastbond

  @ruling
  Scenario: Each land after the first costs its controller 1 damage
    Given Alice controls "Fastbond"
    And Alice has 4 "Forest" in hand
    When Alice plays "Forest"
    Then the stack is empty
    When Alice plays "Forest"
    And the stack resolves
    Then Alice has 19 life
    When Alice plays "Forest"
    And the stack resolves
    And Alice plays "Forest"
    And the stack resolves
    Then Alice has 17 life
    And Bob has 20 life
    And Alice controls 4 "Forest"

  Scenario: The opponent gets no extra lands
    Given Bob controls "Fastbond"
    And Alice has 2 "Forest" in hand
    When Alice plays "Forest"
    Then the stack is empty
    And Alice cannot play "Forest"

  Scenario: An opponent's extra lands don't set it off
    Given Alice controls "Fastbond"
    And Bob controls "Fastbond"
    And Alice has 2 "Forest" in hand
    When Alice plays "Forest"
    And Alice plays "Forest"
    And the stack resolves
    Then Alice has 19 life
    And Bob has 20 life

  Scenario: A land played before it arrived still counts as the first
    Given Alice has "Fastbond", 2 "Forest" in hand
    When Alice plays "Forest"
    And Alice casts "Fastbond"
    And the stack resolves
    And Alice plays "Forest"
    And the stack resolves
    Then Alice has 19 life

  Scenario: A land play that the position records counts too
    Given Alice controls "Fastbond"
    And Alice has "Forest" in hand
    And Alice has played 1 land this turn
    When Alice plays "Forest"
    And the stack resolves
    Then Alice has 19 life

  @ruling
  Scenario: A land that an effect puts onto the battlefield does no harm
    Given Alice controls "Fastbond", "Snow-Covered Island", "Snow-Covered Forest"
    And Alice has "Forest", "Island", "Growth Spiral" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Island"
    When Alice plays "Forest"
    And Alice casts "Growth Spiral"
    And the stack resolves
    Then Alice controls "Island"
    And Alice has 20 life

  @ruling
  Scenario: A land play that another permanent allows hurts too
    Given Alice controls "Fastbond", "Ghirapur Orrery"
    And Alice has 2 "Forest" in hand
    When Alice plays "Forest"
    And Alice plays "Forest"
    And the stack resolves
    Then Alice has 19 life
