Feature: Qualities that compare objects, and amounts that count what they have

  Scenario Outline: <amount>
    Given the card:
      """
      CARD Test Census
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, <amount>
      END
      CARD Test Idol
      COST {1}{G/W}{G/P}{2/W}{B}
      TYPE Artifact Creature
      SUB Bear
      PT 2/2
      END
      CARD Test Mimic
      COST {U}
      TYPE Creature
      PT 1/1
      KEYWORD changeling
      END
      """
    And Alice controls "Test Idol", 2 "Grizzly Bears", "Taiga", "Forest"
    And Bob controls "Grizzly Bears", "Test Mimic", "Hill Giant"
    And Alice has "Test Census" in hand
    When Alice casts "Test Census"
    And the stack resolves
    Then Alice has <life> life

    @cr:105.2a @cr:105.2b @cr:201.2a @cr:201.2b @cr:700.5 @cr:202.2d
    Examples:
      | amount                                                   | life |
      | count(multicolored)                                      | 21   |
      | count(monocolored)                                       | 25   |
      | count(shares-color(named("Test Idol")))                  | 24   |
      | count(shares-card-type(named("Taiga")))                  | 22   |
      | count(shares-creature-type(named("Hill Giant")))         | 22   |
      | count(shares-name(creature & controlled-by(opponent)))   | 25   |
      | colors-among(permanent & controlled-by(you))             | 23   |
      | card-types-among(permanent)                              | 23   |
      | basic-land-types-among(land)                             | 22   |
      | names-among(creature)                                    | 24   |
      | distinct(creature, power(it))                            | 23   |
      | devotion(you, green)                                     | 24   |
      | devotion(you, [green, white])                            | 25   |
      | starting-life                                            | 40   |
