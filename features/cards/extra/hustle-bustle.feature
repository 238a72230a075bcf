Feature: Hustle // Bustle

  @proves:hustle-bustle
  Scenario: Hustle makes a creature attack this turn
    Given it is Bob's upkeep
    And Alice controls "Island"
    And Alice has "Hustle // Bustle" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    Then Alice cannot cast "Hustle" targeting "Island" because of target
    When Alice casts "Hustle" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob cannot decline to attack
    And Bob can attack with "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And the turn ends
    And the game advances to Bob's precombat main phase
    Then Bob can decline to attack

  @proves:hustle-bustle
  Scenario: Hustle makes a creature block, and red mana pays for it too
    Given Alice controls "Mountain", "Craw Wurm"
    And Alice has "Hustle // Bustle" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice casts "Hustle" targeting "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Craw Wurm"
    Then Bob cannot decline to block
    And Bob can block "Craw Wurm" with "Grizzly Bears"

  @proves:hustle-bustle
  Scenario: Bustle gives her creatures +2/+2 and trample for the turn
    Given Alice controls 4 "Island", "Mountain", "Forest", "Grizzly Bears", "Sky Skiff"
    And Alice has "Hustle // Bustle" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Bustle"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" has trample
    And "Hill Giant" is 3/3
    And "Sky Skiff" does not have trample
    When the turn ends
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" does not have trample

  @proves:hustle-bustle
  Scenario: She chooses among her face-down creatures
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Instant
      SPELL
        move top(1, you), battlefield, face-down
      END
      """
    And the card:
      """
      CARD Test Petrify
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        lasting this-turn
          affect $creature, set-types(artifact)
      END
      """
    And Alice controls 6 "Forest"
    And Alice has "Hustle // Bustle", 3 "Test Veil", "Test Petrify" in hand
    And Alice has "Craw Wurm" as "wurm", "Hill Giant" as "giant", "Grizzly Bears" as "bear" on top of her library
    When Alice casts "Test Veil"
    And Alice casts "Test Veil"
    And Alice casts "Test Veil"
    And the stack resolves
    And Alice casts "Test Petrify" targeting "bear"
    And the stack resolves
    And Alice casts "Bustle"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "wurm", "giant"
    When Alice answers "choose" with "wurm"
    Then "wurm" is 8/6
    And "giant" is 4/4

  @proves:hustle-bustle
  Scenario Outline: Bustle may turn her face-down creature face up
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Instant
      SPELL
        move top(1, you), battlefield, face-down
      END
      """
    And Alice controls 6 "Forest", "Grizzly Bears"
    And Alice has "Hustle // Bustle", "Test Veil" in hand
    And Alice has "Craw Wurm" on top of her library
    And Bob has "Test Veil" in hand
    And Bob has "Hill Giant" on top of his library
    When Alice casts "Test Veil"
    And Bob casts "Test Veil"
    And the stack resolves
    And Alice casts "Bustle"
    And the stack resolves
    And Alice answers "may" with <answer>
    Then Bob <sees> see "Craw Wurm"
    And Alice cannot see "Hill Giant"

    Examples:
      | answer | sees   |
      | yes    | can    |
      | no     | cannot |
