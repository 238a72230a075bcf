Feature: Meld

  @cr:701.42 @cr:701.42a @cr:712.4a @cr:712.8g @cr:712.14c @cr:202.3c @cr:712.21 @cr:712.21c
  Scenario: Two cards enter as one permanent, and leave as two
    Given Alice controls "Graf Rats", "Midnight Scavengers", "Grizzly Bears", "Plains"
    And Alice has "Cloudshift" in hand
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice controls 2 creatures
    And "Chittering Host" has mana value 7
    And "Grizzly Bears" is 3/2
    And Alice has 0 cards in exile
    When Alice casts "Cloudshift" targeting "Chittering Host"
    And the stack resolves
    Then Alice controls "Graf Rats", "Midnight Scavengers"
    And Alice controls 3 creatures
    And the game's invariants hold

  @cr:701.42b @cr:701.42c
  Scenario: A copy of the counterpart can't be melded
    Given the card:
      """
      CARD Test Left
      COST {1}
      TYPE Creature
      PT 1/1
      ORACLE {0}: If you both own and control this creature and a creature named Test Right, exile them, then meld them into Test Whole.
      END

      CARD Test Right
      COST {2}
      TYPE Creature
      PT 1/1
      END

      CARD Test Whole
      TYPE Creature
      PT 7/7
      ORACLE When this creature enters, you gain 7 life.
      END

      CARD Test Mimic
      TYPE Creature
      PT 1/1
      ACTIVATED {0}
        become-copy this, named("Test Right")
      END
      """
    And Alice controls "Test Left", "Test Mimic"
    And Bob controls "Test Right"
    When Alice activates "Test Mimic"
    And the stack resolves
    And Alice activates "Test Left"
    And the stack resolves
    Then Alice has "Test Left", "Test Mimic" in exile
    And the game's invariants hold

  @cr:701.42a
  Scenario: Compiled cards meld into one that no step names
    Given Alice controls "Graf Rats", "Midnight Scavengers"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice controls 1 Eldrazi
    And Alice controls 1 permanent
