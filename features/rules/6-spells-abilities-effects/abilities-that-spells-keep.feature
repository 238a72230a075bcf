Feature: Abilities that a spell keeps after their grantor has let go

  @cr:400.7g
  Scenario: A card that was granted warp in the hand is exiled at end of turn
    Given Alice controls "Tannuk, Steadfast Second", 3 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant" using warp
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has "Hill Giant" in exile

  @cr:611.3d
  Scenario: A granted blitz draws one card, though its grantor goes while the spell waits
    Given the card:
      """
      CARD Test Banner
      COST 0
      TYPE Enchantment
      STATIC
        affect creature & spell & controlled-by(you), gain(blitz({0}))
      END
      """
    And Alice controls "Test Banner"
    And Alice has "Hill Giant" in hand
    And Bob controls "Wastes", "Plains"
    And Bob has "Disenchant" in hand
    When Alice casts "Hill Giant" using blitz
    And Bob casts "Disenchant" targeting "Test Banner"
    And the stack resolves
    Then "Hill Giant" has haste
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice has "Hill Giant" in graveyard
    And Alice has 1 card in hand

  @cr:611.3d
  Scenario: A granted blitz is one instance while its grantor stays
    Given the card:
      """
      CARD Test Banner
      COST 0
      TYPE Enchantment
      STATIC
        affect creature & spell & controlled-by(you), gain(blitz({0}))
      END
      """
    And Alice controls "Test Banner"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant" using blitz
    And the stack resolves
    And the game advances to Alice's end step
    Then the stack has 1 object
    When the stack resolves
    Then Alice has "Hill Giant" in graveyard
    And Alice has 1 card in hand

  @cr:400.7b
  Scenario: Offspring that a spell was granted works for the permanent
    Given Alice controls "Zinnia, Valley's Voice"
    And Alice controls 5 "Wastes", "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant" using offspring
    And the stack resolves
    Then the copy of "Hill Giant" is 1/1
    And Alice controls 2 "Hill Giant"

  @cr:400.7b
  Scenario: Convoke that a spell was granted isn't on the permanent
    Given Alice controls "Chief Engineer"
    And Alice controls "Wastes"
    And Alice has "Sol Ring" in hand
    When Alice casts "Sol Ring"
    And the stack resolves
    Then "Sol Ring" does not have convoke

  @cr:400.7b
  Scenario: Replicate that a spell was granted isn't on the permanent
    Given Alice controls "Hatchery Sliver", "Wastes"
    And Alice has "Metallic Sliver" in hand
    When Alice casts "Metallic Sliver"
    Then "Metallic Sliver" has replicate
    When the stack resolves
    Then "Metallic Sliver" does not have replicate

  @cr:113.2b
  Scenario: An additional cost is lost with the other abilities
    Given Alice controls "Makeshift Mauler", "Humility"
    Then "Makeshift Mauler" has no abilities

  Scenario: A face without abilities of its own gets those of its text
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT modal-double-faced
      FACE Test Front
      COST 0
      TYPE Instant
      SPELL
        gain-life you, 1
      FACE Test Back
      COST 0
      TYPE Instant
      ORACLE You gain 5 life.
      END
      """
    And Alice has "Test Front" in hand
    When Alice casts "Test Back"
    And the stack resolves
    Then Alice has 25 life
