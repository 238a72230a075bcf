Feature: Epic and paradigm

  @cr:702.50a @cr:702.50b
  Scenario: After an epic spell its player casts nothing, and gets one copy in each upkeep of theirs
    Given the card:
      """
      CARD Long Fire
      COST 0
      TYPE Sorcery
      ORACLE Long Fire deals 2 damage to any target.
      ORACLE Epic
      END
      """
    And Alice controls "Mountain"
    And Alice has "Long Fire", "Lightning Bolt" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "may" with no
    And Alice will answer "may" with no
    When Alice casts "Long Fire" targeting Bob
    And the stack resolves
    Then Alice cannot cast "Lightning Bolt" because of restriction
    When Alice passes priority
    Then Bob can cast "Shock"
    When the game advances to Bob's draw
    Then Bob has 18 life
    When the game advances to Alice's draw
    Then Bob has 16 life
    And Alice cannot cast "Lightning Bolt"
    When the game advances to Bob's draw
    And the game advances to Alice's draw
    Then Bob has 14 life

  @cr:702.50a
  Scenario: The copy may have a new target, wherever the card has gone
    Given the card:
      """
      CARD Long Fire
      COST 0
      TYPE Sorcery
      ORACLE Long Fire deals 2 damage to any target.
      ORACLE Epic
      END
      """
    And Alice has "Long Fire" in hand
    And Bob controls "Grizzly Bears", "Tormod's Crypt"
    And Alice will answer "may" with yes
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Long Fire" targeting Bob
    And the stack resolves
    And Bob activates "Tormod's Crypt" targeting Alice
    And the stack resolves
    And the game advances to Alice's draw
    Then Bob has "Grizzly Bears" in graveyard
    And Bob has 18 life

  @cr:702.50b
  Scenario: An epic spell that is countered forbids nothing
    Given Alice controls "Mountain", 6 "Mountain"
    And Alice has "Undying Flames", "Lightning Bolt" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Undying Flames" targeting Bob
    And Bob casts "Counterspell" targeting "Undying Flames"
    And the stack resolves
    Then Alice can cast "Lightning Bolt"
    When the game advances to Alice's draw
    Then Bob has 20 life

  @cr:702.192a
  Scenario: A spell with paradigm is exiled, and a copy may be cast in each first main phase of its player's
    Given the card:
      """
      CARD Night Class
      COST 2
      TYPE Sorcery
      SUB Lesson
      ORACLE You gain 2 life.
      ORACLE Paradigm
      END
      """
    And Alice controls 2 "Plains"
    And Alice has "Night Class" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice casts "Night Class"
    And the stack resolves
    Then Alice has "Night Class" in exile
    When the game advances to Bob's end
    Then Alice has 22 life
    When the game advances to Alice's postcombat main
    Then Alice has 24 life
    And Alice controls 2 untapped "Plains"
    And Alice has 1 card in exile
    When the game advances to Bob's end
    And the game advances to Alice's end
    Then Alice has 24 life
    And Alice has 1 card in exile
    When the game advances to Bob's end
    And the game advances to Alice's end
    Then Alice has 26 life

  @cr:702.192a
  Scenario: Only a player's first spell of a name starts the copies
    Given the card:
      """
      CARD Night Class
      COST 0
      TYPE Sorcery
      SUB Lesson
      ORACLE You gain 2 life.
      ORACLE Paradigm
      END
      CARD Day Class
      COST 0
      TYPE Sorcery
      SUB Lesson
      ORACLE You gain 10 life.
      ORACLE Paradigm
      END
      """
    And Alice has 2 "Night Class", "Day Class" in hand
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Night Class"
    And the stack resolves
    And Alice casts "Night Class" in hand
    And the stack resolves
    And Alice casts "Day Class"
    And the stack resolves
    And the game advances to Bob's end
    And the game advances to Alice's end
    Then Alice has 46 life
